"""Reading a repository's long lists a page at a time, missing nothing that changes meanwhile."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Literal
from urllib.parse import urlsplit

from pydantic import BaseModel

from bot.github.errors import Unavailable
from bot.github.repo import PAGE_SIZES, RemoteRepo
from bot.github.transport import Page
from bot.tracker.rest import timestamp

_LISTS = {"items": "/issues", "comments": "/issues/comments"}
_OLDEST_CHANGE_FIRST = "sort=updated&direction=asc{&per_page,state,since}"
_SMALL_PAGES_IN_A_ROW = 20
# `since` may or may not include its own second.
_TICK = timedelta(seconds=1)
# A change can reach GitHub's lists a little after a later one did.
LAG = timedelta(minutes=5)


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
    item_sweep: datetime | None = None
    """The same, if it lists every item but only the comments that changed."""
    page_sizes: dict[str, int] = {}
    """For each list on which a full page has failed."""
    small_pages: int = 0
    """How many were read since a full page was last tried."""
    backfill: "Backfill | None" = None
    """While a first import goes back in time. A sync that ignores it reads everything."""

    @property
    def is_under_way(self) -> bool:
        """Whether a pass has begun and not ended."""
        return self.stage != "labels"


class Backfill(BaseModel):
    began: datetime
    newest: int
    """The highest number, and so about how many items there are."""
    floor: datetime | None
    ceiling: datetime | None = None
    """What changed between the two is being read, and what changed later has been."""
    reading: Progress


async def fetch_page(repo: RemoteRepo, progress: Progress) -> Page:
    """After a failure the next try asks for fewer entries, and now and then for a full page again."""
    stage, full = progress.stage, PAGE_SIZES[0]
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
        if smaller := [each for each in PAGE_SIZES if each < size]:
            # A Link counts in pages of the old size.
            progress.page_sizes[stage], progress.next_query, progress.small_pages = smaller[0], None, 0
            progress.rereading = False
        raise


def times_in(page: Page) -> list[datetime]:
    return [datetime.fromisoformat(data["updated_at"]) for data in page.data]


def advance(progress: Progress, page: Page) -> bool:
    """Move past a page. True if there is more.

    The next request is for the first page since a time, not for the next page: GitHub refuses deep pages,
    and an entry that changes meanwhile moves to the end, which slides another past us unseen. Where times
    cannot lead on, as when a whole page changed in one second, Links do, and that stretch is read twice.
    """
    since, link, times = progress.since.get(progress.stage), page.next, times_in(page)
    was_linked, progress.next_query = progress.next_query is not None, None
    if link:
        # An entry edited while GitHub built the page shows a time far ahead of its place. Anywhere but
        # last, that spoils the order, so the last is not relied on.
        reached = times[-2] - _TICK if len(times) > 1 and times == sorted(times) else None
        if reached is None or (since and reached <= since):
            progress.next_query = urlsplit(link).query
            return True
    else:
        reached = min(max(times) - _TICK, page.seen_at - LAG) if times else since
    progress.rereading = was_linked and not progress.rereading
    if progress.rereading:
        return True
    if reached:
        progress.since[progress.stage] = reached
    return link is not None
