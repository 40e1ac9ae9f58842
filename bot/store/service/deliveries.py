"""How far GitHub's log of deliveries has been read, and which we have asked for again. Every call blocks."""

from datetime import UTC, datetime

import sqlalchemy as sa

from bot.store.clock import has_passed
from bot.store.database import Database, upsert
from bot.store.tables import bookmarks, redeliveries


def read_until(database: Database) -> datetime:
    query = sa.select(bookmarks.c.at).filter_by(name="deliveries").where(has_passed(bookmarks.c.at))
    with database.read() as connection:
        return connection.scalar(query) or datetime.fromtimestamp(0, UTC)


def note_read_until(database: Database, at: datetime) -> None:
    with database.write() as connection:
        upsert(connection, bookmarks, [{"name": "deliveries", "at": at}])


def attempts_by_guid(database: Database) -> dict[str, int]:
    with database.read() as connection:
        return {row.guid: row.attempts for row in connection.execute(redeliveries.select())}


def note_attempts(database: Database, guid: str, attempts: int) -> None:
    with database.write() as connection:
        upsert(
            connection, redeliveries, [{"guid": guid, "attempts": attempts, "asked_at": datetime.now(UTC)}]
        )


def prune_attempts(database: Database, before: datetime) -> None:
    with database.write() as connection:
        connection.execute(redeliveries.delete().where(redeliveries.c.asked_at < before))
