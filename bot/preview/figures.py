"""A backtest's figures: what each `talk` level shows and which labels it adds, against what people did."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from math import sqrt
from typing import NamedTuple

from bot.history.history import History, Pointed
from bot.tracker.records import Item
from bot.tracker.rest import LABEL_DELAY
from bot.triage.answers import with_answer
from bot.triage.context import Context
from bot.triage.present import choose_shown
from bot.triage.text.comment import write_comment
from bot.triage.verdict import Link, Links, Talk, Verdict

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
        return max(0.0, middle - reach), min(1.0, middle + reach)

    @property
    def percent(self) -> str:
        """Never rounded to none or all."""
        if 0 < self.value < 0.01:
            return "<1%"
        return ">99%" if 0.99 < self.value < 1 else f"{self.value:.0%}"

    def __str__(self) -> str:
        return f"{self.hits:,} of {self.total:,}"


class Useful(NamedTuple):
    """Useful links out of those read. None where none was read."""

    issues: Share | None = None
    fixes: Share | None = None


class Precision(NamedTuple):
    """How many of the links that each talk level shows are useful. A tracker's own comments cannot tell."""

    source: str
    method: str
    levels: Mapping[Talk, Useful]


PRECISION = Precision(
    source="docs/measurements.md",
    method="The links were drawn from the later issues of four public trackers, and are model-labelled.",
    levels={
        "quiet": Useful(issues=Share(52, 65), fixes=Share(11, 14)),
        "normal": Useful(issues=Share(122, 172), fixes=Share(29, 40)),
        "eager": Useful(issues=Share(233, 388), fixes=Share(99, 167)),
    },
)


@dataclass(slots=True)
class TalkRecord:
    talk: Talk
    comments: Share = field(default_factory=Share)
    links: Share = field(default_factory=Share)
    """Issues whose comment shows an earlier issue or a fix."""
    found_issue: Share = field(default_factory=Share)
    found_fix: Share = field(default_factory=Share)
    found_either: Share = field(default_factory=Share)

    def count(self, verdict: Verdict, context: Context, pointed: Pointed) -> None:
        """`verdict` is one of this record's own setting."""
        shown = shown_numbers(verdict, context)
        self.comments.count(verdict.comment is not None)
        self.links.count(bool(_offered(verdict)))
        for share, wanted in (
            (self.found_issue, pointed.issues),
            (self.found_fix, pointed.fixes),
            (self.found_either, pointed.issues | pointed.fixes),
        ):
            if wanted:
                share.count(bool(wanted & shown))


def shown_numbers(verdict: Verdict, context: Context) -> set[int]:
    """The items of the repository itself that the comment offers."""
    return {link.number for link in _offered(verdict) if link.repo == context.repository.name}


def _offered(verdict: Verdict) -> list[Link]:
    return [link for link in (verdict.known, *verdict.similar, *verdict.fixes) if link and link.shown]


def at_talk_level(issue: Item, verdict: Verdict, context: Context, talk: Talk) -> Verdict:
    """Scores do not depend on `talk`, so one replay serves every setting."""
    if talk == context.config.talk:
        return verdict
    config = context.config.model_copy(update={"talk": talk})
    links = choose_shown(Links(verdict.similar, verdict.fixes), config, verdict.known)
    if (links.similar, links.fixes) == (verdict.similar, verdict.fixes):
        return verdict
    as_of = issue.created_at
    similar = tuple(
        with_answer(link, issue, verdict.report, context, as_of) if link.shown and not link.answer else link
        for link in links.similar
    )
    verdict = replace(verdict, similar=similar, fixes=links.fixes)
    return replace(verdict, comment=write_comment(issue, verdict, context, as_of))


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
        self.unknown: set[str] = set()
        """Labels that no item of the tracker carries, so that nothing says whether they were right."""

    def add(self, issue: Item, verdict: Verdict) -> None:
        carried = {label.name.casefold(): label.name for label in issue.labels}
        self.unknown.update(name for name in verdict.labels if name.casefold() not in self._in_use)
        # People may not have come to the newest issues yet.
        if self._end is None or self._end - issue.created_at < LABEL_DELAY:
            return
        for name in carried.values():
            self._row(name).carried += 1
        for choice in verdict.label_choices:
            if choice.name not in self.unknown:
                row = self._row(choice.name)
                row.sources.add(choice.source)
                for share in (row.agreed, self.agreed):
                    share.count(choice.name.casefold() in carried)

    def rows(self) -> list[LabelRow]:
        added = (row for row in self._rows.values() if row.agreed.total)
        return sorted(added, key=lambda row: (-row.agreed.total, row.name))

    def _row(self, name: str) -> LabelRow:
        return self._rows.setdefault(name.casefold(), LabelRow(name))
