"""Storing what changed last, for a caller that cannot wait for a sync. It leaves the sync's place alone."""

from asyncio import to_thread
from datetime import UTC, datetime
from typing import Literal

from bot.github.people import check_authors, commands_among
from bot.github.repo import RemoteRepo
from bot.github.sync import store_page
from bot.store import Store
from bot.tracker.rest import timestamp

_LISTS = {"items": "/issues?state=all&", "comments": "/issues/comments?"}
_NEWEST_CHANGE_FIRST = "sort=updated&direction=desc&per_page=100{&since}"


async def read_newest(
    store: Store, repo: RemoteRepo, kind: Literal["items", "comments"], since: datetime | None, pages: int
) -> set[int]:
    """Up to `pages` hundreds of those changed since then. Gives the numbers of the items that were listed."""
    numbers: set[int] = set()
    following: str | None = None
    for _ in range(pages):
        seen_at = datetime.now(UTC)
        if following:
            page = await repo.client.request("GET", following)
        else:
            page = await repo.request("GET", _LISTS[kind] + _NEWEST_CHANGE_FIRST, since=timestamp(since))
        comments = await to_thread(store_page, store, repo.id, kind, page.data, seen_at)
        await check_authors(store, repo, commands_among(comments))
        numbers.update(data["number"] for data in page.data if kind == "items")
        if not (following := page.next):
            break
    return numbers
