"""One new issue against one history, and the broad retrieval of candidates for it."""

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property

import numpy as np

from bot.history.embeddings import text_to_embed
from bot.history.fields import opening_terms
from bot.history.history import History
from bot.history.index_view import IndexView, Query
from bot.history.term_arrays import Array, bag_of
from bot.history.traits import traits_of
from bot.history.words import bare_title, names_of, tokens_of
from bot.ranking.groups import Groups
from bot.report.model import Report
from bot.tracker.moments import DAY, horizon_of, opening_of
from bot.tracker.records import Item

# The field of the new issue, the field of history where it is looked up, and what a hit there is worth.
_RETRIEVAL = (
    ("title", "title", 0.5),
    ("prose", "title", 0.5),
    ("prose", "prose", 1.0),
    ("pairs", "pairs", 1.0),
    ("names", "names", 1.0),
    ("marks", "marks", 0.3),
    ("marks", "thread_marks", 0.2),
    ("signatures", "signatures", 0.05),
)
_ISSUES = 70
_PULLS = 70
_BY_MEANING = 8
# A repeat often follows within hours, so this many of the latest items do not wait to be embedded.
_LATEST = 40
# What the best few issues name, and the leads of their groups, are candidates however they are worded.
_FOLLOWED = 10
# How fast a candidate's promise falls with time. A fix is wanted mostly until it is released.
_ISSUE_DECAY = 0.08
_PULL_DECAY = 0.2
# Cosines of vectors lie close together. To this power they spread as the likeness of words does.
SHARPNESS = 6


class Search:
    """Good until the history is next changed."""

    def __init__(
        self,
        history: History,
        issue: Item,
        report: Report,
        signature_ids: Sequence[str],
        as_of: datetime,
        *,
        at_home: bool = True,
        sees_later: bool = False,
    ) -> None:
        """`at_home` is false for a related repository, where the issue's own number means nothing.

        Unless it `sees_later`, what was filed after the issue is left out, even from the counts of words.
        """
        self.history, self.issue, self.report = history, issue, report
        self.opened, self.moment = opening_of(issue), horizon_of(issue, as_of)
        self._as_of = as_of
        self.own_number = issue.number if at_home else None
        self.terms = opening_terms(report, signature_ids) | {
            "title_names": names_of(tokens_of(bare_title(report.title))),
            "suspects": list(report.suspects),
        }
        self.traits = traits_of(issue, report)
        self.groups = Groups(history, self.moment, self.own_number)
        home = (history.repo or "").lower()
        self.cited = {n for repo, n in report.cited if repo == home or (repo is None and at_home)}

        self._bags = {field: bag_of(words) for field, words in self.terms.items() if words}
        self._queries: dict[tuple[str, str], Query | None] = {}
        self._views: dict[str, IndexView] = {}
        opened, own_slot = history.corpus.column("opened"), history.corpus.slots.get(issue.number)
        existing = opened <= self.moment
        self._eligible = existing.copy() if sees_later else existing & (opened < self.opened)
        if at_home and own_slot is not None:
            self._eligible[own_slot] = False
        self._hidden = (existing & ~self._eligible).nonzero()[0]
        self.size = int(np.count_nonzero(self._eligible))

    @cached_property
    def with_later(self) -> "Search | None":
        """The same search, seeing what was filed after the issue too. None if that is nothing more."""
        if not (self.history.corpus.column("opened").take(self._hidden) > self.opened).any():
            return None
        asked = self.issue, self.report, self.terms["signatures"], self._as_of
        return Search(self.history, *asked, at_home=self.own_number is not None, sees_later=True)

    def index(self, field: str) -> IndexView:
        if field not in self._views:
            index = self.history.corpus.indexes[field]
            self._views[field] = IndexView(index, self.moment, self.size, self._hidden)
        return self._views[field]

    def query(self, own: str, field: str) -> Query | None:
        """The issue's field `own`, weighted for history's `field`. None if no item shares a term."""
        if (own, field) not in self._queries:
            query = self.index(field).weigh(self._bags[own]) if own in self._bags else None
            self._queries[own, field] = query if query and len(query.ids) else None
        return self._queries[own, field]

    def may_offer(self, number: int) -> bool:
        """An earlier issue, or a pull request of any date up to the moment."""
        if not self.is_eligible(number):
            return False
        column, slot = self.history.corpus.column, self.history.corpus.slots[number]
        return bool(column("is_pull")[slot] or column("opened")[slot] < self.opened)

    def is_eligible(self, number: int) -> bool:
        """As `may_offer`, or with later items a later issue, which is not offered but may lead to a fix."""
        slot = self.history.corpus.slots.get(number)
        return slot is not None and bool(self._eligible[slot])

    def ages(self, slots: Array) -> tuple[Array, Array]:
        """Days from the issue's opening to each item's, and to the nearest day that the item was open.

        They are counted from the issue rather than from now, so that a score does not fade while it waits.
        """
        column = self.history.corpus.column
        before = self.opened - column("opened").take(slots)
        closed_before = self.opened - np.minimum(column("closed").take(slots), self.opened)
        return abs(before) / DAY, np.maximum(closed_before, -before) / DAY

    def items_since(self, moments: Array) -> Array:
        """How many items were opened between each moment and the issue. A quiet year is a short time."""
        apart: Array = abs(self._openings.searchsorted(self.opened) - self._openings.searchsorted(moments))
        return apart

    @cached_property
    def same_message(self) -> list[int]:
        """The issues whose root cause has the same message as this one's."""
        holders = self.groups.holders("message", self.traits["message"]) if "message" in self.traits else []
        return list(filter(self.is_eligible, holders))

    @cached_property
    def vector(self) -> Array | None:
        """The issue's own, where there is a sentence model."""
        embedder = self.history.embedder
        return embedder.embed(text_to_embed(self.report, self.issue.is_pull)) if embedder else None

    def vectors(self, numbers: Array) -> Array:
        """Those of these items, which are embedded now if need be. It needs a sentence model."""
        self.history.embed(numbers.tolist())
        return self.history.vectors.rows(np.array([self.history.corpus.slots[n] for n in numbers.tolist()]))

    def by_words(self) -> set[int]:
        """The numbers of the candidates that words lead to."""
        relations = self.history.relations
        rough = self._rough_likeness()
        issues = self._most_promising(rough, pulls=False, count=_ISSUES)
        chosen = {*issues, *self._most_promising(rough, pulls=True, count=_PULLS)}
        for number in {*issues[:_FOLLOWED], *sorted(self.same_message)[-_FOLLOWED:]}:
            named = [each.target for each in relations.made_by(number, self.moment)[:_FOLLOWED]]
            chosen.update(filter(self.is_eligible, [number, self.groups.of(number).lead, *named]))
        return chosen

    def by_meaning(self) -> set[int]:
        """The numbers of the nearest among the items that have been embedded so far."""
        if self.vector is None:
            return set()
        self.history.embed(np.sort(self.history.corpus.column("number")[self._eligible])[-_LATEST:].tolist())
        vectors, likeness = self.history.vectors, np.zeros(len(self._eligible), np.float32)
        slots = (self._eligible & vectors.held(len(likeness))).nonzero()[0]
        likeness[slots] = np.maximum(vectors.cosines(self.vector, slots), 0) ** SHARPNESS
        nearest = (self._most_promising(likeness, pulls=pulls, count=_BY_MEANING) for pulls in (False, True))
        return set().union(*nearest)

    @cached_property
    def _openings(self) -> Array:
        return np.sort(self.history.corpus.column("opened")[self._eligible], kind="stable")

    def _rough_likeness(self) -> Array:
        slots, amounts = [np.zeros(0, np.int32)], [np.zeros(0, np.float32)]
        for own, field, weight in _RETRIEVAL:
            if query := self.query(own, field):
                hit, amount = self.index(field).search(query, weight)
                slots.append(hit)
                amounts.append(amount)
        return np.bincount(np.concatenate(slots), np.concatenate(amounts), len(self._eligible))

    def _most_promising(self, likeness: Array, *, pulls: bool, count: int) -> list[int]:
        """The best first. Ties go to the later item, whatever order the items were put in."""
        column = self.history.corpus.column
        slots = ((likeness > 0) & self._eligible & (column("is_pull") == pulls)).nonzero()[0]
        age, idle = self.ages(slots)
        decay = np.log((age + 3) * (idle + 3), dtype=np.float32) * (_PULL_DECAY if pulls else _ISSUE_DECAY)
        promise = np.log(likeness.take(slots), dtype=np.float32) - decay
        if len(slots) > count:
            kept = promise >= np.partition(promise, -count)[-count]
            slots, promise = slots[kept], promise[kept]
        numbers = column("number").take(slots)
        return list(numbers[np.lexsort((-numbers, -promise))[:count]].tolist())
