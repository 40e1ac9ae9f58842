"""The clock may be set back. So a stored time that lies in the future is never believed."""

import time
from datetime import UTC, datetime

import sqlalchemy as sa

from bot.store.tables import FOREVER, call_waits, replicas

# Replicas' clocks may differ by this much.
_SKEW_SECONDS = 60


def latest_credible() -> datetime:
    """A stored time after this one was written by a clock that has since been set back."""
    return datetime.fromtimestamp(time.time() + _SKEW_SECONDS, UTC)


def is_after(stored: datetime | None, seen_at: datetime) -> bool:
    """Whether `stored` outranks a write seen at `seen_at`. A time in the future outranks nothing."""
    return stored is not None and seen_at < stored <= latest_credible()


def outranks(column: sa.Column[datetime], seen_at: datetime) -> sa.ColumnElement[bool]:
    """`is_after`, as SQL."""
    return (column > seen_at) & (column <= latest_credible())


def still_bars(until: datetime, seen_at: datetime) -> bool:
    """Whether a removal that holds `until` then refuses a write seen at `seen_at`."""
    return until in (FOREVER, seen_at) or is_after(until, seen_at)


def has_passed(column: sa.Column[datetime]) -> sa.ColumnElement[bool]:
    """For a record of how far something was read. One in the future would hide what comes before it."""
    return column <= datetime.now(UTC)


def rewound(stored: datetime) -> datetime:
    """For the start of a pass, or all that it reads from here on would look older than the pass."""
    return min(stored, datetime.now(UTC))


def rewind_waits(connection: sa.Connection) -> None:
    """Count from now the heartbeats and the waits for GitHub that were stored in the future."""
    latest = latest_credible()
    connection.execute(replicas.update().where(replicas.c.seen_at > latest).values(seen_at=datetime.now(UTC)))
    step = call_waits.c.written_at - time.time()
    times = (call_waits.c.written_at, call_waits.c.next_write, call_waits.c.paused_until)
    ahead = call_waits.update().where(call_waits.c.written_at > latest.timestamp())
    connection.execute(ahead.values({column: column - step for column in times}))
