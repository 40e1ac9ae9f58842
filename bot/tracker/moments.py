"""Moments as integers. GitHub's times are whole seconds, so within a second items are ordered by number."""

from datetime import UTC, datetime, timedelta

from bot.tracker.records import Item

_WITHIN = 1 << 24
_LAST_SECOND = 1 << 37
DAY = 86_400 * _WITHIN
NEVER = (1 << 63) - 1


def moment_of(time: datetime | None) -> int:
    """The end of that second."""
    return NEVER if time is None else (int(time.timestamp()) + 1) * _WITHIN - 1


def time_of(moment: int) -> datetime:
    """The last second that had ended by that moment."""
    return datetime.fromtimestamp(min((moment + 1) // _WITHIN - 1, _LAST_SECOND), UTC)


def now_with_margin() -> datetime:
    """A time by which all that GitHub has told us has happened, even if its clock is ahead of ours."""
    return datetime.now(UTC) + timedelta(days=1)


def opening_of(item: Item) -> int:
    return int(item.created_at.timestamp()) * _WITHIN + min(item.number, _WITHIN - 2)


def horizon_of(issue: Item, as_of: datetime) -> int:
    """The last moment that a triage of `issue` may see. A replay stops just short of the issue itself."""
    return min(moment_of(as_of), opening_of(issue) - 1) if as_of <= issue.created_at else moment_of(as_of)
