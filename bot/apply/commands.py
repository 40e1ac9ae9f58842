"""Taking a slash command: who may give one, how often, and which has the last word."""

from asyncio import to_thread
from dataclasses import dataclass, replace
from typing import Literal

import structlog

from bot.apply.command_effects import Given, carry_out, carry_out_silently
from bot.apply.comments import text_of
from bot.apply.configs import load_config
from bot.apply.dismissals import is_overruled, look_for_deletion, recover_switches, review_comments, switch
from bot.apply.evidence import check_people
from bot.apply.interfaces import Missing, Setup
from bot.apply.labels import review_labels
from bot.apply.live_issue import LiveIssue, id_of
from bot.apply.ownership import another_speaks, follow_ups, triage_comments
from bot.apply.stamps import digest_of
from bot.apply.triage import give_way
from bot.tracker.records import Comment, Item
from bot.tracker.slash_commands import Command, SlashCommand, parse_commands
from bot.triage.verdict import Verdict

log = structlog.get_logger(__name__)

Outcome = Literal["done", "repeated", "limited", "refused", "read_only"]

DONE, NOT_UNDERSTOOD = "+1", "confused"
_MAINTAINERS_ONLY: tuple[Command, ...] = ("known", "known_off", "same")


@dataclass(frozen=True, slots=True)
class CommandResult:
    issue: Item
    outcome: Outcome
    verdict: Verdict | None = None


async def handle_command(
    setup: Setup, number: int, comment_id: int, *, edited: bool = False
) -> CommandResult:
    """Carry out the commands of a comment, once. `edited` says that an edit has just changed them."""
    live = await LiveIssue.fetch(setup, number)
    comment = next((each for each in live.item.comments if each.id == comment_id and not each.is_bot), None)
    commands = await to_thread(parse_commands, comment.body, setup.github.name) if comment else []
    if comment is None or not commands:
        raise Missing("the command was deleted or edited away")
    digest = digest_of(repr(commands))
    admission = await to_thread(setup.record.admit, number, comment, digest, setup.commands_per_hour)
    if admission == "repeated" or admission == "limited":
        result = CommandResult(live.item, admission)
    else:
        given = await _permitted(live, comment, commands)
        outcome, verdict = await _answer(live, given, is_new=admission == "new", edited=edited)
        result = CommandResult(live.item, outcome, verdict)
        await to_thread(setup.record.finish, number, comment)
    log.info("command", command=commands[0].name, user=comment.author, outcome=result.outcome)
    return result


async def _permitted(live: LiveIssue, comment: Comment, commands: list[SlashCommand]) -> Given:
    # Permission is asked afresh, since an old comment may have been edited by a former maintainer.
    as_if_new = replace(comment, created_at=live.thread.seen_at)
    live.thread = replace(live.thread, item=await live.setup.github.with_permissions(live.item, [as_if_new]))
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
    # Where the record may be lost, our reaction is what shows that a command has been carried out.
    if live.setup.shared_login and not edited and await live.has_our_reaction(given.comment, reaction):
        if given.has("known") and not (loaded := await load_config(live.setup)).error:
            await carry_out_silently(live, given, loaded.config)  # Not every report may have been reached.
        return "repeated", None
    loaded = await load_config(live.setup)
    await check_people(live)
    if loaded.config.mode == "observe" or not live.is_writable:
        return "read_only", None if loaded.error else await carry_out_silently(live, given, loaded.config)
    if another_speaks(live):
        await give_way(live)
        return "read_only", None
    if not await _take(live, given, is_new=is_new, edited=edited):
        return "refused", None
    verdict, is_accepted = await carry_out(live, given, loaded)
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
