"""During a burst of webhooks, jobs give way: they share one interpreter with the code that answers."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

# Over ten a second is more than one process can triage, so most of them will wait anyway.
_DELIVERIES = 4
_WITHIN_SECONDS = 0.27
# Answers stay quick while jobs take about a third of a core.
_SECONDS_BETWEEN_JOBS = 0.4
# A burst that lasts is the ordinary load, and the queue must not fall behind for it.
_LONGEST_SECONDS = 60


class Backpressure:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._arrivals: deque[float] = deque(maxlen=_DELIVERIES)
        self._began = self._last_seen = -float("inf")
        self._turn = asyncio.Lock()

    def note_delivery(self) -> None:
        now = self._clock()
        self._arrivals.append(now)
        if len(self._arrivals) == _DELIVERIES and now - self._arrivals[0] < _WITHIN_SECONDS:
            if now - self._last_seen > _LONGEST_SECONDS:
                self._began = now
            self._last_seen = now

    @property
    def is_on(self) -> bool:
        now = self._clock()
        return now - self._last_seen < _WITHIN_SECONDS and now - self._began < _LONGEST_SECONDS

    async def give_way(self) -> None:
        """Wait until a job may start."""
        async with self._turn:
            if self.is_on:
                await asyncio.sleep(_SECONDS_BETWEEN_JOBS)
