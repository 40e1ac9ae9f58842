"""A TF-IDF index of one field, whose word statistics can be set to any moment.

An item's text arrives in dated passages: a body, a comment. Nothing is weighted by rarity until it is
searched, so one index answers for any moment exactly as if nothing later had been added.
"""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array

from bot.history.term_arrays import MAX_COUNT, Array, Bag, Vocabulary, grown, hashes_of, spans
from bot.tracker.moments import NEVER

Passage = tuple[int, Bag]

# Rarity is reckoned as if this many unrelated items existed too. Otherwise a word that a repository's only
# issue shares with a new one would count as one that every issue has.
_IMAGINED_ITEMS = 30
# It takes this many items to show that a term is truly rare.
_LOG_ENOUGH_ITEMS = math.log(3000)
# Passages added since the postings were listed are scanned instead, up to this many terms.
_MAX_UNPOSTED = 20_000
# A search reads the postings of the rarest terms only, up to about this many.
_MAX_LOOKED_UP = 4000
_WHOLE = 1 << 16
_DAMPED = np.log(np.arange(MAX_COUNT + 1).clip(1), dtype=np.float32) + 1

MEASURES = ("cosine", "rarest", "amount")
"""What `compare` gives: the cosine, the rarest shared term's rarity, and the sum of all shared rarity."""


class Query(NamedTuple):
    """A bag weighted by one index at one moment. Terms that no item had by then count in `length` alone."""

    ids: Array
    weights: Array
    rarities: Array
    length: float


class Index:
    """Items are known by their slot, a small integer. Call `seek` before searching."""

    def __init__(self) -> None:
        self._waiting: dict[int, Sequence[Passage]] = {}
        self._vocabulary = Vocabulary()
        # By term id.
        self._frequency: Array = np.zeros(1, np.int32)
        self._scratch: Array = np.zeros(1, np.float32)
        # By slot.
        self._first_passage: Array = np.zeros(0, np.int64)
        self._passage_count: Array = np.zeros(0, np.int64)
        # By passage. One that was replaced is dated NEVER.
        self._slot: Array = np.zeros(0, np.int32)
        self._time: Array = np.zeros(0, np.int64)
        self._start: Array = np.zeros(0, np.int64)
        self._size: Array = np.zeros(0, np.int64)
        # By term of a passage.
        self._ids: Array = np.zeros(0, np.int32)
        self._counts: Array = np.zeros(0, np.uint8)
        self._used = 0
        self._postings: Any = None
        # The passages that `_frequency` counts.
        self._counted: Array = np.zeros(0, bool)
        self._log_items = 0.0

    def put(self, slot: int, passages: Sequence[Passage]) -> None:
        """Replaces the slot's passages. No term may be in two of them."""
        self._waiting[slot] = passages

    def seek(self, moment: int, items: int, without: int | None = None) -> None:
        """Count the passages written by `moment`, when there were `items` items, but for one slot's."""
        self.settle()
        wanted = self._time <= moment
        if without is not None:
            first = self._first_passage[without]
            wanted[first : first + self._passage_count[without]] = False
        self._recount(wanted)
        self._log_items = math.log(items + _IMAGINED_ITEMS)

    def weigh(self, bag: Bag) -> Query:
        ids = self._vocabulary.find(bag.terms)
        frequency = self._frequency.take(ids) * (ids >= 0)
        rarities = self._rarity(np.maximum(frequency, 1))
        weights = _DAMPED.take(bag.counts) * rarities
        seen = frequency.nonzero()
        return Query(ids[seen], weights[seen], rarities[seen], math.sqrt((weights * weights).sum()))

    def search(self, query: Query, weight: float) -> tuple[Array, Array]:
        """Slots, and whole amounts that add up, in any order, to a rough likeness for each."""
        frequency = self._frequency.take(query.ids)
        order = frequency.argsort(kind="stable")
        rare = order[: frequency[order].cumsum().searchsorted(_MAX_LOOKED_UP) + 1]
        weights = (query.weights * query.rarities)[rare] * (
            weight * _WHOLE / (query.length * self._log_items)
        )
        passages, counts, weights = self._occurrences(query.ids[rare], weights)
        amounts = weights * _DAMPED.take(counts) / np.sqrt(self._size.take(passages) + 3, dtype=np.float32)
        return self._slot.take(passages), np.ceil(amounts) * self._counted.take(passages)

    def compare(self, queries: Sequence[Query], slots: Array) -> Array:
        """Each query's exact likeness to each slot, by query, measure and slot."""
        measures = np.zeros((len(queries), len(MEASURES), len(slots)), np.float32)
        at, sizes = self._terms_of(slots)
        filled = sizes.nonzero()[0]
        if not len(filled):
            return measures
        starts = (sizes.cumsum() - sizes)[filled]
        ids = self._ids.take(at)
        rarities = self._rarity(self._frequency.take(ids))
        weights = _DAMPED.take(self._counts.take(at)) * rarities
        lengths = np.sqrt(np.add.reduceat(weights * weights, starts))
        scale = max(self._log_items, _LOG_ENOUGH_ITEMS)
        for query, (cosine, rarest, amount) in zip(queries, measures, strict=True):
            if len(query.ids):
                found = self._spread(query.ids, query.weights, ids)
                shared = rarities * (found > 0)
                cosine[filled] = np.add.reduceat(found * weights, starts) / (lengths * query.length)
                rarest[filled] = np.maximum.reduceat(shared, starts) / scale
                amount[filled] = np.log1p(np.add.reduceat(shared * shared, starts) / scale**2)
        return measures

    def shared(self, words: Sequence[str], slots: Array) -> list[dict[str, int]]:
        """For each slot, those of the distinct `words` that it has, and how many items have each."""
        held: list[dict[str, int]] = [{} for _ in slots]
        ids = self._vocabulary.find(hashes_of(words))
        known = (ids >= 0).nonzero()[0]
        if len(known):
            at, sizes = self._terms_of(slots)
            found = self._spread(ids[known], known + 1, self._ids.take(at))
            hits = found.nonzero()[0]
            owners, positions = sizes.cumsum().searchsorted(hits, "right"), found[hits].astype(int) - 1
            frequencies = self._frequency[ids[positions]]
            for owner, position, count in zip(
                *(a.tolist() for a in (owners, positions, frequencies)), strict=True
            ):
                held[owner][words[position]] = count
        return held

    def activity(self, slots: Array) -> tuple[Array, Array]:
        """How many passages each slot had by the moment, and when the last was written, or 0."""
        counts = self._passage_count.take(slots)
        passages = spans(self._first_passage.take(slots), counts)
        owners, counted = np.arange(len(slots)).repeat(counts), self._counted.take(passages)
        latest = np.zeros(len(slots), np.int64)
        np.maximum.at(latest, owners, self._time.take(passages) * counted)
        return np.bincount(owners, counted, len(slots)), latest

    def settle(self) -> None:
        """Take in what was put. Doing so for many items at once is what makes loading quick."""
        if not self._waiting:
            return
        waiting, self._waiting = self._waiting, {}
        slots = np.fromiter(waiting, np.int64)
        self._first_passage = grown(self._first_passage, slots.max() + 1)
        self._passage_count = grown(self._passage_count, slots.max() + 1)
        replaced = spans(self._first_passage[slots], self._passage_count[slots])
        self._time[replaced] = NEVER

        counts = np.array([len(passages) for passages in waiting.values()])
        self._first_passage[slots] = len(self._time) + counts.cumsum() - counts
        self._passage_count[slots] = counts
        if counts.any():
            self._append(slots.repeat(counts), [each for passages in waiting.values() for each in passages])
        if len(replaced) and self._size[self._time == NEVER].sum() > self._used // 4:
            self._drop_replaced()

    def _append(self, slots: Array, passages: list[Passage]) -> None:
        sizes = np.array([len(bag.terms) for _, bag in passages])
        start, self._used = self._used, self._used + int(sizes.sum())
        self._slot = np.concatenate([self._slot, slots], dtype=np.int32)
        self._time = np.concatenate([self._time, [time for time, _ in passages]])
        self._start = np.concatenate([self._start, start + sizes.cumsum() - sizes])
        self._size = np.concatenate([self._size, sizes])
        self._counted = np.concatenate([self._counted, np.zeros(len(passages), bool)])
        self._ids, self._counts = grown(self._ids, self._used), grown(self._counts, self._used)
        terms = np.concatenate([bag.terms for _, bag in passages])
        self._ids[start : self._used] = self._vocabulary.learn(terms)
        self._counts[start : self._used] = np.concatenate([bag.counts for _, bag in passages])
        self._frequency = grown(self._frequency, len(self._vocabulary))
        self._scratch = grown(self._scratch, len(self._vocabulary))

    def _drop_replaced(self) -> None:
        kept = self._time != NEVER
        self._recount(self._counted & kept)
        terms = kept.repeat(self._size)
        self._ids, self._counts = self._ids[: self._used][terms], self._counts[: self._used][terms]
        self._used = len(self._ids)
        self._first_passage = np.concatenate([[0], kept.cumsum()])[self._first_passage]
        self._slot, self._time, self._size = self._slot[kept], self._time[kept], self._size[kept]
        self._start, self._counted = self._size.cumsum() - self._size, self._counted[kept]
        self._postings = None

    def _recount(self, wanted: Array) -> None:
        changed = (wanted != self._counted).nonzero()[0]
        self._counted = wanted
        if len(changed):
            sizes = self._size[changed]
            steps = np.where(wanted[changed], np.int32(1), np.int32(-1)).repeat(sizes)
            np.add.at(self._frequency, self._ids.take(spans(self._start[changed], sizes)), steps)

    def _occurrences(self, ids: Array, weights: Array) -> tuple[Array, Array, Array]:
        """For each place where one of the terms stands: its passage, its count there, and its weight."""
        if self._used - (0 if self._postings is None else self._postings.nnz) > _MAX_UNPOSTED:
            bounds = np.append(self._start, self._used).astype(np.int32)
            rows = self._counts[: self._used], self._ids[: self._used], bounds
            self._postings = csr_array(rows, shape=(len(self._time), len(self._vocabulary))).T.tocsr()
        parts, posted = [], 0
        if self._postings is not None:
            bounds, posted = self._postings.indptr, len(self._postings.data)
            starts = bounds.take(ids, mode="clip")
            sizes = bounds.take(ids + 1, mode="clip") - starts
            at = spans(starts, sizes)
            parts.append(
                (self._postings.indices.take(at), self._postings.data.take(at), weights.repeat(sizes))
            )
            if posted == self._used:
                return parts[0]
        found = self._spread(ids, weights, self._ids[posted : self._used])
        at = posted + found.nonzero()[0]
        parts.append((self._start.searchsorted(at, "right") - 1, self._counts[at], found[at - posted]))
        passages, counts, weights = map(np.concatenate, zip(*parts, strict=True))
        return passages, counts, weights

    def _terms_of(self, slots: Array) -> tuple[Array, Array]:
        """Where the slots' counted terms stand, and how many each slot has."""
        counts = self._passage_count.take(slots)
        passages = spans(self._first_passage.take(slots), counts)
        sizes = self._size.take(passages) * self._counted.take(passages)
        totals = np.bincount(np.arange(len(slots)).repeat(counts), sizes, len(slots)).astype(np.int64)
        return spans(self._start.take(passages), sizes), totals

    def _rarity(self, frequency: Array) -> Array:
        rarity: Array = self._log_items - np.log(frequency, dtype=np.float32)
        return rarity

    def _spread(self, ids: Array, weights: Array, over: Array) -> Array:
        """The weight of each id in `over`, or zero."""
        self._scratch[ids] = weights
        found: Array = self._scratch.take(over)
        self._scratch[ids] = 0
        return found
