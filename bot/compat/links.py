"""Released names for finding and showing links."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from bot.history.history import History
from bot.matching.match import Match
from bot.report.model import Report
from bot.tracker.records import Item, Repository
from bot.triage.config import Config
from bot.triage.context import Context
from bot.triage.known_fixes import add_known_fixes
from bot.triage.links import ranked_links
from bot.triage.present import BARS, choose_shown
from bot.triage.reading import Reading
from bot.triage.verdict import MAX_SHOWN_FIXES, Link, Links, Talk

FIX_BARS = BARS


def find_links(
    issue: Item,
    report: Report,
    matches: Sequence[Match],
    history: History,
    related: Sequence[History],
    talk: Talk,
    as_of: datetime,
) -> Links:
    context = Context(Repository(history.repo), history, related)
    return shown_at(ranked_links(issue, Reading(report, tuple(matches), (), ()), context, as_of), talk)


def shown_at(links: Links, talk: Talk) -> Links:
    return choose_shown(links, Config(talk=talk))


def with_known_fixes(
    ranked: Sequence[Link], report: Report, matches: Sequence[Match], repo: str | None, as_of: datetime
) -> tuple[Link, ...]:
    links = add_known_fixes(ranked, report, matches, repo, as_of)
    shown = [link for link in links if link.shown or link not in ranked][:MAX_SHOWN_FIXES]
    return tuple(replace(link, shown=link in shown) for link in links)
