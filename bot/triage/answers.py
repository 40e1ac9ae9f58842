"""Adding to a shown issue what its thread says to do."""

from dataclasses import replace
from datetime import datetime

from bot.answers.workarounds import find_workaround
from bot.report.model import Report
from bot.tracker.records import Item
from bot.triage.context import Context
from bot.triage.verdict import Link


def with_answer(link: Link, issue: Item, report: Report, context: Context, as_of: datetime) -> Link:
    history = context.history_of(link.repo) if context.config.post.workarounds else None
    thread = history.get(link.number) if history is not None else None
    workaround = find_workaround(thread, as_of, link.repo, live=context.live) if thread else None
    # Adding what the reporter already has, or removing what they do not, cannot help.
    if workaround is None or (workaround.setting in issue.body) != workaround.removes:
        return link
    return replace(link, workaround=workaround)


def comment_url(issue_url: str, comment_id: int | None) -> str:
    """An archive may lack the comment's id."""
    return f"{issue_url}#issuecomment-{comment_id}" if issue_url and comment_id else issue_url
