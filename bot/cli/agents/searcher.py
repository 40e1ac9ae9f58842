"""Searching for a client that will not wait long: importing, indexing and embedding go on behind."""

import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from cachetools import LRUCache

from bot.cli.inputs.checkout import checkout_repo
from bot.cli.inputs.trackers import Searched, Tracker, open_trackers, search_in
from bot.cli.outputs.terminal import warn
from bot.files import InputError
from bot.history.embeddings import load_embedder
from bot.history.history import one_by_one

# Clients commonly give up on a call after a minute.
_SECONDS_TO_UPDATE, _SECONDS_TO_ANSWER = 15, 45
_SECONDS_BETWEEN_UPDATES = 60
_MOST_NAMED = 8


class _Kept:
    def __init__(self, tracker: Tracker) -> None:
        self.tracker, self.updated_at = tracker, 0.0
        self.updating: Future[None] | None = None


class Searcher:
    """With no `repos` or `archives` it searches the checkout's repository, or any that a call names."""

    def __init__(self, repos: Sequence[str], archives: Sequence[Path], embeddings: str | None) -> None:
        self._is_limited, self._embeddings = bool(repos or archives), embeddings
        self._repos = repos if self._is_limited else list(filter(None, [checkout_repo()]))
        self._lock = threading.Lock()
        self._named: LRUCache[str, _Kept] = LRUCache(_MOST_NAMED)
        self._searching, self._updating = ThreadPoolExecutor(4), ThreadPoolExecutor(_MOST_NAMED)
        self._embedding = ThreadPoolExecutor(1)
        self._served = self._searching.submit(self._open, self._repos, archives)

    @property
    def home(self) -> str | None:
        """The repository whose frames and version count as a log's own."""
        return next(iter(self._repos), None)

    def search(self, query: str, repo: str | None) -> Searched:
        """Raises InputError."""
        searching = self._searching.submit(self._search, query, repo)
        try:
            return searching.result(_SECONDS_TO_ANSWER)
        except TimeoutError:
            searching.cancel()
            raise InputError("the history", "it is still being indexed: ask again in a minute") from None

    def _open(self, repos: Sequence[str], archives: Sequence[Path]) -> list[_Kept]:
        # In one process, since forking beside threads is unsafe.
        return list(
            map(_Kept, open_trackers(repos, archives, load_embedder(self._embeddings, warn), one_by_one))
        )

    def _search(self, query: str, repo: str | None) -> Searched:
        with self._lock:
            chosen = self._chosen(repo)
            updates = list(map(self._update, chosen))
        left = max(each.updated_at for each in chosen) + _SECONDS_TO_UPDATE - time.monotonic()
        for update in wait(updates, max(0, left)).done:
            update.result()
        searched = search_in([each.tracker for each in chosen], query)
        for each in chosen:
            self._embedding.submit(_embed, each.tracker)
        return searched

    def _chosen(self, repo: str | None) -> list[_Kept]:
        served = self._served.result()
        if chosen := [
            each for each in served if not repo or repo.lower() == (each.tracker.name or "").lower()
        ]:
            return chosen
        if not repo:
            raise InputError("repo", "needed, since the server was not started in a checkout or with --repo")
        if self._is_limited:
            names = ", ".join(each.tracker.name or "an archive" for each in served)
            raise InputError(repo, f"this server searches only {names}")
        if repo.lower() not in self._named:
            self._named[repo.lower()] = self._open([repo], ())[0]
        return [self._named[repo.lower()]]

    def _update(self, kept: _Kept) -> Future[None]:
        is_due = time.monotonic() - kept.updated_at > _SECONDS_BETWEEN_UPDATES
        if kept.updating is None or (is_due and kept.updating.done()):
            kept.updating, kept.updated_at = self._updating.submit(kept.tracker.update), time.monotonic()
        return kept.updating


def _embed(tracker: Tracker) -> None:
    while tracker.embed_some():
        pass
