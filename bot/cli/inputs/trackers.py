"""What `search` and `mcp` look in: archives, and repositories that are imported on first use."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from bot.cli.outputs.terminal import one_line, warn
from bot.cli.parallel import each_result
from bot.files import InputError
from bot.history.cache.archives import CachedArchive
from bot.history.embeddings import Embedder
from bot.history.history import Each
from bot.tracker.moments import now_with_margin
from bot.tracker.records import Repository
from bot.triage.context import Context
from bot.triage.lookup import Lookup, look_up

_EMBEDDED_AT_ONCE = 100


class Tracker(Protocol):
    @property
    def name(self) -> str | None: ...

    @property
    def caveat(self) -> str | None:
        """Why a search of it may miss something."""

    def update(self) -> None:
        """Import it or catch up. A failure is kept as its `caveat`."""

    def context(self) -> AbstractContextManager[Context]:
        """For this thread alone. Raises InputError if there is nothing to search."""

    def prove_releases(self, pulls: Sequence[int], version: str | None) -> bool:
        """Ask GitHub which releases hold these. True if `context` now knows more."""

    def embed_some(self) -> bool:
        """True if there is more to embed."""


class ArchivedTracker:
    caveat = None

    def __init__(
        self, archive: CachedArchive, name: str | None, embedder: Embedder | None, each: Each
    ) -> None:
        self.name, self._history = name, archive.history(name, embedder, each)

    def update(self) -> None:
        """An archive stays as it is."""

    @contextmanager
    def context(self) -> Iterator[Context]:
        yield Context(Repository(self.name, self._history.web_url), self._history, live=True)

    def prove_releases(self, pulls: Sequence[int], version: str | None) -> bool:
        """An archive holds no releases."""
        return False

    def embed_some(self) -> bool:
        left = self._history.unembedded() if self._history.embedder else []
        self._history.embed(left[:_EMBEDDED_AT_ONCE])
        return len(left) > _EMBEDDED_AT_ONCE


def open_trackers(
    repos: Sequence[str], archives: Sequence[Path], embedder: Embedder | None, each: Each = each_result
) -> list[Tracker]:
    """An archive stands for the repository that it names, or else for the next of `repos`."""
    opened = {path: CachedArchive(path, warn) for path in archives}
    left = {repo.lower(): repo for repo in repos}
    for archive in opened.values():
        left.pop((archive.repo or "").lower(), None)
    trackers: list[Tracker] = []
    for path, archive in opened.items():
        name = archive.repo or (left.pop(next(iter(left))) if left else None)
        if not archive.size:
            raise InputError(path, "the archive is empty")
        if name is None and len(opened) > 1:
            raise InputError(path, "it does not name its repository: give a --repo for it")
        trackers.append(ArchivedTracker(archive, name, embedder, each))
    if left:
        # Late, so that a search of archives never loads the client or the database.
        from bot.cli.inputs.synced_tracker import SyncedTracker

        trackers += (SyncedTracker(repo, embedder) for repo in left.values())
    return trackers


@dataclass(frozen=True, slots=True)
class Searched:
    found: Lookup
    sizes: list[tuple[str | None, int]]
    """Each repository, and how many items it had."""
    caveats: list[str]

    def described(self) -> list[str]:
        return [f"{one_line(name or 'the archive')} ({size:,} items)" for name, size in self.sizes]


def search_in(trackers: Sequence[Tracker], query: str) -> Searched:
    """Raises InputError."""

    def run() -> Searched:
        caveats = [caveat for tracker in trackers if (caveat := tracker.caveat)]
        with ExitStack() as stack:
            contexts = [stack.enter_context(tracker.context()) for tracker in trackers]
            sizes = [(each.repository.name, len(each.history or ())) for each in contexts]
            return Searched(look_up(query, contexts, now_with_margin()), sizes, caveats)

    first = run()
    unproved = [
        (hit.link.repo, fix.number) for hit in first.found.listed() for fix in hit.fixes if fix.is_unproved
    ]
    proved = [
        tracker.prove_releases(pulls, first.found.verdict.report.environment.version)
        for tracker in trackers
        if (pulls := sorted({number for repo, number in unproved if repo == tracker.name}))
    ]
    return run() if any(proved) else first
