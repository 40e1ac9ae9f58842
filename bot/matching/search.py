"""Finding the lines that a pattern matches: quickly for shipped patterns, on a timer for the rest."""

import functools
import re
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any, Protocol

import re2
import regex

from bot.matching.patterns import compiled

# These two bound the work on a hostile body: how much of a long line a shipped pattern is tried on,
# and on how many lines.
REACH = 400
MAX_TRIES = 40

PATTERN_SECONDS = 0.1
TOTAL_SECONDS = 0.5

# RE2 has no lookaround. Without it a pattern finds more, never less.
_LOOKAROUND = re.compile(r"(?<!\\)\(\?<?[=!](?:\\.|[^()\\])*\)")


@dataclass(frozen=True, slots=True)
class Hit:
    """A stretch of one line, and the span in it that matched."""

    text: str
    start: int
    end: int


class Search(Protocol):
    def hits(self, pattern: str, text: str) -> Iterable[Hit]:
        """The first match on each line."""

    def holds(self, patterns: tuple[str, ...], text: str) -> bool:
        """Whether any of the patterns is found in a short text."""


def found_in(patterns: Iterable[str], texts: Sequence[str], search: Search) -> bool:
    return any(any(search.hits(pattern, text)) for pattern in patterns for text in texts)


@functools.lru_cache(maxsize=4096)
def linear(pattern: str) -> Any:
    """The pattern for RE2, which finds its lines in linear time. Raises ValueError if RE2 cannot take it."""
    try:
        return re2.compile(*_for_re2(pattern))
    except re2.error as error:
        raise _beyond_re2(pattern) from error


class Prefilter:
    """Knows in one pass over a text which of many patterns could match it."""

    def __init__(self, patterns: Iterable[str]) -> None:
        self._patterns = list(dict.fromkeys(patterns))
        self._known = frozenset(self._patterns)
        self._filter = re2.Filter()
        for pattern in self._patterns:
            try:
                self._filter.Add(*_for_re2(pattern))
            except re2.error as error:
                raise _beyond_re2(pattern) from error
        if self._patterns:
            self._filter.Compile()

    def __contains__(self, pattern: str) -> bool:
        return pattern in self._known

    def patterns_in(self, text: str) -> set[str]:
        indexes = self._patterns and self._filter.Match(text.encode(errors="replace"))
        return {self._patterns[index] for index in indexes or ()}


class FilteredSearch:
    """For one report and patterns that we trust."""

    def __init__(self, prefilter: Prefilter) -> None:
        self._prefilter = prefilter
        self._patterns: dict[str, set[str]] = {}
        self._hits: dict[tuple[str, str], tuple[Hit, ...]] = {}
        self._held: dict[tuple[tuple[str, ...], str], bool] = {}

    def patterns_in(self, text: str) -> set[str]:
        if text not in self._patterns:
            self._patterns[text] = self._prefilter.patterns_in(text)
        return self._patterns[text]

    def hits(self, pattern: str, text: str) -> Iterable[Hit]:
        if pattern in self._prefilter and pattern not in self.patterns_in(text):
            return ()
        if len(text) > REACH:
            return self._near(pattern, text, _starts(pattern, text))
        # Many signatures share a pattern, and try it on the same error.
        if (pattern, text) not in self._hits:
            starts = _starts(pattern, text) if "\n" in text else [0]
            self._hits[pattern, text] = tuple(self._near(pattern, text, starts))
        return self._hits[pattern, text]

    def holds(self, patterns: tuple[str, ...], text: str) -> bool:
        if (patterns, text) not in self._held:
            self._held[patterns, text] = any(compiled(pattern).search(text) for pattern in patterns)
        return self._held[patterns, text]

    @staticmethod
    def _near(pattern: str, text: str, positions: Iterable[int]) -> Iterator[Hit]:
        for position in positions:
            if found := compiled(pattern).search(text, *_line_around(text, position, position)):
                yield _hit(text, found)


class RunawayError(Exception):
    """A pattern cannot be run to its end. The message completes "its pattern ..."."""

    def __init__(self, pattern: str, fault: Exception) -> None:
        self.pattern = pattern
        self.is_slow = isinstance(fault, TimeoutError | MemoryError)
        super().__init__("took too long" if self.is_slow else f"cannot be compiled ({fault})")


class TimedSearch:
    """For one report and patterns that a repository supplies. Time is CPU time."""

    def __init__(self, clock: Callable[[], float] = time.thread_time) -> None:
        self._clock = clock
        self._deadline = clock() + TOTAL_SECONDS
        self._spent: dict[str, float] = defaultdict(float)

    @property
    def is_spent(self) -> bool:
        return self._clock() >= self._deadline

    def hits(self, pattern: str, text: str) -> Iterator[Hit]:
        position = 0
        for _ in range(MAX_TRIES):
            if not (found := self._search(pattern, text, position)):
                return
            yield _hit(text, found)
            if not (position := text.find("\n", found.start()) + 1):
                return

    def holds(self, patterns: tuple[str, ...], text: str) -> bool:
        return any(self._search(pattern, text, 0) for pattern in patterns)

    def _search(self, pattern: str, text: str, position: int) -> regex.Match[str] | None:
        """The timeout of `regex` counts the CPU time of all threads, so ours decides when to give up."""
        started = self._clock()
        deadline = min(started + PATTERN_SECONDS - self._spent[pattern], self._deadline)
        try:
            while (allowed := deadline - self._clock()) > 0:
                with suppress(TimeoutError):
                    return compiled(pattern).search(text, position, timeout=allowed, concurrent=True)
            raise TimeoutError
        except (TimeoutError, MemoryError, regex.error, ValueError, RecursionError) as error:
            raise RunawayError(pattern, error) from error
        finally:
            self._spent[pattern] += self._clock() - started


def _for_re2(pattern: str) -> tuple[str, Any]:
    options = re2.Options()
    options.case_sensitive = options.log_errors = False
    options.never_nl = options.never_capture = True
    # Taking the rest of the line makes one match of each line.
    return f"(?m:{_LOOKAROUND.sub('', pattern)}).*", options


def _beyond_re2(pattern: str) -> ValueError:
    return ValueError(f"a pack's pattern must keep to the syntax of RE2: {pattern}")


def _starts(pattern: str, text: str) -> Iterator[int]:
    """Where a match may start, on each of the first lines that may hold one."""
    data = text.encode(errors="replace")
    done = characters = 0
    for found in islice(linear(pattern).finditer(data), MAX_TRIES):
        characters += len(data[done : found.start()].decode(errors="ignore"))
        done = found.start()
        yield characters


def _line_around(text: str, start: int, end: int) -> tuple[int, int]:
    low, high = max(0, start - REACH), min(len(text), end + REACH)
    line_end = text.find("\n", end, high)
    return text.rfind("\n", low, start) + 1 or low, high if line_end < 0 else line_end


def _hit(text: str, found: regex.Match[str]) -> Hit:
    start, end = _line_around(text, found.start(), found.start())
    return Hit(text[start:end], found.start() - start, min(found.end(), end) - start)
