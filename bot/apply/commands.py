"""Slash commands: who may give one, how often, which has the last word, and what each does."""

from asyncio import to_thread
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

import structlog

from bot.apply.comments import add_notice, delete_comments, set_follow_up, text_of
from bot.apply.configs import LoadedConfig, load_config
from bot.apply.events import Task
from bot.apply.known_issues import declare_known
from bot.apply.labels import declined_labels, duplicate_label, review_labels, set_labels
from bot.apply.live_issue import LiveIssue, afresh_if_refused, id_of
from bot.apply.ownership import another_speaks, follow_ups, triage_comments
from bot.apply.recovery import (
    SWITCHES,
    is_overruled,
    look_for_deletion,
    recover_switches,
    review_comments,
    switch,
)
from bot.apply.stamps import digest_of
from bot.apply.triage import Handled, Outcome, give_way, withdraw_known_reply
from bot.apply.verdicts import check_people, revise_comments, triage_issue
from bot.apply.watched_repo import Missing, WatchedRepo
from bot.github.writes import without
from bot.report.text.references import references_in
from bot.tracker.records import MARKER, Comment
from bot.tracker.rest import comment_from_rest, issue_number_of
from bot.tracker.slash_commands import Command, SlashCommand, find_command, parse_commands
from bot.tracker.thread_facts import thread_facts
from bot.triage.config import Config
from bot.triage.text.notices import broken_config_notice, help_notice, nothing_found_notice
from bot.triage.verdict import Verdict

log = structlog.get_logger(__name__)


DONE, NOT_UNDERSTOOD = "+1", "confused"
_MAINTAINERS_ONLY: tuple[Command, ...] = ("known", "known_off", "same")


@dataclass(frozen=True, slots=True)
class Given:
    """The commands of one comment that its author may give."""

    comment: Comment
    commands: Sequence[SlashCommand]

    @property
    def switch(self) -> Command | None:
        """The first that says whether our comment is wanted."""
        return next((each.name for each in self.commands if each.name in SWITCHES), None)

    def has(self, *names: Command) -> bool:
        return any(each.name in names for each in self.commands)


@afresh_if_refused
async def handle_command(repo: WatchedRepo, task: Task) -> Handled:
    """Carry out the commands of a comment, once."""
    number = task.number
    live = await LiveIssue.fetch(repo, number)
    comment = next((each for each in live.item.comments if each.id == task.comment and not each.is_bot), None)
    commands = await to_thread(parse_commands, comment.body, repo.github.name) if comment else []
    if comment is None or not commands:
        raise Missing("the command was deleted or edited away")
    digest = digest_of(repr(commands))
    # A workflow's ledger lacks the commands that other runs obeyed, but the thread shows its own.
    limit = (
        0 if repo.is_cached and await to_thread(_is_one_too_many, live, comment) else repo.commands_per_hour
    )
    admission = await to_thread(repo.ledger.admit, number, comment, digest, limit)
    if admission == "repeated" or admission == "limited":
        result = Handled(live.item, outcome=admission)
    else:
        given = await _permitted(live, comment, commands)
        outcome, verdict = await _answer(live, given, is_new=admission == "new", edited=task.edited)
        result = Handled(live.item, verdict, outcome)
        await to_thread(repo.ledger.finish, number, comment)
    log.info("command", command=commands[0].name, user=comment.author, outcome=result.outcome)
    return result


def _is_one_too_many(live: LiveIssue, comment: Comment) -> bool:
    since = live.changed_at(comment) - timedelta(hours=1)
    earlier = (
        each for each in live.item.comments if each.created_at > since and id_of(each) < id_of(comment)
    )
    given = [each for each in earlier if each.author == comment.author and find_command(each.body)]
    return len(given) >= live.repo.commands_per_hour


def missed_commands(comments: Iterable[dict[str, Any]], since: datetime) -> list[Task]:
    """Those of a repository's comments, as GitHub lists them, that may not have been carried out in full."""
    missed = []
    for data in comments:
        comment, counts = comment_from_rest(data), data.get("reactions") or {}
        if comment.is_bot or comment.created_at < since or "/pull/" in data["html_url"]:
            continue
        command = find_command(comment.body)
        # An answer is acknowledged before it has reached every report.
        if command == "known" or (command and not (counts.get(DONE) or counts.get(NOT_UNDERSTOOD))):
            missed.append(Task(kind="command", number=issue_number_of(data), comment=data["id"]))
    return sorted(missed, key=lambda task: task.comment)


async def _permitted(live: LiveIssue, comment: Comment, commands: list[SlashCommand]) -> Given:
    # Permission is asked afresh, since an old comment may have been edited by a former maintainer.
    as_if_new = replace(comment, created_at=live.thread.seen_at)
    live.thread = replace(live.thread, item=await live.repo.github.with_permissions(live.item, [as_if_new]))
    comment = next(each for each in live.item.comments if each.id == comment.id)
    if comment.by_maintainer:
        return Given(comment, commands)
    is_reporter = comment.author == live.item.author
    return Given(comment, [each for each in commands if is_reporter and each.name not in _MAINTAINERS_ONLY])


async def _answer(
    live: LiveIssue, given: Given, *, is_new: bool, edited: bool
) -> tuple[Outcome, Verdict | None]:
    if not given.commands:
        return "refused", None
    reaction = NOT_UNDERSTOOD if all(each.near_miss for each in given.commands) else DONE
    # Where the ledger has been lost, our reaction still shows that a command has been carried out.
    if not edited and await live.has_our_reaction(given.comment, reaction):
        if given.has("known") and not (loaded := await load_config(live.repo)).error:
            await _carry_out_silently(live, given, loaded.config)  # Not every report may have been reached.
        return "repeated", None
    loaded = await load_config(live.repo)
    await check_people(live)
    if loaded.config.mode == "observe" or not live.is_writable:
        return "read_only", None if loaded.error else await _carry_out_silently(live, given, loaded.config)
    if another_speaks(live):
        await give_way(live)
        return "read_only", None
    if not await _take(live, given, is_new=is_new, edited=edited):
        return "refused", None
    verdict, is_accepted = await _carry_out(live, given, loaded)
    await live.writer.react(id_of(given.comment), reaction if is_accepted else NOT_UNDERSTOOD)
    return "done", verdict


async def _take(live: LiveIssue, given: Given, *, is_new: bool, edited: bool) -> bool:
    """Bring the entry up to date. False if the reporter asks to undo what a maintainer did."""
    entry, comment, this = live.entry, given.comment, id_of(given.comment)
    # On a second try the command is no longer the last word: a person may have acted since the first.
    is_taken = not is_new and entry.last_command >= this and not edited
    recover_switches(live, lambda other: other < this or (edited and other != this))
    await review_comments(live)
    await look_for_deletion(live)
    await review_labels(live)
    may = comment.by_maintainer or not is_overruled(live)
    if given.switch and may and not is_taken and _is_latest(live, comment, edited=edited):
        switch(live, comment, given.switch)
        if comment.by_maintainer:
            _lift_corrections(live)
    recover_switches(live, lambda other: other > this)
    await live.save()
    return may or not (given.switch or (given.has("help") and entry.dismissed))


def _is_latest(live: LiveIssue, comment: Comment, *, edited: bool) -> bool:
    """An earlier command that arrives late has no say, unless it was edited after the later one."""
    if id_of(comment) >= live.entry.last_command:
        return True
    later = [each.created_at for each in live.item.comments if each.id == live.entry.last_command]
    return edited and all(live.changed_at(comment) >= time for time in later)


def _lift_corrections(live: LiveIssue) -> None:
    """An edited comment is ours to rewrite again, and an answer whose follow-up was deleted may return."""
    entry = live.entry
    entry.written += [digest_of(text_of(each)) for each in triage_comments(live)[:1]]
    if entry.answered_in == "follow_up" and not follow_ups(live):
        entry.answered_in = ""


async def _carry_out(live: LiveIssue, given: Given, loaded: LoadedConfig) -> tuple[Verdict | None, bool]:
    """Gives the Verdict if one was reached, and False if a command could not be accepted."""
    entry, config = live.entry, loaded.config
    if not await _joins_real_issues(live, given):
        return None, False
    verdict, is_accepted, notice = None, True, help_notice() if given.has("help") else None
    if given.switch == "dismiss" and entry.dismissed:
        await delete_comments(live, even_edited=entry.dismissed_by == "maintainer")
    if not loaded.error:
        verdict = await _decide_again(live, given, config)
    elif any(each.name not in ("help", "dismiss") for each in given.commands):
        entry.watched = entry.waiting = entry.watched or bool(given.switch)
        await live.save()
        notice = None if entry.dismissed else broken_config_notice(loaded.error)
    if (verdict or given.switch == "dismiss") and len(given.commands) > 1:
        live = await LiveIssue.fetch(live.repo, live.number)  # To see what the first command wrote.
    if given.has("known", "known_off") and not loaded.error:
        reply, is_accepted = await declare_known(live, config)
        if not (notice := reply or notice):
            await withdraw_known_reply(live)
    if notice and config.post.comment:
        await add_notice(live, notice)
    return verdict, is_accepted


async def _carry_out_silently(live: LiveIssue, given: Given, config: Config) -> Verdict | None:
    """What is left to do where we may not write to the issue."""
    if config.mode == "observe":
        is_asked = given.switch in ("run", "explain") and not live.item.is_pull
        return await triage_issue(live, config) if is_asked else None
    if given.has("known"):
        await declare_known(live, config)  # A much reported issue is often locked.
    return None


async def _decide_again(live: LiveIssue, given: Given, config: Config) -> Verdict | None:
    if given.has("not"):
        await _withdraw_rejected_follow_up(live)
    if given.switch in ("run", "explain") and not live.entry.dismissed:
        if_silent = f"{nothing_found_notice()}\n{MARKER}" if config.post.comment else None
        return await triage_issue(live, config, if_silent, on_command=True)
    if not given.has("same", "not"):
        return None
    verdict = None if live.entry.dismissed else await revise_comments(live, config)
    if config.labels.enabled and config.labels.duplicate:
        existing = (await live.repo.github.repository(fresh_labels=True)).labels or frozenset()
        await declined_labels(live, existing)
        others = without(live.entry.added_labels, [config.labels.duplicate])
        await set_labels(live, [*others, *await duplicate_label(live, config, existing)], existing)
        await live.save()
    return verdict


async def _withdraw_rejected_follow_up(live: LiveIssue) -> None:
    """One that tells of a fix. One that gives an answer follows the Verdict."""
    home = live.repo.github.name
    facts = thread_facts(live.item, live.now, home)
    links = (each for comment in follow_ups(live) for each in references_in(text_of(comment)) if each.is_link)
    if live.entry.answered_in != "follow_up" and any(
        facts.rejects(each.repo, each.number, home) for each in links
    ):
        await set_follow_up(live, None)


async def _joins_real_issues(live: LiveIssue, given: Given) -> bool:
    """Only another issue of the same repository can be joined."""
    targets = [target for each in given.commands if each.name == "same" for target in each.targets]
    for repo, number in targets:
        # Fetching it stores it, should a workflow's partial history lack it.
        thread = None if repo or number == live.number else await live.repo.github.thread(number)
        if thread is None or thread.item.is_pull:
            return False
    return True
