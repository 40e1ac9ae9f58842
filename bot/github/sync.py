"""Bringing the store up to date with GitHub. The first import and every catch-up are the same code."""

from asyncio import to_thread
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from bot.github.duplicates import fetch_originals
from bot.github.errors import GitHubError, Gone, Invalid, Moved, NotFound, RateLimited, Unavailable
from bot.github.paging import PAGE_SIZES, Progress, advance, fetch_page
from bot.github.people import check_authors, commands_among
from bot.github.repo import RemoteRepo, Thread
from bot.store import Store
from bot.store.tracker.repositories import UnknownRepository
from bot.tracker.records import Comment, Item, Release
from bot.tracker.rest import comment_from_rest, item_from_rest

MAX_RELEASES = 1000


async def sync_slice(store: Store, repo: RemoteRepo, pages: int = 20, reserve: float = 0.2) -> bool:
    """Go on from where the last slice stopped, for at most `pages` steps. True when history is current.

    Each step is saved, so an error or a crash loses nothing. Raises RateLimited rather than use the last
    `reserve` of the quota, and UnknownRepository unless the repository is stored. Run one at a time for a
    repository. Any other failure is kept as the repository's `sync_error` until a step succeeds.
    """
    if (stored := await to_thread(store.repositories.get, repo.id)) is None:
        raise UnknownRepository(repo.id)
    progress = Progress.model_validate(stored.progress or {})
    for _ in range(pages):
        repo.client.limits.check(reserve)
        try:
            finished = await _step(store, repo, progress)
        except RateLimited:
            raise
        except GitHubError as error:
            saved = progress.model_dump(mode="json")
            await to_thread(store.repositories.save_progress, repo.id, saved, error=str(error))
            raise
        saved = progress.model_dump(mode="json")
        await to_thread(
            store.repositories.save_progress, repo.id, saved, datetime.now(UTC) if finished else None
        )
        if finished:
            return True
    return False


def start_over(store: Store, repo_id: int) -> None:
    """Make the next slices list everything, and drop what is no longer listed. No list shows deletions."""
    store.repositories.save_progress(repo_id, Progress(sweep=datetime.now(UTC)).model_dump(mode="json"))


async def refresh_item(
    store: Store, repo: RemoteRepo, number: int, check_reporter: bool = False
) -> Thread | None:
    """Fetch one item with its comments and store it. None if it is deleted, transferred or hidden.

    It comes with the stored facts that the REST API lacks. The permission of whoever gave a command is
    checked, and with `check_reporter` that of a reporter who does not show as a maintainer.
    """
    asked_at = datetime.now(UTC)
    try:
        thread = await repo.thread(number)
    except (Gone, Moved, NotFound):
        # Not for good, since a hidden issue, or one whose repository turned issues off, can come back.
        await to_thread(store.threads.delete, repo.id, number, asked_at)
        return None
    await to_thread(store.threads.put, repo.id, thread.item, thread.seen_at)
    reporter = [thread.item] if check_reporter and not thread.item.by_maintainer else []
    written: list[Item | Comment] = [*reporter, *commands_among(thread.item.comments)]
    await check_authors(store, repo, written)
    if thread.item.state_reason == "duplicate":
        await fetch_originals(store, repo, number)
    return replace(thread, item=await to_thread(store.threads.completed, repo.id, thread.item))


async def refresh_labels(store: Store, repo: RemoteRepo) -> None:
    seen_at = datetime.now(UTC)
    await to_thread(store.labels.put, repo.id, await repo.labels(), seen_at)


async def refresh_releases(store: Store, repo: RemoteRepo, everything: bool = False) -> None:
    """The first MAX_RELEASES that GitHub lists. It promises no order, so `everything` is always read."""
    seen_at = datetime.now(UTC)
    try:
        listed, has_older = await _list_releases(repo, PAGE_SIZES[0])
    except NotFound:  # A server may lack releases. Those that are stored stay.
        return
    except Unavailable:
        listed, has_older = await _list_releases(repo, PAGE_SIZES[1])
    published = [_release(data) for data in listed if data["published_at"] and not data.get("draft")]
    distinct = list({release.tag: release for release in published}.values())
    await to_thread(store.releases.put, repo.id, distinct, seen_at, has_older)


async def _list_releases(repo: RemoteRepo, page_size: int) -> tuple[list[dict[str, Any]], bool]:
    """Drafts included, and whether there are more."""
    page = await repo.request("GET", "/releases{?per_page}", per_page=page_size)
    listed = list(page.data)
    while page.next and len(listed) < MAX_RELEASES:
        try:
            page = await repo.client.request("GET", page.next)
        except Invalid:  # GitHub's answer to a page that is too deep
            break
        listed += page.data
    return listed, page.next is not None


def _release(data: dict[str, Any]) -> Release:
    return Release(
        data["tag_name"], datetime.fromisoformat(data["published_at"]), bool(data.get("prerelease"))
    )


async def _step(store: Store, repo: RemoteRepo, progress: Progress) -> bool:
    if progress.sweep and progress.sweep > datetime.now(UTC):
        # The clock was set back, so what this pass reads from here on would look unseen.
        progress.sweep = datetime.now(UTC)
    if progress.stage == "labels":
        await refresh_labels(store, repo)
        await refresh_releases(store, repo)
        progress.stage = "items"
    elif await _read_page(store, repo, progress):
        return False
    elif progress.stage == "items":
        progress.stage = "comments"
    else:
        await fetch_originals(store, repo)
        if progress.sweep:
            await to_thread(store.threads.drop_unseen, repo.id, progress.sweep)
        progress.stage, progress.sweep = "labels", None
        return True
    return False


async def _read_page(store: Store, repo: RemoteRepo, progress: Progress) -> bool:
    """Store one page of the current list. True if there is more."""
    seen_at = datetime.now(UTC)
    page = await fetch_page(repo, progress)
    if progress.stage == "items" and "comments" in progress.since:
        await _fetch_arrivals(store, repo, page.data, progress.since["comments"])
    comments = await to_thread(store_page, store, repo.id, progress.stage, page.data, seen_at)
    await check_authors(store, repo, commands_among(comments))
    times = [datetime.fromisoformat(data["updated_at"]) for data in page.data]
    return advance(progress, times, page.next, seen_at)


async def _fetch_arrivals(
    store: Store, repo: RemoteRepo, page: list[dict[str, Any]], since: datetime
) -> None:
    """An issue that was transferred in brings old comments, which a list of recent ones would not show."""
    for data in page:
        is_old = data.get("comments") and datetime.fromisoformat(data["created_at"]) <= since
        if is_old and not await to_thread(store.threads.get, repo.id, data["number"]):
            await refresh_item(store, repo, data["number"])


def store_page(
    store: Store, repo_id: int, stage: str, page: list[dict[str, Any]], seen_at: datetime
) -> list[Comment]:
    """Gives the comments among what it stored."""
    if stage == "items":
        store.threads.put_items(repo_id, [item_from_rest(data, seen_at) for data in page], seen_at)
        return []
    comments = [(int(data["issue_url"].rpartition("/")[2]), comment_from_rest(data)) for data in page]
    store.threads.put_comments(repo_id, comments, seen_at)
    return [comment for _, comment in comments]
