"""Comparing a stored time with that of a write, when the clock may have been set back in between."""

from datetime import UTC, datetime, timedelta

from bot.store.tables import FOREVER

# Replicas' clocks may differ by this much.
_SKEW = timedelta(minutes=1)


def latest_credible() -> datetime:
    """A stored time after this one was written by a clock that has since been set back."""
    return datetime.now(UTC) + _SKEW


def is_after(stored: datetime | None, seen_at: datetime) -> bool:
    """Whether `stored` outranks a write seen at `seen_at`. A time in the future outranks nothing."""
    return stored is not None and seen_at < stored <= latest_credible()


def still_bars(until: datetime, seen_at: datetime) -> bool:
    """Whether a removal that holds `until` then refuses a write seen at `seen_at`."""
    return until in (FOREVER, seen_at) or is_after(until, seen_at)
