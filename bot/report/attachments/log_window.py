"""The lines around an error in a log, and which of them belong to it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from bot.report.errors.chains import ChainReader
from bot.report.errors.messages import error_rules
from bot.report.packs.patterns import Text
from bot.report.secrets import redact
from bot.report.text.lines import Line, LineReader, log_rules

_GAP = 12
_OUTCOME_WITHIN = 8
_MAX_SIZE = 8000
_MAX_LINE = 700
_READ_AT_ONCE = 50
_TRACEBACK = "(most recent call last):"


@dataclass(frozen=True, slots=True)
class Window:
    start: int
    """The position of its first line in the log."""
    lines: list[str]
    error: int
    """The index of the error among `lines`."""

    def telling_lines(self) -> Iterator[tuple[int, str]]:
        """The error and its traceback by position, masked, without what else was logged meanwhile."""
        read = list(read_lines(self.lines))
        processes = (_process_of(read[self.error]), "")
        own = [
            k
            for k, line in enumerate(read)
            if (line.text or k == self.error) and _process_of(line) in processes
        ]
        lines, error = [read[k] for k in own], own.index(self.error)
        size = 0
        trace = {error, *_above(lines, error), *_below(lines, error)}
        written = [self.lines[k] for k in own]
        wanted = {*trace, *_remarks(lines, min(trace), max(trace)), *_continuation(lines, written, error)}
        for at in sorted(wanted, key=lambda k: abs(k - error)):
            # Masked before it is cut, since half a secret is not recognised.
            text = redact(written[at]).rstrip()[:_MAX_LINE]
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


def _process_of(line: Line) -> str:
    return " ".join(log_rules().process.findall(line.prefix))


def _above(lines: Sequence[Line], error: int) -> Iterator[int]:
    """The frames that lead to it, with their source."""
    nearest = error
    for k in reversed(range(error)):
        line = lines[k]
        if nearest - k > _GAP or _is_stated(line):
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
        in_chain = chains.link(line) or chains.is_heading(line)
        if goes_on or in_chain or rules.heralds.match(line.text) or rules.heralds.match(above.text):
            yield k


def _remarks(lines: Sequence[Line], first: int, last: int) -> Iterator[int]:
    """The lines around a trace that tell whether the program died of it, went on, or was ending anyway."""
    rules, signs = error_rules(), error_rules().survival
    before = (rules.fatal, rules.teardown_after, rules.heralds, signs.retried, signs.ignored)
    for k in range(max(0, first - 2), first):
        if lines[k].shape == "chain" or any(sign.search(lines[k].text[:_MAX_LINE]) for sign in before):
            yield k
    after = (signs.retried, signs.ignored, signs.succeeded, signs.gave_up)
    following = range(last + 1, min(last + 1 + _OUTCOME_WITHIN, len(lines)))
    for sign in after:
        yield from islice((k for k in following if sign.search(lines[k].text[:_MAX_LINE])), 1)


def _is_stated(line: Line) -> bool:
    return line.message is not None and line.message.weight == "stated"
