"""A repository's items as arrays: one index a field, and one column a fact."""

import re
from collections.abc import Iterator, Mapping
from typing import Self

import numpy as np

from bot.history.digest import Digest
from bot.history.fields import FIELDS
from bot.history.index import Index
from bot.history.term_arrays import Array, grown
from bot.history.traits import TRAITS
from bot.tracker.moments import NEVER, moment_of, opening_of
from bot.tracker.records import Item

FAILURES = ("bug", "install", "performance")

_COLUMNS = {
    **dict.fromkeys(("number", "opened", "closed", "merged", "length"), np.int64),
    **dict.fromkeys(("is_pull", "is_failure", "is_feature", "has_cause", "says_fix"), np.bool_),
    **dict.fromkeys(("by_maintainer", "not_planned"), np.bool_),
    **dict.fromkeys(TRAITS, np.uint32),
}
_SAYS_FIX = re.compile(r"fix|revert|\b(?:bug|resolve|correct|avoid|prevent|handle|don't)", re.IGNORECASE)
# Items wait to be indexed together, but not so many that their digests fill the memory.
_BATCH = 2000
_ROOM = 16
# Raise it with any change to the arrays of an Index.
SNAPSHOT_FORMAT = 1


class Corpus:
    def __init__(self) -> None:
        self.indexes = {field: Index() for field in FIELDS}
        self.slots: dict[int, int] = {}
        """By item number. A removed item keeps its slot, and counts as never opened."""
        self._columns: dict[str, Array] = {name: np.zeros(0, type_) for name, type_ in _COLUMNS.items()}
        self._puts = 0

    def column(self, name: str) -> Array:
        """One fact of every slot."""
        return self._columns[name][: len(self.slots)]

    def snapshot(self) -> Iterator[tuple[str, Array]]:
        """Named arrays of the corpus as it is at this call. It may be changed while they are read."""
        columns = {name: self.column(name).copy() for name in _COLUMNS}
        fields = {field: index.arrays() for field, index in self.indexes.items()}

        def named() -> Iterator[tuple[str, Array]]:
            yield from ((f"{SNAPSHOT_FORMAT}/columns/{name}", array) for name, array in columns.items())
            for field in list(fields):
                # What was edited out or deleted is not to be stored again.
                index = Index.from_arrays(fields.pop(field))
                index.drop_replaced()
                yield from (
                    (f"{SNAPSHOT_FORMAT}/index/{field}/{name}", each) for name, each in index.arrays().items()
                )

        return named()

    @classmethod
    def from_snapshot(cls, arrays: Mapping[str, Array]) -> Self:
        """Raises KeyError if the arrays are of another format, or lack a column or a field."""

        def under(folder: str) -> dict[str, Array]:
            prefix = f"{SNAPSHOT_FORMAT}/{folder}/"
            return {
                name.removeprefix(prefix): each for name, each in arrays.items() if name.startswith(prefix)
            }

        self, columns = cls(), under("columns")
        self._columns = {name: np.array(columns[name], type_) for name, type_ in _COLUMNS.items()}
        self.slots = {number: slot for slot, number in enumerate(self._columns["number"].tolist())}
        self.indexes = {field: Index.from_arrays(under(f"index/{field}")) for field in FIELDS}
        return self

    def put(self, item: Item, digest: Digest) -> None:
        slot = self.slots.setdefault(item.number, len(self.slots))
        facts = {
            "number": item.number,
            "opened": opening_of(item),
            "closed": moment_of(item.closed_at or item.merged_at),
            "merged": moment_of(item.merged_at),
            "length": sum(len(bag.terms) for _, bag in digest.passages.get("prose", ())),
            "is_pull": item.is_pull,
            "is_failure": digest.kind in FAILURES,
            "is_feature": digest.kind == "feature",
            "has_cause": digest.fingerprint is not None,
            "says_fix": bool(_SAYS_FIX.search(item.title)),
            "by_maintainer": item.by_maintainer,
            "not_planned": item.state_reason == "not_planned",
            **{name: digest.traits.get(name, 0) for name in TRAITS},
        }
        if slot == len(self._columns["number"]):
            self._columns = {name: grown(column, slot + _ROOM) for name, column in self._columns.items()}
        for name, value in facts.items():
            self._columns[name][slot] = value
        for field, index in self.indexes.items():
            index.put(slot, digest.passages.get(field, ()))
        self._puts += 1
        if self._puts % _BATCH == 0:
            for index in self.indexes.values():
                index.settle()

    def remove(self, number: int) -> None:
        slot = self.slots[number]
        self._columns["opened"][slot] = NEVER
        for index in self.indexes.values():
            index.put(slot, ())
