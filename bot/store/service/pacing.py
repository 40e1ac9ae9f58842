"""When each installation may next call GitHub, in seconds since the epoch. Every call blocks."""

import sqlalchemy as sa

from bot.store.database import Database, upsert
from bot.store.service.tables import paces

# More than replicas' clocks differ by.
_SKEW_SECONDS = 5


def reserve_write(database: Database, installation: int, now: float, gap: float, longest: float) -> float:
    """Join its line of writes, `gap` apart. Gives the seconds to wait.

    No line is longer than `longest`, so one that ends later was stored before the clock was set back.
    """
    end = paces.c.next_write
    later = sa.case((end.between(now, now + longest), end), else_=now) + gap
    with database.write() as connection:
        upsert(connection, paces, [{"installation_id": installation}])
        update = paces.update().filter_by(installation_id=installation).values(next_write=later)
        return float(connection.execute(update.returning(end)).scalar_one()) - gap - now


def pause(database: Database, installation: int, now: float, seconds: float) -> None:
    """A pause that ends later stands."""
    update = (
        paces.update().filter_by(installation_id=installation).where(paces.c.paused_until < now + seconds)
    )
    with database.write() as connection:
        upsert(connection, paces, [{"installation_id": installation}])
        connection.execute(update.values(paused_at=now, paused_until=now + seconds))


def waits(database: Database, installation: int, now: float) -> tuple[float, float]:
    """The seconds until its pause ends, and until its line of writes does. Either may be negative."""
    with database.read() as connection:
        pace = connection.execute(paces.select().filter_by(installation_id=installation)).first()
    if pace is None:
        return 0, 0
    paused = pace.paused_until - now
    if pace.paused_at > now + _SKEW_SECONDS:
        # The clock was set back, so count the pause from here.
        paused = pace.paused_until - pace.paused_at
        update = paces.update().filter_by(installation_id=installation)
        with database.write() as connection:
            connection.execute(update.values(paused_at=now, paused_until=now + paused))
    return paused, pace.next_write - now
