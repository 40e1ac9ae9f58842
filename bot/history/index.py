"""A TF-IDF index of one field whose word statistics can be set to any moment.

An item's text arrives in dated passages (a body, a comment). Nothing is weighted by rarity until it is
searched, so the same index answers for any moment exactly as if nothing later had been added.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from bot.history.clock import NEVER

Array = NDArray[Any]

# Rarity is reckoned as if this many unrelated items existed too. Otherwise a word that a repository's only
# issue shares with a new one would count as one that every issue has.
_IMAGINED_ITEMS = 30
# Passages added since the postings were built are scanned instead, up to this many terms.
_MAX_UNPOSTED = 20_000
_MAX_LOOKED_UP = 5000
_WHOLE = 1 << 16


class Bag(NamedTuple):
    """Hashed terms in ascending order, and how often each occurs."""

    terms: Array
    counts: Array

    @classmethod
    def of(cls, words: Iterable[str]) -> "Bag":
        counted = Counter(map(crc32, map(str.encode, words)))
        terms = np.fromiter(counted, np.uint32, len(counted))
        order = terms.argsort()
        counts = np.fromiter(counted.values(), np.int64, len(counted))
        return cls(terms[order], np.minimum(counts[order], 255).astype(np.uint8))


@dataclass(frozen=True, slots=True)
class Query:
    """A bag weighted by one index at one moment. Terms that no item had by then count in `length` alone."""

    ids: Array
    weights: Array
    rarities: Array
    length: float


class Overlap(NamedTuple):
    cosine: Array
    rarest: Array
    """The rarity of the rarest shared term, from 0 to 1."""
    amount: Array
    """How much rare matter is shared, however much else either holds."""


_DAMPED = np.log(np.arange(256).clip(1), dtype=np.float32) + 1


def spans(starts: Array, sizes: Array) -> Array:
    """The ranges from each start, joined."""
    ends = sizes.cumsum()
    return np.repeat(starts - ends + sizes, sizes) + np.arange(ends[-1] if len(ends) else 0)  # type: ignore[no-any-return]


def grown(array: Array, size: int) -> Array:
    """`array` with room for `size` rows. New rows are zero."""
    if size <= len(array):
        return array
    larger = np.zeros((max(size, len(array) * 5 // 4), *array.shape[1:]), array.dtype)
    larger[: len(array)] = array
    return larger


class Index:
    """Items are known by their slot, a small integer. Call `seek` before searching."""

    def __init__(self) -> None:
        self._waiting: dict[int, Sequence[tuple[int, Bag]]] = {}
        # The vocabulary: hashes in order, and the id of each.
        self._hashes: Array = np.zeros(0, np.uint32)
        self._hash_ids: Array = np.zeros(0, np.int32)
        # By id.
        self._frequency: Array = np.zeros(0, np.int32)
        self._scratch: Array = np.zeros(0, np.float32)
        # By slot.
        self._first_passage: Array = np.zeros(0, np.int64)
        self._passage_count: Array = np.zeros(0, np.int64)
        # By passage.
        self._slot: Array = np.zeros(0, np.int32)
        self._time: Array = np.zeros(0, np.int64)
        self._start: Array = np.zeros(0, np.int64)
        self._size: Array = np.zeros(0, np.int64)
        # By term of a passage.
        self._ids: Array = np.zeros(0, np.int32)
        self._counts: Array = np.zeros(0, np.uint8)
        self._used = 0
        self._postings = csr_array((0, 0), dtype=np.uint8)
        self._moment = -NEVER
        self._hidden: Array = np.zeros(0, np.int64)
        self._log_items = np.float32(0)

    def put(self, slot: int, passages: Sequence[tuple[int, Bag]]) -> None:
        """Replaces the slot's passages. No term may be in two of them."""
        self._waiting[slot] = passages

    def seek(self, moment: int, items: int, without: int | None = None) -> None:
        """Count the passages written by `moment`, when there were `items` items, but for one slot's."""
        self.settle()
        if moment != self._moment:
            early, late = sorted((moment, self._moment))
            passed = np.flatnonzero((self._time > early) & (self._time <= late))
            self._count(passed, 1 if moment > self._moment else -1)
            self._moment = moment
        if without is not None:
            self._hidden = self._written(without)
            self._count(self._hidden, -1)
        self._log_items = np.log(np.float32(items + _IMAGINED_ITEMS))

    def weigh(self, bag: Bag) -> Query:
        ids = self._find(bag.terms)
        frequency = np.zeros(len(ids), np.int32)
        frequency[ids >= 0] = self._frequency[ids[ids >= 0]]
        rarities = self._rarity(frequency)
        weights = _DAMPED[bag.counts] * rarities
        seen = frequency > 0
        return Query(ids[seen], weights[seen], rarities[seen], float(np.sqrt((weights * weights).sum())))

    def search(self, query: Query) -> tuple[Array, Array]:
        """Slots, and amounts that add up to a rough cosine for each. Only the rarer terms are looked up."""
        order = np.argsort(-query.rarities, kind="stable")
        rare = order[: self._frequency[query.ids[order]].cumsum().searchsorted(_MAX_LOOKED_UP) + 1]
        ids, weights = query.ids[rare], query.weights[rare] * query.rarities[rare]
        postings = self._posted()
        posted = ids < postings.shape[0]
        starts = postings.indptr[ids[posted]]
        sizes = postings.indptr[ids[posted] + 1] - starts
        at = spans(starts, sizes)
        passages, counts = postings.indices.take(at), postings.data.take(at)
        products = np.repeat(weights[posted], sizes)
        if postings.nnz < self._used:
            found = self._spread(ids, weights, self._ids[postings.nnz : self._used])
            at = postings.nnz + np.flatnonzero(found)
            passages = np.concatenate([passages, self._start.searchsorted(at, "right") - 1])
            counts = np.concatenate([counts, self._counts[at]])
            products = np.concatenate([products, found[at - postings.nnz]])
        lengths = np.sqrt(self._size.take(passages) + 3, dtype=np.float32) * (query.length * self._log_items)
        amounts = products * _DAMPED.take(counts) / lengths * (self._time.take(passages) <= self._moment)
        # Whole numbers add up to the same sum in any order.
        return self._slot.take(passages), np.ceil(amounts * _WHOLE)

    def compare(self, queries: Sequence[Query], slots: Array) -> list[Overlap]:
        """Each query's exact likeness to each slot."""
        overlaps = [Overlap(*np.zeros((3, len(slots)), np.float32)) for _ in queries]
        if not any(len(query.ids) for query in queries):
            return overlaps
        counts = self._passage_count[slots]
        passages = spans(self._first_passage[slots], counts)
        sizes = self._size[passages] * (self._time[passages] <= self._moment)
        totals = np.bincount(np.repeat(np.arange(len(slots)), counts), sizes, len(slots)).astype(np.int64)
        filled = totals > 0
        if not filled.any():
            return overlaps
        starts = (totals.cumsum() - totals)[filled]
        at = spans(self._start[passages], sizes)
        ids = self._ids.take(at)
        rarities = self._rarity(self._frequency.take(ids))
        weights = _DAMPED.take(self._counts.take(at)) * rarities
        lengths = np.sqrt(np.add.reduceat(weights * weights, starts))
        for query, overlap in zip(queries, overlaps, strict=True):
            if len(query.ids):
                found = self._spread(query.ids, query.weights, ids)
                shared = rarities * (found > 0)
                overlap.cosine[filled] = np.add.reduceat(found * weights, starts) / (lengths * query.length)
                overlap.rarest[filled] = np.maximum.reduceat(shared, starts) / self._log_items
                overlap.amount[filled] = np.log1p(np.add.reduceat(shared * shared, starts) / self._log_items**2)
        return overlaps

    def shared(self, words: Sequence[str], slot: int) -> dict[str, int]:
        """Those of `words` that the slot has, and how many items have each."""
        passages = self._written(slot)
        held = set(self._ids[spans(self._start[passages], self._size[passages])].tolist())
        ids = self._find(np.array([crc32(word.encode()) for word in words], np.uint32)).tolist()
        return {word: int(self._frequency[id_]) for word, id_ in zip(words, ids, strict=True) if id_ in held}

    def settle(self) -> None:
        """Take in what was put. Doing so for many items at once is what makes loading quick."""
        self._count(self._hidden, 1)
        self._hidden = self._hidden[:0]
        if not self._waiting:
            return
        waiting, self._waiting = self._waiting, {}
        slots = np.fromiter(waiting, np.int64)
        self._first_passage = grown(self._first_passage, slots.max() + 1)
        self._passage_count = grown(self._passage_count, slots.max() + 1)
        replaced = spans(self._first_passage[slots], self._passage_count[slots])
        self._count(replaced[self._time[replaced] <= self._moment], -1)
        self._time[replaced] = NEVER

        counts = np.array([len(passages) for passages in waiting.values()])
        first = len(self._time)
        self._first_passage[slots] = first + counts.cumsum() - counts
        self._passage_count[slots] = counts
        if counts.any():
            self._append(
                np.repeat(slots, counts), [each for passages in waiting.values() for each in passages]
            )
            self._count(first + np.flatnonzero(self._time[first:] <= self._moment), 1)
        if len(replaced) and self._size[self._time == NEVER].sum() > self._used // 4:
            self._drop_replaced()

    def _append(self, slots: Array, passages: list[tuple[int, Bag]]) -> None:
        sizes = np.array([len(bag.terms) for _, bag in passages])
        start, self._used = self._used, self._used + int(sizes.sum())
        self._slot = np.concatenate([self._slot, slots], dtype=np.int32)
        self._time = np.concatenate([self._time, [time for time, _ in passages]])
        self._start = np.concatenate([self._start, start + sizes.cumsum() - sizes])
        self._size = np.concatenate([self._size, sizes])
        self._ids, self._counts = grown(self._ids, self._used), grown(self._counts, self._used)
        self._ids[start : self._used] = self._learn(np.concatenate([bag.terms for _, bag in passages]))
        self._counts[start : self._used] = np.concatenate([bag.counts for _, bag in passages])

    def _drop_replaced(self) -> None:
        kept = self._time != NEVER
        terms = np.repeat(kept, self._size)
        self._ids, self._counts = self._ids[: self._used][terms], self._counts[: self._used][terms]
        self._used = len(self._ids)
        self._first_passage = np.concatenate([[0], kept.cumsum()])[self._first_passage]
        self._slot, self._time, self._size = self._slot[kept], self._time[kept], self._size[kept]
        self._start = self._size.cumsum() - self._size
        self._postings = csr_array((0, 0), dtype=np.uint8)

    def _posted(self) -> Any:
        """The passages that hold each term, but for the latest few."""
        if self._used - self._postings.nnz > _MAX_UNPOSTED:
            bounds = np.append(self._start, self._used).astype(np.int32)
            rows = self._counts[: self._used], self._ids[: self._used], bounds
            self._postings = csr_array(rows, shape=(len(self._time), len(self._hashes))).T.tocsr()
        return self._postings

    def _learn(self, hashes: Array) -> Array:
        distinct, positions = np.unique(hashes, return_inverse=True)
        ids = self._find(distinct)
        new = ids < 0
        if new.any():
            ids[new] = len(self._hashes) + np.arange(new.sum())
            places = self._hashes.searchsorted(distinct[new])
            self._hashes = np.insert(self._hashes, places, distinct[new])
            self._hash_ids = np.insert(self._hash_ids, places, ids[new])
            self._frequency = grown(self._frequency, len(self._hashes))
            self._scratch = grown(self._scratch, len(self._hashes))
        return ids[positions]

    def _find(self, hashes: Array) -> Array:
        """Each hash's id, or -1."""
        if not len(self._hashes):
            return np.full(len(hashes), -1, np.int32)
        places = np.minimum(self._hashes.searchsorted(hashes), len(self._hashes) - 1)
        return np.where(self._hashes[places] == hashes, self._hash_ids[places], np.int32(-1))

    def _written(self, slot: int) -> Array:
        first = self._first_passage[slot]
        return first + np.flatnonzero(self._time[first : first + self._passage_count[slot]] <= self._moment)  # type: ignore[no-any-return]

    def _count(self, passages: Array, step: int) -> None:
        if len(passages):
            ids = self._ids[spans(self._start[passages], self._size[passages])]
            np.add.at(self._frequency, ids, np.int32(step))

    def _rarity(self, frequency: Array) -> Array:
        return self._log_items - np.log(np.maximum(frequency, 1), dtype=np.float32)

    def _spread(self, ids: Array, weights: Array, over: Array) -> Array:
        """The weight of each id in `over`, or zero."""
        self._scratch[ids] = weights
        found = self._scratch.take(over)
        self._scratch[ids] = 0
        return found
