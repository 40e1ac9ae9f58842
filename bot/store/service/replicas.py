"""What replicas tell one another: that they are alive, and when each installation may next call GitHub.

Every call blocks.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from bot.store.clock import rewind_waits
from bot.store.database import Database, upsert
from bot.store.tables import call_waits, replicas


def note_alive(database: Database, replica_id: str) -> None:
    with database.write() as connection:
        upsert(connection, replicas, [{"id": replica_id, "seen_at": datetime.now(UTC)}])


def note_stopped(database: Database, replica_id: str) -> None:
    with database.write() as connection:
        connection.execute(replicas.delete().filter_by(id=replica_id))


def alive(database: Database, silence: timedelta) -> set[str]:
    """Those heard from within `silence`. The others are deleted."""
    with database.write() as connection:
        rewind_waits(connection)
        connection.execute(replicas.delete().where(replicas.c.seen_at < datetime.now(UTC) - silence))
        return set(connection.scalars(sa.select(replicas.c.id)))


def reserve_write(database: Database, installation: int, now: float, gap: float) -> float:
    """Join its line of writes, `gap` apart. Gives the seconds to wait."""
    end = call_waits.c.next_write
    update = _update_waits(installation, now).values(next_write=sa.case((end > now, end), else_=now) + gap)
    with _writing_waits(database, installation) as connection:
        return float(connection.execute(update.returning(end)).scalar_one()) - gap - now


def pause(database: Database, installation: int, now: float, seconds: float) -> None:
    """Keep it from calling GitHub. A pause that ends later stands."""
    update = _update_waits(installation, now).where(call_waits.c.paused_until < now + seconds)
    with _writing_waits(database, installation) as connection:
        connection.execute(update.values(paused_until=now + seconds))


def waits(database: Database, installation: int, now: float) -> tuple[float, float]:
    """The seconds until its pause ends, and until its line of writes does. Either may be negative."""
    query = sa.select(call_waits.c.paused_until, call_waits.c.next_write).filter_by(
        installation_id=installation
    )
    with database.read() as connection:
        ends = connection.execute(query).first() or (now, now)
    if max(ends) > now:
        with database.write() as connection:
            rewind_waits(connection)
            ends = connection.execute(query).first() or ends
    return ends[0] - now, ends[1] - now


def _update_waits(installation: int, now: float) -> sa.Update:
    return call_waits.update().filter_by(installation_id=installation).values(written_at=now)


@contextmanager
def _writing_waits(database: Database, installation: int) -> Iterator[sa.Connection]:
    with database.write() as connection:
        rewind_waits(connection)
        upsert(connection, call_waits, [{"installation_id": installation}])
        yield connection
