"""One repository's issues and pull requests in memory, searchable as they stood at any moment."""

import gc
import threading
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import partial
from typing import Any, Literal, NamedTuple, Self

import numpy as np

from bot.history.corpus import Corpus
from bot.history.digest import Digest, decode, make_digest
from bot.history.embeddings import Embedder, embed_item
from bot.history.items import Items
from bot.history.label_habits import Habits
from bot.history.term_arrays import Array
from bot.history.vectors import Vectors
from bot.tracker.moments import NEVER, moment_of, opening_of
from bot.tracker.records import Item
from bot.tracker.references import Claim
from bot.tracker.relations import Relations, closed_as_stale
from bot.tracker.unreadable import or_by_title

Each = Callable[[Callable[[Any], Any], Sequence[Any], str], Iterable[Any]]
"""A `map` that is also told what the work is called, so that it may spread it or show its progress."""


def one_by_one(work: Callable[[Any], Any], inputs: Sequence[Any], _description: str) -> Iterable[Any]:
    return map(work, inputs)


@contextmanager
def collecting_no_garbage() -> Iterator[None]:
    """Loading makes millions of objects and frees few, and looking for cycles among them adds a quarter."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class Pointed(NamedTuple):
    issues: frozenset[int]
    fixes: frozenset[int]


class History:
    """Searching only adds vectors, so threads may search at once while none puts or removes."""

    def __init__(
        self,
        repo: str | None,
        web_url: str = "https://github.com",
        embedder: Embedder | None = None,
        fetch: Callable[[int], Item | None] | None = None,
    ) -> None:
        """With `fetch`, which gives an item by number, it keeps outlines and fetches text when it is read."""
        self.repo = repo
        self.web_url = web_url.rstrip("/")
        self.embedder = embedder
        self._items = Items(fetch)
        self._causes: dict[int, tuple[str, str]] = {}
        self.corpus = Corpus()
        self.vectors = Vectors()
        self.relations = Relations(self._items.outlines, self._items.whole, repo)
        self._habits = Habits()
        self._uncounted: dict[int, tuple[Sequence[str], str | None, Sequence[str]]] = {}
        self._counting = threading.Lock()

    @classmethod
    def of(
        cls,
        items: Iterable[Item],
        repo: str | None,
        web_url: str = "https://github.com",
        embedder: Embedder | None = None,
    ) -> Self:
        history = cls(repo, web_url, embedder)
        history.put_all((item, None) for item in items)
        history.embed(history.unembedded())
        return history

    @property
    def habits(self) -> Habits:
        """Counted when first asked for, since it is a third of loading and only labels need it."""

        def count(item: Item) -> None:
            self._habits.put(item, *self._uncounted[item.number])

        with self._counting, collecting_no_garbage():
            for number in self._uncounted:
                or_by_title(count, self.outline(number))
            self._uncounted = {}
        return self._habits

    def __len__(self) -> int:
        return len(self._items.outlines)

    def __contains__(self, number: int) -> bool:
        return number in self._items.outlines

    def __getitem__(self, number: int) -> Item:
        return self._items.whole(number)

    def get(self, number: int) -> Item | None:
        return self[number] if number in self._items.outlines else None

    def items(self) -> Iterator[Item]:
        return map(self._items.whole, self._items.outlines)

    def outline(self, number: int) -> Item:
        """The item, perhaps with no text but its title and its commands. This never fetches."""
        return self._items.outlines[number]

    def outlines(self) -> Iterator[Item]:
        return iter(self._items.outlines.values())

    def put(self, item: Item, digest: bytes | Digest | None = None) -> None:
        """Add or replace an item. `digest` is that of this very item, and is worked out if left out."""
        self.put_all([(item, digest)])

    def put_all(
        self, items: Iterable[tuple[Item, bytes | Digest | None]], indexed: Container[int] = ()
    ) -> None:
        """As `put` for each item and its digest, and many times as quick.

        `indexed` are the numbers of those that a restored corpus holds already.
        """
        try:
            for item, digest in items:
                or_by_title(partial(self._index, item, digest, item.number in indexed), item)
        finally:
            self._finish()

    def _index(self, given: Item, stored: bytes | Digest | None, is_indexed: bool, item: Item) -> None:
        """`item` is the `given` one, or what is left of it where that could not be indexed."""
        worked = self._digest(item, stored if item is given else None)
        if not is_indexed:
            self.corpus.put(item, worked)
        if item.number in self._items.outlines:
            self.put_vector(item.number, None)
        self._items.put(item)
        self._causes.pop(item.number, None)
        if worked.fingerprint and worked.cause:
            self._causes[item.number] = worked.fingerprint, worked.cause
        self.relations.put(item, worked.mentions)
        self._uncounted[item.number] = worked.signatures, worked.fingerprint, worked.cues

    def remove(self, number: int) -> None:
        if number in self.corpus.slots:
            self._items.remove(number)
            self._causes.pop(number, None)
            self.corpus.remove(number)
            self.put_vector(number, None)
            self.relations.remove(number)
            self._habits.remove(number)
            self._uncounted.pop(number, None)
            self._finish()

    def _finish(self) -> None:
        for index in self.corpus.indexes.values():
            index.finish()

    def put_vector(self, number: int, vector: Array | None) -> None:
        """`vector` is that of the item as it was last put."""
        self.vectors.put(self.corpus.slots[number], vector)

    def embed(self, numbers: Iterable[int], each: Each = one_by_one) -> None:
        """Give these items the vectors that they lack."""
        held = self.vectors.held(len(self.corpus.slots))
        if self.embedder and (lacking := [n for n in numbers if not held[self.corpus.slots[n]]]):
            for number, vector in zip(lacking, self._vectors_of(self.embedder, lacking, each), strict=True):
                self.put_vector(number, vector)

    def _vectors_of(self, embedder: Embedder, numbers: Sequence[int], each: Each) -> Iterable[Array]:
        return each(partial(embed_item, embedder, repo=self.repo), [self[n] for n in numbers], "Embedding")

    def unembedded(self) -> list[int]:
        """The numbers of the items that have no vector, newest first."""
        column = self.corpus.column
        lacking = ~self.vectors.held(len(self.corpus.slots)) & (column("opened") != NEVER)
        return list(np.sort(column("number")[lacking])[::-1].tolist())

    def url_of(self, item: Item) -> str:
        path = f"{'pull' if item.is_pull else 'issues'}/{item.number}"
        return f"{self.web_url}/{self.repo}/{path}" if self.repo else f"#{item.number}"

    def cause_of(self, number: int) -> tuple[str, str] | None:
        """The fingerprint and text of the item's root cause."""
        return self._causes.get(number)

    def fixed_by(self, number: int, as_of: datetime) -> tuple[int, ...]:
        """The merged pull requests that fixed an issue."""
        return tuple(pull for issue, pull in self._fixes(number, as_of) if issue == number)

    def issues_fixed_by(self, pull_number: int, as_of: datetime) -> tuple[int, ...]:
        """Empty until the pull request is merged."""
        return tuple(issue for issue, pull in self._fixes(pull_number, as_of) if pull == pull_number)

    def is_undone(self, pull: int, as_of: datetime) -> bool:
        """It was reverted, or an issue that it was to fix has outlived it."""
        moment = moment_of(as_of)
        return self.relations.is_reverted(pull, moment) or any(
            self.relations.is_outlived(issue, pull, moment) for issue, _ in self.relations.fixes(pull, moment)
        )

    def has_lost_fix(self, number: int, as_of: datetime) -> bool:
        """The issue was reopened, or a pull request linked with it was undone, and no fix stands."""
        item, moment = self.outline(number), moment_of(as_of)
        named = {each.target for each in self.relations.made_by(number, moment)}
        named |= {each.source for each in self.relations.made_of(number, moment)}
        is_reopened = item.state_reason == "reopened" and moment_of(item.updated_at) <= moment
        is_undone = any(self.outline(each).is_pull and self.is_undone(each, as_of) for each in named)
        return (is_reopened or is_undone) and not self.fixed_by(number, as_of)

    def _fixes(self, number: int, as_of: datetime) -> list[tuple[int, int]]:
        moment = moment_of(as_of)
        return [
            (issue, pull)
            for issue, pull in sorted(self.relations.fixes(number, moment))
            if self.outline(pull).is_merged(as_of) and not self.relations.is_outlived(issue, pull, moment)
        ]

    def state(self, number: int, as_of: datetime) -> Literal["open", "closed", "stale", "merged"]:
        """Raises KeyError for an unknown item."""
        item = self.outline(number)
        if item.is_merged(as_of):
            return "merged"
        if item.is_open(as_of):
            return "open"
        stale = not item.is_pull and closed_as_stale(self[number], moment_of(as_of))
        return "stale" if stale and not self.fixed_by(number, as_of) else "closed"

    def pointed_to(self, number: int) -> Pointed:
        """The earlier issues and fixes that the issue's comments name and its body does not."""
        if (issue := self.get(number)) is None:
            return Pointed(frozenset(), frozenset())
        mentions = self.relations.made_by(number, NEVER - 1)
        unwanted = {each.target for each in mentions if not each.in_comment or each.claim == Claim.UNLIKE}
        named = [
            (self[each.target], each.claim)
            for each in mentions
            if each.target not in unwanted and opening_of(self[each.target]) < opening_of(issue)
        ]
        fixing = (Claim.FIXED_BY, Claim.MAYBE_FIXED_BY)
        return Pointed(
            frozenset(item.number for item, _ in named if not item.is_pull),
            frozenset(item.number for item, claim in named if item.is_pull and claim in fixing),
        )

    def _digest(self, item: Item, stored: bytes | Digest | None) -> Digest:
        if isinstance(stored, Digest):
            return stored
        if stored is not None:
            # A digest is derived, so a damaged one costs time and nothing else.
            with suppress(ValueError):
                return decode(stored)
        return make_digest(item, self.repo)
