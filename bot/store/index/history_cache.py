"""Loaded histories, kept current from the feed and bounded by their total size."""

import math
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from weakref import WeakValueDictionary

from cachetools import LRUCache, TTLCache

from bot.files import MIB
from bot.history.embeddings import Embedder
from bot.history.history import History
from bot.store import Store
from bot.store.index.digesting import Digester
from bot.store.index.loaded_history import LoadedHistory, StillLoading
from bot.store.tracker.masking import mask_again
from bot.store.tracker.repositories import StoredRepo, UnknownRepository
from bot.store.tracker.rows import batches

DEFAULT_BUDGET = 768 * MIB

_OUTLINED_FROM = 3000
# New digests that another replica made are loaded a few with each triage, so that none is held up.
_NEW_DIGESTS_A_BORROW = 100
_MOST_PAUSED_SECONDS = 60.0
_MOST_LOADING = 100
_ABANDONED_SECONDS = 600


class Histories:
    """Safe to share between threads. A history larger than `budget` is kept, but alone.

    A large one reads its items' text from the store when that is needed. With `keep_text` none does, for a
    caller that reads every item or outlives the store.
    """

    def __init__(
        self,
        store: Store,
        embedder: Embedder | None = None,
        budget: int = DEFAULT_BUDGET,
        keep_text: bool = False,
    ) -> None:
        self._store = store
        self._digester = Digester(store, embedder)
        self._outlined_from = math.inf if keep_text else _OUTLINED_FROM
        self._lock = threading.Condition()
        self._urgent = 0
        # One lives on after eviction for as long as a thread uses it.
        self._loaded: WeakValueDictionary[int, LoadedHistory] = WeakValueDictionary()
        self._kept: LRUCache[int, LoadedHistory] = LRUCache(budget, lambda each: min(each.size, budget))
        # Not to be evicted half loaded, or two that do not fit together would never finish.
        self._loading: TTLCache[int, LoadedHistory] = TTLCache(_MOST_LOADING, _ABANDONED_SECONDS)

    @property
    def size(self) -> int:
        """The estimated bytes of all that is kept."""
        return int(self._kept.currsize)

    @contextmanager
    def borrow(self, repo_id: int, seconds: float = math.inf) -> Iterator[History]:
        """The history with all that any replica has stored, for this thread alone until the block ends.

        Digests of an earlier version serve until `prepare` has replaced them. Raises UnknownRepository, and
        StillLoading after about `seconds`. To hold several, use `borrow_all`: nesting these can deadlock.
        """
        deadline = time.monotonic() + seconds
        with self._lock:
            loaded = self._loaded.setdefault(
                repo_id, LoadedHistory(self._store, self._digester, self._outlined_from)
            )
        with self.ahead_of_preparing(), loaded.lock:
            loaded.find_new_digests(repo_id, _NEW_DIGESTS_A_BORROW)
            try:
                history = loaded.catch_up(self._repo(repo_id), deadline)
            except StillLoading:
                with self._lock:
                    self._loading[repo_id] = loaded
                raise
            with self._lock:
                # Taken out first, or its old size would count against its new one.
                self.forget(repo_id)
                self._kept[repo_id] = loaded
            yield history

    @contextmanager
    def borrow_all(self, repo_ids: Iterable[int], seconds: float = math.inf) -> Iterator[dict[int, History]]:
        with ExitStack() as stack:
            yield {each: stack.enter_context(self.borrow(each, seconds)) for each in sorted(set(repo_ids))}

    @contextmanager
    def ahead_of_preparing(self) -> Iterator[None]:
        """While the block runs, `prepare` pauses. Entering and leaving it never wait."""
        with self._lock:
            self._urgent += 1
        try:
            yield
        finally:
            with self._lock:
                self._urgent -= 1
                self._lock.notify_all()

    def prepare(self, repo_id: int, limit: int = 500) -> int:
        """Mask again and digest up to `limit` items ahead of need. Gives how many are left.

        Once none is left, a large repository's index is stored. It pauses while any history is borrowed.
        """
        repo = self._repo(repo_id)
        give_way = self._giving_way()
        unmasked = mask_again(self._store.database, repo_id, limit, give_way)
        give_way()
        numbers = self._store.feed.undigested(repo_id, self._digester.version)
        for batch in batches(numbers[:limit]):
            self._digester.digest(repo, batch, give_way)
        while loaded := self._loaded.get(repo_id):
            give_way()
            with loaded.lock:
                if not loaded.find_new_digests(repo_id, limit):
                    break
                loaded.catch_up(repo)
        left = max(unmasked, len(numbers) - limit)
        is_large = not left and self._store.threads.count(repo_id)[0] >= self._outlined_from
        if is_large and self._store.snapshots.is_due(repo_id, self._digester.version):
            self._store_index(repo_id)
        return left

    def embed(self, repo_id: int, limit: int = 300) -> int:
        """Once `prepare` is done, embed up to `limit` items, the newest first. Gives how many are left."""
        return self._digester.embed(self._repo(repo_id), limit, self._giving_way())

    def keep_vectors(self, repo_id: int) -> None:
        """Store those that searches have worked out, for a process that ends before `embed` reaches them."""
        if loaded := self._loaded.get(repo_id):
            with loaded.lock:
                loaded.store_vectors(repo_id)

    def preload(self, repo_id: int) -> None:
        """Load a history that has a stored index before an issue waits for it, if half the budget is free."""
        has_room = self.size < self._kept.maxsize / 2
        if has_room and repo_id not in self._loaded and self._store.snapshots.exists(repo_id):
            with self.borrow(repo_id):
                pass

    def forget(self, repo_id: int) -> None:
        with self._lock:
            self._kept.pop(repo_id, None)
            self._loading.pop(repo_id, None)

    def forget_deleted(self) -> None:
        """Drop the histories of repositories that any replica has deleted."""
        with self._lock:
            loaded = {*self._kept, *self._loading}
        for repo_id in loaded - {repo.id for repo in self._store.repositories.all()}:
            self.forget(repo_id)

    def _store_index(self, repo_id: int) -> None:
        # Loaded first, while the stored index that is to be replaced can still make that quick.
        with self.borrow(repo_id):
            key = self._store.snapshots.begin(repo_id)
        with self.borrow(repo_id):
            snapshot = self._loaded[repo_id].snapshot()
        if snapshot:
            self._store.snapshots.put(key, self._digester.version, *snapshot)

    def _repo(self, repo_id: int) -> StoredRepo:
        if (repo := self._store.repositories.get(repo_id)) is None:
            self.forget(repo_id)
            raise UnknownRepository(repo_id)
        return repo

    def _giving_way(self) -> Callable[[], None]:
        """A function that waits while urgent work is under way, for a limited time in all.

        A thread that reads rows yields the GIL at each, and would wait for a busy thread every time.
        """
        patience = _MOST_PAUSED_SECONDS

        def give_way() -> None:
            nonlocal patience
            began = time.monotonic()
            with self._lock:
                self._lock.wait_for(lambda: not self._urgent, max(0, patience))
            patience -= time.monotonic() - began

        return give_way
