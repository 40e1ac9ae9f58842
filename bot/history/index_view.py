"""Searching one field's index as it stood at one moment, without changing it."""

import math
import threading
from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from bot.history.index import Index
from bot.history.term_arrays import MAX_COUNT, Array, Bag, grown, hashes_of, spans

# Rarity is reckoned as if this many unrelated items existed too. Otherwise a word that a repository's only
# issue shares with a new one would count as one that every issue has.
_IMAGINED_ITEMS = 30
# It takes this many items to show that a term is truly rare.
_LOG_ENOUGH_ITEMS = math.log(3000)
# A search reads the postings of the rarest terms only, up to about this many.
_MAX_LOOKED_UP = 4000
_WHOLE = 1 << 16
_DAMPED = np.log(np.arange(MAX_COUNT + 1).clip(1), dtype=np.float32) + 1

MEASURES = ("cosine", "rarest", "amount", "recall", "precision", "unshared")
"""What `compare` gives: the cosine, the rarest shared term's rarity, the sum of all shared rarity, the share
of the query that the slot has, the share of the slot that the query has, and the rarity of the slot's rarest
term that the query lacks."""


class Query(NamedTuple):
    """A bag weighted by one index at one moment. Terms that no item had by then count in `length` alone."""

    ids: Array
    weights: Array
    rarities: Array
    length: float


class _Tally:
    """How many of the `counted` passages have each term.

    One is kept from search to search, since the next moment is mostly near the last: the present in the
    service, and the next issue in a replay. Only the passages between the two are counted.
    """

    def __init__(self, index: Index) -> None:
        self.generation = index.generation
        self.frequency = index.frequency.copy()
        self.counted: Array = np.ones(index.passage_total, bool)

    def recount(self, index: Index, wanted: Array) -> None:
        self.frequency = grown(self.frequency, len(index.vocabulary))
        changed = (wanted != grown(self.counted, len(wanted))[: len(wanted)]).nonzero()[0]
        self.counted = wanted
        if len(changed):
            sizes = index.size.take(changed)
            steps = np.where(wanted.take(changed), np.int32(1), np.int32(-1)).repeat(sizes)
            np.add.at(self.frequency, index.ids.take(spans(index.start.take(changed), sizes)), steps)


class _Workspace:
    """Working memory that no result depends on. It is as large as the vocabulary, so threads take turns."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.tallies: WeakKeyDictionary[Index, _Tally] = WeakKeyDictionary()
        # By term id, and all zeros between uses.
        self.scratch: Array = np.zeros(1, np.float32)


_WORKSPACE = _Workspace()


class IndexView:
    """Good until the index is next changed. Any number of views may be in use at once, in any threads."""

    def __init__(self, index: Index, moment: int, items: int, hidden: Array | None = None) -> None:
        """The passages written by `moment`, when there were `items` items, but for the `hidden` slots'."""
        self._index = index
        self._counted = index.time[: index.passage_total] <= moment
        if hidden is not None:
            self._counted[spans(index.first_passage.take(hidden), index.passage_count.take(hidden))] = False
        self._log_items = math.log(items + _IMAGINED_ITEMS)

    def weigh(self, bag: Bag) -> Query:
        ids = self._index.vocabulary.find(bag.terms)
        frequency = self._frequency_of(ids) * (ids >= 0)
        rarities = self._rarity(np.maximum(frequency, 1))
        weights = _DAMPED.take(bag.counts) * rarities
        seen = frequency.nonzero()
        return Query(ids[seen], weights[seen], rarities[seen], math.sqrt((weights * weights).sum()))

    def search(self, query: Query, weight: float) -> tuple[Array, Array]:
        """Slots, and whole amounts that add up, in any order, to a rough likeness for each."""
        frequency = self._frequency_of(query.ids)
        order = frequency.argsort(kind="stable")
        rare = order[: frequency[order].cumsum().searchsorted(_MAX_LOOKED_UP) + 1]
        weights = (query.weights * query.rarities)[rare] * (
            weight * _WHOLE / (query.length * self._log_items)
        )
        found, counts, weights = self._occurrences(query.ids[rare], weights)
        sizes = self._index.size.take(found)
        amounts = weights * _DAMPED.take(counts) / np.sqrt(sizes + 3, dtype=np.float32)
        return self._index.slot.take(found), np.ceil(amounts) * self._counted.take(found)

    def compare(self, queries: Sequence[Query], slots: Array) -> Array:
        """Each query's exact likeness to each slot, by query, measure and slot."""
        measures = np.zeros((len(queries), len(MEASURES), len(slots)), np.float32)
        at, sizes = self._terms_of(slots)
        filled = sizes.nonzero()[0]
        if not len(filled):
            return measures
        starts = (sizes.cumsum() - sizes)[filled]
        ids = self._index.ids.take(at).astype(np.intp)
        rarities = self._rarity(self._frequency_of(ids))
        weights = _DAMPED.take(self._index.counts.take(at)) * rarities
        squares = weights * weights
        lengths = np.sqrt(np.add.reduceat(squares, starts))
        scale = max(self._log_items, _LOG_ENOUGH_ITEMS)
        for query, rows in zip(queries, measures, strict=True):
            found, length = self._spread(query.ids, query.weights, ids), query.length or 1
            is_shared = (found > 0).astype(np.float32)
            shared = rarities * is_shared
            cosine = np.add.reduceat(found * weights, starts) / (lengths * length)
            rarest = np.maximum.reduceat(shared, starts) / scale
            amount = np.log1p(np.add.reduceat(shared * shared, starts) / scale**2)
            recall = np.add.reduceat(found * found, starts) / length**2
            precision = np.add.reduceat(squares * is_shared, starts) / lengths**2
            unshared = np.maximum.reduceat(rarities - shared, starts) / scale
            rows[:, filled] = cosine, rarest, amount, recall, precision, unshared
        return measures

    def shared(self, words: Sequence[str], slots: Array) -> list[dict[str, int]]:
        """For each slot, those of the distinct `words` that it has, and how many items have each."""
        held: list[dict[str, int]] = [{} for _ in slots]
        ids = self._index.vocabulary.find(hashes_of(words))
        known = (ids >= 0).nonzero()[0]
        if len(known):
            at, sizes = self._terms_of(slots)
            found = self._spread(ids[known], known + 1, self._index.ids.take(at))
            hits = found.nonzero()[0]
            owners, positions = sizes.cumsum().searchsorted(hits, "right"), found[hits].astype(int) - 1
            frequencies = self._frequency_of(ids[positions])
            for owner, position, count in zip(
                *(a.tolist() for a in (owners, positions, frequencies)), strict=True
            ):
                held[owner][words[position]] = count
        return held

    def activity(self, slots: Array) -> tuple[Array, Array]:
        """How many passages each slot had by the moment, and when the last was written, or 0."""
        owned, owners = self._owned_by(slots)
        counted = self._counted.take(owned)
        latest = np.zeros(len(slots), np.int64)
        np.maximum.at(latest, owners, self._index.time.take(owned) * counted)
        return np.bincount(owners, counted, len(slots)), latest

    def _frequency_of(self, ids: Array) -> Array:
        """How many items had each term by the moment."""
        with _WORKSPACE.lock:
            tally = _WORKSPACE.tallies.get(self._index)
            if tally is None or tally.generation != self._index.generation:
                tally = _WORKSPACE.tallies[self._index] = _Tally(self._index)
            if tally.counted is not self._counted:
                tally.recount(self._index, self._counted)
            return tally.frequency.take(ids)

    def _occurrences(self, ids: Array, weights: Array) -> tuple[Array, Array, Array]:
        """For each place where one of the terms stands: its passage, its count there, and its weight."""
        index, parts = self._index, []
        for postings in index.postings:
            starts = postings.bounds.take(ids, mode="clip")
            sizes = postings.bounds.take(ids + 1, mode="clip") - starts
            at = spans(starts, sizes)
            parts.append((postings.passages.take(at), postings.counts.take(at), weights.repeat(sizes)))
        if (posted := index.posted) < index.term_total or not parts:
            found = self._spread(ids, weights, index.ids[posted : index.term_total])
            at = posted + (found > 0).nonzero()[0]
            holders = index.start[: index.passage_total].searchsorted(at.astype(np.int32), "right") - 1
            parts.append((holders, index.counts.take(at), found.take(at - posted)))
        if len(parts) == 1:
            return parts[0]
        holders, counts, weights = map(np.concatenate, zip(*parts, strict=True))
        return holders, counts, weights

    def _owned_by(self, slots: Array) -> tuple[Array, Array]:
        """The slots' passages, and for each the place of its slot in `slots`."""
        counts = self._index.passage_count.take(slots)
        owners = np.arange(len(slots)).repeat(counts)
        first = self._index.first_passage.take(slots)
        # Only a thread has several.
        return spans(first, counts) if len(owners) > np.count_nonzero(counts) else first[owners], owners

    def _terms_of(self, slots: Array) -> tuple[Array, Array]:
        """Where the slots' counted terms stand, and how many each slot has."""
        owned, owners = self._owned_by(slots)
        sizes = self._index.size.take(owned) * self._counted.take(owned)
        totals = np.bincount(owners, sizes, len(slots)).astype(np.int64)
        return spans(self._index.start.take(owned), sizes), totals

    def _rarity(self, frequency: Array) -> Array:
        rarity: Array = self._log_items - np.log(frequency, dtype=np.float32)
        return rarity

    def _spread(self, ids: Array, weights: Array, over: Array) -> Array:
        """The weight of each id in `over`, or zero."""
        with _WORKSPACE.lock:
            scratch = _WORKSPACE.scratch = grown(_WORKSPACE.scratch, len(self._index.frequency))
            scratch[ids] = weights
            found: Array = scratch.take(over)
            scratch[ids] = 0
        return found
