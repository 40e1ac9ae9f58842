"""Bringing the store up to date with GitHub. The first import and every catch-up are the same code."""

from asyncio import to_thread
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import Any

from bot.github.errors import GitHubError, Gone, Moved, NotFound, RateLimited
from bot.github.paging import Progress, advance, fetch_page
from bot.github.people import check_authors, commands_among
from bot.github.releases import refresh_releases
from bot.github.repo import NEWEST_FIRST, ListName, RemoteRepo, Thread
from bot.github.retry import Retry
from bot.github.transport import Page
from bot.store import Store
from bot.store.clock import rewound
from bot.store.tracker.repositories import UnknownRepository
from bot.tracker.rest import comment_from_rest, issue_number_of, item_from_rest, timestamp
from bot.tracker.thread_facts import thread_facts

_PER_QUERY = 100
_THREADS_A_STEP = 5
_ISSUE = "i%d: issue(number: %d) { duplicateOf { number repository { nameWithOwner } } }"
_SEARCH = "query($q: String!) { search(query: $q, type: ISSUE, first: 100) { nodes {...on Issue {number}} } }"


async def sync_slice(store: Store, repo: RemoteRepo, pages: int = 20, reserve: float = 0.2) -> bool:
    """Go on from where the last slice stopped, for at most `pages` steps. True when history is current.

    Each step is saved, so an error or a crash loses nothing. Raises RateLimited rather than use the last
    `reserve` of the quota, and UnknownRepository unless the repository is stored. Run one at a time for a
    repository. Any other failure is kept as the repository's `sync_error` until a step succeeds.
    """
    progress = await to_thread(progress_of, store, repo.id)
    for _ in range(pages):
        repo.client.limits.check(reserve)
        try:
            finished = await _step(store, repo, progress)
        except RateLimited:
            raise
        except GitHubError as error:
            await to_thread(save_progress, store, repo.id, progress, error=str(error))
            raise
        await to_thread(save_progress, store, repo.id, progress, datetime.now(UTC) if finished else None)
        if finished:
            return True
    return False


async def sync_fully(
    store: Store, repo: RemoteRepo, retry: Retry, reserve: float, go_on: Callable[[], bool]
) -> bool:
    """Slice after slice, for a caller without a job queue. False if `go_on`, asked before each, ended it."""
    # A pass that is resumed has already read some of its lists, perhaps days ago, so another follows.
    passes = 2 if progress_of(store, repo.id).is_under_way else 1
    while passes and go_on():
        passes -= await retry(partial(sync_slice, store, repo, 1, reserve))
    return not passes


def progress_of(store: Store, repo_id: int) -> Progress:
    """Raises UnknownRepository."""
    if (stored := store.repositories.get(repo_id)) is None:
        raise UnknownRepository(repo_id)
    return Progress.model_validate(stored.progress or {})


def save_progress(
    store: Store, repo_id: int, progress: Progress, ended: datetime | None = None, error: str | None = None
) -> None:
    store.repositories.save_progress(repo_id, progress.model_dump(mode="json"), ended, error)


def start_over(store: Store, repo_id: int) -> None:
    """Make the next slices list everything, and drop what is no longer listed. No list shows deletions."""
    save_progress(store, repo_id, Progress(sweep=datetime.now(UTC)))


def look_for_deletions(store: Store, repo_id: int) -> None:
    """Make the next pass list every item with its count of comments, unless one is under way.

    No list shows a deletion, and losing a comment need not change an item's date.
    """
    progress = progress_of(store, repo_id)
    if not progress.is_under_way and "items" in progress.since:
        del progress.since["items"]
        progress.item_sweep = datetime.now(UTC)
        save_progress(store, repo_id, progress)


async def read_newest(
    store: Store, repo: RemoteRepo, kind: ListName, since: datetime | None, pages: int
) -> set[int]:
    """Store what changed last, for a caller that cannot wait for a sync. It leaves the sync's place alone.

    Gives the numbers of the items that were listed.
    """
    numbers: set[int] = set()
    async for page in repo.pages(NEWEST_FIRST[kind], pages, since=timestamp(since)):
        await store_page(store, repo, kind, page)
        numbers.update(data["number"] for data in page.data if kind == "items")
    return numbers


async def read_known_issues(store: Store, repo: RemoteRepo, most: int) -> bool:
    """Store up to `most` threads that GitHub finds a `/triage known` in, ahead of the import.

    True if none is left.
    """
    words = f'repo:{repo.facts.name} is:issue in:comments "triage known" sort:updated-desc'
    try:
        found = (await repo.client.graphql(_SEARCH, q=words)).get("search")
    except GitHubError:
        return False
    for number in [node["number"] for node in found["nodes"] if node] if found else ():
        stored = await to_thread(store.threads.get, repo.id, number)
        if not (stored and thread_facts(stored, datetime.now(UTC)).known):
            if (most := most - 1) < 0:
                return False
            await refresh_item(store, repo, number)
    return bool(found)


async def refresh_item(store: Store, repo: RemoteRepo, number: int) -> Thread | None:
    """Fetch one item with its comments and store it. None if it is deleted, transferred or hidden.

    It comes with the stored facts that the REST API lacks. The permission of whoever gave a command is
    checked.
    """
    asked_at = datetime.now(UTC)
    try:
        thread = await repo.thread(number)
    except (Gone, Moved, NotFound):
        # Not for good, since a hidden issue, or one whose repository turned issues off, can come back.
        await to_thread(store.threads.delete, repo.id, number, asked_at)
        return None
    await to_thread(store.threads.put, repo.id, thread.item, thread.seen_at)
    await check_authors(store, repo, commands_among(thread.item.comments))
    if thread.item.state_reason == "duplicate":
        await fetch_originals(store, repo, number)
    return replace(thread, item=await to_thread(store.threads.completed, repo.id, thread.item))


async def refresh_labels(store: Store, repo: RemoteRepo) -> None:
    seen_at = datetime.now(UTC)
    await to_thread(store.labels.put, repo.id, await repo.labels(), seen_at)


async def _step(store: Store, repo: RemoteRepo, progress: Progress) -> bool:
    progress.sweep = progress.sweep and rewound(progress.sweep)
    progress.item_sweep = progress.item_sweep and rewound(progress.item_sweep)
    if progress.stage == "labels":
        await refresh_labels(store, repo)
        await refresh_releases(store, repo)
        progress.stage = "items"
    elif await _read_page(store, repo, progress):
        return False
    elif progress.stage == "items":
        progress.stage = "comments"
    else:
        if progress.sweep:
            await to_thread(store.threads.drop_unseen, repo.id, progress.sweep)
        doubtful = await to_thread(store.threads.doubtful, repo.id, progress.item_sweep)
        for number in doubtful[:_THREADS_A_STEP]:
            await refresh_item(store, repo, number)
        if doubtful[_THREADS_A_STEP:]:
            return False
        await fetch_originals(store, repo)
        progress.stage, progress.sweep, progress.item_sweep = "labels", None, None
        return True
    return False


async def _read_page(store: Store, repo: RemoteRepo, progress: Progress) -> bool:
    """Store one page of the current list. True if there is more."""
    page = await fetch_page(repo, progress)
    if progress.stage == "items" and "comments" in progress.since:
        await _fetch_arrivals(store, repo, page.data, progress.since["comments"])
    await store_page(store, repo, progress.stage, page)
    return advance(progress, page)


async def _fetch_arrivals(
    store: Store, repo: RemoteRepo, page: list[dict[str, Any]], since: datetime
) -> None:
    """An issue that was transferred in brings old comments, which a list of recent ones would not show."""
    for data in page:
        is_old = data.get("comments") and datetime.fromisoformat(data["created_at"]) <= since
        if is_old and not await to_thread(store.threads.get, repo.id, data["number"]):
            await refresh_item(store, repo, data["number"])


async def store_page(store: Store, repo: RemoteRepo, kind: str, page: Page) -> None:
    if kind == "items":
        items = (item_from_rest(data, page.seen_at) for data in page.data)
        counts = {data["number"]: data["comments"] for data in page.data if "comments" in data}
        await to_thread(store.threads.note_counts, repo.id, counts)
        await to_thread(store.threads.put_items, repo.id, items, page.seen_at)
        return
    comments = [(issue_number_of(data), comment_from_rest(data)) for data in page.data]
    await to_thread(store.threads.put_comments, repo.id, comments, page.seen_at)
    await check_authors(store, repo, commands_among(comment for _, comment in comments))


async def fetch_originals(store: Store, repo: RemoteRepo, number: int | None = None) -> None:
    """Fill in `duplicate_of` for the stored duplicates that lack it, or for one.

    Only GraphQL tells. Where it does not answer, they are left for the next time.
    """
    numbers = await to_thread(store.threads.unexplained_duplicates, repo.id, number)
    if originals := await originals_of(repo, numbers):
        await to_thread(store.threads.put_originals, repo.id, originals)


async def originals_of(repo: RemoteRepo, numbers: Sequence[int]) -> dict[int, int | None]:
    """What each was closed as a duplicate of, as far as GitHub answers."""
    originals: dict[int, int | None] = {}
    with suppress(GitHubError):
        for start in range(0, len(numbers), _PER_QUERY):
            some = numbers[start : start + _PER_QUERY]
            issues = await repo.graphql(" ".join(_ISSUE % (number, number) for number in some))
            if not issues:
                break
            originals |= {
                n: _original_in(issues[f"i{n}"], repo.facts.name) for n in some if f"i{n}" in issues
            }
    return originals


def _original_in(issue: dict[str, Any] | None, repo: str) -> int | None:
    """An original in another repository is left out, as its number means something else here."""
    original = (issue or {}).get("duplicateOf")
    is_here = original and original["repository"]["nameWithOwner"].lower() == repo.lower()
    return original["number"] if original and is_here else None
