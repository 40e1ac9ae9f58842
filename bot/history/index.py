"""A TF-IDF index of one field: dated passages of terms, listed both by passage and by term.

An item's text arrives in dated passages: a body, a comment. Nothing is weighted by rarity until an
IndexView searches it, so one index answers for any moment exactly as if nothing later had been added.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

import numpy as np

from bot.history.term_arrays import Array, Bag, Vocabulary, grown, spans
from bot.tracker.moments import NEVER

Passage = tuple[int, Bag]
"""When a body or a comment was written, and its terms."""

# Passages added since the postings were listed are scanned instead, up to this many terms.
_MAX_UNPOSTED = 20_000
# Recent postings are listed apart up to this share of the rest, so a new item seldom has all listed again.
_RECENT_SHARE = 1 / 8


class Postings(NamedTuple):
    """For a run of passages, where each term stands. Those of term `id` are from `bounds[id]` on."""

    bounds: Array
    passages: Array
    counts: Array


class Index:
    """Items are known by their slot, a small integer. Arrays may be longer than what they hold."""

    def __init__(self) -> None:
        self.vocabulary = Vocabulary()
        self.passage_total = 0
        self.term_total = 0
        self.generation = 0
        """Raised whenever the passages are renumbered."""
        # By term id: how many passages have it.
        self.frequency: Array = np.zeros(1, np.int32)
        # By slot.
        self.first_passage: Array = np.zeros(0, np.int32)
        self.passage_count: Array = np.zeros(0, np.int32)
        # By passage. One that was replaced is dated NEVER.
        self.slot: Array = np.zeros(0, np.int32)
        self.time: Array = np.zeros(0, np.int64)
        self.start: Array = np.zeros(0, np.int32)
        self.size: Array = np.zeros(0, np.int32)
        # By term of a passage.
        self.ids: Array = np.zeros(0, np.int32)
        self.counts: Array = np.zeros(0, np.uint8)
        self.postings: list[Postings] = []
        """Of the oldest passages first."""
        self._waiting: dict[int, Sequence[Passage]] = {}

    @property
    def posted(self) -> int:
        """How many terms the postings cover."""
        return sum(len(each.counts) for each in self.postings)

    def put(self, slot: int, passages: Sequence[Passage]) -> None:
        """Replaces the slot's passages, from the next `finish` on. No term may be in two of them."""
        self._waiting[slot] = passages

    def settle(self) -> None:
        """Take in what was put. Doing so for many items at once is what makes loading quick."""
        if not self._waiting:
            return
        by_slot, self._waiting = self._waiting, {}
        room = max(by_slot) + 1
        self.first_passage = grown(self.first_passage, room)
        self.passage_count = grown(self.passage_count, room)
        slots = np.fromiter(by_slot, np.int32)
        had = self.passage_count.take(slots)
        if is_replacing := had.any():
            self.time[spans(self.first_passage.take(slots), had)] = NEVER
        if added := [each for passages in by_slot.values() for each in passages]:
            counts = np.fromiter(map(len, by_slot.values()), np.int32)
            self.first_passage[slots] = self.passage_total + counts.cumsum() - counts
            self.passage_count[slots] = counts
            self._append(slots.repeat(counts), added)
        elif is_replacing:
            self.passage_count[slots] = 0
        if is_replacing:
            self.drop_replaced(self.term_total // 4)

    def drop_replaced(self, tolerated: int = 0) -> None:
        """Free the replaced passages, if they have more than `tolerated` terms."""
        kept = self.time[: self.passage_total] != NEVER
        if self.size[: self.passage_total][~kept].sum() > tolerated:
            self._keep_only(kept)

    def finish(self) -> None:
        """Settle, and list by term whatever has grown too long to scan."""
        self.settle()
        if self.term_total - self.posted <= _MAX_UNPOSTED:
            return
        from scipy.sparse import csr_array  # Late, since a cached archive has its postings.

        del self.postings[1:]
        if self.term_total - self.posted > self.posted * _RECENT_SHARE:
            self.postings.clear()
        begin, end, starts = self.posted, self.term_total, self.start[: self.passage_total]
        first = int(starts.searchsorted(begin))
        rows = self.counts[begin:end], self.ids[begin:end], np.append(starts[first:], np.int32(end)) - begin
        by_term = csr_array(rows, shape=(len(starts) - first, len(self.vocabulary))).tocsc()
        by_term.indices += first
        self.postings.append(Postings(by_term.indptr, by_term.indices, by_term.data))

    def holders(self, terms: Array, moment: int) -> dict[int, list[int]]:
        """For each of these hashed terms that any slot had by the moment, those slots."""
        ids = self.vocabulary.find(terms)
        by_id = dict(zip(ids.tolist(), terms.tolist(), strict=True))
        at = np.isin(self.ids[: self.term_total], ids).nonzero()[0]
        passages = self.start[: self.passage_total].searchsorted(at, "right") - 1
        seen = self.time.take(passages) <= moment
        found: dict[int, list[int]] = {}
        for id_, slot in zip(self.ids[at[seen]].tolist(), self.slot[passages[seen]].tolist(), strict=True):
            found.setdefault(by_id[id_], []).append(slot)
        return found

    def arrays(self) -> dict[str, Array]:
        """All of it, in arrays that later changes leave alone. The large ones are only ever appended to."""
        passages, terms = slice(self.passage_total), slice(self.term_total)
        return {
            **self.vocabulary.arrays(),
            **{name: getattr(self, name).copy() for name in ("frequency", "first_passage", "passage_count")},
            **{name: getattr(self, name)[passages].copy() for name in ("slot", "time", "start", "size")},
            **{name: getattr(self, name)[terms] for name in ("ids", "counts")},
        }

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Array]) -> Self:
        self = cls()
        for name, empty in vars(self).items():
            if isinstance(empty, np.ndarray):
                setattr(self, name, arrays[name])
        self.vocabulary = Vocabulary.from_arrays(arrays)
        self.passage_total, self.term_total = len(self.time), len(self.ids)
        return self

    def _append(self, slots: Array, passages: list[Passage]) -> None:
        times, bags = zip(*passages, strict=True)
        terms, counts = zip(*bags, strict=True)
        sizes = np.fromiter(map(len, terms), np.int32)
        ids = self.vocabulary.learn(np.concatenate(terms))
        first, start = self.passage_total, self.term_total
        self.slot = _with(self.slot, first, slots)
        self.time = _with(self.time, first, times)
        self.start = _with(self.start, first, start + sizes.cumsum() - sizes)
        self.size = _with(self.size, first, sizes)
        self.ids = _with(self.ids, start, ids)
        self.counts = _with(self.counts, start, np.concatenate(counts))
        self.passage_total, self.term_total = first + len(slots), start + len(ids)
        self.frequency = grown(self.frequency, len(self.vocabulary))
        np.add.at(self.frequency, ids, np.int32(1))

    def _keep_only(self, kept: Array) -> None:
        terms = kept.repeat(self.size[: len(kept)])
        np.add.at(self.frequency, self.ids[: len(terms)][~terms], np.int32(-1))
        self.ids, self.counts = self.ids[: len(terms)][terms], self.counts[: len(terms)][terms]
        self.first_passage = np.concatenate([[0], kept.cumsum()], dtype=np.int32)[self.first_passage]
        self.slot, self.time, self.size = (a[: len(kept)][kept] for a in (self.slot, self.time, self.size))
        self.start = self.size.cumsum(dtype=np.int32) - self.size
        self.passage_total, self.term_total = len(self.time), len(self.ids)
        self.postings = []
        self.generation += 1


def _with(array: Array, used: int, more: Array | Sequence[int]) -> Array:
    """`array` with `more` after its first `used` values."""
    array = grown(array, used + len(more))
    array[used : used + len(more)] = more
    return array
