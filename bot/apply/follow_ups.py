"""Bringing an issue a fix or a maintainer's answer that came later, and taking back what is undone."""

from asyncio import to_thread
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial

import structlog

from bot.apply.comments import BLANK, set_follow_up
from bot.apply.configs import load_config
from bot.apply.grounds import fix_ground, lost_grounds, undermined_issues
from bot.apply.known_issues import outdated_reports, set_aside
from bot.apply.live_issue import LiveIssue, afresh_if_refused
from bot.apply.ownership import another_speaks, follow_ups, is_intact, stamp_of, triage_comments
from bot.apply.recovery import look_for_deletion, recover_switches, review_comments
from bot.apply.verdicts import check_people, may_follow_up, revise_comments
from bot.apply.watched_repo import WatchedRepo
from bot.github.errors import Forbidden
from bot.history.history import History
from bot.ranking.groups import group_of
from bot.report.text.references import references_in
from bot.store.activity.grounds import Ground, IssueKey
from bot.tracker.moments import now_with_margin
from bot.tracker.records import Comment, Item
from bot.tracker.thread_facts import thread_facts
from bot.triage.config import Config
from bot.triage.decide import is_skipped
from bot.triage.text.notices import follow_up_notice

log = structlog.get_logger(__name__)

# As long as GitHub keeps a delivery. An older fix is history, and importing history posts nothing.
_RECENT = timedelta(days=3)
_MOST_EARLIER_ISSUES = 25


async def due_follow_ups(repo: WatchedRepo, changed: Item | None = None) -> list[IssueKey]:
    """The issues to call `send_follow_up` for, after a change to one item or after a sync.

    They stay due until it has been called, so a caller may leave some for later.
    """
    if changed and changed.is_pull and not changed.merged_at:
        return []
    issue = changed.number if changed and not changed.is_pull else None
    home = repo.github.repo_id
    sources = [home]
    if repo.is_cached and changed is None:  # The App syncs each related repository on its own.
        sources += (await repo.github.related((await load_config(repo)).config)).values()
    undermined = [key for each in sources for key in await undermined_issues(repo, each, changed)]
    await _announce_fixes(repo, changed)
    due = list(dict.fromkeys([*undermined, *await _issues_to_tell(repo, issue)]))
    listed = {key.number for key in due if key.repo_id == home}
    return due + [
        IssueKey(0, home, each) for each in await outdated_reports(repo, issue) if each not in listed
    ]


@afresh_if_refused
async def send_follow_up(repo: WatchedRepo, number: int) -> None:
    live = await LiveIssue.fetch(repo, number)
    entry = live.entry
    recover_switches(live)
    await review_comments(live)
    loaded = await load_config(repo)
    if loaded.error:
        return
    config, grounds = loaded.config, await to_thread(repo.ledger.grounds.of, number)
    searched = {repo.github.repo_id}
    if any(each.source_repo_id not in searched for each in grounds):
        searched.update((await repo.github.related(config)).values())
    lost = await lost_grounds(repo, (each for each in grounds if each.source_repo_id in searched))
    if await _may_write(live, config):
        await _withdraw_fix(live, lost)
        is_answered_first = entry.known and not entry.answered_in
        if not is_answered_first:
            await _tell_of_fix(live, config)
        await _revise(live, config, lost, has_answer=bool(entry.known))
    else:
        if config.mode == "act" and not repo.github.archived:
            # What was taken back goes even from a locked issue, where GitHub lets us edit there.
            with suppress(Forbidden):
                await _withdraw_fix(live, lost)
                await _revise(live, config, lost)
        await to_thread(repo.ledger.set_awaited, number, ())
        await set_aside(live)
    await live.save()
    done = [each for each in grounds if each in lost or each.source_repo_id not in searched]
    await to_thread(repo.ledger.grounds.drop, number, done)


async def _withdraw_fix(live: LiveIssue, lost: set[Ground]) -> None:
    """A follow-up about a fix goes with it, and the issue awaits the next."""
    if live.entry.answered_in == "follow_up":
        return
    intact = (each for each in follow_ups(live) if is_intact(live, each))
    if undone := lost & _grounds_in(live, intact):
        awaited = [(each.source_repo_id, each.source_number) for each in undone]
        await to_thread(live.repo.ledger.set_awaited, live.number, awaited)
        await set_follow_up(live, None)
        live.entry.followed_up, live.entry.follow_up_written = False, []


async def _revise(live: LiveIssue, config: Config, lost: set[Ground], *, has_answer: bool = False) -> None:
    answers = follow_ups(live) if live.entry.answered_in == "follow_up" else []
    if has_answer or lost & _grounds_in(live, [*triage_comments(live), *answers]):
        await check_people(live)
        await revise_comments(live, config)


def _grounds_in(live: LiveIssue, comments: Iterable[Comment]) -> set[Ground]:
    return {ground for each in comments if (stamp := stamp_of(each, live.item)) for ground in stamp.grounds}


async def _may_write(live: LiveIssue, config: Config) -> bool:
    if config.mode != "act" or not config.post.comment or not live.is_writable or another_speaks(live):
        return False
    if not live.entry.dismissed:
        await look_for_deletion(live)
    return not live.entry.dismissed


async def _tell_of_fix(live: LiveIssue, config: Config) -> None:
    awaited: list[tuple[int, int]] = []
    if not (live.item.closed_at or is_skipped(live.item, config)) and await may_follow_up(live, config):
        notice, awaited = await _fix_notice(live, config)
        if notice:
            text, ground = notice
            await to_thread(live.repo.ledger.grounds.add, live.number, [ground])
            await set_follow_up(live, text, replace(BLANK, grounds=[ground]))
            log.info("followed up")
    await to_thread(live.repo.ledger.set_awaited, live.number, awaited)


async def _announce_fixes(repo: WatchedRepo, changed: Item | None) -> None:
    """Have the other open reports of a fixed issue await its fix, as if we had shown them that issue."""
    ledger, home = repo.ledger, repo.github.repo_id
    since = max(repo.watch_from.replace(microsecond=0), datetime.now(UTC) - _RECENT)
    if not (closed := await to_thread(ledger.unannounced, since, changed.number if changed else None)):
        return
    fixed = await repo.search(home, lambda found: {each: _fixed_issues(found[home], each) for each in closed})
    for issue in {issue for issues in fixed.values() for issue in issues}:
        shown = [each for repo_id, each in await to_thread(ledger.awaited_by, issue) if repo_id == home]
        twins = await repo.search(home, partial(_open_twins, repo, issue, shown))
        await to_thread(ledger.await_fix, twins, issue)
    # An event looks again at an issue that closed with no fix, since a comment may yet name one.
    for had_fix in (True, False):
        await to_thread(
            ledger.note_announced, [each for each in closed if bool(fixed[each]) == had_fix], had_fix
        )


async def _issues_to_tell(repo: WatchedRepo, target: int | None) -> list[IssueKey]:
    """The open issues that await the fix of `target`, or of any issue, and whose wait is over."""
    home = repo.github.repo_id
    if not (waiting := await to_thread(repo.ledger.awaiting, target)):
        return []

    def due(histories: Mapping[int, History]) -> list[IssueKey]:
        return sorted({issue for issue, number in waiting if _fix_of(histories[home], number)})

    return await repo.search(home, due)


async def _fix_notice(
    live: LiveIssue, config: Config
) -> tuple[tuple[str, Ground] | None, list[tuple[int, int]]]:
    """What to say, if anything, and otherwise the issues whose fix is still awaited."""
    repo, github = live.repo, live.repo.github
    names = {each: name for name, each in (await github.related(config)).items()} | {
        github.repo_id: github.name
    }
    web_url, facts = (await github.repository()).web_url, thread_facts(live.item, live.now, github.name)

    def look_up(
        repo_id: int, number: int, histories: Mapping[int, History]
    ) -> tuple[Item | None, str | None]:
        history = histories[repo_id]
        theirs, ours = history.cause_of(number), history.cause_of(live.number)
        is_same = repo_id == github.repo_id and theirs and ours and theirs[0] == ours[0]
        return _fix_of(history, number), ours[1] if is_same and ours else None

    awaited = []
    for repo_id, number in await to_thread(repo.ledger.awaited_by, live.number):
        if (name := names.get(repo_id)) is None or facts.rejects(name, number, github.name):
            continue
        pull, error = await repo.search(repo_id, partial(look_up, repo_id, number))
        if pull is None:
            awaited.append((repo_id, number))
        elif not facts.rejects(name, pull.number, github.name) and not _is_known_to(live, pull, name):
            url, elsewhere = f"{web_url}/{name}", "" if repo_id == github.repo_id else name
            text = follow_up_notice(
                url, number, pull.number, pull.title, backlinks=config.backlinks, repo=elsewhere, error=error
            )
            return (text, fix_ground(repo_id, number, pull.number)), []
    return None, awaited


def _fixed_issues(history: History, number: int) -> tuple[int, ...]:
    if (item := history.get(number)) and item.is_pull:
        return history.issues_fixed_by(number, now_with_margin())
    return (number,) if _fix_of(history, number) else ()


def _open_twins(
    repo: WatchedRepo, fixed: int, shown: Sequence[int], histories: Mapping[int, History]
) -> list[int]:
    """Its group, and the issues that our comment showed it. Those opened since heard of the fix at triage."""
    history, as_of = histories[repo.github.repo_id], now_with_margin()
    if (pull := _fix_of(history, fixed)) is None:
        return []
    settled = max(filter(None, [pull.merged_at, history[fixed].closed_at]))
    facts, own = (
        thread_facts(history[fixed], as_of, history.repo),
        history.issues_fixed_by(pull.number, as_of),
    )
    twins = [
        item
        for number in sorted({*group_of(history, fixed, as_of).issues, *shown}, reverse=True)
        if (item := history.get(number)) and not item.closed_at and item.created_at <= settled
        if number not in own and not facts.rejects(history.repo, number, history.repo)
    ]
    watch_from = repo.watch_from.replace(microsecond=0)
    earlier = [item.number for item in twins if item.created_at < watch_from]
    return [item.number for item in twins if item.number not in earlier[_MOST_EARLIER_ISSUES:]]


def _fix_of(history: History, number: int) -> Item | None:
    """The last to be merged. One that was reverted, or whose issue was reopened, is none."""
    pulls = (
        [history[pull] for pull in history.fixed_by(number, now_with_margin())] if history.get(number) else []
    )
    return max(pulls, key=lambda pull: pull.merged_at or pull.created_at, default=None)


def _is_known_to(live: LiveIssue, pull: Item, repo: str) -> bool:
    """Whether the reporter wrote it, a person has brought it up, or our comment has named it as merged."""
    issue, merged_at = live.item, pull.merged_at or pull.created_at
    texts = [issue.body, *(comment.body for comment in issue.comments if not comment.is_bot)]
    texts += [each.body for each in triage_comments(live) if live.changed_at(each) > merged_at]
    home = live.repo.github.name.lower()
    named = {(each.repo or home, each.number) for text in texts for each in references_in(text)}
    return pull.author == issue.author or (repo.lower(), pull.number) in named
