"""The one follow-up: telling an open issue that an issue we showed it has since been fixed."""

import re
from asyncio import to_thread
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from functools import partial

import structlog

from bot.apply.comments import set_follow_up
from bot.apply.configs import load_config
from bot.apply.dismissals import count_deletions, recover_switches, review_comments
from bot.apply.interfaces import Setup
from bot.apply.live_issue import LiveIssue
from bot.apply.ownership import another_speaks
from bot.history.history import History
from bot.store.record import IssueKey
from bot.tracker.records import Item
from bot.triage.config import Config
from bot.triage.decide import is_skipped
from bot.triage.text.notices import follow_up_notice

log = structlog.get_logger(__name__)


async def due_follow_ups(setup: Setup, changed: Item | None = None) -> list[IssueKey]:
    """The open issues to call `send_follow_up` for, after a change to one item or after a sync."""
    if changed and not (changed.merged_at if changed.is_pull else changed.comments):
        return []
    home, target = setup.github.repo_id, changed.number if changed and not changed.is_pull else None
    if not (waiting := await to_thread(setup.record.awaiting, target)):
        return []

    def due(histories: Mapping[int, History]) -> list[IssueKey]:
        return sorted({issue for issue, number in waiting if _fix_of(home, number, histories)})

    return await setup.search(home, due)


async def send_follow_up(setup: Setup, number: int) -> None:
    live = await LiveIssue.fetch(setup, number)
    recover_switches(live)
    await review_comments(live)
    loaded = await load_config(setup)
    if loaded.error:
        return
    awaited: list[tuple[int, int]] = []
    if await _is_welcome(live, loaded.config):
        notice, awaited = await _notice(live, loaded.config)
        if notice:
            await set_follow_up(live, notice)
            log.info("followed up")
    await live.save()
    await to_thread(setup.record.set_awaited, number, awaited)


async def _is_welcome(live: LiveIssue, config: Config) -> bool:
    entry, issue = live.entry, live.item
    allowed = config.mode == "act" and config.post.comment and config.post.follow_up and live.is_writable
    if not allowed or issue.closed_at or entry.dismissed or entry.followed_up or is_skipped(issue, config):
        return False
    return not another_speaks(live) and not (live.setup.shared_login and await count_deletions(live))


async def _notice(live: LiveIssue, config: Config) -> tuple[str | None, list[tuple[int, int]]]:
    """What to say, if anything, and else the issues whose fix is still awaited."""
    setup, github = live.setup, live.setup.github
    names = {github.repo_id: github.name} | {
        each: name for name, each in (await github.related(config)).items()
    }
    web_url = (await github.repository()).web_url
    awaited = []
    for repo_id, number in await to_thread(setup.record.awaited_by, live.number):
        if repo_id not in names:
            continue
        pull = await setup.search(repo_id, partial(_fix_of, repo_id, number))
        if pull is None:
            awaited.append((repo_id, number))
        elif not _is_cited(pull, live.item):
            url, name = f"{web_url}/{names[repo_id]}", "" if repo_id == github.repo_id else names[repo_id]
            links = config.backlinks
            return follow_up_notice(url, number, pull.number, pull.title, backlinks=links, repo=name), []
    return None, awaited


def _fix_of(repo_id: int, number: int, histories: Mapping[int, History]) -> Item | None:
    history = histories[repo_id]
    # What GitHub calls merged is merged, even if its clock is ahead of ours.
    pulls = history.fixed_by(number, datetime.now(UTC) + timedelta(days=1)) if history.get(number) else ()
    return history[pulls[-1]] if pulls else None


def _is_cited(pull: Item, issue: Item) -> bool:
    """Whether a person has already brought it up in the thread."""
    citation = re.compile(rf"(?:#|/pull/){pull.number}\b")
    texts = (issue.body, *(comment.body for comment in issue.comments if not comment.is_bot))
    return any(map(citation.search, texts))
