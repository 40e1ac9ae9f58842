"""Adding to a shown issue what its thread says to do."""

from dataclasses import replace
from datetime import datetime

from bot.answers.attempts import was_tried
from bot.answers.posts import ThreadState
from bot.answers.settings import names_in
from bot.answers.statements import VERSION
from bot.answers.threads import Finding, answers_in
from bot.history.history import History
from bot.report.model import Report
from bot.tracker.records import Item
from bot.tracker.unreadable import or_by_title
from bot.triage.context import Context
from bot.triage.verdict import Answer, Link
from bot.triage.versions import own_version, parse_version

_MAX_READ = 200_000


def with_answer(link: Link, issue: Item, report: Report, context: Context, as_of: datetime) -> Link:
    history = context.history_of(link.repo) if context.config.post.workarounds else None
    thread = history.get(link.number) if history is not None else None
    if history is None or thread is None or not thread.comments:
        return link
    return or_by_title(lambda each: _answered(link, each, history, issue, report, context, as_of), thread)


def _answered(
    link: Link, thread: Item, history: History, issue: Item, report: Report, context: Context, as_of: datetime
) -> Link:
    reported = reported_text(issue, as_of)
    version = own_version(report.environment, context.repository) if history is context.history else None
    state = ThreadState(link.repo, link.state == "closed", link.fixed_by, context.live)
    for found in answers_in(thread, as_of, state):
        if found.tells_of_fix and history.has_lost_fix(thread.number, as_of):
            continue
        author, url = found.comment.author, comment_url(link.url, found.comment.id)
        if not (issue.author and author == issue.author) and not _is_spent(found, reported, version):
            answer = Answer(found.quote, author, url, found.confirmed_by)
            return replace(link, answer=answer, workaround=found.setting)
    return link


def comment_url(issue_url: str, comment_id: int | None) -> str:
    """An archive may lack the comment's id."""
    return f"{issue_url}#issuecomment-{comment_id}" if issue_url and comment_id else issue_url


def reported_text(issue: Item, as_of: datetime) -> str:
    """All that the reporter has written or attached."""
    later = issue.comments if as_of > issue.created_at else ()
    replies = (each.body for each in later if each.author == issue.author and each.created_at <= as_of)
    files = (each.excerpt or "" for each in issue.attachments if each.since <= as_of)
    return "\n\n".join([issue.title, issue.body, *replies, *files])[:_MAX_READ]


def _is_spent(found: Finding, reported: str, version: str | None) -> bool:
    """The reporter has tried it, or it only says to get a version that they already have."""
    if not found.is_advice:
        return False
    current, named = parse_version(version), [parse_version(each) for each in VERSION.findall(found.gist)]
    has_it = current and named and all(each and each <= current for each in named)
    return bool(has_it and found.is_upgrade and not names_in(found.gist)) or was_tried(found.gist, reported)
