"""Finding the lines that a pattern matches: quickly for shipped patterns, on a timer for the rest."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Protocol

import regex
from ahocorasick_rs import AhoCorasick

from bot.matching.patterns import compiled, literals

# These two bound the work on a hostile body: how far from its literal a shipped pattern is
# tried, and how many times.
REACH = 400
MAX_TRIES = 40

PATTERN_SECONDS = 0.1
TOTAL_SECONDS = 0.5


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


class Prefilter:
    """Knows in one pass over a text which of many patterns could match it, and where."""

    def __init__(self, patterns: Iterable[str]) -> None:
        needing: dict[str, list[str]] = defaultdict(list)
        for pattern in dict.fromkeys(patterns):
            if not (required := literals(pattern)):
                raise ValueError(f"every alternative of a shipped pattern needs some fixed text: {pattern}")
            for literal in required:
                needing[literal].append(pattern)
        self._automaton = AhoCorasick(needing, store_patterns=False)
        self._patterns = list(needing.values())

    def positions(self, text: str) -> dict[str, list[int]]:
        """For each pattern that could match, the offsets that a match would lie near."""
        found: dict[str, list[int]] = {}
        for index, start, _ in self._automaton.find_matches_as_indexes(_folded(text), overlapping=True):
            for pattern in self._patterns[index]:
                found.setdefault(pattern, []).append(start)
        return found


class FilteredSearch:
    """For one report and patterns that we trust."""

    def __init__(self, prefilter: Prefilter) -> None:
        self._prefilter = prefilter
        self._positions: dict[str, dict[str, list[int]]] = {}
        self._hits: dict[tuple[str, str], tuple[Hit, ...]] = {}
        self._held: dict[tuple[tuple[str, ...], str], bool] = {}

    def candidates(self, text: str) -> dict[str, list[int]]:
        if text not in self._positions:
            self._positions[text] = self._prefilter.positions(text)
        return self._positions[text]

    def hits(self, pattern: str, text: str) -> Iterable[Hit]:
        if (positions := self.candidates(text).get(pattern)) is None:
            return ()
        if len(text) > REACH:
            return self._near(pattern, text, positions)
        # Many signatures share a pattern, and try it on the same error.
        if (pattern, text) not in self._hits:
            self._hits[pattern, text] = tuple(self._near(pattern, text, positions))
        return self._hits[pattern, text]

    def holds(self, patterns: tuple[str, ...], text: str) -> bool:
        if (patterns, text) not in self._held:
            self._held[patterns, text] = any(compiled(pattern).search(text) for pattern in patterns)
        return self._held[patterns, text]

    @staticmethod
    def _near(pattern: str, text: str, positions: list[int]) -> Iterator[Hit]:
        covered, tries = 0, 0
        for position in positions:
            if position < covered:
                continue
            start, end = _line_around(text, position, position)
            # Where a long line is cut, a match around a later literal may be cut with it.
            covered = position + REACH // 2 if end == position + REACH else end
            if found := compiled(pattern).search(text, start, end):
                yield _hit(text, found)
            tries += 1
            if tries == MAX_TRIES:
                return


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
        started = self._clock()
        allowed = min(PATTERN_SECONDS - self._spent[pattern], self._deadline - started)
        try:
            # To `regex`, a timeout below zero means none.
            if allowed <= 0:
                raise TimeoutError
            return compiled(pattern).search(text, position, timeout=allowed, concurrent=True)
        except (TimeoutError, MemoryError, regex.error, ValueError, RecursionError) as error:
            raise RunawayError(pattern, error) from error
        finally:
            self._spent[pattern] += self._clock() - started


def _folded(text: str) -> str:
    """Lower case with every offset kept, and without the lone surrogates that Rust refuses."""
    if not text.isascii():
        text = text.encode(errors="replace").decode().replace("\u0130", "?")
    return text.lower()


def _line_around(text: str, start: int, end: int) -> tuple[int, int]:
    low, high = max(0, start - REACH), min(len(text), end + REACH)
    line_end = text.find("\n", end, high)
    return text.rfind("\n", low, start) + 1 or low, high if line_end < 0 else line_end


def _hit(text: str, found: regex.Match[str]) -> Hit:
    start, end = _line_around(text, found.start(), found.start())
    return Hit(text[start:end], found.start() - start, min(found.end(), end) - start)
