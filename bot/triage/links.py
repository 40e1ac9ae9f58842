"""Which earlier issues and pull requests to list, and which of them to show."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from bot.history.evidence import Reason
from bot.history.history import History
from bot.matching.match import Match
from bot.ranking.model import LIKELY
from bot.ranking.rank import Ranked, rank
from bot.ranking.reasons import reasons_for
from bot.ranking.repeats import OBVIOUS_FIX
from bot.ranking.search import Search
from bot.report.model import Report
from bot.tracker.records import Item
from bot.triage.verdict import MAX_LISTED, MAX_SHOWN_FIXES, MAX_SHOWN_ISSUES, Link, Links, Talk

BARS: Mapping[Talk, float] = {"quiet": 0.8, "normal": 0.6, "eager": LIKELY}
"""The least score of an issue that is shown."""
FIX_BARS: Mapping[Talk, float] = {"quiet": 0.9, "normal": OBVIOUS_FIX, "eager": 0.6}
"""Higher, since naming a fix claims more, and among thousands of pull requests some are alike by chance."""


def find_links(
    issue: Item,
    report: Report,
    matches: Sequence[Match],
    history: History,
    related: Sequence[History],
    talk: Talk,
    as_of: datetime,
) -> Links:
    signature_ids = [match.signature.id for match in matches]
    # A family or a consequence is shared by unlike failures, so it is evidence only where it is the cause.
    telling = {
        match.signature.id: match.signature.name
        for match in matches
        if match.on_cause or match.signature.role in ("cause", "symptom")
    }
    links: list[Link] = []
    pulls: list[Link] = []
    for each in (history, *related):
        search = Search(each, issue, report, signature_ids, as_of, at_home=each is history)
        similar, fixes = rank(search, MAX_LISTED)
        ranked = [*similar, *fixes]
        reasons = reasons_for(search, [found.number for found in ranked], telling)
        made = [_link(each, found, why, as_of) for found, why in zip(ranked, reasons, strict=True)]
        links += made[: len(similar)]
        pulls += made[len(similar) :]
    return shown_at(Links(_best(links), _best(pulls)), talk)


def shown_at(links: Links, talk: Talk) -> Links:
    """The same links, with `shown` set as `talk` would have it."""
    return Links(
        _marked(links.similar, BARS[talk], MAX_SHOWN_ISSUES),
        _marked(links.fixes, FIX_BARS[talk], MAX_SHOWN_FIXES),
    )


def _best(links: Iterable[Link]) -> tuple[Link, ...]:
    return tuple(sorted(links, key=lambda link: -link.score)[:MAX_LISTED])


def _marked(links: Sequence[Link], bar: float, most: int) -> tuple[Link, ...]:
    """A link with no evidence to name is not shown, however it scores."""
    shown = [place for place, link in enumerate(links) if link.score >= bar and link.why][:most]
    return tuple(
        link if link.shown == (place in shown) else replace(link, shown=not link.shown)
        for place, link in enumerate(links)
    )


def _link(history: History, found: Ranked, why: tuple[Reason, ...], as_of: datetime) -> Link:
    item = history[found.number]
    state = history.state(item.number, as_of)
    if found.through is not None:
        title = (history[found.through].title,)
        if item.is_pull:
            why = (
                Reason("fixed the similar {}" if state == "merged" else "aims to fix the similar {}", title),
                *why,
            )
        else:
            why = (*why[:1], Reason("the similar {} was closed in its favour", title), *why[1:])
    return Link(
        repo=history.repo,
        number=item.number,
        title=item.title,
        url=history.url_of(item),
        score=found.score,
        shown=False,
        why=why,
        state=state,
        fixed_by=() if item.is_pull else history.fixed_by(item.number, as_of),
        fixes=found.through if item.is_pull else None,
    )
