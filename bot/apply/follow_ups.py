"""Bringing an issue a fix or a maintainer's answer that came after its triage."""

from asyncio import to_thread

import structlog

from bot.apply.comments import set_follow_up
from bot.apply.configs import load_config
from bot.apply.dismissals import look_for_deletion, recover_switches, review_comments
from bot.apply.evidence import check_people
from bot.apply.fixes import announce_fixes, fix_notice, issues_to_tell
from bot.apply.interfaces import Setup
from bot.apply.known_issues import outdated_reports, set_aside
from bot.apply.live_issue import LiveIssue
from bot.apply.ownership import another_speaks
from bot.apply.verdicts import may_follow_up, revise_comments
from bot.store.conduct.record import IssueKey
from bot.tracker.records import Item
from bot.triage.config import Config
from bot.triage.decide import is_skipped

log = structlog.get_logger(__name__)


async def due_follow_ups(setup: Setup, changed: Item | None = None) -> list[IssueKey]:
    """The issues to call `send_follow_up` for, after a change to one item or after a sync.

    They stay due until it has been called, so a caller may leave some for later.
    """
    if changed and changed.is_pull and not changed.merged_at:
        return []
    issue = changed.number if changed and not changed.is_pull else None
    await announce_fixes(setup, changed)
    due = await issues_to_tell(setup, issue)
    home = setup.github.repo_id
    listed = {key.number for key in due if key.repo_id == home}
    return due + [
        IssueKey(0, home, each) for each in await outdated_reports(setup, issue) if each not in listed
    ]


async def send_follow_up(setup: Setup, number: int) -> None:
    live = await LiveIssue.fetch(setup, number)
    entry = live.entry
    recover_switches(live)
    await review_comments(live)
    loaded = await load_config(setup)
    if loaded.error:
        return
    if await _may_write(live, loaded.config):
        is_answered_first = entry.known and not entry.answered_in
        if not is_answered_first:
            await _tell_of_fix(live, loaded.config)
        if entry.known:
            await check_people(live)
            await revise_comments(live, loaded.config)
    else:
        await to_thread(setup.record.set_awaited, number, ())
        await set_aside(live)
    await live.save()


async def _may_write(live: LiveIssue, config: Config) -> bool:
    if config.mode != "act" or not config.post.comment or not live.is_writable or another_speaks(live):
        return False
    if not live.entry.dismissed:
        await look_for_deletion(live)
    return not live.entry.dismissed


async def _tell_of_fix(live: LiveIssue, config: Config) -> None:
    awaited: list[tuple[int, int]] = []
    if not (live.item.closed_at or is_skipped(live.item, config)) and await may_follow_up(live, config):
        notice, awaited = await fix_notice(live, config)
        if notice:
            await set_follow_up(live, notice)
            log.info("followed up")
    await to_thread(live.setup.record.set_awaited, live.number, awaited)
