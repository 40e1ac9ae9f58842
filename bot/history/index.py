"""A TF-IDF index of one field, which can be searched as it stood at any moment.

An item's text arrives in dated passages: a body, a comment. Nothing is weighted by rarity until it is
searched, so one index answers for any moment exactly as if nothing later had been added.
"""

from collections.abc import Sequence

from bot.history.index_view import IndexView, Query
from bot.history.passages import Passage, Passages
from bot.history.term_arrays import Array, Bag

__all__ = ["MEASURES", "Index", "IndexView", "Passage", "Query"]

MEASURES = ("cosine", "rarest", "amount")
"""What `Index.compare` gives. A view gives more."""


class Index:
    """Items are known by their slot, a small integer. `put` them, `finish`, and search through `at`."""

    def __init__(self) -> None:
        self.passages = Passages()
        self._waiting: dict[int, Sequence[Passage]] = {}

    def put(self, slot: int, passages: Sequence[Passage]) -> None:
        """Replaces the slot's passages. No term may be in two of them."""
        self._waiting[slot] = passages

    def settle(self) -> None:
        """Take in what was put. Doing so for many items at once is what makes loading quick."""
        if self._waiting:
            waiting, self._waiting = self._waiting, {}
            self.passages.replace(waiting)

    def finish(self) -> None:
        """Settle, and make what was taken in quick to search."""
        self.settle()
        self.passages.post()

    def at(self, moment: int, items: int, without: int | None = None) -> IndexView:
        """The settled passages written by `moment`, when there were `items` items, but for one slot's."""
        return IndexView(self.passages, moment, items, without)

    # The methods below serve programs written against release 0.1. dejabug itself searches through `at`.

    def seek(self, moment: int, items: int, without: int | None = None) -> None:
        self.finish()
        self._sought = self.at(moment, items, without)

    def weigh(self, bag: Bag) -> Query:
        return self._sought.weigh(bag)

    def search(self, query: Query, weight: float) -> tuple[Array, Array]:
        return self._sought.search(query, weight)

    def compare(self, queries: Sequence[Query], slots: Array) -> Array:
        return self._sought.compare(queries, slots)[:, : len(MEASURES)]

    def shared(self, words: Sequence[str], slots: Array) -> list[dict[str, int]]:
        return self._sought.shared(words, slots)

    def activity(self, slots: Array) -> tuple[Array, Array]:
        return self._sought.activity(slots)
