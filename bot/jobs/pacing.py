"""When an installation may next call GitHub. It is kept in the database, as GitHub's limits span replicas."""

import asyncio
import random
import time

from bot.jobs.job import Job, Later
from bot.store.database import Database
from bot.store.service import pacing

# With more writes than this in line, an installation's further jobs leave the workers to others.
_LONGEST_LINE = 3
# A worker waits for one write at a time, so only a clock that was set back makes a line this long.
_IMPOSSIBLE_LINE = 64


class Pace:
    def __init__(self, database: Database, write_seconds: float) -> None:
        self._database = database
        self._write_seconds = write_seconds
        self._impossible_seconds = _IMPOSSIBLE_LINE * write_seconds

    async def take_turn(self, installation: int) -> None:
        """Wait until it may write."""
        if self._write_seconds:
            now, line = time.time(), (self._write_seconds, self._impossible_seconds)
            seconds = await asyncio.to_thread(pacing.reserve_write, self._database, installation, now, *line)
            await asyncio.sleep(seconds - abs(time.time() - now))

    async def pause(self, installation: int, seconds: float) -> None:
        """GitHub has told it to wait."""
        await asyncio.to_thread(pacing.pause, self._database, installation, time.time(), seconds)

    def check(self, job: Job) -> None:
        """Raises Later if the job would only wait. Blocks."""
        paused, line = pacing.waits(self._database, job.installation, time.time())
        if paused > 0:
            raise Later("GitHub's rate limit was reached", paused)
        if job.queue == "issues" and _LONGEST_LINE * self._write_seconds < line <= self._impossible_seconds:
            raise Later("other writes are in line", random.uniform(line / 2, line + min(job.age / 2, 60)))
