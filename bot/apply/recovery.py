"""Whether our comment is wanted on an issue. Only a maintainer undoes what a maintainer did.

GitHub lets only maintainers edit or delete a bot's comment, so either act is a maintainer's.
"""

from asyncio import to_thread
from collections.abc import Callable, Iterable
from typing import Any

import structlog

from bot.apply.live_issue import LiveIssue, id_of
from bot.apply.ownership import (
    FOLLOW_UP,
    follow_ups,
    has_displaced_stamp,
    is_corrected,
    says_something,
    stamp_of,
    triage_comments,
)
from bot.apply.stamps import split_stamp
from bot.apply.watched_repo import NotYet, WatchedRepo
from bot.tracker.records import Comment
from bot.tracker.rest import comment_from_rest
from bot.tracker.slash_commands import Command, find_command
from bot.tracker.thread_facts import commands_in

log = structlog.get_logger(__name__)

SWITCHES: tuple[Command, ...] = ("run", "explain", "dismiss")
# A workflow cannot keep a record of a deletion, so it leaves this reaction on the issue.
DELETION_MARK = "rocket"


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
    if entry.watched and not live.repo.shared_login:
        return
    given = [
        (comment, command.name)
        for comment, command in commands_in(live.item)
        if command.name in SWITCHES and id_of(comment) > entry.last_command and wanted(id_of(comment))
    ]
    # A dismissal may have been edited into an older comment. No edit makes an older `/triage` newer.
    given.sort(key=lambda pair: live.changed_at(pair[0]) if pair[1] == "dismiss" else pair[0].created_at)
    for comment, name in given:
        switch(live, comment, name)


async def review_comments(live: LiveIssue, overruled: str = "") -> None:
    """Count our comment's thumbs, or take it as a dismissal if a person has deleted it.

    `overruled` is the author of a dejabug comment that, by an event's word, a person deleted or rewrote.
    """
    repo, entry, ours = live.repo, live.entry, triage_comments(live)
    is_told = overruled == repo.login or bool(overruled and repo.shared_login)
    entry.followed_up |= bool(follow_ups(live)) or (is_told and bool(entry.follow_up_written))
    if not (entry.followed_up if entry.answered_in == "follow_up" else says_something(live)):
        entry.answered_in = ""  # Posting it failed.
    if repo.shared_login:
        _recover_answer(live)
    if ours:
        entry.comment_id = ours[0].id
        if stamp := stamp_of(ours[0], live.item):
            entry.digest = stamp.evidence
        await to_thread(repo.ledger.note_reactions, live.number, live.as_listed(ours[0]))
    elif entry.comment_id is not None:
        if await repo.github.has_comment(entry.comment_id):
            raise NotYet("GitHub does not list our comment yet", repo.retry_seconds)
        entry.comment_id, entry.written = None, []
        # In a workflow, a run that saved no ledger may have deleted it on the reporter's word.
        if not (repo.shared_login and entry.dismissed):
            await _note_deletion(live)
    if is_told and not ours and (entry.written or repo.shared_login):
        await _note_deletion(live)


def _recover_answer(live: LiveIssue) -> None:
    for place, comments in (("comment", triage_comments(live)), ("follow_up", follow_ups(live))):
        for comment in comments[:1]:
            if (stamp := stamp_of(comment, live.item)) and stamp.known:
                live.entry.answered_in, live.entry.known = place, live.entry.known or stamp.known


async def leave_deletion_mark(live: LiveIssue) -> None:
    if live.repo.shared_login:
        await live.writer.react(None, DELETION_MARK)


async def count_deletions(live: LiveIssue) -> int:
    """How many signs the issue bears that a person deleted a comment. GitHub does not say whose."""
    repo, deletions = live.repo, (await live.events()).deleted_comments
    if not repo.shared_login:
        return deletions
    return deletions + await live.has_our_reaction(None, DELETION_MARK) + has_displaced_stamp(live)


async def look_for_deletion(live: LiveIssue) -> None:
    """Before a first comment: there may have been one whose id we never learned, or have lost."""
    entry = live.entry
    if live.repo.shared_login and says_something(live):
        if not entry.answered_in and await count_deletions(live):
            entry.answered_in = "follow_up"  # What was deleted may have been a follow-up with an answer.
        return
    if not live.repo.shared_login and triage_comments(live):
        return
    deletions = await count_deletions(live)
    seen, entry.deletions = entry.deletions, deletions
    if deletions > seen and (entry.written or live.repo.shared_login):
        await _note_deletion(live)


async def _note_deletion(live: LiveIssue) -> None:
    entry = live.entry
    entry.written, entry.dismissed, entry.dismissed_by = [], True, "maintainer"
    await to_thread(live.repo.ledger.note_dismissal, live.number)
    await live.save()
    log.info("comment deleted by a person")


async def recover_ledger(repo: WatchedRepo, comments: Iterable[dict[str, Any]]) -> None:
    """Learn from our stamps which issues await a fix, and which hold a known issue's answer.

    `comments` are the repository's, as GitHub lists them.
    """
    for data in comments:
        number, comment = issue_number_of(data), comment_from_rest(data)
        if comment.author == repo.login and (stamp := split_stamp(comment.body)[0]):
            if stamp.known:
                await to_thread(repo.ledger.note_known, number, stamp.known, stamp.answer)
            if FOLLOW_UP not in comment.body:
                awaited = [(repo.github.repo_id, each) for each in stamp.awaited]
                await to_thread(repo.ledger.set_awaited, number, awaited)


def issue_number_of(comment: dict[str, Any]) -> int:
    return int(comment["issue_url"].rpartition("/")[2])
