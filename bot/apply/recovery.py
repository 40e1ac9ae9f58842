"""Reading from an issue's thread what people told us there, and what we said.

The App and the Action both do so at each event, so a ledger that is stale or lost costs nobody their word.
Only a maintainer undoes what a maintainer did. GitHub lets only maintainers edit or delete a bot's comment,
so either act is a maintainer's. Removed labels are read in labels.py, and the other commands in thread_facts.
"""

from asyncio import to_thread
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from typing import Any

import structlog

from bot.apply.configs import load_config
from bot.apply.labels import were_added
from bot.apply.live_issue import LiveIssue, id_of
from bot.apply.ownership import (
    FOLLOW_UP,
    follow_ups,
    has_displaced_stamp,
    is_corrected,
    is_intact,
    says_something,
    stamp_of,
    triage_comments,
)
from bot.apply.stamps import split_stamp
from bot.apply.watched_repo import NotYet, WatchedRepo
from bot.tracker.records import Comment
from bot.tracker.rest import comment_from_rest, issue_number_of
from bot.tracker.slash_commands import Command, find_command
from bot.tracker.thread_facts import commands_in

log = structlog.get_logger(__name__)

BEFORE_GITHUB = datetime(2008, 1, 1, tzinfo=UTC)
SWITCHES: tuple[Command, ...] = ("run", "explain", "dismiss")
# A deleted comment leaves no sign that it was ours, so we leave this reaction on the issue.
DELETION_MARK = "rocket"
_EVENT_PAGES = 100


def is_overruled(live: LiveIssue) -> bool:
    """Whether a maintainer has dismissed, deleted or corrected our comment."""
    return live.entry.dismissed_by == "maintainer" or is_corrected(live)


def switch(live: LiveIssue, comment: Comment, command: Command) -> None:
    """Take a `/triage`, `explain` or `dismiss` into the entry, if its author has the say."""
    entry = live.entry
    if comment.by_maintainer or not is_overruled(live):
        entry.last_command = max(entry.last_command, id_of(comment))
        entry.dismissed, entry.explain = command == "dismiss", command == "explain"
        entry.dismissed_by = (
            ("maintainer" if comment.by_maintainer else "reporter") if entry.dismissed else ""
        )


def recover_switches(live: LiveIssue, wanted: Callable[[int], bool] = lambda _: True) -> None:
    """Take from the thread the commands that the ledger may lack, of the comments with `wanted` ids."""
    entry = live.entry
    if entry.dismissed and not entry.dismissed_by:
        # Version 0002 of the ledger does not say who.
        last = next((each for each in live.item.comments if each.id == entry.last_command), None)
        by_reporter = last and not last.by_maintainer and find_command(last.body) == "dismiss"
        entry.dismissed_by = "reporter" if by_reporter else "maintainer"
    given = [
        (comment, command.name)
        for comment, command in commands_in(live.item)
        if command.name in SWITCHES and id_of(comment) > entry.last_command and wanted(id_of(comment))
    ]
    # A dismissal may have been edited into an older comment. No edit makes an older `/triage` newer.
    given.sort(key=lambda pair: live.changed_at(pair[0]) if pair[1] == "dismiss" else pair[0].created_at)
    for comment, name in given:
        switch(live, comment, name)


async def review_comments(live: LiveIssue, *, is_told: bool = False, trusts_stamp: bool = True) -> None:
    """Learn what our comments say. One that a person deleted is a dismissal.

    `is_told` says that, by an event's word, a person deleted or rewrote a dejabug comment.
    """
    repo, entry, ours = live.repo, live.entry, triage_comments(live)
    entry.followed_up |= bool(follow_ups(live)) or (is_told and bool(entry.follow_up_written))
    if not (entry.followed_up if entry.answered_in == "follow_up" else says_something(live)):
        entry.answered_in = ""  # Posting it failed.
    await _recover_answer(live)
    if ours:
        entry.comment_id = ours[0].id
        stamp = stamp_of(ours[0], live.item)
        # Of a text that it knows, the ledger can also tell whether the labels were set afterwards.
        if stamp and trusts_stamp and stamp.text not in entry.written and await were_added(live, stamp):
            entry.digest = stamp.evidence
    elif entry.comment_id is not None:
        if await repo.github.has_comment(entry.comment_id):
            raise NotYet("GitHub does not list our comment yet", repo.retry_seconds)
        entry.comment_id, entry.written = None, []
        # After a dismissal, a run that the ledger knows nothing of may have deleted it.
        if is_told or not entry.dismissed:
            await _note_deletion(live)
    elif is_told and (entry.written or await is_forgotten(live)):
        await _note_deletion(live)


async def _recover_answer(live: LiveIssue) -> None:
    entry = live.entry
    for place, comments in (("comment", triage_comments(live)), ("follow_up", follow_ups(live))):
        if comments and (stamp := stamp_of(comments[0], live.item)) and stamp.known:
            entry.answered_in = place
            if entry.known is None:
                entry.known, entry.known_digest = stamp.known, stamp.answer
                await to_thread(live.repo.ledger.note_known, live.number, stamp.known, stamp.answer)


async def is_forgotten(live: LiveIssue) -> bool:
    """Whether we may have commented on the issue without the ledger knowing of it."""
    if live.repo.is_cached:
        return True
    if live.entry.posts or live.item.created_at >= live.repo.watch_from:
        return False
    # It is older than the ledger, and we were either here before or never.
    return bool(
        triage_comments(live)
        or follow_ups(live)
        or await live.has_our_reaction(None, DELETION_MARK)
        or (await live.events()).labels.ours
    )


async def leave_deletion_mark(live: LiveIssue) -> None:
    """After a person deleted or rewrote a comment, unless the thread shows that by itself."""
    ours = [*triage_comments(live)[:1], *follow_ups(live)]
    is_hidden = live.is_writable and all(is_intact(live, each) for each in ours)
    if is_hidden and (await load_config(live.repo)).config.mode == "act":
        await live.writer.react(None, DELETION_MARK)


async def has_forgotten_deletion(live: LiveIssue) -> bool:
    """Whether a person may have deleted a comment of ours that the ledger knows nothing of."""
    return await is_forgotten(live) and bool(await _count_deletions(live))


async def look_for_deletion(live: LiveIssue) -> None:
    """Before a first comment: there may have been one whose id we never learned, or have lost."""
    entry = live.entry
    if says_something(live):
        if not entry.answered_in and await has_forgotten_deletion(live):
            entry.answered_in = "follow_up"  # What was deleted may have been a follow-up with an answer.
        return
    seen, entry.deletions = entry.deletions, await _count_deletions(live)
    is_post_missing = entry.written and not triage_comments(live)
    if entry.deletions > seen and (is_post_missing or await is_forgotten(live)):
        await _note_deletion(live)


async def _count_deletions(live: LiveIssue) -> int:
    """How many signs the issue has that a person deleted a comment of ours."""
    is_marked = await live.has_our_reaction(None, DELETION_MARK)
    return (await live.events()).deleted_comments + is_marked + has_displaced_stamp(live)


async def _note_deletion(live: LiveIssue) -> None:
    entry = live.entry
    entry.written, entry.dismissed, entry.dismissed_by = [], True, "maintainer"
    await live.save()
    log.info("comment deleted by a person")


async def recover_ledger(repo: WatchedRepo, comments: Iterable[dict[str, Any]]) -> None:
    """Learn from our stamps which issues await a fix, which hold a known answer, and what each rests on.

    `comments` are the repository's, as GitHub lists them.
    """
    for data in comments:
        number, comment = issue_number_of(data), comment_from_rest(data)
        if comment.author == repo.login and (stamp := split_stamp(comment.body)[0]):
            if stamp.known:
                await to_thread(repo.ledger.note_known, number, stamp.known, stamp.answer)
            await to_thread(repo.ledger.grounds.add, number, stamp.grounds)
            if FOLLOW_UP not in comment.body:
                awaited = [(repo.github.repo_id, each) for each in stamp.awaited]
                await to_thread(repo.ledger.set_awaited, number, awaited)


async def recover_own_labels(
    repo: WatchedRepo, since: datetime, must_stop: Callable[[], bool] = lambda: False
) -> bool:
    """Learn which labels we added, so that they do not pass for people's habit. False if it had to stop."""
    began, ledger = datetime.now(UTC), repo.ledger
    ids = {name.casefold(): label_id for name, label_id in (await to_thread(ledger.label_ids)).items()}
    async for page in repo.github.remote.pages("/issues/events", _EVENT_PAGES):
        for event in page.data:
            is_ours = (event["actor"] or {}).get("login") == repo.login
            is_label = is_ours and event["event"] == "labeled" and event["issue"]
            if is_label and (label_id := ids.get(event["label"]["name"].casefold())):
                await to_thread(ledger.note_labelled, event["issue"]["number"], label_id, began)
        if any(datetime.fromisoformat(event["created_at"]) < since for event in page.data):
            break
        if must_stop():
            return False
    return True
