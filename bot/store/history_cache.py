"""Loaded histories, kept current from the feed and bounded by their total size."""

import sys
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.files import MIB
from bot.history.digest import digest_of, digest_version
from bot.history.embeddings import Embedder
from bot.history.history import History
from bot.store import Store
from bot.store.changes import Position
from bot.store.repositories import StoredRepo, UnknownRepository
from bot.store.rows import batches
from bot.tracker.records import Item

DEFAULT_BUDGET = 768 * MIB

# Estimates of what a loaded history takes, in bytes, beyond its text.
_PER_HISTORY = 64 * 1024
_PER_ITEM = 2000
_PER_COMMENT = 400
_PER_DIGEST_BYTE = 3


@dataclass(eq=False)
class _Slot:
    """One repository's place in memory. It lives on after eviction for as long as a thread uses it."""

    lock: threading.Lock = field(default_factory=threading.Lock)
    history: History | None = None
    position: Position | None = None
    sizes: dict[int, int] = field(default_factory=dict)
    size: int = _PER_HISTORY


class Histories:
    """Safe to share between threads. A history larger than `budget` is kept, but alone."""

    def __init__(self, store: Store, embedder: Embedder | None = None, budget: int = DEFAULT_BUDGET) -> None:
        self._store = store
        self._embedder = embedder
        self._version = digest_version(embedder)
        self._lock = threading.Lock()
        self._slots: WeakValueDictionary[int, _Slot] = WeakValueDictionary()
        self._kept: LRUCache[int, _Slot] = LRUCache(budget, lambda slot: min(slot.size, budget))

    @property
    def size(self) -> int:
        """The estimated bytes of all that is kept."""
        return int(self._kept.currsize)

    @contextmanager
    def borrow(self, repo_id: int) -> Iterator[History]:
        """The history with all that any replica has stored, for this thread alone until the block ends.

        Raises UnknownRepository. To hold several, use `borrow_all`: nesting these can deadlock.
        """
        with self._lock:
            slot = self._slots.setdefault(repo_id, _Slot())
        with slot.lock:
            try:
                history = self._catch_up(repo_id, slot)
            except UnknownRepository:
                self.forget(repo_id)
                raise
            with self._lock:
                # Taken out first, or its old size would count against its new one.
                self._kept.pop(repo_id, None)
                self._kept[repo_id] = slot
            yield history

    @contextmanager
    def borrow_all(self, repo_ids: Iterable[int]) -> Iterator[dict[int, History]]:
        with ExitStack() as stack:
            yield {repo_id: stack.enter_context(self.borrow(repo_id)) for repo_id in sorted(set(repo_ids))}

    def prepare(self, repo_id: int, limit: int = 500) -> int:
        """Digest up to `limit` items ahead of need, loading nothing. Gives how many are left."""
        repo = self._repo(repo_id)
        numbers = self._store.feed.undigested(repo_id, self._version)
        for batch in batches(numbers[:limit]):
            self._digested(repo, batch)
        return max(0, len(numbers) - limit)

    def forget(self, repo_id: int) -> None:
        with self._lock:
            self._kept.pop(repo_id, None)

    def forget_deleted(self) -> None:
        """Drop the histories of repositories that any replica has deleted."""
        with self._lock:
            loaded = set(self._kept)
        for repo_id in loaded - {repo.id for repo in self._store.repositories.all()}:
            self.forget(repo_id)

    def _repo(self, repo_id: int) -> StoredRepo:
        if (repo := self._store.repositories.get(repo_id)) is None:
            raise UnknownRepository(repo_id)
        return repo

    def _catch_up(self, repo_id: int, slot: _Slot) -> History:
        repo = self._repo(repo_id)
        changes = self._store.feed.since(repo_id, slot.position)
        if slot.history is None or changes.from_scratch:
            slot.history = History(repo.name, repo.web_url, self._embedder)
            slot.position, slot.sizes, slot.size = None, {}, _PER_HISTORY
        history = slot.history
        history.repo = repo.name
        for number in changes.deleted:
            history.remove(number)
            slot.size -= slot.sizes.pop(number, 0)
        for batch in batches(changes.changed):
            history.put_all(digested := self._digested(repo, batch))
            for item, digest in digested:
                size = _size_of(item, digest)
                slot.size += size - slot.sizes.get(item.number, 0)
                slot.sizes[item.number] = size
        # Set last, so that after a failure the same changes come again.
        slot.position = changes.position
        return history

    def _digested(self, repo: StoredRepo, numbers: Sequence[int]) -> list[tuple[Item, bytes]]:
        entries = self._store.feed.entries(repo.id, numbers, self._version)
        built = {
            entry.item.number: (entry.revision, digest_of(entry.item, repo.name, self._embedder))
            for entry in entries
            if not entry.digest
        }
        if built:
            self._store.feed.put_digests(repo.id, self._version, built)
        return [(entry.item, entry.digest or built[entry.item.number][1]) for entry in entries]


def _size_of(item: Item, digest: bytes) -> int:
    texts = (item.title, item.body, *(comment.body for comment in item.comments))
    fixed = _PER_ITEM + _PER_COMMENT * len(item.comments)
    return fixed + sum(map(sys.getsizeof, texts)) + _PER_DIGEST_BYTE * len(digest)
