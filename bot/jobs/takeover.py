"""Taking over the jobs of a replica that stopped. DBOS can move them, but does not tell who has died."""

import asyncio
import time
import uuid
from datetime import timedelta

import sqlalchemy as sa
import structlog
from dbos import DBOS

from bot.jobs.metrics import TAKEOVERS
from bot.jobs.queue import JobQueue
from bot.store.database import Database
from bot.store.service import replicas

log = structlog.get_logger(__name__)

_BEATS = 6


class Heartbeat:
    """Tells the other replicas that this process is alive, and listens for theirs."""

    def __init__(self, database: Database, queue: JobQueue, takeover_seconds: float) -> None:
        self._database = database
        self._queue = queue
        self._seconds = takeover_seconds
        # SQLite serves one process. Under a fixed id, DBOS resumes its jobs as soon as it starts again.
        self.id = "local" if database.is_sqlite else uuid.uuid4().hex

    def beat(self) -> None:
        replicas.note_alive(self._database, self.id)

    def leave(self) -> None:
        """Let the others take what is left at once."""
        replicas.note_stopped(self._database, self.id)

    async def watch(self) -> None:
        patient_until = 0.0
        while True:
            try:
                await asyncio.to_thread(self.beat)
                if time.monotonic() >= patient_until:
                    await asyncio.to_thread(self._take_over)
            except sa.exc.SQLAlchemyError as error:
                log.warning("heartbeat failed", error=str(error))
                # No one could beat while the database was down, so silence proves nothing for a while.
                patient_until = time.monotonic() + self._seconds
            await asyncio.sleep(self._seconds / _BEATS)

    def _take_over(self) -> None:
        # Read first: a replica beats before it takes a job, so one that starts meanwhile is not missed.
        holders = self._queue.holders()
        alive = {self.id, *replicas.alive(self._database, timedelta(seconds=self._seconds))}
        if dead := sorted(holders - alive):
            jobs = len(DBOS.recover_workflows(dead))
            TAKEOVERS.inc(jobs)
            log.warning("took over", replicas=dead, jobs=jobs)
