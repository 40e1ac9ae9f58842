"""One repository's History in memory, and bringing it up to date with the store."""

import math
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from bot.history.digest import Digest, decode
from bot.history.history import History
from bot.store import Store
from bot.store.changes import Position
from bot.store.digesting import Digester
from bot.store.repositories import StoredRepo
from bot.store.rows import batches
from bot.tracker.records import Item

# Estimates of what a loaded history takes, in bytes, beyond its text.
_PER_HISTORY = 64 * 1024
_PER_ITEM = 2000
_PER_COMMENT = 400
_PER_DIGEST_BYTE = 3


class StillLoading(Exception):
    """The time allowed has run out. What was loaded is kept, so the next try goes on from there."""


class LoadedHistory:
    """Hold `lock` to use it. From `outlined_from` items on, their text stays in the store."""

    def __init__(self, store: Store, digester: Digester, outlined_from: float) -> None:
        self.lock = threading.Lock()
        self.size = _PER_HISTORY
        self._store, self._digester, self._outlined_from = store, digester, outlined_from
        self._history: History | None = None
        self._is_outlined = False
        self._position: Position | None = None
        self._sizes: dict[int, int] = {}
        # Both are dicts for their order: the items still to be loaded, and those loaded with an old digest.
        self._pending: dict[int, None] = {}
        self._outdated: dict[int, None] = {}
        self._without_vector: set[int] = set()

    def catch_up(self, repo: StoredRepo, deadline: float = math.inf) -> History:
        """Raises StillLoading after `deadline`, by `time.monotonic`."""
        history = self._follow_feed(repo)
        history.repo = repo.name
        if self._pending:
            history.put_all(self._load(repo, deadline))
        if self._pending:
            raise StillLoading(f"{len(self._pending):,} items are still to be loaded")
        # The ranking that uses vectors would take an item without one for unlike everything.
        history.embedder = None if self._without_vector else self._digester.embedder
        return history

    def find_new_digests(self, repo_id: int, limit: int) -> bool:
        """Have the next `catch_up` load up to `limit` digests that replace old ones. False if none."""
        oldest = list(islice(self._outdated, limit))
        stored = self._store.feed.stored_digests(repo_id, oldest) if oldest else {}
        ready = [number for number, (version, _) in stored.items() if version == self._digester.version]
        self._pending.update(dict.fromkeys(ready))
        return bool(ready)

    def _follow_feed(self, repo: StoredRepo) -> History:
        changes = self._store.feed.since(repo.id, self._position)
        has_grown = len(self._sizes) + len(changes.changed) >= self._outlined_from and not self._is_outlined
        if has_grown and not changes.from_scratch:
            changes = self._store.feed.since(repo.id, None)
        if self._history is None or changes.from_scratch:
            self._is_outlined = has_grown or len(changes.changed) >= self._outlined_from
            fetch = partial(self._store.threads.get, repo.id) if self._is_outlined else None
            self._history = History(repo.name, repo.web_url, self._digester.embedder, fetch)
            self._sizes, self._pending, self._outdated, self._without_vector = {}, {}, {}, set()
            self.size = _PER_HISTORY
        for number in changes.deleted:
            self._history.remove(number)
            self._forget(number)
        self._pending.update(dict.fromkeys(changes.changed))
        self._position = changes.position
        return self._history

    def _load(self, repo: StoredRepo, deadline: float) -> Iterator[tuple[Item, Digest]]:
        """An item stays pending until it has been put, so that after a failure it comes again."""
        for batch in batches(list(self._pending)):
            yield from self._load_batch(repo, batch)
            for number in batch:
                del self._pending[number]
            if time.monotonic() > deadline:
                return

    def _load_batch(self, repo: StoredRepo, numbers: Sequence[int]) -> Iterator[tuple[Item, Digest]]:
        stored = self._store.feed.stored_digests(repo.id, numbers)
        usable = {number: digest for number, (_, data) in stored.items() if (digest := _decoded(data))}
        if lacking := [number for number in numbers if number not in usable]:
            for number, data in self._digester.digest(repo, lacking).items():
                stored[number], usable[number] = (self._digester.version, data), decode(data)
        for item in self._store.feed.items(repo.id, list(usable), outlined=self._is_outlined):
            (version, data), digest = stored[item.number], usable[item.number]
            self._forget(item.number)
            if version != self._digester.version:
                self._outdated[item.number] = None
                if not self._digester.has_same_model(version):
                    digest = replace(digest, vector=None)
                    self._without_vector.add(item.number)
            self._sizes[item.number] = _size_of(item, data)
            self.size += self._sizes[item.number]
            yield item, digest

    def _forget(self, number: int) -> None:
        self.size -= self._sizes.pop(number, 0)
        self._outdated.pop(number, None)
        self._without_vector.discard(number)


def _decoded(data: bytes) -> Digest | None:
    """A digest is derived, so a damaged one costs time and nothing else."""
    try:
        return decode(data)
    except ValueError:
        return None


def _size_of(item: Item, digest: bytes) -> int:
    texts = (item.title, item.body, *(comment.body for comment in item.comments))
    fixed = _PER_ITEM + _PER_COMMENT * len(item.comments)
    return fixed + sum(map(sys.getsizeof, texts)) + _PER_DIGEST_BYTE * len(digest)
