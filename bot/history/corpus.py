"""A repository's items as arrays: one index a field, one row of facts an item, and any vectors."""

import re

import numpy as np

from bot.history.clock import NEVER, moment_of, opening_of
from bot.history.digest import Digest
from bot.history.fields import OPENING_FIELDS, THREAD_FIELDS
from bot.history.index import Array, Index, grown
from bot.history.records import MAINTAINERS, Item

_FACTS = np.dtype(
    [
        ("number", np.int64),
        ("opened", np.int64),
        ("closed", np.int64),
        ("merged", np.int64),
        ("is_pull", bool),
        ("is_failure", bool),
        ("is_feature", bool),
        ("has_cause", bool),
        ("says_fix", bool),
        ("says_chore", bool),
        ("by_maintainer", bool),
        ("length", np.int32),
    ]
)
FAILURES = ("bug", "install", "performance")
_SAYS_FIX = re.compile(r"fix|revert|\b(?:bug|resolve|correct|avoid|prevent|handle|don't)", re.IGNORECASE)
_SAYS_CHORE = re.compile(
    r"\b(?:docs?|documentation|readme|typos?|tests?|ci|lint|refactor\w*|clean ?up|rollup|benchmarks?)\b",
    re.IGNORECASE,
)
# Items wait to be indexed together, but not so many that their digests fill the memory.
_BATCH = 4000


class Corpus:
    def __init__(self) -> None:
        self.indexes = {field: Index() for field in (*OPENING_FIELDS, *THREAD_FIELDS)}
        self.slots: dict[int, int] = {}
        """By item number. A removed item keeps its slot, and counts as never opened."""
        self.vectors: Array | None = None
        self._facts: Array = np.zeros(0, _FACTS)
        self._waiting = 0

    @property
    def facts(self) -> Array:
        return self._facts[: len(self.slots)]

    def put(self, item: Item, digest: Digest) -> None:
        slot = self.slots.setdefault(item.number, len(self.slots))
        self._facts = grown(self._facts, slot + 1)
        self._facts[slot] = (
            item.number,
            opening_of(item),
            moment_of(item.closed_at or item.merged_at),
            moment_of(item.merged_at),
            item.is_pull,
            digest.kind in FAILURES,
            digest.kind == "feature",
            digest.fingerprint is not None,
            bool(_SAYS_FIX.search(item.title)),
            bool(_SAYS_CHORE.search(item.title)),
            item.association in MAINTAINERS,
            sum(len(bag.terms) for _, bag in digest.passages.get("prose", ())),
        )
        for field, index in self.indexes.items():
            index.put(slot, digest.passages.get(field, ()))
        if digest.vector is not None and self.vectors is None:
            self.vectors = np.zeros((0, len(digest.vector)), np.float32)
        if self.vectors is not None:
            self.vectors = grown(self.vectors, slot + 1)
            self.vectors[slot] = 0 if digest.vector is None else digest.vector
        self._waiting += 1
        if self._waiting >= _BATCH:
            self._waiting = 0
            for index in self.indexes.values():
                index.settle()

    def remove(self, number: int) -> None:
        slot = self.slots[number]
        self._facts["opened"][slot] = NEVER
        for index in self.indexes.values():
            index.put(slot, ())

    def seek(self, moment: int, without: int | None) -> Array:
        """Set every index to `moment`, leaving out one item. Gives which slots existed then."""
        existed: Array = self.facts["opened"] <= moment
        hidden = None if without is None else self.slots.get(without)
        if hidden is not None:
            existed[hidden] = False
        self._waiting = 0
        items = int(np.count_nonzero(existed))
        for index in self.indexes.values():
            index.seek(moment, items, hidden)
        return existed
