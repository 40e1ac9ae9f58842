"""When an installation may next call GitHub. It is kept in the database, as GitHub's limits span replicas."""

import asyncio
import random
import time

import sqlalchemy as sa

from bot.jobs.job import Job, Later
from bot.store.database import Database, upsert
from bot.store.service_tables import paces

# With more writes than this in line, an installation's further jobs leave the workers to others.
_LONGEST_LINE = 3


class Pace:
    def __init__(self, database: Database, write_seconds: float) -> None:
        self._database = database
        self._write_seconds = write_seconds

    async def take_turn(self, installation: int) -> None:
        """Wait until it may write."""
        if self._write_seconds:
            next_write = await asyncio.to_thread(
                self._advance, installation, paces.c.next_write, time.time(), self._write_seconds
            )
            await asyncio.sleep(next_write - self._write_seconds - time.time())

    async def pause(self, installation: int, seconds: float) -> None:
        """GitHub has told it to wait."""
        await asyncio.to_thread(self._advance, installation, paces.c.paused_until, time.time() + seconds, 0)

    def check(self, job: Job) -> None:
        """Raises Later if the job would only wait. Blocks."""
        with self._database.read() as connection:
            pace = connection.execute(
                paces.select().where(paces.c.installation_id == job.installation)
            ).first()
        if pace is None:
            return
        if (paused := pace.paused_until - time.time()) > 0:
            raise Later("GitHub's rate limit was reached", paused)
        if job.number and (line := pace.next_write - time.time()) > _LONGEST_LINE * self._write_seconds:
            raise Later("other writes are in line", random.uniform(line / 2, line + min(job.age / 2, 60)))

    def _advance(self, installation: int, column: sa.Column[float], at_least: float, plus: float) -> float:
        later = sa.case((column > at_least, column), else_=at_least) + plus
        advance = paces.update().where(paces.c.installation_id == installation).values({column: later})
        with self._database.write() as connection:
            upsert(connection, paces, [{"installation_id": installation}])
            return float(connection.execute(advance.returning(column)).scalar_one())
