"""A repository as bot/apply sees it: read from GitHub, and stored in history on the way."""

from asyncio import to_thread
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from bot.github.errors import Gone, Moved, NotFound
from bot.github.people import check_authors
from bot.github.releases import find_release_proof
from bot.github.repo import NEWEST_FIRST, PAGE_SIZES, RemoteRepo, Thread
from bot.github.sync import refresh_item, refresh_labels
from bot.github.writes import IssueWriter
from bot.store import Store
from bot.tracker.records import Comment, Item, Pin, Repository
from bot.tracker.rest import comment_from_rest, item_from_rest, timestamp
from bot.triage.config import Config


class SyncedRepo:
    """For the App and the Action alike. It raises the errors in bot.github.errors.

    `take_turn` is awaited before each write. `find_related` gives the config's related repositories that are
    public and stored.
    """

    def __init__(
        self,
        store: Store,
        remote: RemoteRepo,
        take_turn: Callable[[], Awaitable[None]],
        find_related: Callable[[Config], Awaitable[Sequence[RemoteRepo]]] | None = None,
    ) -> None:
        self._store, self.remote = store, remote
        self._take_turn, self._find_related = take_turn, find_related
        self._remotes = {remote.id: remote}

    @property
    def repo_id(self) -> int:
        return self.remote.id

    @property
    def name(self) -> str:
        return self.remote.facts.name

    @property
    def archived(self) -> bool:
        return self.remote.facts.archived

    @property
    def private(self) -> bool:
        return self.remote.facts.private

    async def config_text(self) -> str | None:
        return await self.remote.config_text()

    async def repository(self, *, fresh_labels: bool = False) -> Repository:
        if fresh_labels:
            await refresh_labels(self._store, self.remote)
        return await to_thread(self._store.repository, self.repo_id)

    async def related(self, config: Config) -> Mapping[str, int]:
        """The ids, by name, of the config's related repositories that can be searched."""
        found = await self._find_related(config) if self._find_related else ()
        self._remotes |= {remote.id: remote for remote in found}
        return {remote.facts.name: remote.id for remote in found}

    async def thread(self, number: int) -> Thread | None:
        return await refresh_item(self._store, self.remote, number)

    async def with_one_comment(self, number: int, comment_id: int) -> Item | None:
        """None if GitHub does not show both. The item's other stored comments stay."""
        threads, seen_at = self._store.threads, datetime.now(UTC)
        try:
            item = item_from_rest(await self.remote.get("/issues/{number}", number=number), seen_at)
            comment = comment_from_rest(await self.remote.get("/issues/comments/{id}", id=comment_id))
        except (Gone, Moved, NotFound):
            return None
        await to_thread(threads.put_items, self.repo_id, [item], seen_at)
        await to_thread(threads.put_comments, self.repo_id, [(number, comment)], seen_at)
        return replace(item, comments=(comment,))

    async def comments_since(self, since: datetime, pages: int) -> list[dict[str, Any]]:
        """Of the whole repository, as GitHub gives them, the last changed first."""
        listed = self.remote.each(NEWEST_FIRST["comments"], pages * PAGE_SIZES[0], since=timestamp(since))
        return [data async for data in listed]

    async def has_comment(self, comment_id: int) -> bool:
        try:
            await self.remote.get("/issues/comments/{id}", id=comment_id)
        except NotFound:
            return False
        return True

    async def has_reaction(self, number: int, comment_id: int | None, login: str, content: str) -> bool:
        """On a comment, or on the issue itself."""
        subject = f"/issues/comments/{comment_id}" if comment_id else f"/issues/{number}"
        listed = self.remote.each(subject + "/reactions?content={content}", content=content)
        try:
            return login in [(reaction["user"] or {}).get("login") async for reaction in listed]
        except NotFound:
            return True  # Its subject is gone, so nothing is left to do there.

    async def is_gone(self, repo_id: int, number: int) -> bool:
        try:
            await self._remotes[repo_id].get("/issues/{number}", number=number)
        except (Gone, Moved, NotFound):
            return await refresh_item(self._store, self._remotes[repo_id], number) is None
        return False

    async def refresh(self, repo_id: int, number: int) -> None:
        """Bring a stored thread up to date, of this repository or a related one."""
        await refresh_item(self._store, self._remotes[repo_id], number)

    async def refresh_comment(self, repo_id: int, number: int, comment_id: int) -> None:
        try:
            page = await self._remotes[repo_id].request("GET", "/issues/comments/{id}", id=comment_id)
        except (Gone, Moved, NotFound):
            await self.refresh(repo_id, number)
        else:
            listed = [(number, comment_from_rest(page.data))]
            await to_thread(self._store.threads.put_comments, repo_id, listed, page.seen_at)

    async def with_permissions(self, item: Item, written: Sequence[Item | Comment]) -> Item:
        """The item, knowing whether the authors of `written` are maintainers."""
        await check_authors(self._store, self.remote, written)
        return await to_thread(self._store.threads.completed, self.repo_id, item)

    async def keep_pin(self, number: int, pin: Pin) -> None:
        await to_thread(self._store.threads.put_pin, self.repo_id, number, pin)

    async def prove_release(self, pull: int, version: str | None) -> None:
        """Find out which releases hold a merged pull request, for `repository` to tell."""
        await find_release_proof(self._store, self.remote, pull, version)

    def writer(self, number: int) -> IssueWriter:
        return IssueWriter(self.remote, number, self._take_turn)
