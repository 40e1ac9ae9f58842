"""The lines of a long log: read in blocks, and narrowed to those that belong to one error."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TextIO

from bot.report.errors.chains import ChainReader
from bot.report.packs.patterns import Text
from bot.report.secrets import redact
from bot.report.text.containers import unwrapped
from bot.report.text.lines import Line, LineReader, log_rules, tidy
from bot.report.text.messages import error_rules

_MAX_LINE = 2000

_BLOCK = 256 * 1024
_MAX_PIECES = 40
_ERROR_MARK = re.compile(r"Error: |Exception: |error: |ERROR: |panic: |Segmentation fault")
_NAME_BEFORE = re.compile(r"(?:\b[\w.]+\.)?[A-Z][A-Za-z]*+$")
_LONGEST_NAME = 60

_GAP = 12
_OUTCOME_WITHIN = 8
_MAX_SIZE = 8000
_MAX_KEPT_LINE = 700
_READ_AT_ONCE = 50
_TRACEBACK = "(most recent call last):"


def blocks_of(log: TextIO, on_text: Callable[[str], object]) -> Iterator[list[str]]:
    """The lines, a block at a time. In place of an overlong line come its start and the errors inside it.

    `on_text` sees all of the text, in parts that overlap.
    """
    rest = ""
    while text := log.read(_BLOCK):
        on_text(rest[-_MAX_LINE:] + text)
        # The last line is tidied once it is whole, since the block may end inside a colour code.
        whole, _, rest = (rest + text.replace("\0", "")).rpartition("\n")
        lines = _short_lines(unwrapped(whole)) if whole else []
        if len(rest) > _BLOCK:
            *ended, rest = tidy(rest).split("\n")
            lines += _short_lines("\n".join(ended)) if ended else []
        if len(rest) > _BLOCK:
            lines += _pieces(rest, len(rest) - _MAX_LINE)
            rest = " " * _MAX_LINE + rest[-_MAX_LINE - _LONGEST_NAME :]
        yield lines
    yield _short_lines(rest)


def _short_lines(text: str) -> list[str]:
    lines = tidy(text).split("\n")
    if max(map(len, lines)) <= _MAX_LINE:
        return lines
    return [
        part for line in lines for part in (_pieces(line, len(line)) if len(line) > _MAX_LINE else [line])
    ]


def _pieces(line: str, stop: int) -> list[str]:
    """The start of the line, and the first and last errors that begin in it before `stop`."""
    marks = [found.start() for found in _ERROR_MARK.finditer(line, _MAX_LINE // 4, stop)]
    if len(marks) > _MAX_PIECES:
        marks = marks[: _MAX_PIECES // 2] + marks[-_MAX_PIECES // 2 :]
    names = (_NAME_BEFORE.search(line, mark - _LONGEST_NAME, mark) for mark in marks)
    starts = [name.start() if name else mark for name, mark in zip(names, marks, strict=True)]
    ends = [*starts, len(line)]
    return [line[start : min(end, start + _MAX_LINE)] for start, end in zip([0, *starts], ends, strict=True)]


@dataclass(frozen=True, slots=True)
class Window:
    start: int
    """The position of its first line in the log."""
    lines: list[str]
    error: int
    """The index of the error among `lines`."""

    def relevant_lines(self) -> Iterator[tuple[int, str]]:
        """The error and its traceback by position, masked, without what else was logged meanwhile."""
        read = list(read_lines(self.lines))
        processes = (read[self.error].process, "")
        own = [
            k for k, line in enumerate(read) if (line.text or k == self.error) and line.process in processes
        ]
        lines, error = [read[k] for k in own], own.index(self.error)
        size = 0
        trace = {error, *_above(lines, error), *_below(lines, error)}
        written = [self.lines[k] for k in own]
        wanted = {*trace, *_remarks(lines, min(trace), max(trace)), *_continuation(lines, written, error)}
        for at in sorted(wanted, key=lambda k: abs(k - error)):
            # Masked before it is cut, since half a secret is not recognised.
            text = redact(written[at]).rstrip()[:_MAX_KEPT_LINE]
            size += len(text) + 1
            if size < _MAX_SIZE or lines[at].shape == "trace":
                yield self.start + own[at], text


def read_lines(written: Iterable[str]) -> Iterator[Line]:
    """One Line for each. In small batches, because a reader stops looking after many different errors."""
    lines = [line.strip() for line in written]
    for start in range(0, len(lines), _READ_AT_ONCE):
        batch = lines[start : start + _READ_AT_ONCE]
        reader = LineReader(Text("\n".join(batch)))
        for line in batch:
            parts = reader.read(line) or [Line("")]
            yield next((part for part in reversed(parts) if part.message), parts[0])


def _above(lines: Sequence[Line], error: int) -> Iterator[int]:
    """The frames that lead to it, with their source."""
    nearest = error
    for k in reversed(range(error)):
        line = lines[k]
        if nearest - k > _GAP or line.states_error:
            return
        if line.shape == "frame":
            nearest = k
            yield k
            if lines[k + 1].level == line.level:
                yield k + 1
        elif line.shape == "trace":
            yield k
            return


def _below(lines: Sequence[Line], error: int) -> Iterator[int]:
    """A stack that is printed after it."""
    nearest = error
    for k in range(error + 1, len(lines)):
        if k - nearest > _GAP or lines[k].text.endswith(_TRACEBACK):
            return
        if lines[k].shape in ("frame", "trace") or log_rules().crashed_threads.match(lines[k].text):
            nearest = k
            yield k


def _continuation(lines: Sequence[Line], written: Sequence[str], error: int) -> Iterator[int]:
    """The rest of its message, and the chain of causes under it."""
    rules, chains, message = error_rules(), ChainReader(), lines[error].message
    is_open = message and (not message.detail or rules.open_ended.search(message.text[-80:]))
    taken = error + (message.takes if message and is_open else 0)
    for k in range(error + 1, min(error + 1 + _GAP, len(lines))):
        line, above = lines[k], lines[k - 1]
        if line.level == "notice" or line.text.endswith(_TRACEBACK):
            return
        goes_on = k <= taken or line.level == "error" or written[k][:1].isspace()
        goes_on = goes_on or bool(rules.explanations.opens.match(line.text))
        in_chain = chains.link(line) or chains.is_heading(line)
        if goes_on or in_chain or rules.heralds.match(line.text) or rules.heralds.match(above.text):
            yield k


def _remarks(lines: Sequence[Line], first: int, last: int) -> Iterator[int]:
    """The lines around a trace that tell whether the program died of it, went on, or was ending anyway."""
    rules, signs = error_rules(), error_rules().recovery
    before = (rules.fatal, rules.teardown_after, rules.heralds, signs.retried, signs.ignored)
    for k in range(max(0, first - 2), first):
        if lines[k].shape == "chain" or any(sign.search(lines[k].text[:_MAX_KEPT_LINE]) for sign in before):
            yield k
    after = (signs.retried, signs.ignored, signs.succeeded, signs.gave_up)
    following = range(last + 1, min(last + 1 + _OUTCOME_WITHIN, len(lines)))
    for sign in after:
        yield from islice((k for k in following if sign.search(lines[k].text[:_MAX_KEPT_LINE])), 1)
