"""Keeping to one comment an issue, edited in place, whatever fails between us and GitHub."""

import hashlib
from asyncio import to_thread
from datetime import UTC, datetime, timedelta

import structlog

from bot.github.errors import GitHubError, NotFound
from bot.jobs.job import Later
from bot.jobs.metrics import TIME_TO_COMMENT
from bot.jobs.visit import Visit
from bot.store.feedback import note_dismissal, note_reactions
from bot.tracker.records import MARKER, Comment

log = structlog.get_logger(__name__)

FOLLOW_UP = "<!-- dejabug follow-up -->"
_NOTICE = "\n\n<!-- dejabug notice -->\n\n"


def own_comments(visit: Visit, *, follow_up: bool = False) -> list[Comment]:
    """Oldest first. Anyone can copy the marker, so the author counts too."""
    return [
        comment
        for comment in visit.issue.comments
        if (
            comment.id == visit.entry.comment_id or (comment.author == visit.login and MARKER in comment.body)
        )
        and comment.body.rstrip().endswith(FOLLOW_UP) == follow_up
    ]


async def review_comment(visit: Visit) -> None:
    """Count our comment's thumbs, or take it as a dismissal if someone has deleted it."""
    entry = visit.entry
    if entry.comment_id is None:
        return
    if listed := next((each for each in visit.thread.comments if each["id"] == entry.comment_id), None):
        await to_thread(note_reactions, visit.runtime.database, entry.repo_id, entry.number, listed)
        return
    try:
        await visit.remote.get("/issues/comments/{id}", id=entry.comment_id)
    except NotFound:
        await to_thread(note_dismissal, visit.runtime.database, entry.repo_id, entry.number)
        entry.comment_id, entry.written, entry.dismissed = None, [], True
        await visit.save()
        log.info("comment deleted by a person")
    else:
        raise Later("GitHub does not list our comment yet", visit.runtime.settings.dejabug_retry_seconds)


def is_edited_by_person(visit: Visit) -> bool:
    ours, written = own_comments(visit), visit.entry.written
    return bool(ours and written) and _digest(ours[0].body) not in written


async def set_comment(visit: Visit, body: str | None) -> None:
    """Post, edit or withdraw our comment so that it says `body`."""
    entry, ours = visit.entry, own_comments(visit)
    kept = ours.pop(0) if ours and body else None
    if not kept:
        _await_unsure_post(visit)
    # The ledger goes first, so that after a crash our own edit or deletion is not taken for a person's.
    entry.comment_id = kept.id if kept else None
    entry.written = [_digest(text) for text in (body, kept and kept.body) if text]
    if body or ours:
        await visit.save()
    for extra in ours:
        await visit.writer.delete(_id(extra))
    if body and not kept:
        entry.comment_id = await post_once(visit, body)
        await visit.save()
        TIME_TO_COMMENT.observe(visit.job.age)
    elif body and kept and _digest(kept.body) != _digest(body):
        await visit.writer.edit(_id(kept), body)


async def add_notice(visit: Visit, notice: str) -> None:
    """Answer a command below what our comment already says. The next triage takes the answer away."""
    said = next((comment.body.partition(_NOTICE)[0] for comment in own_comments(visit)), MARKER)
    await set_comment(visit, f"{said}{_NOTICE}{notice}")


async def delete_comments(visit: Visit) -> None:
    await set_comment(visit, None)
    for follow_up in own_comments(visit, follow_up=True):
        await visit.writer.delete(_id(follow_up))


async def post_once(visit: Visit, body: str) -> int:
    """Post a comment that the visit did not find. GitHub has no way to make that safe to repeat."""
    ledger, settings = visit.runtime.ledger, visit.runtime.settings
    _await_unsure_post(visit)

    async def claim() -> None:
        until = _in(settings.dejabug_timeout_seconds + settings.dejabug_retry_seconds)
        if not await to_thread(ledger.claim_post, visit.entry, until):
            raise Later("another replica has begun to comment", settings.dejabug_retry_seconds)

    try:
        comment_id = await visit.writer.post(body, claim)
    except GitHubError as error:
        if error.status_code:
            # A gateway can answer 502 while the comment is still being stored behind it.
            await to_thread(ledger.settle_post, visit.entry, _in(settings.dejabug_retry_seconds))
        raise
    await to_thread(ledger.settle_post, visit.entry, _in(0))
    return comment_id


def _await_unsure_post(visit: Visit) -> None:
    until = visit.entry.unsure_until
    if until and until > visit.thread.seen_at:
        raise Later("an earlier comment may still appear", (until - datetime.now(UTC)).total_seconds())


def _in(seconds: float) -> datetime:
    return datetime.now(UTC) + timedelta(seconds=seconds)


def _id(comment: Comment) -> int:
    assert comment.id is not None  # Only archives lack it.
    return comment.id


def _digest(body: str) -> str:
    return hashlib.sha256(" ".join(body.split()).encode(errors="replace")).hexdigest()[:16]
