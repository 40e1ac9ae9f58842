"""Which earlier issues and pull requests to list, and which of them to show."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

import numpy as np

from bot.history.evidence import Reason
from bot.history.history import History
from bot.history.reasons import reasons_for
from bot.history.records import Item
from bot.history.search import Search
from bot.matching.match import Match
from bot.report.model import Report
from bot.triage.verdict import Link, Links, Talk

_BARS = {"quiet": 0.5, "normal": 0.3, "eager": 0.2}


def find_links(
    issue: Item,
    report: Report,
    matches: Sequence[Match],
    history: History,
    related: Sequence[History],
    talk: Talk,
    as_of: datetime,
) -> Links:
    ids = [match.signature.id for match in matches]
    similar: list[Link] = []
    fixes: list[Link] = []
    for each in (history, *related):
        search = Search(each, issue, report, ids, as_of, each is history)
        found = search.candidates()
        if not len(found.numbers):
            continue
        e = found.evidence
        scores = np.minimum(
            0.99, 0.4 * (e["prose"] + e["letters"] + e["names"] + e["marks"]) + 0.15 * e["signatures"]
        )
        ranked = sorted(zip(scores.tolist(), found.numbers.tolist(), strict=True), reverse=True)
        ranked = [(score, number) for score, number in ranked if number not in search.cited]
        issues = [
            _link(search, n, score, as_of) for score, n in [r for r in ranked if not each[r[1]].is_pull][:10]
        ]
        pulls = {
            n: _link(search, n, score, as_of) for score, n in [r for r in ranked if each[r[1]].is_pull][:10]
        }
        for link in reversed(issues[:3]):
            for n in set(link.fixed_by) - search.cited:
                why = (Reason("fixed the similar issue"),)
                pulls[n] = replace(_link(search, n, link.score, as_of), fixes=link.number, why=why)
        similar += issues
        fixes += pulls.values()
    similar.sort(key=lambda link: -link.score)
    fixes.sort(key=lambda link: -link.score)
    return shown_at(Links(tuple(similar[:10]), tuple(fixes[:10])), talk)


def shown_at(links: Links, talk: Talk) -> Links:
    """The same links, with `shown` set as `talk` would have it."""
    bar = _BARS[talk]
    return Links(
        tuple(
            replace(link, shown=place < 3 and link.score >= bar) for place, link in enumerate(links.similar)
        ),
        tuple(
            replace(link, shown=place < 2 and link.score >= bar and link.state != "closed")
            for place, link in enumerate(links.fixes)
        ),
    )


def _link(search: Search, number: int, score: float, as_of: datetime) -> Link:
    history = search.history
    item = history[number]
    return Link(
        repo=history.repo,
        number=number,
        title=item.title,
        url=history.url_of(item),
        score=score,
        shown=False,
        why=reasons_for(search, number),
        state=history.state(number, as_of),
        fixed_by=history.fixed_by(number, as_of),
    )
