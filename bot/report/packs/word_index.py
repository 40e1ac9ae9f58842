"""Finding which of many fixed phrases a line holds, without searching it for each."""

import re
import string
from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_

_LETTERS = string.ascii_letters.encode()
_ONLY_WORDS = bytes(code if code in _LETTERS else ord(" ") for code in range(256))
_MAX_WORDS, _MAX_COMBINATIONS = 30_000, 4096
_SHORTEST_PIECE = 3


def _words(text: str) -> list[bytes]:
    return text.encode("ascii", "replace").translate(_ONLY_WORDS).split()


class WordIndex:
    """A phrase needs each of its runs of letters. Lines share their words, so each word is examined once."""

    def __init__(self, phrases: Iterable[str]) -> None:
        pieces = {phrase: {w for w in _words(phrase) if len(w) >= _SHORTEST_PIECE} for phrase in phrases}
        self._bits = {piece: 1 << k for k, piece in enumerate({p for each in pieces.values() for p in each})}
        self._needs = [(phrase, sum(map(self._bits.__getitem__, each))) for phrase, each in pieces.items()]
        self._finds_piece = re.compile(b"|".join(self._bits)).search
        self._pieces_in = lru_cache(maxsize=_MAX_WORDS)(self._find_pieces)
        self._phrases_of = lru_cache(maxsize=_MAX_COMBINATIONS)(self._find_phrases)

    def held_by(self, line: str) -> list[str]:
        """The phrases in a line. Its words are remembered, so it must be of a bounded length."""
        held = reduce(or_, filter(None, map(self._pieces_in, _words(line))), 0)
        return [phrase for phrase in self._phrases_of(held) if phrase in line]

    def _find_pieces(self, word: bytes) -> int:
        if not self._finds_piece(word):
            return 0
        return sum(bit for piece, bit in self._bits.items() if piece in word)

    def _find_phrases(self, held: int) -> list[str]:
        return [phrase for phrase, needed in self._needs if needed & held == needed]
