"""Holding jobs back: to keep GitHub's rate limits, and to keep answering webhooks during a burst."""

import asyncio
import random
import time
from collections import deque
from collections.abc import Callable

from bot.apply.watched_repo import NotYet
from bot.jobs.job import Job
from bot.store.database import Database
from bot.store.service import replicas

# With more writes than this in line, an installation's further jobs leave the workers to others.
_LONGEST_LINE = 3

# Over ten a second is more than one process can triage, so most of them will wait anyway.
_DELIVERIES = 4
_WITHIN_SECONDS = 0.27
# Answers stay quick while jobs take about a third of a core.
_SECONDS_BETWEEN_JOBS = 0.4
# A burst that lasts is the ordinary load, and the queue must not fall behind for it.
_LONGEST_SECONDS = 60


class Throttle:
    """When an installation may next call GitHub. It is kept in the database, as the limits span replicas."""

    def __init__(self, database: Database, write_seconds: float) -> None:
        self._database = database
        self._write_seconds = write_seconds

    async def take_turn(self, installation: int) -> None:
        """Wait until it may write."""
        if self._write_seconds:
            now, gap = time.time(), self._write_seconds
            seconds = await asyncio.to_thread(replicas.reserve_write, self._database, installation, now, gap)
            await asyncio.sleep(seconds - abs(time.time() - now))

    async def pause(self, installation: int, seconds: float) -> None:
        """GitHub has told it to wait."""
        await asyncio.to_thread(replicas.pause, self._database, installation, time.time(), seconds)

    def check(self, job: Job) -> None:
        """Raises NotYet if the job would only wait. Blocks."""
        paused, line = replicas.waits(self._database, job.installation, time.time())
        if paused > 0:
            raise NotYet("GitHub's rate limit was reached", paused)
        if job.queue == "issues" and line > _LONGEST_LINE * self._write_seconds:
            raise NotYet("other writes are in line", random.uniform(line / 2, line + min(job.age / 2, 60)))


class Backpressure:
    """During a burst of webhooks, jobs give way: they share one interpreter with the code that answers."""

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
