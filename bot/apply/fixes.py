"""Finding the open issues that should hear of a merged fix, and what to tell them."""

from asyncio import to_thread
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from functools import partial

from bot.apply.interfaces import Setup
from bot.apply.live_issue import LiveIssue, soon
from bot.apply.ownership import triage_comments
from bot.history.history import History
from bot.ranking.groups import group_of
from bot.report.text.references import references_in
from bot.store.conduct.record import IssueKey
from bot.tracker.records import Item
from bot.tracker.thread_facts import thread_facts
from bot.triage.config import Config
from bot.triage.text.notices import follow_up_notice

# As long as GitHub keeps a delivery. An older fix is history, and importing history posts nothing.
_RECENT = timedelta(days=3)
_MOST_EARLIER_ISSUES = 25


async def announce_fixes(setup: Setup, changed: Item | None) -> None:
    """Have the other open reports of a fixed issue await its fix, as if we had shown them that issue."""
    record, home = setup.record, setup.github.repo_id
    since = max(setup.watch_from.replace(microsecond=0), datetime.now(UTC) - _RECENT)
    if not (closed := await to_thread(record.unannounced, since, changed.number if changed else None)):
        return
    fixed = await setup.search(
        home, lambda found: {each: _fixed_issues(found[home], each) for each in closed}
    )
    for issue in {issue for issues in fixed.values() for issue in issues}:
        shown = [each for repo_id, each in await to_thread(record.awaited_by, issue) if repo_id == home]
        twins = await setup.search(home, partial(_open_twins, setup, issue, shown))
        await to_thread(record.await_fix, twins, issue)
    # An event looks again at an issue that closed with no fix, since a comment may yet name one.
    for had_fix in (True, False):
        await to_thread(
            record.note_announced, [each for each in closed if bool(fixed[each]) == had_fix], had_fix
        )


async def issues_to_tell(setup: Setup, target: int | None) -> list[IssueKey]:
    """The open issues that await the fix of `target`, or of any issue, and whose wait is over."""
    home = setup.github.repo_id
    if not (waiting := await to_thread(setup.record.awaiting, target)):
        return []

    def due(histories: Mapping[int, History]) -> list[IssueKey]:
        return sorted({issue for issue, number in waiting if _fix_of(histories[home], number)})

    return await setup.search(home, due)


async def fix_notice(live: LiveIssue, config: Config) -> tuple[str | None, list[tuple[int, int]]]:
    """What to say, if anything, and otherwise the issues whose fix is still awaited."""
    setup, github = live.setup, live.setup.github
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
    for repo_id, number in await to_thread(setup.record.awaited_by, live.number):
        if (name := names.get(repo_id)) is None or facts.rejects(name, number, github.name):
            continue
        pull, error = await setup.search(repo_id, partial(look_up, repo_id, number))
        if pull is None:
            awaited.append((repo_id, number))
        elif not facts.rejects(name, pull.number, github.name) and not _is_known_to(live, pull, name):
            url, elsewhere = f"{web_url}/{name}", "" if repo_id == github.repo_id else name
            return follow_up_notice(
                url, number, pull.number, pull.title, backlinks=config.backlinks, repo=elsewhere, error=error
            ), []
    return None, awaited


def _fixed_issues(history: History, number: int) -> tuple[int, ...]:
    if (item := history.get(number)) and item.is_pull:
        return history.issues_fixed_by(number, soon())
    return (number,) if _fix_of(history, number) else ()


def _open_twins(
    setup: Setup, fixed: int, shown: Sequence[int], histories: Mapping[int, History]
) -> list[int]:
    """Its group, and the issues that our comment showed it. Those opened since heard of the fix at triage."""
    history, as_of = histories[setup.github.repo_id], soon()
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
    watch_from = setup.watch_from.replace(microsecond=0)
    earlier = [item.number for item in twins if item.created_at < watch_from]
    return [item.number for item in twins if item.number not in earlier[_MOST_EARLIER_ISSUES:]]


def _fix_of(history: History, number: int) -> Item | None:
    """The last to be merged. A reverted pull request is none."""
    pulls = [history[pull] for pull in history.fixed_by(number, soon())] if history.get(number) else []
    return max(pulls, key=lambda pull: pull.merged_at or pull.created_at, default=None)


def _is_known_to(live: LiveIssue, pull: Item, repo: str) -> bool:
    """Whether the reporter wrote it, a person has brought it up, or our comment has named it as merged."""
    issue, merged_at = live.item, pull.merged_at or pull.created_at
    texts = [issue.body, *(comment.body for comment in issue.comments if not comment.is_bot)]
    texts += [each.body for each in triage_comments(live) if live.changed_at(each) > merged_at]
    home = live.setup.github.name.lower()
    named = {(each.repo or home, each.number) for text in texts for each in references_in(text)}
    return pull.author == issue.author or (repo.lower(), pull.number) in named
