"""What our comments say of threads, and noticing when it stops being true.

A quoted comment may be deleted, edited or hidden, a fix reverted, and an issue reopened or deleted.
"""

from asyncio import to_thread
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime, timedelta
from functools import partial

from bot.apply.stamps import digest_of
from bot.apply.watched_repo import WatchedRepo
from bot.history.history import History
from bot.store.activity.grounds import Ground, IssueKey
from bot.tracker.moments import now_with_margin
from bot.tracker.records import Comment, Item
from bot.triage.verdict import Link

# Of the threads that are fetched, and of the comments that are asked for, after one sync.
_MOST_CHECKS = 25
# The App may end several syncs in a minute.
_CHECKED_FOR = timedelta(minutes=10)


def quoted_comment(link: Link) -> int:
    """The id of the comment that holds its answer, or 0."""
    return int(link.answer.url.partition("#issuecomment-")[2] or 0) if link.answer else 0


def grounds_of(link: Link, repo_id: int, history: History) -> Iterator[Ground]:
    if link.number not in history:  # A signature's known fix need not be.
        return
    ground = partial(Ground, repo_id, link.number)
    if history.outline(link.number).is_pull:
        yield ground(claim="fix")
        fixed = history.issues_fixed_by(link.number, now_with_margin())
        yield from (fix_ground(repo_id, issue, link.number) for issue in fixed[:2])
    else:
        yield ground(claim="" if link.state == "open" else "closed")
    yield from (fix_ground(repo_id, link.number, pull) for pull in link.fixed_by[:2])
    if comment_id := quoted_comment(link):
        yield comment_ground(repo_id, link.number, comment_id, history)


def comment_ground(repo_id: int, number: int, comment_id: int, history: History) -> Ground:
    comment = _comment(history, number, comment_id) if number in history else None
    return Ground(repo_id, number, comment_id, _digest(comment) if comment else "")


def fix_ground(repo_id: int, issue: int, pull: int) -> Ground:
    return Ground(repo_id, issue, claim=f"fixed by {pull}")


async def undermined_issues(repo: WatchedRepo, repo_id: int, changed: Item | None) -> list[IssueKey]:
    """Those whose comment has lost a ground in that repository, after a change to one item or a sync."""
    grounds = repo.ledger.grounds
    if changed is None:
        # GitHub sends no event when a comment is hidden, and no list shows it.
        since = datetime.now(UTC) - (timedelta(0) if repo.is_cached else _CHECKED_FOR)
        for number, comment_id in await to_thread(grounds.unchecked, repo_id, since, _MOST_CHECKS):
            await repo.github.refresh_comment(repo_id, number, comment_id)
    # A revert or a reopening also undoes a fix that was shown without that item.
    only = changed.number if changed and not (changed.is_pull or changed.state_reason == "reopened") else None
    resting = await to_thread(grounds.resting_on, repo_id, only)
    lost = await lost_grounds(repo, {ground for _, ground in resting})
    return sorted({issue for issue, ground in resting if ground in lost})


async def lost_grounds(repo: WatchedRepo, grounds: Iterable[Ground]) -> set[Ground]:
    """What history lacks may only not be imported yet, so GitHub is asked before it counts as deleted."""
    lost: set[Ground] = set()
    wanted = set(grounds)
    for repo_id in {each.source_repo_id for each in wanted}:
        here = [each for each in wanted if each.source_repo_id == repo_id]
        found = await repo.search(repo_id, partial(_failing, here))
        unsure = sorted({each.source_number for each in found if found[each]})[:_MOST_CHECKS]
        for number in unsure:
            await repo.github.refresh(repo_id, number)
        if unsure:
            found = await repo.search(repo_id, partial(_failing, found))
        lost |= {each for each in found if not found[each] or each.source_number in unsure}
    return lost


def _failing(grounds: Iterable[Ground], histories: Mapping[int, History]) -> dict[Ground, bool]:
    """For each that does not hold, whether that is because history lacks its item or comment."""
    holding = {each: _holds(each, histories[each.source_repo_id]) for each in grounds}
    return {each: holds is None for each, holds in holding.items() if not holds}


def _holds(ground: Ground, history: History) -> bool | None:
    number, claim, as_of = ground.source_number, ground.claim, now_with_margin()
    if number not in history:
        return None
    if ground.comment_id:
        comment = _comment(history, number, ground.comment_id)
        return None if comment is None else not comment.hidden and _digest(comment) == claim
    if claim == "fix":
        return not history.is_undone(number, as_of)
    if (pull := claim.removeprefix("fixed by ")).isdecimal() and int(pull) in history:
        return int(pull) in history.fixed_by(number, as_of)
    return claim != "closed" or not history.outline(number).is_open(as_of)


def _comment(history: History, number: int, comment_id: int) -> Comment | None:
    return next((each for each in history[number].comments if each.id == comment_id), None)


def _digest(comment: Comment) -> str:
    return digest_of(comment.body)[:8]
