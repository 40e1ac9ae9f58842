"""Making the digests of stored items, and storing them."""

from collections.abc import Callable, Sequence

from bot.history.digest import digest_of, digest_version
from bot.history.embeddings import Embedder
from bot.store import Store
from bot.store.tracker.repositories import StoredRepo


class Digester:
    def __init__(self, store: Store, embedder: Embedder | None) -> None:
        self._store = store
        self.embedder = embedder
        self.version = digest_version(embedder)

    def has_same_model(self, version: str) -> bool:
        """Whether a digest of that version has a vector of this embedder, or like it has none."""
        return version.endswith(f"-{self.embedder.version if self.embedder else 'none'}")

    def digest(
        self, repo: StoredRepo, numbers: Sequence[int], pause: Callable[[], object] = lambda: None
    ) -> dict[int, bytes]:
        """For those of one batch of items that still exist. `pause` is called before each."""
        built = {}
        for entry in self._store.feed.entries(repo.id, numbers, self.version):
            pause()
            built[entry.item.number] = entry.revision, digest_of(entry.item, repo.name, self.embedder)
        if built:
            self._store.feed.put_digests(repo.id, self.version, built)
        return {number: data for number, (_, data) in built.items()}
