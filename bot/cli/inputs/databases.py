"""Finding and opening a synced history, in DATABASE_URL's database or the one in the user's cache folder."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from sqlalchemy.exc import DBAPIError
from yarl import URL

from bot.cache_folder import cache_folder
from bot.cli.outputs.terminal import complain, warn
from bot.files import InputError, unreadable
from bot.github.client import web_url_of
from bot.history.embeddings import Embedder
from bot.history.history import History
from bot.settings.service import load_settings
from bot.store import Store
from bot.store.database import parse_url
from bot.store.index.history_cache import Histories
from bot.store.tracker.repositories import StoredRepo, holds_repository
from bot.tracker.records import Repository


def synced(
    repo: str, embedder: Embedder | None = None, *, keep_text: bool = True
) -> tuple[Repository, History] | None:
    """None if it was never synced. Without `keep_text` a large one loads sooner, but cannot be forked."""
    with synced_store(repo) as found:
        if found is None:
            return None
        store, stored = found
        histories = Histories(store, embedder, keep_text=keep_text)
        if left := histories.prepare(stored.id):
            complain(f"indexing {left:,} more items of {repo}, once for this release", "note")
        while left:
            left = histories.prepare(stored.id)
        with histories.borrow(stored.id) as history:
            return store.repository(stored.id), history


@contextmanager
def synced_store(repo: str) -> Iterator[tuple[Store, StoredRepo] | None]:
    """The store, if one has the repository. No SQLite file is created."""
    if (url := where_synced(repo)) is None:
        yield None
        return
    with opened_store(url) as store:
        stored = store.repositories.named(repo)
        if stored and not stored.imported_at:
            complain(f"{repo} is only partly imported: `dejabug sync {repo}` goes on with it", "warning")
        yield (store, stored) if stored else None


@contextmanager
def opened_store(url: str) -> Iterator[Store]:
    with database_errors(url), closing(Store(url)) as store:
        yield store


def user_database() -> str:
    """One for each GitHub host, since their ids and names overlap."""
    host = URL(web_url_of(load_settings().github_api_url)).host or ""
    try:
        path = cache_folder("repositories") / f"{host.replace(':', '-')}.sqlite"
    except OSError as error:
        raise unreadable(
            f"{error.filename or 'the cache folder'} (DEJABUG_CACHE_DIR chooses another)", error
        ) from error
    return f"sqlite:///{quote(path.as_posix(), safe='/:')}"


def where_synced(repo: str, *, trusts_env_file: bool = True) -> str | None:
    """It changes neither database: in someone's project, DATABASE_URL may well be that project's own."""
    configured = load_settings().database_url
    if trusts_env_file or configured.startswith("sqlite:") or configured == os.environ.get("DATABASE_URL"):
        try:
            if _holds(configured, repo):
                return configured
        except InputError as error:
            warn(f"no history was looked for in {error}")
    try:
        own = user_database()
    except InputError:  # A container's user may have no cache folder.
        return None
    return own if _holds(own, repo) else None


def _holds(url: str, repo: str) -> bool:
    parsed = parse_url(url)
    if parsed.get_backend_name() == "sqlite" and not Path(str(parsed.database)).exists():
        return False
    with database_errors(url):
        return holds_repository(parsed, repo)


@contextmanager
def database_errors(url: str) -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        parsed = parse_url(url)
        source = parsed.database if parsed.get_backend_name() == "sqlite" else "DATABASE_URL"
        raise InputError(str(source), str(error.orig).partition("\n")[0]) from error
