"""A first import that begins with the newest, for a person who may not wait for its end.

GitHub's lists can be read safely only forwards in time. So this reads stretches of time, each further back
and longer than the last, and leaves what has changed meanwhile to an ordinary sync.
"""

from asyncio import to_thread
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial

from bot.github.paging import LAG, Backfill, Progress, advance, fetch_page, times_in
from bot.github.releases import refresh_releases
from bot.github.repo import NEWEST_FIRST, RemoteRepo
from bot.github.retry import Retry
from bot.github.sync import progress_of, save_progress, store_page
from bot.store import Store

_GROWTH = 4
_SHORTEST, _LONGEST = timedelta(days=7), timedelta(days=5000)


async def begin_backfill(store: Store, repo: RemoteRepo) -> None:
    """Store the newest page. It does nothing once any import has begun."""
    progress = await to_thread(progress_of, store, repo.id)
    if progress.is_under_way or progress.since or progress.backfill:
        return
    page = await anext(repo.pages(NEWEST_FIRST["items"], 1))
    await store_page(store, repo, "items", page)
    await refresh_releases(store, repo)
    if page.next:
        times = times_in(page)
        began, newest = min(max(times), page.seen_at) - LAG, max(data["number"] for data in page.data)
        floor = min(*times, began - _SHORTEST)
        progress.backfill = Backfill(began=began, newest=newest, floor=floor, reading=_reading_from(floor))
        await to_thread(save_progress, store, repo.id, progress)


async def finish_backfill(
    store: Store, repo: RemoteRepo, retry: Retry, reserve: float, go_on: Callable[[], bool]
) -> None:
    """Go on with one that was begun. Each page is saved, and `go_on` is asked before each."""
    while go_on() and await retry(partial(_step, store, repo, reserve)):
        pass


async def _step(store: Store, repo: RemoteRepo, reserve: float) -> bool:
    """False if nothing was left."""
    progress = await to_thread(progress_of, store, repo.id)
    if (state := progress.backfill) is None:
        return False
    repo.client.limits.check(reserve)
    try:
        if await _read_page(store, repo, state):
            pass
        elif state.reading.stage == "items":
            state.reading.stage = "comments"
        elif state.floor:
            span = (state.began - state.floor) * _GROWTH
            state.ceiling, state.floor = state.floor, state.began - span if span < _LONGEST else None
            state.reading = _reading_from(state.floor)
        else:
            progress = Progress(since={"items": state.began, "comments": state.began})
    finally:
        # After a failure too, which asks for a smaller page.
        await to_thread(save_progress, store, repo.id, progress)
    return True


async def _read_page(store: Store, repo: RemoteRepo, state: Backfill) -> bool:
    """True if the current list has more in this stretch."""
    reading = state.reading
    page = await fetch_page(repo, reading)
    await store_page(store, repo, reading.stage, page)
    has_more = advance(reading, page)
    reached = reading.since.get(reading.stage)
    return has_more and not (state.ceiling and reached and reached > state.ceiling)


def _reading_from(floor: datetime | None) -> Progress:
    return Progress(stage="items", since={"items": floor, "comments": floor} if floor else {})
