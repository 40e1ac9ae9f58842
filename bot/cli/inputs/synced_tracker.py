"""A repository that `search` imports on first use, catches up on, and reads offline."""

import asyncio
import weakref
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta

from bot.cli.inputs.databases import database_errors, user_database, where_synced
from bot.cli.inputs.importing import Display, bring_up_to_date, enrol, retrying
from bot.cli.inputs.remote import on_repo
from bot.files import InputError
from bot.github.backfill import begin_backfill
from bot.github.paging import LAG
from bot.github.releases import find_release_proof
from bot.github.repo import ListName, RemoteRepo
from bot.github.sync import read_newest
from bot.history.embeddings import Embedder
from bot.store import Store
from bot.store.index.history_cache import Histories
from bot.store.tracker.repositories import StoredRepo
from bot.triage.context import Context

# Within this time of a whole sync only the issues and comments are asked for, and not releases or labels.
_FRESH = timedelta(hours=1)
_MOST_FRESH_PAGES = 10
_UNUSED = timedelta(days=90)
# With a history at hand, a silent network is not worth a long wait.
_SECONDS_TO_ANSWER = 5
_OUTAGE_TRIES = 3
# Enough for a secondary limit. When the hour's quota is spent, what has come is searched.
_LONGEST_WAIT = 90
_EMBEDDED_AT_ONCE = 10


class SyncedTracker:
    """`update` may run in one thread while another searches."""

    def __init__(self, name: str, embedder: Embedder | None) -> None:
        self._url = where_synced(name, trusts_env_file=False) or user_database()
        with database_errors(self._url):
            self._store = Store(self._url)
        weakref.finalize(self, self._store.close)
        self.name, self._histories = name, Histories(self._store, embedder)
        self._failure: InputError | None = None
        if stored := self._stored():
            self.name = stored.name

    @property
    def caveat(self) -> str | None:
        stored, cause = self._stored(), f" ({self._failure.cause})" if self._failure else ""
        if stored is None or stored.synced_at is None:
            return (
                f"{self.name} is only partly imported, newest first{cause}. The next search goes on with it"
            )
        if self._failure:
            return f"{self.name} was searched as of {stored.synced_at.astimezone():%Y-%m-%d %H:%M}{cause}"
        return None

    def update(self) -> None:
        stored, display = self._stored(), Display()
        if stored and stored.installation_id:
            return  # The App keeps this one current.
        synced_at = stored.synced_at if stored else None

        async def find_soon(find: Callable[[], Awaitable[RemoteRepo]]) -> RemoteRepo:
            try:
                return await asyncio.wait_for(find(), _SECONDS_TO_ANSWER if synced_at else None)
            except TimeoutError:
                raise InputError(self.name, f"no answer from GitHub in {_SECONDS_TO_ANSWER} s") from None

        async def work(repo: RemoteRepo) -> None:
            self.name = repo.facts.name
            if stored and stored.id == repo.id and synced_at and datetime.now(UTC) - synced_at < _FRESH:
                self._store.repositories.put(repo.facts, repo.seen_at)
                lists: tuple[ListName, ...] = "items", "comments"
                since = synced_at - LAG
                await asyncio.gather(
                    *(read_newest(self._store, repo, k, since, _MOST_FRESH_PAGES) for k in lists)
                )
                return
            retry = retrying(display, outage_tries=1, longest_wait=0)
            if enrol(self._store, repo, display):
                display.say(f"Importing {self.name}, newest first. Ctrl-C searches what has come so far.")
                self._drop_unused(but=repo.id)
                retry = retrying(display, _OUTAGE_TRIES, _LONGEST_WAIT)
                await retry(lambda: begin_backfill(self._store, repo))
            await bring_up_to_date(self._store, repo, display, retry)

        with database_errors(self._url), display:
            display.show(f"Asking GitHub for {self.name}")
            try:
                on_repo(self.name, work, find_soon)
                self._failure = None
            except InputError as error:
                self._failure = error

    @contextmanager
    def context(self) -> Iterator[Context]:
        with database_errors(self._url):
            stored = self._stored()
            if stored is None or not (stored.imported_at or self._store.threads.count(stored.id)[0]):
                raise self._failure or InputError(self.name, "nothing of it has been imported yet")
            with Display() as display:
                while left := self._histories.prepare(stored.id):
                    display.show(f"Indexing {self.name}: {left:,} to go")
            with self._histories.borrow(stored.id) as history:
                yield Context(self._store.repository(stored.id), history, live=True)
            self._histories.keep_vectors(stored.id)

    def prove_releases(self, pulls: Sequence[int], version: str | None) -> bool:
        if self._failure or (stored := self._stored()) is None or not stored.imported_at:
            return False

        async def prove(repo: RemoteRepo) -> None:
            await asyncio.gather(*(find_release_proof(self._store, repo, pull, version) for pull in pulls))

        with database_errors(self._url):
            before = self._store.releases.release_proofs(stored.id)
            with suppress(InputError):
                on_repo(self.name, prove)
            return self._store.releases.release_proofs(stored.id) != before

    def embed_some(self) -> bool:
        with database_errors(self._url):
            stored = self._stored()
            return bool(stored and self._histories.embed(stored.id, _EMBEDDED_AT_ONCE))

    def _drop_unused(self, but: int) -> None:
        """Only to make room for another, so that someone who stays offline loses nothing."""
        for each in self._store.repositories.all() if self._url == user_database() else ():
            if each.id != but and datetime.now(UTC) - (each.synced_at or each.added_at) > _UNUSED:
                self._store.repositories.delete(each.id)

    def _stored(self) -> StoredRepo | None:
        return self._store.repositories.named(self.name)
