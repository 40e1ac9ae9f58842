"""Finding which of many fixed phrases a text may hold, without searching it for each."""

import string
from collections.abc import Sequence
from functools import lru_cache

_LETTERS = string.ascii_letters.encode()
_ONLY_WORDS = bytes(ord(chr(code).lower()) if code in _LETTERS else ord(" ") for code in range(256))
_MAX_KNOWN_WORDS = 20_000
_MAX_WORD = 80


# Several indexes are asked about one text in a row.
@lru_cache(maxsize=1)
def _words(text: str) -> tuple[str, ...]:
    return tuple(set(text.encode("ascii", "replace").translate(_ONLY_WORDS).decode().split()))


class WordIndex:
    """Each phrase is known by its longest word. Texts share their words, so each word is examined once."""

    def __init__(self, phrases: Sequence[str]) -> None:
        self._by_key: dict[str, list[int]] = {}
        for position, phrase in enumerate(phrases):
            self._by_key.setdefault(max(sorted(_words(phrase)), key=len, default=""), []).append(position)
        self._always = frozenset(self._by_key.pop("", ()))
        self._no_longer_than = [[key for key in self._by_key if len(key) <= k] for k in range(_MAX_WORD)]
        self._remembered = lru_cache(maxsize=_MAX_KNOWN_WORDS)(self._within)

    def candidates(self, text: str) -> list[int]:
        """The positions, in order, of the phrases that the text holds in any letter case, and a few more."""
        words = _words(text)
        # A long word is not worth the memory.
        look_up = (
            self._remembered if max(map(len, words), default=0) < _MAX_WORD else self._remembered_if_short
        )
        return sorted(self._always.union(*filter(None, map(look_up, words))))

    def _remembered_if_short(self, word: str) -> tuple[int, ...]:
        return self._remembered(word) if len(word) < _MAX_WORD else self._within(word)

    def _within(self, word: str) -> tuple[int, ...]:
        keys = self._by_key if len(word) >= _MAX_WORD else self._no_longer_than[len(word)]
        return tuple(position for key in filter(word.__contains__, keys) for position in self._by_key[key])
