"""Adding to a shown issue what its thread says to do."""

from dataclasses import replace
from datetime import datetime

from bot.answers.attempts import was_tried
from bot.answers.closers import closers_of
from bot.answers.posts import ThreadState
from bot.answers.proposals import names_in, plain
from bot.answers.statements import VERSION
from bot.answers.threads import Quote, quotes_from
from bot.answers.workarounds import find_workaround
from bot.history.evidence import Workaround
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
    state = ThreadState(
        link.repo, link.state == "closed", link.fixed_by, closers_of(history, as_of), context.live
    )
    quotes = [
        quote
        for quote in quotes_from(thread, as_of, state)
        if not (issue.author and quote.comment.author == issue.author)
        and not _is_spent(quote, reported, version)
    ]
    workaround = find_workaround(thread, as_of, link.repo, live=context.live)
    if workaround and not was_tried(as_advice(workaround), reported):
        # The strictest reading wins, in its author's words where they can be quoted.
        own = (each.text for each in quotes if each.comment.author == workaround.author)
        text = next((each for each in own if plain(workaround.setting) in plain(each)), as_advice(workaround))
        answer = Answer(text, workaround.author, comment_url(link.url, workaround.comment_id))
        return replace(link, workaround=workaround, answer=answer)
    if not quotes:
        return link
    text, comment = quotes[0].text, quotes[0].comment
    return replace(link, answer=Answer(text, comment.author, comment_url(link.url, comment.id)))


def comment_url(issue_url: str, comment_id: int | None) -> str:
    """An archive may lack the comment's id."""
    return f"{issue_url}#issuecomment-{comment_id}" if issue_url and comment_id else issue_url


def reported_text(issue: Item, as_of: datetime) -> str:
    """All that the reporter has written or attached."""
    later = issue.comments if as_of > issue.created_at else ()
    replies = (each.body for each in later if each.author == issue.author and each.created_at <= as_of)
    files = (each.excerpt or "" for each in issue.attachments if each.since <= as_of)
    return "\n\n".join([issue.title, issue.body, *replies, *files])[:_MAX_READ]


def as_advice(workaround: Workaround) -> str:
    return f"{'Drop ' if workaround.removes else ''}`{workaround.setting}`"


def _is_spent(quote: Quote, reported: str, version: str | None) -> bool:
    """The reporter has tried it, or it only says to get a version that they already have."""
    if not quote.is_advice:
        return False
    current, named = parse_version(version), [parse_version(each) for each in VERSION.findall(quote.text)]
    has_it = current and named and all(each and each <= current for each in named)
    return bool(has_it and quote.is_upgrade and not names_in(quote.text)) or was_tried(quote.text, reported)
