"""Which App a database belongs to."""

import sqlalchemy as sa

from bot.store.database import Database, upsert
from bot.store.service.tables import owner
from bot.store.tables import installations


def owner_of(database: Database) -> int | None:
    """The App's id. Like `installation_ids`, it can be asked before the database is migrated."""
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
