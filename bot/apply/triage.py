"""What follows from an event on an issue: knowing when to triage it unasked."""

from asyncio import to_thread
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Literal

from bot.apply.comments import delete_comments, remove_notice, set_comment
from bot.apply.configs import load_config
from bot.apply.events import Task
from bot.apply.labels import follow_renames, review_labels
from bot.apply.live_issue import LiveIssue, afresh_if_refused
from bot.apply.ownership import another_speaks, is_corrected, says_something, triage_comments
from bot.apply.recovery import (
    is_forgotten,
    leave_deletion_mark,
    look_for_deletion,
    recover_switches,
    review_comments,
)
from bot.apply.verdicts import check_people, evidence_digest, evidence_in, triage_issue
from bot.apply.watched_repo import WatchedRepo
from bot.report.read import adds_evidence
from bot.tracker.pins import KNOWN_REPLY
from bot.tracker.records import Item
from bot.tracker.slash_commands import find_command
from bot.tracker.thread_facts import thread_facts
from bot.triage.decide import is_skipped
from bot.triage.verdict import Verdict

Outcome = Literal["done", "repeated", "limited", "refused", "read_only"]

_CROSSING = timedelta(minutes=5)


@dataclass(frozen=True, slots=True)
class Handled:
    issue: Item
    verdict: Verdict | None = None
    outcome: Outcome = "done"
    """Of a command."""


@afresh_if_refused
async def handle_issue(repo: WatchedRepo, task: Task) -> Handled:
    """After any event on an issue or pull request: store it, and triage it if its text is new to us."""
    if task.in_long_thread and (item := await _if_chatter(repo, task)):
        return Handled(item)
    live = await LiveIssue.fetch(repo, task.number)
    if live.item.is_pull:
        return Handled(live.item)
    live.is_new = task.opened
    before = replace(live.entry, label_ids=dict(live.entry.label_ids))
    recover_switches(live)
    # A comment that is there at the opening was transferred, and decided from another repository's history.
    await review_comments(live, is_told=bool(task.overruled), trusts_stamp=not task.opened)
    await review_labels(live)
    verdict = None
    if another_speaks(live):
        await give_way(live)
    elif task.overruled:
        await leave_deletion_mark(live)
    elif _has_crossed_dismissal(live):
        await _finish_dismissal(live)
    elif live.entry.watched or task.opened or live.item.created_at >= repo.watch_from or says_something(live):
        live.entry.watched = True
        verdict = await _triage_unasked(live, task.new_comment)
        await follow_renames(live)
    if verdict is None:
        await withdraw_known_reply(live)
    if verdict is None and live.entry != before:
        await live.save()
    return Handled(live.item, verdict)


async def _if_chatter(repo: WatchedRepo, task: Task) -> Item | None:
    """The issue with only the task's comment, if that shows that the rest is not worth its requests."""
    if (item := await repo.github.with_one_comment(task.number, task.in_long_thread)) is None:
        return None
    is_edit = not task.new_comment
    if is_edit or await to_thread(adds_evidence, item.comments[0].body):
        item = await repo.github.with_permissions(item, item.comments)
    (comment,) = item.comments
    # What an edit took away is not known, so only a stranger's is sure to change nothing.
    has_say = comment.by_maintainer or comment.author == item.author
    if is_edit and has_say:
        return None
    evidence = await to_thread(evidence_in, item)
    return None if evidence else item


async def give_way(live: LiveIssue) -> None:
    """Withdraw a comment that we posted before we could see the other dejabug's."""
    live.entry.watched = True
    is_doubled = triage_comments(live) and live.is_writable and not is_corrected(live)
    if is_doubled and (await load_config(live.repo)).config.mode == "act":
        await set_comment(live, None)


def _has_crossed_dismissal(live: LiveIssue) -> bool:
    """Whether a run posted while it was being dismissed, and failed before it could see that.

    A much later comment was asked for, by a `/triage` that has since been deleted.
    """
    last = next((each for each in live.item.comments if each.id == live.entry.last_command), None)
    if not (live.entry.dismissed and last and find_command(last.body) == "dismiss" and says_something(live)):
        return False
    return triage_comments(live)[0].created_at < live.changed_at(last) + _CROSSING


async def _finish_dismissal(live: LiveIssue) -> None:
    live.entry.watched, live.entry.waiting = True, False
    if live.is_writable and not is_corrected(live) and (await load_config(live.repo)).config.mode == "act":
        await delete_comments(live, even_edited=False)


async def withdraw_known_reply(live: LiveIssue) -> None:
    """Take away our reply to a `/triage known` that is no longer in force."""
    has_reply = any(KNOWN_REPLY in comment.body for comment in triage_comments(live)[:1])
    is_outdated = has_reply and live.is_writable and not thread_facts(live.item, live.now).known
    if is_outdated and (await load_config(live.repo)).config.mode == "act":
        await remove_notice(live)


async def _triage_unasked(live: LiveIssue, comment_id: int) -> Verdict | None:
    entry = live.entry
    if not live.is_writable or live.item.closed_at or entry.dismissed:
        entry.waiting = False
        return None
    await check_people(live)
    evidence = await to_thread(evidence_in, live.item)
    is_chatter = comment_id and all(each.id != comment_id for each in evidence)
    # Where nothing says what we triaged last, chatter is taken to have changed nothing.
    if entry.digest == evidence_digest(live.item, evidence) or (
        is_chatter and not entry.digest and await is_forgotten(live)
    ):
        entry.waiting = False
        return None
    loaded = await load_config(live.repo)
    entry.waiting = loaded.error is not None
    if loaded.error or is_skipped(live.item, loaded.config):
        return None
    await look_for_deletion(live)
    return None if entry.dismissed else await triage_issue(live, loaded.config)
