"""Keeping to one comment an issue, edited in place, whatever fails between us and GitHub."""

import re
import time
from asyncio import to_thread
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from bot.apply.live_issue import LiveIssue, id_of
from bot.apply.ownership import (
    FOLLOW_UP,
    NOTICE,
    another_speaks,
    follow_ups,
    is_corrected,
    is_intact,
    says_something,
    triage_comments,
)
from bot.apply.recovery import recover_switches
from bot.apply.stamps import Stamp, digest_of, issue_key, split_stamp
from bot.apply.watched_repo import NotYet
from bot.github.errors import GitHubError
from bot.tracker.pins import KNOWN_REPLY
from bot.tracker.records import MARKER, Comment
from bot.tracker.thread_facts import thread_facts

BLANK = Stamp("", "")
_REPLY = re.compile(f"^{KNOWN_REPLY}.*", re.M | re.S)


async def set_comment(live: LiveIssue, text: str | None, stamp: Stamp = BLANK) -> None:
    """Post, edit or withdraw our comment so that it says `text`."""
    entry, ours, text = live.entry, triage_comments(live), _with_known_reply(live, text)
    unwanted = [each for each in ours[1:] if each.body == ours[0].body or is_intact(live, each)]
    kept = ours[0] if ours and text else None
    if not kept:
        unwanted += ours[:1]
        _await_unsure_post(live)
    # The ledger goes first, so that after a crash our own edit or deletion is not taken for a person's.
    entry.comment_id = kept.id if kept else None
    entry.written = [digest_of(each) for each in (text, kept and text_of(kept)) if each]
    if text or ours:
        await live.save()
    for comment in unwanted:
        await live.writer.delete(id_of(comment))
    if text and kept:
        await _edit(live, kept, _stamped(live, text, stamp, kept))
    elif text:
        await _post_and_note(live, _stamped(live, text, stamp), "comment_id", triage_comments)
        live.repo.on_post()


def _with_known_reply(live: LiveIssue, text: str | None) -> str | None:
    """It holds the pin, so it stays while the answer is in force, unless a maintainer dismisses it."""
    reply = next((found[0] for each in triage_comments(live) if (found := _REPLY.search(each.body))), None)
    if not reply or _REPLY.search(text or "") or not thread_facts(live.item, live.now).known:
        return text
    if text is None and (live.entry.dismissed_by == "maintainer" or another_speaks(live)):
        return None
    return f"{text}\n\n{reply}" if text and NOTICE in text else f"{text or MARKER}\n\n{NOTICE}\n\n{reply}"


async def set_follow_up(live: LiveIssue, text: str | None, stamp: Stamp = BLANK) -> None:
    """Post, edit or withdraw the follow-up. One that a person has edited stays as it is."""
    entry, kept = live.entry, next(iter(follow_ups(live)), None)
    if kept and not is_intact(live, kept):
        return
    text = text and f"{text}\n{MARKER}\n{FOLLOW_UP}"
    entry.follow_up_id = kept.id if kept and text else None
    entry.follow_up_written = [digest_of(each) for each in (text, kept and text_of(kept)) if each]
    await live.save()
    if kept and text:
        await _edit(live, kept, _stamped(live, text, stamp, kept))
    elif kept:
        await live.writer.delete(id_of(kept))
    elif text:
        await _post_and_note(live, _stamped(live, text, stamp), "follow_up_id", follow_ups)


async def add_notice(live: LiveIssue, notice: str) -> None:
    """Answer a command below what our comment already says. The next triage takes the answer away."""
    comment = next(iter(triage_comments(live)), None)
    if comment and is_corrected(live):
        # It is not recorded as our text, so the comment stays the maintainer's.
        if notice not in comment.body.replace("\r", ""):
            await live.writer.edit(id_of(comment), f"{comment.body}\n\n{NOTICE}\n\n{notice}")
        return
    stamp, text = split_stamp(comment.body if comment else MARKER)
    await set_comment(live, f"{text.partition(NOTICE)[0].rstrip()}\n\n{NOTICE}\n\n{notice}", stamp or BLANK)


async def remove_notice(live: LiveIssue) -> None:
    if not is_corrected(live):
        stamp, text = split_stamp(triage_comments(live)[0].body)
        await set_comment(
            live, text.partition(NOTICE)[0].rstrip() if says_something(live) else None, stamp or BLANK
        )


async def delete_comments(live: LiveIssue, *, even_edited: bool) -> None:
    doomed = [each for each in follow_ups(live) if even_edited or is_intact(live, each)]
    live.entry.answered_in = ""
    await set_comment(live, None)
    for follow_up in doomed:
        await live.writer.delete(id_of(follow_up))


def text_of(comment: Comment) -> str:
    return split_stamp(comment.body)[1]


async def post_comment(live: LiveIssue, body: str) -> int:
    """Post a comment that the thread lacks. GitHub has no way to make that safe to repeat."""
    repo = live.repo
    _await_unsure_post(live)

    async def claim() -> None:
        until = _in(repo.timeout_seconds + repo.retry_seconds)
        if not await to_thread(repo.ledger.claim_post, live.entry, until):
            raise NotYet("another replica has begun to comment", repo.retry_seconds)

    try:
        comment_id = await live.writer.post(body, claim)
    except GitHubError as error:
        if error.status_code:
            # A gateway can answer 502 while the comment is still being stored behind it.
            seconds = 0 if 300 <= error.status_code < 500 else repo.retry_seconds
            await to_thread(repo.ledger.settle_post, live.entry, _in(seconds))
        raise
    await to_thread(repo.ledger.settle_post, live.entry, _in(0))
    return comment_id


async def _post_and_note(
    live: LiveIssue, body: str, id_field: str, peers: Callable[[LiveIssue], Sequence[Comment]]
) -> None:
    async def note(comment_id: int | None) -> None:
        setattr(live.entry, id_field, comment_id)
        live.entry.followed_up |= live.entry.follow_up_id is not None
        await live.save()

    try:
        comment_id = await post_comment(live, body)
    except GitHubError as error:
        # It may be there nonetheless. With its id, a deletion before the next try is seen for what it is.
        if error.status_code == 0 or error.status_code >= 500:
            with suppress(GitHubError):
                if await _fetch_again(live) and (posted := peers(live)):
                    await note(posted[0].id)
        raise
    await note(comment_id)
    # Overlapping runs share no ledger to claim the post in, so the later comment gives way.
    # So does one whose dismissal another run took up, and found nothing to delete.
    if live.repo.is_cached and await _fetch_again(live):
        earlier = [id_of(each) for each in peers(live) if id_of(each) < comment_id]
        was_dismissed = live.entry.dismissed
        recover_switches(live)
        if earlier or another_speaks(live) or (live.entry.dismissed and not was_dismissed):
            await note(min(earlier, default=None))
            await live.writer.delete(comment_id)


async def _fetch_again(live: LiveIssue) -> bool:
    """Only the comments change, so that an edit made meanwhile is not taken to have been triaged."""
    if thread := await live.repo.github.thread(live.number):
        live.thread = replace(thread, item=replace(live.item, comments=thread.item.comments))
    return thread is not None


async def _edit(live: LiveIssue, comment: Comment, body: str) -> None:
    if digest_of(comment.body) != digest_of(body):
        await live.writer.edit(id_of(comment), body)
        if live.repo.is_cached and await _fetch_again(live):
            recover_switches(live)


def _stamped(live: LiveIssue, text: str, stamp: Stamp, replaced: Comment | None = None) -> str:
    earlier = split_stamp(replaced.body)[0] if replaced else None
    posted = earlier.posted if earlier else time.time_ns() // 1_000_000
    return f"{replace(stamp, issue=issue_key(live.item), text=digest_of(text), posted=posted)}\n{text}"


def _await_unsure_post(live: LiveIssue) -> None:
    until = live.entry.unsure_until
    if until and until > live.thread.seen_at:
        raise NotYet("an earlier comment may still appear", (until - datetime.now(UTC)).total_seconds())


def _in(seconds: float) -> datetime:
    return datetime.now(UTC) + timedelta(seconds=seconds)
