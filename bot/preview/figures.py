"""A backtest's figures: what each `talk` level shows and which labels it adds, against what people did."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from bot.history.history import History, Pointed
from bot.history.workflow_labels import is_workflow_label
from bot.tracker.records import Item
from bot.tracker.rest import LABEL_DELAY
from bot.triage.labels.choose import DILIGENT
from bot.triage.verdict import Link, Talk, Verdict

ENOUGH = 20
"""A percentage of fewer cases than this would look more exact than it is."""

_Z = 1.96


@dataclass(slots=True)
class Share:
    hits: int = 0
    total: int = 0

    def count(self, hit: bool) -> None:
        self.hits += hit
        self.total += 1

    @property
    def value(self) -> float:
        return self.hits / self.total if self.total else 0.0

    @property
    def is_small(self) -> bool:
        return self.total < ENOUGH

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%."""
        weight = self.total + _Z**2
        middle = (self.hits + _Z**2 / 2) / weight
        reach = _Z * sqrt(self.hits * (1 - self.value) + _Z**2 / 4) / weight
        return middle - reach if self.hits else 0.0, middle + reach if self.hits < self.total else 1.0

    @property
    def percent(self) -> str:
        return _percent(self.value)

    @property
    def likely(self) -> str:
        """The interval, rounded as the figure is, so that it always holds the figure."""
        low, high = map(_percent, self.interval)
        return low if low == high else f"{low} to {high}"

    def __str__(self) -> str:
        return f"{self.hits:,} of {self.total:,}"


def _percent(value: float) -> str:
    """Never rounded to none or all."""
    if 0 < value < 0.01:
        return "<1%"
    return ">99%" if 0.99 < value < 1 else f"{value:.0%}"


class Useful(NamedTuple):
    """Of the links shown on public trackers, the useful ones. A tracker's own comments cannot tell."""

    issues: Share
    fixes: Share


# As in docs/measurements.md, which a test holds them to.
PUBLIC: Mapping[Talk, Useful] = {
    "quiet": Useful(Share(52, 65), Share(11, 14)),
    "normal": Useful(Share(122, 172), Share(29, 40)),
    "eager": Useful(Share(233, 388), Share(99, 167)),
}
PUBLIC_BY_WORDS: Mapping[Talk, Useful] = {"normal": Useful(Share(85, 119), Share(13, 19))}


class Offer(NamedTuple):
    """The links of a comment, and the items of the repository itself that they name."""

    has_issue: bool
    has_fix: bool
    shown: frozenset[int]
    folded: frozenset[int]

    @classmethod
    def of(cls, verdict: Verdict, repo: str | None) -> "Offer":
        written = {int(number) for number in re.findall(r"#(\d{1,12})\b", verdict.comment or "")}
        # A known issue is marked as shown even where the config allows no comment.
        issues, fixes = (
            [link for link in links if link and verdict.comment]
            for links in ((verdict.known, *verdict.similar), verdict.fixes)
        )

        def named(links: list[Link]) -> frozenset[int]:
            own = (link for link in links if link.repo == repo)
            return frozenset(n for link in own for n in (link.number, *written.intersection(link.fixed_by)))

        return cls(
            any(link.shown for link in issues),
            any(link.shown for link in fixes),
            named([link for link in issues + fixes if link.shown]),
            named([link for link in issues + fixes if link.folded]),
        )


@dataclass(slots=True)
class TalkRecord:
    talk: Talk
    comments: Share = field(default_factory=Share)
    links: Share = field(default_factory=Share)
    """Issues whose comment shows an earlier issue or a fix."""
    agreed: Share = field(default_factory=Share)
    """Of those where people pointed to something too, the ones where both named the same."""
    found_issue: Share = field(default_factory=Share)
    found_fix: Share = field(default_factory=Share)
    found_either: Share = field(default_factory=Share)
    found_or_folded: Share = field(default_factory=Share)

    def count(self, verdict: Verdict, repo: str | None, pointed: Pointed) -> None:
        """`verdict` is one of this record's own setting."""
        offer, either = Offer.of(verdict, repo), pointed.issues | pointed.fixes
        has_link = offer.has_issue or offer.has_fix
        self.comments.count(verdict.comment is not None)
        self.links.count(has_link)
        if has_link and either:
            self.agreed.count(bool(either & offer.shown))
        for share, wanted, named in (
            (self.found_issue, pointed.issues, offer.shown),
            (self.found_fix, pointed.fixes, offer.shown),
            (self.found_either, either, offer.shown),
            (self.found_or_folded, either, offer.shown | offer.folded),
        ):
            if wanted:
                share.count(bool(wanted & named))


@dataclass(slots=True)
class LabelRow:
    name: str
    sources: set[str] = field(default_factory=set)
    agreed: Share = field(default_factory=Share)
    carried: int = 0
    """Judged issues that people gave this label."""

    @property
    def covered(self) -> Share:
        return Share(self.agreed.hits, self.carried)


class LabelRecord:
    def __init__(self, history: History) -> None:
        self._in_use = {label.name.casefold() for item in history.outlines() for label in item.labels}
        self._end = max((item.created_at for item in history.outlines()), default=None)
        self._rows: dict[str, LabelRow] = {}
        self.agreed = Share()
        self.labelled = Share()
        """Judged issues whose labels say what they are about, unlike a stale bot's or a priority."""
        self.unknown: set[str] = set()
        """Labels that no item of the tracker carries, so that nothing says whether they were right."""

    def add(self, issue: Item, verdict: Verdict) -> None:
        carried = {label.name.casefold(): label.name for label in issue.labels}
        self.unknown.update(name for name in verdict.labels if name.casefold() not in self._in_use)
        # People may not have come to the newest issues yet.
        if self._end is None or self._end - issue.created_at < LABEL_DELAY:
            return
        self.labelled.count(not all(map(is_workflow_label, carried.values())))
        for name in carried.values():
            self._row(name).carried += 1
        for choice in verdict.label_choices:
            if choice.name not in self.unknown:
                row = self._row(choice.name)
                row.sources.add(choice.source)
                for share in (row.agreed, self.agreed):
                    share.count(choice.name.casefold() in carried)

    @property
    def is_sparse(self) -> bool:
        """People label so few issues that a missing label is no refusal."""
        return self.labelled.value < DILIGENT

    def rows(self) -> list[LabelRow]:
        added = (row for row in self._rows.values() if row.agreed.total)
        return sorted(added, key=lambda row: (-row.agreed.total, row.name))

    def _row(self, name: str) -> LabelRow:
        return self._rows.setdefault(name.casefold(), LabelRow(name))
