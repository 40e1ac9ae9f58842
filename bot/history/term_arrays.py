"""Terms as hashes, and the array operations that the index is built from."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

MAX_COUNT = 255


class Bag(NamedTuple):
    """Distinct hashed terms, and how often each occurs."""

    terms: Array
    counts: Array


def bag_of(words: Iterable[str]) -> Bag:
    counted = Counter(map(crc32, map(str.encode, words)))
    counts = list(counted.values())
    if counts and max(counts) > MAX_COUNT:
        counts = [min(count, MAX_COUNT) for count in counts]
    return Bag(np.fromiter(counted, np.uint32, len(counts)), np.frombuffer(bytes(counts), np.uint8))


def hashes_of(words: Iterable[str]) -> Array:
    return np.fromiter(map(crc32, map(str.encode, words)), np.uint32)


def spans(starts: Array, sizes: Array) -> Array:
    """The ranges from each start, joined."""
    ends = sizes.cumsum()
    joined: Array = (starts - ends + sizes).repeat(sizes)
    joined += np.arange(len(joined))
    return joined


def grown(array: Array, size: int) -> Array:
    """`array` with room for `size` rows. New rows are zero."""
    if size <= len(array):
        return array
    larger = np.zeros((max(size, len(array) * 9 // 8), *array.shape[1:]), array.dtype)
    larger[: len(array)] = array
    return larger


class Vocabulary:
    """Small consecutive ids for hashes, at a tenth of a dict's memory."""

    def __init__(self) -> None:
        self._hashes: Array = np.zeros(0, np.uint32)
        self._ids: Array = np.zeros(0, np.int32)

    def __len__(self) -> int:
        return len(self._ids)

    def find(self, hashes: Array) -> Array:
        """Each hash's id, or -1."""
        if not len(self):
            return np.full(len(hashes), -1, np.int32)
        places = self._hashes.searchsorted(hashes)
        known = self._hashes.take(places, mode="clip") == hashes
        return np.where(known, self._ids.take(places, mode="clip"), np.int32(-1))

    def learn(self, hashes: Array) -> Array:
        """Each hash's id, given now if need be."""
        distinct, positions = np.unique(hashes, return_inverse=True)
        ids = self.find(distinct)
        new = ids < 0
        if new.any():
            ids[new] = len(self) + np.arange(new.sum())
            places = self._hashes.searchsorted(distinct[new])
            self._hashes = np.insert(self._hashes, places, distinct[new])
            self._ids = np.insert(self._ids, places, ids[new])
        return ids[positions]
