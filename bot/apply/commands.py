"""Carrying out slash commands: who may give one, how often, and what each does."""

from asyncio import to_thread
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import structlog

from bot.apply.comments import add_notice, delete_comments, text_of
from bot.apply.configs import LoadedConfig, load_config
from bot.apply.dismissals import (
    SWITCHES,
    is_overruled,
    look_for_deletion,
    recover_switches,
    review_comments,
    switch,
)
from bot.apply.evidence import check_people
from bot.apply.interfaces import Missing, Setup
from bot.apply.known_issues import declare_known
from bot.apply.labels import declined_labels, duplicate_label, review_labels, set_labels
from bot.apply.live_issue import LiveIssue, id_of
from bot.apply.ownership import another_speaks, follow_ups, triage_comments
from bot.apply.stamps import digest_of
from bot.apply.triage import give_way, withdraw_known_reply
from bot.apply.verdicts import revise_comments, triage_issue
from bot.github.writes import without
from bot.tracker.records import MARKER, Comment, Item
from bot.tracker.slash_commands import Command, SlashCommand, parse_commands
from bot.triage.config import Config
from bot.triage.text.notices import broken_config_notice, help_notice, nothing_found_notice
from bot.triage.verdict import Verdict

log = structlog.get_logger(__name__)

Outcome = Literal["done", "repeated", "limited", "refused", "read_only"]

_MAINTAINERS_ONLY: tuple[Command, ...] = ("known", "known_off", "same")
DONE, NOT_UNDERSTOOD = "+1", "confused"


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
        # Permission is asked afresh, since an old comment may have been edited by a former maintainer.
        issue = await setup.github.with_permissions(
            live.item, [replace(comment, created_at=live.thread.seen_at)]
        )
        live.thread = replace(live.thread, item=issue)
        comment = next(each for each in issue.comments if each.id == comment_id)
        result = await _Order(live, comment, commands, is_new=admission == "new", edited=edited).answer()
        await to_thread(setup.record.finish, number, comment)
    log.info("command", command=commands[0].name, user=comment.author, outcome=result.outcome)
    return result


class _Order:
    """The commands of one comment."""

    def __init__(
        self,
        live: LiveIssue,
        comment: Comment,
        commands: Sequence[SlashCommand],
        *,
        is_new: bool,
        edited: bool,
    ) -> None:
        self.live, self.comment, self.is_new, self.edited = live, comment, is_new, edited
        is_reporter = comment.author == live.item.author
        self.commands = [
            each
            for each in commands
            if comment.by_maintainer or (is_reporter and each.name not in _MAINTAINERS_ONLY)
        ]
        self.names = [each.name for each in self.commands]
        self.switch = next((name for name in self.names if name in SWITCHES), None)
        self.reaction = NOT_UNDERSTOOD if all(each.near_miss for each in commands) else DONE
        self.verdict: Verdict | None = None

    async def answer(self) -> CommandResult:
        outcome = await self._outcome()
        return CommandResult(self.live.item, outcome, self.verdict)

    async def _outcome(self) -> Outcome:
        live = self.live
        if not self.commands:
            return "refused"
        if not live.is_writable:
            return "read_only"
        if await self._is_acknowledged():
            return "repeated"
        loaded = await load_config(live.setup)
        await check_people(live)
        if loaded.config.mode == "observe":
            if self.switch in ("run", "explain") and not loaded.error:
                self.verdict = await triage_issue(live, loaded.config)
            return "read_only"
        if another_speaks(live):
            await give_way(live)
            return "read_only"
        if not await self._take():
            return "refused"
        if await self._names_real_issues():
            await self._carry_out(loaded)
        else:
            self.reaction = NOT_UNDERSTOOD
        await live.writer.react(id_of(self.comment), self.reaction)
        return "done"

    async def _is_acknowledged(self) -> bool:
        """Where the record may be lost, our reaction is what shows that a command has been carried out."""
        may_be_lost = self.live.setup.shared_login and not self.edited
        return may_be_lost and await self.live.has_our_reaction(self.comment, self.reaction)

    async def _take(self) -> bool:
        """Bring the entry up to date. False if the reporter asks to undo what a maintainer did."""
        live, entry, this = self.live, self.live.entry, id_of(self.comment)
        # On a second try the command is no longer the last word: a person may have acted since the first.
        is_taken = not self.is_new and entry.last_command >= this and not self.edited
        recover_switches(live, lambda other: other < this or (self.edited and other != this))
        await review_comments(live)
        await look_for_deletion(live)
        await review_labels(live)
        may = self.comment.by_maintainer or not is_overruled(live)
        if self.switch and may and not is_taken and self._is_latest():
            switch(live, self.comment, self.switch)
            if self.comment.by_maintainer:
                entry.written += [digest_of(text_of(each)) for each in triage_comments(live)[:1]]
                if entry.answered_in == "follow_up" and not follow_ups(live):
                    entry.answered_in = ""
        recover_switches(live, lambda other: other > this)
        await live.save()
        return may or not (self.switch or ("help" in self.names and entry.dismissed))

    async def _names_real_issues(self) -> bool:
        """Only another issue of the same repository can be joined."""
        for repo, number in (
            target for each in self.commands if each.name == "same" for target in each.targets
        ):
            # Fetching it stores it, should a workflow's partial history lack it.
            thread = (
                None if repo or number == self.live.number else await self.live.setup.github.thread(number)
            )
            if thread is None or thread.item.is_pull:
                return False
        return True

    def _is_latest(self) -> bool:
        """An earlier command that arrives late has no say, unless it was edited after the later one."""
        live = self.live
        if id_of(self.comment) >= live.entry.last_command:
            return True
        later = [each.created_at for each in live.item.comments if each.id == live.entry.last_command]
        return self.edited and all(live.changed_at(self.comment) >= time for time in later)

    async def _carry_out(self, loaded: LoadedConfig) -> None:
        live, entry, config = self.live, self.live.entry, loaded.config
        notice = help_notice() if "help" in self.names else None
        if self.switch == "dismiss" and entry.dismissed:
            await to_thread(live.setup.record.note_dismissal, live.number)
            await delete_comments(live, even_edited=entry.dismissed_by == "maintainer")
        if loaded.error and set(self.names) - {"help", "dismiss"}:
            entry.watched = entry.waiting = entry.watched or bool(self.switch)
            await live.save()
            notice = None if entry.dismissed else broken_config_notice(loaded.error)
        else:
            await self._decide_again(config)
            if {"known", "known_off"} & set(self.names):
                notice = await self._known_reply(config) or notice
        if notice and config.post.comment:
            await add_notice(await self._after_writing(), notice)

    async def _decide_again(self, config: Config) -> None:
        live, corrects = self.live, bool({"same", "not"} & set(self.names))
        if self.switch in ("run", "explain") and not live.entry.dismissed:
            if_silent = f"{nothing_found_notice()}\n{MARKER}" if config.post.comment else None
            self.verdict = await triage_issue(live, config, if_silent, on_command=True)
        elif corrects:
            if not live.entry.dismissed:
                self.verdict = await revise_comments(live, config)
            if config.labels.enabled and config.labels.duplicate:
                await self._label_as_duplicate(config, config.labels.duplicate)

    async def _label_as_duplicate(self, config: Config, name: str) -> None:
        live = self.live
        existing = (await live.setup.github.repository(fresh_labels=True)).labels or frozenset()
        await declined_labels(live, existing)
        others = without(live.entry.added_labels, [name])
        await set_labels(live, [*others, *await duplicate_label(live, config, existing)], existing)
        await live.save()

    async def _known_reply(self, config: Config) -> str | None:
        reply, is_accepted = await declare_known(self.live, config)
        if not is_accepted:
            self.reaction = NOT_UNDERSTOOD
        if reply is None:
            await withdraw_known_reply(await self._after_writing())
        return reply

    async def _after_writing(self) -> LiveIssue:
        """One comment may give several commands, and the thread does not show what the first wrote."""
        has_written = self.verdict or self.switch == "dismiss"
        return await LiveIssue.fetch(self.live.setup, self.live.number) if has_written else self.live
