"""A comment is written, edited or deleted. It may be a slash command."""

from bot.jobs.job import Job, Urgency
from bot.service.payload import Comment, Payload
from bot.tracker.records import MARKER
from bot.tracker.slash_commands import parse_commands


def on_comment(payload: Payload) -> list[Job]:
    issue, comment = payload.issue, payload.comment
    if not issue or not comment:
        return []
    if payload.action == "deleted":
        jobs = payload.jobs("forget", number=issue.number, comment=comment.id)
        if comment.user and comment.user.type == "Bot" and MARKER in (comment.body or ""):
            return jobs + payload.jobs("issue", number=issue.number, overruled=comment.user.login)
    elif payload.by_person and not issue.pull_request and _gives_new_command(payload, comment):
        return payload.jobs(
            "command", number=issue.number, comment=comment.id, edited=payload.action == "edited"
        )
    else:
        jobs = []
    return jobs + payload.jobs("issue", number=issue.number, urgency=_urgency(payload))


def _gives_new_command(payload: Payload, comment: Comment) -> bool:
    if payload.action not in ("created", "edited"):
        return False
    earlier = payload.changes and payload.changes.body and payload.changes.body.text
    commands = parse_commands(comment.body or "")
    return bool(commands) and commands != parse_commands(earlier or "")


def _urgency(payload: Payload) -> Urgency:
    if payload.issue and payload.issue.pull_request:
        return "sync"
    if payload.by_reporter:
        return "now"
    return "soon" if payload.by_person else "sync"
