"""Terms as hashes, and the array operations that the index is built from."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Self
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

MAX_COUNT = 255

_FEW_TERMS = 10_000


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


class _Table(NamedTuple):
    """Sorted hashes, and the id of each. It is never changed in place."""

    hashes: Array = np.zeros(0, np.uint32)
    ids: Array = np.zeros(0, np.int32)

    def find(self, hashes: Array) -> Array:
        if not len(self.ids):
            return np.full(len(hashes), -1, np.int32)
        places = self.hashes.searchsorted(hashes)
        known = self.hashes.take(places, mode="clip") == hashes
        return np.where(known, self.ids.take(places, mode="clip"), np.int32(-1))

    def joined(self, other: "_Table") -> "_Table":
        places = self.hashes.searchsorted(other.hashes)
        return _Table(np.insert(self.hashes, places, other.hashes), np.insert(self.ids, places, other.ids))


class Vocabulary:
    """Small consecutive ids for hashes, at a tenth of a dict's memory."""

    def __init__(self) -> None:
        self._most = _Table()
        # Apart, so that one new word does not move millions.
        self._recent = _Table()

    def __len__(self) -> int:
        return len(self._most.ids) + len(self._recent.ids)

    def find(self, hashes: Array) -> Array:
        """Each hash's id, or -1."""
        if not len(self._most.ids):
            return self._recent.find(hashes)
        ids = self._most.find(hashes)
        return np.maximum(ids, self._recent.find(hashes)) if len(self._recent.ids) else ids

    def learn(self, hashes: Array) -> Array:
        """Each hash's id, given now if need be."""
        distinct, positions = np.unique(hashes, return_inverse=True)
        ids = self.find(distinct)
        new = (ids < 0).nonzero()[0]
        if len(new):
            ids[new] = np.arange(len(self), len(self) + len(new))
            self._recent = self._recent.joined(_Table(distinct.take(new), ids.take(new)))
            if len(self._recent.ids) > _FEW_TERMS:
                self._most, self._recent = self._most.joined(self._recent), _Table()
        return ids.take(positions)

    def arrays(self) -> dict[str, Array]:
        names = ("hashes", "hash_ids", "recent_hashes", "recent_hash_ids")
        return dict(zip(names, (*self._most, *self._recent), strict=True))

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Array]) -> Self:
        self = cls()
        self._most = _Table(arrays["hashes"], arrays["hash_ids"])
        self._recent = _Table(arrays["recent_hashes"], arrays["recent_hash_ids"])
        return self
