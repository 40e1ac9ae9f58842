"""Repositories, keyed by GitHub's id because names change."""

import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from bot.report.secrets import MASKING_VERSION
from bot.store.activity.bookmarks import clear_bookmarks
from bot.store.clock import is_after
from bot.store.database import VERSION_TABLE, Database, with_timeouts
from bot.store.service.installations import is_removed, lock_removal, mark_removed
from bot.store.tables import installations, repositories


class UnknownRepository(LookupError):
    """The repository was never stored, or has been deleted since."""


@dataclass(frozen=True, slots=True)
class RepoFacts:
    """What GitHub says of a repository."""

    id: int
    name: str
    """`owner/name`."""
    private: bool = False
    archived: bool = False
    web_url: str = "https://github.com"
    """The host's, not the repository's."""


@dataclass(frozen=True, slots=True, kw_only=True)
class StoredRepo(RepoFacts):
    installation_id: int | None
    """None for one that is only read: by `dejabug sync`, or as another's `related`."""
    suspended: bool
    added_at: datetime
    """When it was first stored under its installation."""
    progress: Mapping[str, Any] | None
    """Where syncing stands, in a form of its own."""
    imported_at: datetime | None
    """When the first import finished. History is incomplete until then."""
    synced_at: datetime | None
    """When the latest sync finished."""
    sync_error: str | None = None
    """Why the latest step of a sync failed, if it did."""


class Repositories:
    def __init__(self, database: Database) -> None:
        self._database = database

    def put(self, facts: RepoFacts, seen_at: datetime, installation_id: int | None = None) -> bool:
        """Add or update it. False if it was removed after `seen_at`, or its installation is not stored.

        Without `installation_id`, it stays with the installation that it has.
        """
        values = asdict(facts) | {"seen_at": seen_at}
        with self._database.write() as connection:
            if installation_id is not None and not _hold_installation(connection, installation_id):
                return False
            if is_removed(connection, "repository", facts.id, seen_at):
                return False
            this = repositories.c.id == facts.id
            stored = connection.execute(repositories.select().where(this)).first()
            if stored is None:
                if installation_id is None and is_removed(connection, "uninstalled", facts.id, seen_at):
                    return False
                new = {"epoch": uuid.uuid4().hex, "revision": 0, "added_at": seen_at}
                values["mask_version"] = MASKING_VERSION
                connection.execute(repositories.insert(), values | new | {"installation_id": installation_id})
                return True
            if is_after(stored.seen_at, seen_at):
                if stored.installation_id is not None:
                    return True
                values = {"id": facts.id}
            if installation_id not in (None, stored.installation_id):
                values |= {"installation_id": installation_id, "added_at": seen_at}
            connection.execute(repositories.update().where(this).values(values))
            return True

    def get(self, repo_id: int) -> StoredRepo | None:
        return next(iter(self._where(repositories.c.id == repo_id)), None)

    def named(self, name: str) -> StoredRepo | None:
        """The repository last seen with this `owner/name`, in any letter case."""
        return next(iter(self._where(sa.func.lower(repositories.c.name) == name.lower())), None)

    def all(self, installation_id: int | None = None) -> list[StoredRepo]:
        """Every repository, or those of one installation."""
        wanted = sa.true() if installation_id is None else repositories.c.installation_id == installation_id
        return sorted(self._where(wanted), key=lambda repo: repo.id)

    def save_progress(
        self,
        repo_id: int,
        progress: Mapping[str, Any],
        finished_at: datetime | None = None,
        error: str | None = None,
    ) -> None:
        values: dict[str, Any] = {"progress": dict(progress), "sync_error": error}
        if finished_at:
            first = sa.func.coalesce(
                repositories.c.imported_at, sa.literal(finished_at, repositories.c.imported_at.type)
            )
            values |= {"synced_at": finished_at, "imported_at": first}
        with changing(self._database, repo_id) as (connection, _):
            connection.execute(repositories.update().where(repositories.c.id == repo_id).values(values))

    def delete(self, repo_id: int, installation_id: int | None = None, at: datetime | None = None) -> None:
        """With all that was stored of it. It can be added again by a `put` seen after `at` (default: now).

        With `installation_id`, a repository that has moved to another installation is left alone.
        """
        this = repositories.c.id == repo_id
        with self._database.write() as connection:
            lock_removal(connection, "repository", repo_id)
            owner = connection.scalar(sa.select(repositories.c.installation_id).where(this))
            if installation_id is None or owner in (None, installation_id):
                mark_removed(connection, "repository", repo_id, at or datetime.now(UTC))
                connection.execute(repositories.delete().where(this))
                clear_bookmarks(connection, repo_id)

    def _where(self, condition: sa.ColumnElement[bool]) -> list[StoredRepo]:
        suspended = sa.func.coalesce(installations.c.suspended, False).label("suspended")
        columns = [repositories.c.get(name, suspended) for name in StoredRepo.__dataclass_fields__]
        query = sa.select(*columns).select_from(repositories.outerjoin(installations)).where(condition)
        with self._database.read() as connection:
            rows = connection.execute(query.order_by(repositories.c.seen_at.desc()))
            return [StoredRepo(**row) for row in rows.mappings()]


def holds_repository(url: sa.URL, name: str) -> bool:
    """Unlike opening a Store, this writes nothing, so the database may be another program's."""
    engine = sa.create_engine(with_timeouts(url), poolclass=sa.NullPool)
    named = sa.select(repositories.c.id).where(sa.func.lower(repositories.c.name) == name.lower())
    with engine.connect() as connection:
        return sa.inspect(connection).has_table(VERSION_TABLE) and connection.scalar(named) is not None


@contextmanager
def changing(database: Database, repo_id: int) -> Iterator[tuple[sa.Connection, int]]:
    """A transaction that has one repository to itself, and the revision to stamp on what it changes.

    The counter's row stays locked until the commit, so revisions become visible in order. With a sequence
    or a clock, a reader could pass a number whose transaction had not committed, and never see it.
    """
    with database.write() as connection:
        revision = connection.scalar(
            repositories.update()
            .where(repositories.c.id == repo_id)
            .values(revision=repositories.c.revision + 1)
            .returning(repositories.c.revision)
        )
        if revision is None:
            raise UnknownRepository(repo_id)
        yield connection, revision


def is_latest(connection: sa.Connection, repo_id: int, column: sa.Column[Any], seen_at: datetime) -> bool:
    """Whether no later listing is recorded in `column`. If none is, this one is recorded."""
    this = repositories.c.id == repo_id
    if is_after(connection.scalar(sa.select(column).where(this).with_for_update()), seen_at):
        return False
    return bool(connection.execute(repositories.update().where(this).values({column: seen_at})).rowcount)


def _hold_installation(connection: sa.Connection, installation_id: int) -> bool:
    query = sa.select(installations.c.id).where(installations.c.id == installation_id)
    return connection.scalar(query.with_for_update(read=True)) is not None
