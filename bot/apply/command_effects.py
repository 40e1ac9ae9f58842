"""What each slash command does, once it has been taken."""

from asyncio import to_thread
from collections.abc import Sequence
from dataclasses import dataclass

from bot.apply.comments import add_notice, delete_comments, set_follow_up, text_of
from bot.apply.configs import LoadedConfig
from bot.apply.dismissals import SWITCHES
from bot.apply.known_issues import declare_known
from bot.apply.labels import declined_labels, duplicate_label, set_labels
from bot.apply.live_issue import LiveIssue
from bot.apply.ownership import follow_ups
from bot.apply.triage import withdraw_known_reply
from bot.apply.verdicts import revise_comments, triage_issue
from bot.github.writes import without
from bot.report.text.references import references_in
from bot.tracker.records import MARKER, Comment
from bot.tracker.slash_commands import Command, SlashCommand
from bot.tracker.thread_facts import thread_facts
from bot.triage.config import Config
from bot.triage.text.notices import broken_config_notice, help_notice, nothing_found_notice
from bot.triage.verdict import Verdict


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


async def carry_out(live: LiveIssue, given: Given, loaded: LoadedConfig) -> tuple[Verdict | None, bool]:
    """Gives the Verdict if one was reached, and False if a command could not be accepted."""
    entry, config = live.entry, loaded.config
    if not await _joins_real_issues(live, given):
        return None, False
    verdict, is_accepted, notice = None, True, help_notice() if given.has("help") else None
    if given.switch == "dismiss" and entry.dismissed:
        await to_thread(live.setup.record.note_dismissal, live.number)
        await delete_comments(live, even_edited=entry.dismissed_by == "maintainer")
    if not loaded.error:
        verdict = await _decide_again(live, given, config)
    elif any(each.name not in ("help", "dismiss") for each in given.commands):
        entry.watched = entry.waiting = entry.watched or bool(given.switch)
        await live.save()
        notice = None if entry.dismissed else broken_config_notice(loaded.error)
    if (verdict or given.switch == "dismiss") and len(given.commands) > 1:
        live = await LiveIssue.fetch(live.setup, live.number)  # To see what the first command wrote.
    if given.has("known", "known_off") and not loaded.error:
        reply, is_accepted = await declare_known(live, config)
        if not (notice := reply or notice):
            await withdraw_known_reply(live)
    if notice and config.post.comment:
        await add_notice(live, notice)
    return verdict, is_accepted


async def carry_out_silently(live: LiveIssue, given: Given, config: Config) -> Verdict | None:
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
        existing = (await live.setup.github.repository(fresh_labels=True)).labels or frozenset()
        await declined_labels(live, existing)
        others = without(live.entry.added_labels, [config.labels.duplicate])
        await set_labels(live, [*others, *await duplicate_label(live, config, existing)], existing)
        await live.save()
    return verdict


async def _withdraw_rejected_follow_up(live: LiveIssue) -> None:
    """One that tells of a fix. One that gives an answer follows the Verdict."""
    home = live.setup.github.name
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
        thread = None if repo or number == live.number else await live.setup.github.thread(number)
        if thread is None or thread.item.is_pull:
            return False
    return True
