"""The sentence vectors of a history's items, of which any may still be missing."""

import threading

import numpy as np

from bot.history.embeddings import DIMENSIONS, SCALE
from bot.history.term_arrays import Array, grown

# So many rows at a time stay in the processor's cache while they are widened for multiplying.
_BLOCK = 256


class Vectors:
    """By slot. A search adds those that it lacks, so threads take turns to write."""

    def __init__(self) -> None:
        self._rows: Array = np.zeros((0, DIMENSIONS), np.int8)
        self._held: Array = np.zeros(0, np.bool_)
        self._lock = threading.Lock()

    def put(self, slot: int, vector: Array | None) -> None:
        with self._lock:
            if vector is not None or slot < len(self._held):
                self._rows, self._held = grown(self._rows, slot + 1), grown(self._held, slot + 1)
                self._rows[slot], self._held[slot] = 0 if vector is None else vector, vector is not None

    def held(self, slots: int) -> Array:
        """For each of so many slots, whether it has a vector."""
        return grown(self._held, slots)[:slots]

    def rows(self, slots: Array) -> Array:
        """For slots that have a vector."""
        return self._rows.take(slots, axis=0)

    def cosines(self, vector: Array, slots: Array) -> Array:
        """For slots that have a vector."""
        rows, own = self._rows, vector.astype(np.float32)
        cosines = np.zeros(len(slots), np.float32)
        for start in range(0, len(slots), _BLOCK):
            block = slice(start, start + _BLOCK)
            cosines[block] = rows.take(slots[block], axis=0).astype(np.float32) @ own
        return cosines / SCALE**2
