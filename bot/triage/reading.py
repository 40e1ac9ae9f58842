"""The first stage of a decision: what an issue says, and which signatures it matches."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from bot.matching.match import match_report
from bot.report.model import Report
from bot.report.read import read_errors, read_report
from bot.report.text.markdown import fenced
from bot.tracker.records import Attachment, Comment, Item
from bot.tracker.unreadable import or_by_title
from bot.triage.context import Context
from bot.triage.labels.names import kind_of_type
from bot.triage.verdict import Reading


def read_issue(issue: Item, context: Context, as_of: datetime) -> Reading:
    return or_by_title(lambda each: replace(_read(each, context, as_of), title_only=each is not issue), issue)


def _read(issue: Item, context: Context, as_of: datetime) -> Reading:
    repo, packs = context.repository.name, context.config.packs
    replies = tuple(filter(None, (_part_to_read(each, issue) for each in _comments(issue, as_of))))
    files = tuple(each for each in issue.attachments if context.config.attachments and each.since <= as_of)
    logs = [each for each in files if each.excerpt]
    report = read_report(
        issue.title, issue.body, repo, [*replies, *(fenced(each.excerpt or "") for each in logs)], packs
    )
    if kind := issue.type and kind_of_type(issue.type, context.config.labels.aliases):
        report = replace(report, kind=kind, kind_is_certain=True)
    matching = match_report(report, context.catalogue, repo)
    cause_file = _file_with_cause(report, logs, [issue.body, *replies], context)
    return Reading(report, matching.matches, replies, matching.stopped, cause_file, files)


def is_read(comment: Comment, issue: Item) -> bool:
    """Whether a comment is part of the report: the reporter's own, or a maintainer's that pastes an error."""
    return _part_to_read(comment, issue) is not None


def _part_to_read(comment: Comment, issue: Item) -> str | None:
    """A stranger's log may be of another problem, and a maintainer's setup is not the reporter's."""
    if comment.hidden:
        return None
    if issue.author and comment.author == issue.author:
        return comment.body
    if comment.is_bot or not comment.by_maintainer or not read_errors(comment.body):
        return None
    pasted = read_report("", "", supplements=[comment.body])
    return fenced(pasted.log) if pasted.log and not all(each.tentative for each in pasted.errors) else None


def _comments(issue: Item, as_of: datetime) -> list[Comment]:
    # Times are whole seconds, so a replay could otherwise see a comment from its own second.
    return [each for each in issue.comments if each.created_at <= as_of] if as_of > issue.created_at else []


def _file_with_cause(
    report: Report, files: Sequence[Attachment], written: Sequence[str], context: Context
) -> str | None:
    """None where the thread itself shows the cause."""
    cause = report.root_cause
    if cause is None or not files:
        return None

    def shows_cause(text: str) -> bool:
        errors = read_errors(text, context.repository.name, context.config.packs)
        return any(error.template == cause.template for error in errors)

    if any(map(shows_cause, written)):
        return None
    return next((file.name for file in files if shows_cause(fenced(file.excerpt or ""))), None)
