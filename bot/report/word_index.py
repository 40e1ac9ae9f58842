"""Finding which of many fixed phrases a text may hold, without searching it for each."""

import string
from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_

_LETTERS = string.ascii_letters.encode()
_ONLY_WORDS = bytes(ord(chr(code).lower()) if code in _LETTERS else ord(" ") for code in range(256))
_MAX_REMEMBERED = 50_000
_LONG_WORD = 80
_SHORTEST_PIECE = 3


def _words(text: str) -> set[str]:
    return set(text.encode("ascii", "replace").translate(_ONLY_WORDS).decode().split())


class WordIndex:
    """A phrase needs each of its runs of letters. Texts share their words, so each word is examined once."""

    def __init__(self, phrases: Iterable[str]) -> None:
        pieces = {phrase: [w for w in _words(phrase) if len(w) >= _SHORTEST_PIECE] for phrase in phrases}
        self._bits = {piece: 1 << k for k, piece in enumerate({p for each in pieces.values() for p in each})}
        self._needs = [(phrase, sum(map(self._bits.__getitem__, each))) for phrase, each in pieces.items()]
        self._starts: dict[str, list[str]] = {}
        for piece in self._bits:
            self._starts.setdefault(piece[:_SHORTEST_PIECE], []).append(piece)
        self._remembered = lru_cache(maxsize=_MAX_REMEMBERED)(self._pieces_in)

    def candidates(self, text: str) -> list[str]:
        """The phrases that the text holds in any letter case, and a few more."""
        words = _words(text)
        long = {word for word in words if len(word) > _LONG_WORD}
        held = reduce(or_, map(self._remembered, words - long), 0)
        # One search of all the long words is quicker than examining each, and none is worth remembering.
        held |= (
            sum(self._bits[piece] for piece in filter(" ".join(long).__contains__, self._bits)) if long else 0
        )
        return [phrase for phrase, needed in self._needs if needed & held == needed]

    def _pieces_in(self, word: str) -> int:
        starts = (word[k : k + _SHORTEST_PIECE] for k in range(len(word) - _SHORTEST_PIECE + 1))
        pieces = {
            piece for start in filter(self._starts.__contains__, starts) for piece in self._starts[start]
        }
        return sum(self._bits[piece] for piece in pieces if piece in word) if pieces else 0
