"""The App that a database belongs to, and the accounts that have installed it."""

from dataclasses import dataclass
from datetime import UTC, datetime

import sqlalchemy as sa

from bot.store.activity.bookmarks import clear_bookmarks
from bot.store.clock import is_after, still_bars
from bot.store.database import Database, upsert
from bot.store.tables import FOREVER, installations, owner, removals, repositories


@dataclass(frozen=True, slots=True)
class Installation:
    id: int
    account: str = ""
    suspended: bool = False


class Installations:
    def __init__(self, database: Database) -> None:
        self._database = database

    def put(self, installation: Installation, seen_at: datetime) -> bool:
        """False if it was deleted after `seen_at`."""
        with self._database.write() as connection:
            if is_removed(connection, "installation", installation.id, seen_at):
                return False
            stored = connection.scalar(
                sa.select(installations.c.seen_at).where(installations.c.id == installation.id)
            )
            if not is_after(stored, seen_at):
                row = {"account": installation.account, "suspended": installation.suspended}
                upsert(connection, installations, [{"id": installation.id, "seen_at": seen_at, **row}])
            return True

    def all(self) -> list[Installation]:
        with self._database.read() as connection:
            rows = connection.execute(installations.select().order_by(installations.c.id))
            return [Installation(row.id, row.account, row.suspended) for row in rows]

    def delete(self, installation_id: int) -> None:
        """With its repositories and all that was stored of them."""
        with self._database.write() as connection:
            now = datetime.now(UTC)
            mark_removed(connection, "installation", installation_id, now)
            # Or a job still under way could add one back, as a repository that is only read.
            its = sa.select(repositories.c.id).where(repositories.c.installation_id == installation_id)
            mark = {"kind": "uninstalled", "until": now}
            for repo_id in connection.scalars(its).all():
                upsert(connection, removals, [mark | {"id": repo_id}])
                clear_bookmarks(connection, repo_id)
            connection.execute(installations.delete().where(installations.c.id == installation_id))


def is_removed(connection: sa.Connection, kind: str, key: int, seen_at: datetime) -> bool:
    """Whether it was removed after `seen_at`."""
    return still_bars(lock_removal(connection, kind, key), seen_at)


def mark_removed(connection: sa.Connection, kind: str, key: int, until: datetime) -> None:
    if not is_removed(connection, kind, key, until):
        upsert(connection, removals, [{"kind": kind, "id": key, "until": until}])


def lock_removal(connection: sa.Connection, kind: str, key: int) -> datetime:
    """Keep others from adding or removing it until the transaction ends. Gives when it was last removed."""
    # The row may not exist yet, so there is none to lock. SQLite has one writer anyway.
    if connection.dialect.name == "postgresql":
        connection.execute(
            sa.select(sa.func.pg_advisory_xact_lock(sa.func.hashtext(f"dejabug {kind} {key}")))
        )
    until = connection.scalar(
        sa.select(removals.c.until).where(removals.c.kind == kind, removals.c.id == key)
    )
    return until or FOREVER.replace(year=1)


def owner_of(database: Database) -> int | None:
    """The id of the App that it belongs to. Like `installation_ids`, it needs no migration first."""
    return next(iter(_values(database, owner.c.app_id)), None)


def installation_ids(database: Database) -> set[int]:
    return _values(database, installations.c.id)


def record_owner(database: Database, app_id: int) -> None:
    with database.write() as connection:
        upsert(connection, owner, [{"id": 1, "app_id": app_id}])


def _values(database: Database, column: sa.Column[int]) -> set[int]:
    with database.read() as connection:
        exists = sa.inspect(connection).has_table(column.table.name)
        return set(connection.scalars(sa.select(column))) if exists else set()
