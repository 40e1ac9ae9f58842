"""The first stage of a decision: what an issue says, and which signatures it matches."""

from dataclasses import dataclass
from datetime import datetime

from bot.matching.match import Match, match_report
from bot.report.model import Report
from bot.report.read import read_report
from bot.tracker.records import Item
from bot.triage.context import Context


@dataclass(frozen=True, slots=True)
class Reading:
    report: Report
    matches: tuple[Match, ...]
    replies: tuple[str, ...]
    """The comments that were read along with the body."""
    warnings: tuple[str, ...]


def read_issue(issue: Item, context: Context, as_of: datetime) -> Reading:
    repo, replies = context.repository.name, _reporter_replies(issue, as_of)
    report = read_report(issue.title, issue.body, repo, replies)
    matching = match_report(report, context.catalogue, repo)
    return Reading(report, matching.matches, replies, matching.stopped)


def _reporter_replies(issue: Item, as_of: datetime) -> tuple[str, ...]:
    # Times are whole seconds, so a replay could otherwise see a comment from its own second.
    if as_of <= issue.created_at or not issue.author:
        return ()
    own = (each for each in issue.comments if each.author == issue.author and each.created_at <= as_of)
    return tuple(each.body for each in own)
