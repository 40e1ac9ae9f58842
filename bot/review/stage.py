"""The stage between finding links and presenting them. This half does no I/O.

verdict = decide(issue, context, as_of)
grades = await review(repo_id, write_question(verdict, context, as_of))
verdict = decide(issue, replace(context, grades=grades), as_of, verdict)
"""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, zip_longest

from bot.history.history import History
from bot.report.read import read_report
from bot.review.prompt import Candidate, Grades
from bot.review.summaries import Summary, replies_to, summary_of
from bot.tracker.records import Item
from bot.tracker.unreadable import or_by_title
from bot.triage.config import Config
from bot.triage.context import Context
from bot.triage.verdict import Link, Verdict

MAX_ISSUES = 10
MAX_FIXES = 5

_STATES = {"stale": "closed for want of activity"}
_PULL_STATES = {"closed": "closed without merging"}


@dataclass(frozen=True, slots=True)
class Question:
    """All that may be sent about one issue. It holds on to no history."""

    number: int
    cause: str
    """The fingerprint of its root cause, if it has one."""
    issue: Summary
    candidates: tuple[Candidate, ...]
    """The likeliest first."""


Review = Callable[[int, Question], Awaitable[Grades | None]]
"""Takes the repository's id. Where the model gave no usable reply it gives no grades, or None if the model
is known to have graded the issue before."""


def may_review(config: Config, *, private: bool) -> bool:
    return not private if config.review is None else config.review


def write_question(verdict: Verdict, context: Context, as_of: datetime) -> Question | None:
    """None if no grade could change the Verdict."""
    post = context.config.post
    issues = _showable(verdict.similar)[:MAX_ISSUES] if post.comment and post.similar else []
    fixes = _showable(verdict.fixes)[:MAX_FIXES] if post.comment and post.fixes else []
    # Two issues to each pull request, so that a small context gets the best of both.
    ordered = filter(None, chain.from_iterable(zip_longest(issues[::2], issues[1::2], fixes)))
    candidates = tuple(
        _candidate(link, history, context, as_of)
        for link in ordered
        # A signature can name a fix from a repository whose history we do not have.
        if (history := context.history_of(link.repo)) is not None and history.get(link.number)
    )
    cause = verdict.report.root_cause
    fingerprint = cause.fingerprint if cause else ""
    return (
        Question(verdict.number, fingerprint, summary_of(verdict.report), candidates) if candidates else None
    )


def _showable(links: Iterable[Link]) -> list[Link]:
    return [link for link in links if link.may_show]


def _candidate(link: Link, history: History, context: Context, as_of: datetime) -> Candidate:
    item, home = history[link.number], "" if history is context.history else link.repo
    facts = {
        "pull_request" if item.is_pull else "issue": f"{home}#{link.number}",
        "opened": f"{max((as_of - item.created_at).days, 0)} days ago",
        "state": (_PULL_STATES if item.is_pull else _STATES).get(link.state, link.state),
    }
    if link.fixed_by:
        facts["fixed_by"] = f"{home}#{link.fixed_by[0]}"
    if link.fixes:
        facts["addresses"] = f"{home}#{link.fixes}"
    return Candidate(
        link.key, facts, or_by_title(lambda each: _summary(each, link.repo, context, as_of), item)
    )


def _summary(item: Item, repo: str | None, context: Context, as_of: datetime) -> Summary:
    files = [f"```\n{each.excerpt}\n```" for each in item.attachments if each.excerpt and each.since <= as_of]
    report = read_report(item.title, item.body, repo, files, context.config.packs)
    return summary_of(report) | {"replies": replies_to(item, as_of)}
