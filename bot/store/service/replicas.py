"""The heartbeats of the processes that share this database. Every call blocks."""

from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from bot.store.database import Database, upsert
from bot.store.service.tables import replicas


def note_alive(database: Database, replica_id: str) -> None:
    with database.write() as connection:
        upsert(connection, replicas, [{"id": replica_id, "seen_at": datetime.now(UTC)}])


def note_stopped(database: Database, replica_id: str) -> None:
    with database.write() as connection:
        connection.execute(replicas.delete().filter_by(id=replica_id))


def alive(database: Database, silence: timedelta) -> set[str]:
    """Those heard from within `silence`. The others are deleted."""
    now = datetime.now(UTC)
    with database.write() as connection:
        # After the clock is set back, a dead replica's last beat would stay recent.
        connection.execute(replicas.update().where(replicas.c.seen_at > now + silence).values(seen_at=now))
        connection.execute(replicas.delete().where(replicas.c.seen_at < now - silence))
        return set(connection.scalars(sa.select(replicas.c.id)))
