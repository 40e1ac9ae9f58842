"""One repository's History in memory, and bringing it up to date with the store."""

import math
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

import numpy as np

from bot.history.corpus import Corpus
from bot.history.digest import Digest, decode
from bot.history.history import History, collecting_no_garbage
from bot.history.term_arrays import Array
from bot.store import Store
from bot.store.index.changes import Position
from bot.store.index.digesting import Digester
from bot.store.tracker.repositories import StoredRepo
from bot.store.tracker.rows import batches
from bot.tracker.records import Item

# Estimates of what a loaded history takes, in bytes, beyond its text.
_PER_HISTORY = 64 * 1024
_PER_ITEM = 2400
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
        # The pending items that the stored index holds as they are, and the version of its digests.
        self._indexed: set[int] = set()
        self._indexed_version = ""

    def catch_up(self, repo: StoredRepo, deadline: float = math.inf) -> History:
        """Raises StillLoading after `deadline`, by `time.monotonic`."""
        history = self._follow_feed(repo)
        history.repo = repo.name
        if self._pending:
            with collecting_no_garbage():
                history.put_all(self._load(repo, history, deadline), self._indexed)
        if self._pending:
            raise StillLoading(f"{len(self._pending):,} items are still to be loaded")
        self._load_vectors(repo, history)
        return history

    def find_new_digests(self, repo_id: int, limit: int) -> bool:
        """Have the next `catch_up` load up to `limit` digests that replace old ones. False if none."""
        oldest = list(islice(self._outdated, limit))
        stored = self._store.feed.stored_digests(repo_id, oldest) if oldest else {}
        ready = [number for number, (version, _) in stored.items() if version == self._digester.version]
        self._pending.update(dict.fromkeys(ready))
        return bool(ready)

    def snapshot(self) -> tuple[int, Iterator[tuple[str, Array]]] | None:
        """The revision that it has caught up to, and its index. None while any digest is an old one."""
        if self._history is None or self._position is None or self._pending or self._outdated:
            return None
        return self._position.revision, self._history.corpus.snapshot()

    def store_vectors(self, repo_id: int) -> None:
        """Those that it has and the store lacks, unless their item has changed since it was loaded."""
        history, position, feed = self._history, self._position, self._store.feed
        if history is None or history.embedder is None or position is None:
            return
        lacking = set(feed.unembedded(repo_id, history.embedder.version)) & history.corpus.slots.keys()
        for batch in batches(sorted(lacking.difference(history.unembedded(), self._pending))):
            built = {}
            for item, revision in feed.entries(repo_id, batch):
                if revision <= position.revision:
                    slots = np.array([history.corpus.slots[item.number]])
                    built[item.number] = revision, history.vectors.rows(slots).tobytes()
            feed.put_vectors(repo_id, history.embedder.version, built)

    def _follow_feed(self, repo: StoredRepo) -> History:
        changes = self._store.feed.since(repo.id, self._position)
        count = len(self._sizes) + sum(number not in self._sizes for number in changes.changed)
        if count >= self._outlined_from and not (self._is_outlined or changes.from_scratch):
            changes = self._store.feed.since(repo.id, None)
        if self._history is None or changes.from_scratch:
            self._history = self._position = None
            self._history = self._start(repo, changes.changed)
        for number in changes.deleted:
            self._history.remove(number)
            self._forget(number)
        if not changes.from_scratch:
            self._indexed.difference_update(changes.changed)
        self._pending.update(dict.fromkeys(changes.changed))
        self._position = changes.position
        return self._history

    def _start(self, repo: StoredRepo, numbers: Sequence[int]) -> History:
        """A history that is to hold these items, with the stored index if there is one."""
        self._sizes, self._pending, self._outdated = {}, {}, {}
        self._indexed, self.size = set(), _PER_HISTORY
        self._is_outlined = len(numbers) >= self._outlined_from
        fetch = partial(self._store.threads.get, repo.id) if self._is_outlined else None
        history = History(repo.name, repo.web_url, self._digester.embedder, fetch)
        if self._is_outlined and (stored := self._store.snapshots.get(repo.id)):
            try:
                history.corpus = Corpus.from_snapshot(stored.arrays)
            except KeyError:
                return history
            held = history.corpus.slots.keys()
            for number in held - set(numbers):
                history.corpus.remove(number)
            self._indexed, self._indexed_version = (held & numbers) - stored.changed, stored.version
        return history

    def _load(self, repo: StoredRepo, history: History, deadline: float) -> Iterator[tuple[Item, Digest]]:
        """An item stays pending until it has been put, so that after a failure it comes again."""
        for batch in batches(list(self._pending)):
            yield from self._load_batch(repo, batch)
            for number in batch:
                if number not in self._sizes and number in history.corpus.slots:
                    history.corpus.remove(number)  # It was deleted since it was listed.
                del self._pending[number]
                self._indexed.discard(number)
            if time.monotonic() > deadline:
                return

    def _load_batch(self, repo: StoredRepo, numbers: Sequence[int]) -> Iterator[tuple[Item, Digest]]:
        stored = self._store.feed.stored_digests(repo.id, numbers)
        self._indexed -= {number for number in stored if stored[number][0] != self._indexed_version}
        decoded = {
            number: _decoded(data, number not in self._indexed) for number, (_, data) in stored.items()
        }
        usable = {number: digest for number, digest in decoded.items() if digest}
        if lacking := [number for number in numbers if number not in usable]:
            self._indexed.difference_update(lacking)
            for number, data in self._digester.digest(repo, lacking).items():
                stored[number], usable[number] = (self._digester.version, data), decode(data)
        for item in self._store.feed.items(repo.id, list(usable), outlined=self._is_outlined):
            (version, data), digest = stored[item.number], usable[item.number]
            if item.number in self._sizes:
                self._forget(item.number)
            if version != self._digester.version:
                self._outdated[item.number] = None
            self._sizes[item.number] = _size_of(item, data)
            self.size += self._sizes[item.number]
            yield item, digest

    def _load_vectors(self, repo: StoredRepo, history: History) -> None:
        """Those that it lacks and that any replica has stored."""
        if embedder := history.embedder:
            for batch in batches(history.unembedded()):
                for number, data in self._store.feed.stored_vectors(repo.id, batch, embedder.version).items():
                    history.put_vector(number, np.frombuffer(data, np.int8))

    def _forget(self, number: int) -> None:
        self.size -= self._sizes.pop(number, 0)
        self._outdated.pop(number, None)


def _decoded(data: bytes, with_terms: bool) -> Digest | None:
    """A digest is derived, so a damaged one costs time and nothing else."""
    try:
        return decode(data, with_terms)
    except ValueError:
        return None


def _size_of(item: Item, digest: bytes) -> int:
    size = _PER_ITEM + sys.getsizeof(item.title) + sys.getsizeof(item.body) + _PER_DIGEST_BYTE * len(digest)
    for comment in item.comments:
        size += _PER_COMMENT + sys.getsizeof(comment.body)
    return size
