"""The lines around an error in a log, and which of them belong to it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from bot.report.field import Text
from bot.report.lines import Line, LineReader, log_rules
from bot.report.messages import error_rules
from bot.report.secrets import redact

_GAP = 12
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
        processes = (_process_of(read[self.error]), [])
        own = [k for k, line in enumerate(read) if line.text and _process_of(line) in processes]
        lines, error = [read[k] for k in own], own.index(self.error)
        size = 0
        for at in sorted({error, *_above(lines, error), *_below(lines, error)}, key=lambda k: abs(k - error)):
            # Masked before it is cut, since half a secret is not recognised.
            text = redact(self.lines[own[at]]).rstrip()[:_MAX_LINE]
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


def _process_of(line: Line) -> list[str]:
    return log_rules().process.findall(line.prefix)


def _above(lines: Sequence[Line], error: int) -> Iterator[int]:
    """The frames that lead to it with their source, and the lines that say how to take it."""
    rules, nearest = error_rules(), error
    if error and rules.heralds.match(lines[error - 1].text):
        yield error - 1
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
            if k and (lines[k - 1].shape == "chain" or rules.teardown_after.match(lines[k - 1].text)):
                yield k - 1
            return


def _below(lines: Sequence[Line], error: int) -> Iterator[int]:
    """The rest of its message, and a stack that is printed after it."""
    rules, message, nearest = error_rules(), lines[error].message, error
    if message and rules.open_ended.search(message.text[-80:]):
        yield from range(error + 1, min(error + 1 + message.takes, len(lines)))
    for k in range(error + 1, len(lines)):
        line = lines[k]
        if k - nearest > _GAP or line.text.endswith(_TRACEBACK):
            return
        if line.shape in ("frame", "trace") or rules.heralds.match(lines[k - 1].text):
            nearest = k
            yield k
        elif rules.heralds.match(line.text):
            yield k


def _is_stated(line: Line) -> bool:
    return line.message is not None and line.message.weight == "stated"
