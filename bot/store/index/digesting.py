"""Making the digests and vectors of stored items, and storing them."""

from collections.abc import Callable, Sequence

from bot.history.digest import digest_of, digest_version
from bot.history.embeddings import Embedder, embed_item
from bot.store import Store
from bot.store.tracker.repositories import StoredRepo


class Digester:
    def __init__(self, store: Store, embedder: Embedder | None) -> None:
        self._store = store
        self.embedder = embedder
        self.version = digest_version()

    def digest(
        self, repo: StoredRepo, numbers: Sequence[int], pause: Callable[[], object] = lambda: None
    ) -> dict[int, bytes]:
        """For those of one batch of items that still exist. `pause` is called before each."""
        built = {}
        for item, revision in self._store.feed.entries(repo.id, numbers):
            pause()
            built[item.number] = revision, digest_of(item, repo.name)
        if built:
            self._store.feed.put_digests(repo.id, self.version, built)
        return {number: data for number, (_, data) in built.items()}

    def embed(self, repo: StoredRepo, limit: int, pause: Callable[[], object]) -> int:
        """Store the vectors of up to `limit` digested items, the newest first. Gives how many are left."""
        if self.embedder is None:
            return 0
        numbers, built = self._store.feed.unembedded(repo.id, self.embedder.version), {}
        for item, revision in self._store.feed.entries(repo.id, numbers[:limit]) if numbers else ():
            pause()
            vector = embed_item(self.embedder, item, repo.name)
            built[item.number] = revision, vector.tobytes()
        if built:
            self._store.feed.put_vectors(repo.id, self.embedder.version, built)
        return max(0, len(numbers) - limit)
