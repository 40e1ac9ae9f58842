"""A repository as one run sees it: a cached history that may be hours old, and few requests to spend."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import UTC, datetime, timedelta

import structlog

from bot.github.errors import Invalid, NotFound, Unavailable
from bot.github.releases import refresh_releases
from bot.github.repo import RemoteRepo, Thread
from bot.github.sync import read_known_issues, read_newest
from bot.github.synced_repo import SyncedRepo
from bot.github.writes import IssueWriter
from bot.store import Store
from bot.store.activity.bookmarks import Bookmarks
from bot.tracker.records import Comment, Item, Repository
from bot.triage.config import Config

log = structlog.get_logger(__name__)

# For GitHub's clock, and for a change that is slow to reach its lists.
OVERLAP = timedelta(minutes=10)

_MOST_PAGES = 20
_MOST_KNOWN = 50
# Of the requests that are left, so that a burst of issues with no cache still gets its comments.
_SHARE_OF_QUOTA = 0.05
# More take too many pages to read in every run, and wait for the schedule.
_NEWEST_RELEASES = 200
# In one triage, the permission of this many people in the threads that it quotes is asked.
_MOST_QUOTED_PEOPLE = 3


class CachedRepo(SyncedRepo):
    """It does not ask GitHub again for what this run has just been told."""

    def __init__(
        self,
        store: Store,
        remote: RemoteRepo,
        take_turn: Callable[[], Awaitable[None]],
        find_related: Callable[[Config], Awaitable[Sequence[RemoteRepo]]] | None = None,
    ) -> None:
        super().__init__(store, remote, take_turn, find_related)
        self.bookmarks = Bookmarks(store.database, remote.id)
        self.is_current = False
        self._just_listed: set[int] = set()
        self._has_fresh_labels = False
        self._at_hand, self._quoted_people = 0, 0
        self.has_read_config = False
        self._config: str | None = None

    async def catch_up(self) -> None:
        """Store what has changed since the cache was saved, newest first, as far as the budget goes."""
        if self.is_current:
            return
        store, remote, began = self._store, self.remote, datetime.now(UTC)
        since = (read := self.bookmarks.get("caught up")) and read - OVERLAP
        await self.repository(fresh_labels=True)
        await refresh_releases(store, remote, _NEWEST_RELEASES)
        try:
            self._just_listed = await read_newest(store, remote, "items", since, self._budget())
            await read_newest(store, remote, "comments", since, self._budget())
            await self._read_known_issues()
        except (Invalid, NotFound, Unavailable) as error:
            log.warning("going on without the latest history", error=str(error))
            self.is_current = True
        else:
            self.note_current(began)

    def note_current(self, as_of: datetime) -> None:
        self.is_current = True
        self.bookmarks.put("caught up", as_of)

    async def config_text(self) -> str | None:
        if not self.has_read_config:
            self._config, self.has_read_config = await super().config_text(), True
        return self._config

    async def repository(self, *, fresh_labels: bool = False) -> Repository:
        repository = await super().repository(fresh_labels=fresh_labels and not self._has_fresh_labels)
        self._has_fresh_labels |= fresh_labels
        return repository

    async def thread(self, number: int) -> Thread | None:
        self._at_hand, self._quoted_people = number, 0
        return await super().thread(number)

    async def with_permissions(self, item: Item, written: Sequence[Item | Comment]) -> Item:
        if item.number != self._at_hand:
            written = written[::-1][: _MOST_QUOTED_PEOPLE - self._quoted_people]
            self._quoted_people += len(written)
        return await super().with_permissions(item, written)

    async def is_gone(self, repo_id: int, number: int) -> bool:
        is_listed = repo_id == self.repo_id and number in self._just_listed
        return not is_listed and await super().is_gone(repo_id, number)

    def writer(self, number: int) -> IssueWriter:
        self._has_fresh_labels = False  # It may create one.
        return super().writer(number)

    async def _read_known_issues(self) -> None:
        """The newest changes lack a maintainer's older answers, and the import may take days."""
        stored = self._store.repositories.get(self.repo_id)
        is_needed = stored and not stored.imported_at and not self.bookmarks.get("known issues")
        if is_needed and await read_known_issues(self._store, self.remote, self._budget(_MOST_KNOWN)):
            self.bookmarks.put("known issues", datetime.now(UTC))

    def _budget(self, most: int = _MOST_PAGES) -> int:
        quota = self.remote.client.limits.quota
        return max(1, min(most, int(quota.remaining * _SHARE_OF_QUOTA))) if quota else most
