"""What is left of one caller's rate limits, and how long it must wait."""

import math
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime

from gidgethub.sansio import RateLimit

from bot.github.errors import RateLimited

_FIRST_BACKOFF = 60
_LONGEST_WAIT = 3660
# Reads can pass while writes are still limited, so only this long without a refusal ends the backing off.
_CALM_SECONDS = 15 * 60


@dataclass(frozen=True, slots=True)
class Quota:
    limit: int
    remaining: int
    resets_at: float
    """By `time.monotonic`."""

    @property
    def resets_in(self) -> float:
        return self.resets_at - time.monotonic()


class Limits:
    def __init__(self) -> None:
        self._quota: Quota | None = None
        self._blocked_until = -math.inf
        self._backoff = _FIRST_BACKOFF

    @property
    def quota(self) -> Quota | None:
        """None before the first reply, after a reset, and on a server without limits."""
        return self._quota if self._quota and self._quota.resets_in > 0 else None

    def check(self, reserve: float = 0) -> None:
        """Raises RateLimited if GitHub said to wait, or the quota is down to the share `reserve`."""
        if (seconds := self._blocked_until - time.monotonic()) > 0:
            raise RateLimited("GitHub's rate limit was reached", seconds)
        if reserve and (quota := self.quota) and quota.remaining <= reserve * quota.limit:
            raise RateLimited("the rest of GitHub's quota is held in reserve", quota.resets_in)

    def observe(self, status: int, headers: Mapping[str, str], message: str) -> None:
        """Learn from a reply. Raises RateLimited if it is a refusal for either kind of limit."""
        quota = _quota_in(headers)
        self._quota = quota or self._quota
        spent = quota is not None and quota.remaining == 0
        told = headers.get("retry-after", "").isdecimal()
        says_so = "rate limit" in message.lower() or "abuse" in message.lower()
        if status != 429 and not (status == 403 and (spent or told or says_so)):
            return
        if time.monotonic() > self._blocked_until + _CALM_SECONDS:
            self._backoff = _FIRST_BACKOFF
        if told:
            seconds = float(headers["retry-after"])
        elif quota and spent:
            seconds = quota.resets_in
        else:
            seconds, self._backoff = self._backoff, min(self._backoff * 2, _LONGEST_WAIT)
        seconds = min(max(seconds, 1), _LONGEST_WAIT)
        self._blocked_until = time.monotonic() + seconds
        raise RateLimited(
            f"GitHub's {'hourly' if spent else 'secondary'} rate limit was reached", seconds, status
        )


def _quota_in(headers: Mapping[str, str]) -> Quota | None:
    if (limit := RateLimit.from_http(headers)) is None:
        return None
    now = time.time()
    # The reset is by GitHub's clock, which this machine's may not match.
    with suppress(KeyError, ValueError):
        now = parsedate_to_datetime(headers["date"]).timestamp()
    seconds = min(limit.reset_datetime.timestamp() - now, _LONGEST_WAIT)
    return Quota(limit.limit, limit.remaining, time.monotonic() + seconds)
