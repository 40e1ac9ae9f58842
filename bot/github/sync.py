"""Bringing the store up to date with GitHub. The first import and every catch-up are the same code."""

from asyncio import to_thread
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any, Literal
from urllib.parse import urlsplit

from pydantic import BaseModel

from bot.github.duplicates import fetch_originals
from bot.github.errors import GitHubError, Gone, Invalid, Moved, NotFound, RateLimited, Unavailable
from bot.github.people import check_authors, commands_among
from bot.github.repo import RemoteRepo, Thread
from bot.github.transport import Page
from bot.store import Store
from bot.store.repositories import UnknownRepository
from bot.tracker.records import Comment, Item, Release
from bot.tracker.rest import comment_from_rest, item_from_rest, timestamp

MAX_RELEASES = 1000

_LISTS = {"items": "/issues", "comments": "/issues/comments"}
_OLDEST_CHANGE_FIRST = "sort=updated&direction=asc{&per_page,state,since}"
# GitHub answers 502 for a page that takes it too long to build. A smaller one may get through.
_PAGE_SIZES = (100, 25, 5)
_SMALL_PAGES_IN_A_ROW = 20
# `since` may or may not include its own second.
_TICK = timedelta(seconds=1)
# A change can reach GitHub's lists a little after a later one did.
_LAG = timedelta(minutes=5)


class Progress(BaseModel):
    """Stored with the repository, so a field may be added but never changed."""

    stage: Literal["labels", "items", "comments"] = "labels"
    since: dict[str, datetime] = {}
    """For each list, the time up to which it has been read."""
    next_query: str | None = None
    """From a Link, without the rest of its address, which a rename would change."""
    rereading: bool = False
    sweep: datetime | None = None
    """When this pass began, if it lists everything."""
    page_sizes: dict[str, int] = {}
    """For each list on which a full page has failed."""
    small_pages: int = 0
    """How many were read since a full page was last tried."""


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
        listed, has_older = await _list_releases(repo, _PAGE_SIZES[0])
    except Unavailable:
        listed, has_older = await _list_releases(repo, _PAGE_SIZES[1])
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
    page = await _fetch_page(repo, progress)
    if progress.stage == "items" and "comments" in progress.since:
        await _fetch_arrivals(store, repo, page.data, progress.since["comments"])
    comments = await to_thread(_store_page, store, repo.id, progress.stage, page.data, seen_at)
    await check_authors(store, repo, commands_among(comments))
    times = [datetime.fromisoformat(data["updated_at"]) for data in page.data]
    return _advance(progress, times, page.next, seen_at)


async def _fetch_page(repo: RemoteRepo, progress: Progress) -> Page:
    """After a failure the next try asks for fewer entries, and now and then for a full page again."""
    stage, full = progress.stage, _PAGE_SIZES[0]
    size = progress.page_sizes.get(stage, full)

    async def first_page(per_page: int) -> Page:
        state, since = "all" if stage == "items" else None, timestamp(progress.since.get(stage))
        path = f"{_LISTS[stage]}?{_OLDEST_CHANGE_FIRST}"
        return await repo.request("GET", path, per_page=per_page, state=state, since=since)

    if size < full and not progress.next_query and progress.small_pages >= _SMALL_PAGES_IN_A_ROW:
        progress.small_pages = 0
        with suppress(Unavailable):
            page = await first_page(full)
            del progress.page_sizes[stage]
            return page
    progress.small_pages += size < full
    try:
        if progress.next_query:
            return await repo.request("GET", f"{_LISTS[stage]}?{progress.next_query}")
        return await first_page(size)
    except Unavailable:
        if smaller := [each for each in _PAGE_SIZES if each < size]:
            # A Link counts in pages of the old size.
            progress.page_sizes[stage], progress.next_query, progress.small_pages = smaller[0], None, 0
            progress.rereading = False
        raise


def _advance(progress: Progress, times: list[datetime], link: str | None, seen_at: datetime) -> bool:
    """Move past a page whose entries changed at `times`. True if there is more.

    The next request is for the first page since a time, not for the next page: GitHub refuses deep pages,
    and an entry that changes meanwhile moves to the end, which slides another past us unseen. Where times
    cannot lead on, as when a whole page changed in one second, Links do, and that stretch is read twice.
    """
    since = progress.since.get(progress.stage)
    was_linked, progress.next_query = progress.next_query is not None, None
    if link:
        # An entry edited while GitHub built the page shows a time far ahead of its place. Anywhere but
        # last, that spoils the order, so the last is not relied on.
        reached = times[-2] - _TICK if len(times) > 1 and times == sorted(times) else None
        if reached is None or (since and reached <= since):
            progress.next_query = urlsplit(link).query
            return True
    else:
        reached = min(max(times) - _TICK, seen_at - _LAG) if times else since
    progress.rereading = was_linked and not progress.rereading
    if progress.rereading:
        return True
    if reached:
        progress.since[progress.stage] = reached
    return link is not None


async def _fetch_arrivals(
    store: Store, repo: RemoteRepo, page: list[dict[str, Any]], since: datetime
) -> None:
    """An issue that was transferred in brings old comments, which a list of recent ones would not show."""
    for data in page:
        is_old = data.get("comments") and datetime.fromisoformat(data["created_at"]) <= since
        if is_old and not await to_thread(store.threads.get, repo.id, data["number"]):
            await refresh_item(store, repo, data["number"])


def _store_page(
    store: Store, repo_id: int, stage: str, page: list[dict[str, Any]], seen_at: datetime
) -> list[Comment]:
    """Gives the comments among what it stored."""
    if stage == "items":
        store.threads.put_items(repo_id, [item_from_rest(data, seen_at) for data in page], seen_at)
        return []
    comments = [(int(data["issue_url"].rpartition("/")[2]), comment_from_rest(data)) for data in page]
    store.threads.put_comments(repo_id, comments, seen_at)
    return [comment for _, comment in comments]
