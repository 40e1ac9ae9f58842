"""The deliveries that we have asked GitHub for again. Every call blocks."""

from datetime import UTC, datetime

from bot.store.database import Database, upsert
from bot.store.tables import redeliveries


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
