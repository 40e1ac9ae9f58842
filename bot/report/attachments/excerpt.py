"""The errors of a log of any size, with their tracebacks: what the reader needs to find the root cause.

The reader takes the earliest error of the strongest sort. So each sort keeps its own first and last few
distinct errors, and no flood of consequences can push a cause out.
"""

import re
import time
from collections import defaultdict, deque
from collections.abc import Hashable, Iterator
from typing import IO, TextIO

from bot.report.attachments.log_lines import Window, blocks_of, read_lines
from bot.report.attachments.unpack import opened_texts
from bot.report.secrets import masks_for, redact
from bot.report.text.messages import consequence_sort, error_rules

MAX_READ = 3
"""Files an issue."""
MAX_EXCERPT = 32_000

_BEFORE, _AFTER = 400, 60
"""How many lines from its error a traceback may reach, with other processes' lines in between."""
_FIRST, _LAST = 8, 4
_READ_A_BLOCK = 200
_MAX_SEEN = 20_000
_FIGURES = b"0123456789abcdef"
_MARK = re.compile(r"rror[:\[]|Exception|ERROR|panic|[Aa]ssert|[Ff]atal|FATAL| fault")
_NAME = 40
_CLASS = re.compile(r"(?:[a-z_]\w*+\.)*+_?[A-Z][a-z]\w*+(?:: |$)")
# Of processor time. A huge log must not run out of time, and lose its error, for the sake of a warning.
_SECRET_SECONDS = 8
_WEIGHTS = ("stated", "symptom", "loose", "warning")


def excerpt_of(file: IO[bytes], name: str) -> str:
    """Masked, and empty if the file shows no error or secret. Raises InputError if it cannot be read.

    A secret outside the errors leaves only its mask, so that the reporter is warned of it too.
    """
    errors = _Errors()
    with opened_texts(file, name) as logs:
        for log in logs:
            errors.read(log)
    return errors.excerpt()


class _Errors:
    def __init__(self) -> None:
        self._first: dict[Hashable, list[Window]] = defaultdict(list)
        self._last: dict[Hashable, deque[Window]] = defaultdict(lambda: deque(maxlen=_LAST))
        self._seen: set[int] = set()
        self._position = 0
        self._masks: set[str] = set()
        self._secret_seconds = 0.0

    def read(self, log: TextIO) -> None:
        lines: list[str] = []
        searched = 0
        for block in blocks_of(log, self._find_secrets):
            lines += block
            # The last lines wait for the next block, which may hold the rest of their traceback.
            stop = max(searched, len(lines) - _AFTER)
            self._search(lines, searched, stop)
            dropped = max(0, stop - _BEFORE)
            del lines[:dropped]
            searched, self._position = stop - dropped, self._position + dropped
        self._search(lines, searched, len(lines))
        self._position += len(lines) + 1

    def _find_secrets(self, text: str) -> None:
        if self._secret_seconds < _SECRET_SECONDS:
            started = time.thread_time()
            self._masks |= masks_for(text)
            self._secret_seconds += time.thread_time() - started

    def excerpt(self) -> str:
        kept: dict[int, str] = {}
        size = sum(len(mask) + 1 for mask in self._masks)
        for window in self._by_worth():
            new = {position: line for position, line in window.relevant_lines() if position not in kept}
            if size + (more := sum(len(line) + 1 for line in new.values())) <= MAX_EXCERPT:
                kept |= new
                size += more
        errors = redact("\n".join(kept[position] for position in sorted(kept)))
        return "\n".join(filter(None, [*sorted(mask for mask in self._masks if mask not in errors), errors]))

    def _by_worth(self) -> Iterator[Window]:
        """The first of every sort, the last of every sort, and then the rest in turn."""
        ranked = [
            (turn, sort, from_end, window)
            for sort, first in self._first.items()
            for from_end, windows in enumerate((first, reversed(self._last[sort])))
            for turn, window in enumerate(windows)
        ]
        return (window for *_, window in sorted(ranked, key=lambda entry: entry[:3]))

    def _search(self, lines: list[str], start: int, stop: int) -> None:
        suspects = self._new_suspects(lines, start, stop)
        for index, line in zip(suspects, read_lines(lines[k] for k in suspects), strict=True):
            if message := line.message:
                text, weight, decisive = message.text, message.weight, message.decisive
            elif _ends_traceback(lines, index) and _CLASS.match(line.text):
                text, weight, decisive = line.text, "stated", False
            elif line.text and line.level == "error" and line.shape not in ("frame", "code"):
                text, weight, decisive = line.text, "loose", False
            else:
                continue
            sort = (
                _WEIGHTS.index(weight),
                consequence_sort(text) or "",
                not decisive,
                line.level == "notice",
            )
            opening = max(0, index - _BEFORE)
            window = Window(self._position + opening, lines[opening : index + _AFTER], index - opening)
            (self._first if len(self._first[sort]) < _FIRST else self._last)[sort].append(window)

    def _new_suspects(self, lines: list[str], start: int, stop: int) -> list[int]:
        """The lines that may be errors, and differ from all earlier ones in more than their figures."""
        keys = "\n".join(lines[start:stop]).encode(errors="replace").translate(None, _FIGURES).split(b"\n")
        firsts = dict(zip(map(hash, reversed(keys)), reversed(range(start, stop)), strict=False))
        may_fail = error_rules().rules_for
        found = sorted(firsts[key] for key in firsts.keys() - self._seen)
        suspects = [k for k in found if may_fail(lines[k].lower()) or _ends_traceback(lines, k)]
        if len(suspects) > _READ_A_BLOCK:
            suspects = _likeliest(lines, suspects)
        if len(self._seen) > _MAX_SEEN:
            self._seen.clear()
        self._seen.update(hash(keys[k - start]) for k in found[:_MAX_SEEN])
        return suspects


def _likeliest(lines: list[str], suspects: list[int]) -> list[int]:
    """Of too many to read: the first and last, and those that are plainly marked or unlike the others."""
    by_mark: dict[str, list[int]] = defaultdict(list)
    for k in suspects:
        if found := _MARK.search(lines[k]):
            by_mark[
                lines[k][max(0, found.start() - _NAME) : found.start()].rpartition(" ")[2] + found[0]
            ].append(k)
    rarest = sorted(by_mark.values(), key=len)[: _READ_A_BLOCK // _FIRST]
    traced = [k for k in suspects if _ends_traceback(lines, k) and not lines[k].startswith(" ")]
    return sorted({k for some in (suspects, traced, *rarest) for k in (*some[:_FIRST], *some[-_LAST:])})


def _ends_traceback(lines: list[str], index: int) -> bool:
    """Under a Python frame, a class of any name is an exception."""
    return 'File "' in "".join(lines[max(0, index - 3) : max(0, index - 1)])
