"""Taking over the jobs of a replica that stopped. DBOS can move them, but does not tell who has died."""

import asyncio
import time
import uuid
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa
import structlog
from dbos import DBOS

from bot.jobs.metrics import TAKEOVERS
from bot.jobs.queue import Backlog
from bot.store.database import Database, upsert
from bot.store.service_tables import replicas

log = structlog.get_logger(__name__)

_BEATS = 6


class Replica:
    """This process, as the others see it."""

    def __init__(self, database: Database, backlog: Backlog, takeover_seconds: float) -> None:
        self._database = database
        self._backlog = backlog
        self._seconds = takeover_seconds
        # SQLite serves one process. Under a fixed id, DBOS resumes its jobs as soon as it starts again.
        self.id = "local" if database.is_sqlite else uuid.uuid4().hex

    def beat(self) -> None:
        with self._database.write() as connection:
            upsert(connection, replicas, [{"id": self.id, "seen_at": datetime.now(UTC)}])

    def leave(self) -> None:
        """Let the others take what is left at once."""
        with self._database.write() as connection:
            connection.execute(replicas.delete().where(replicas.c.id == self.id))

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
        holders = self._backlog.holders()
        silent = replicas.c.seen_at < datetime.now(UTC) - timedelta(seconds=self._seconds)
        with self._database.write() as connection:
            connection.execute(replicas.delete().where(silent))
            alive = {self.id, *connection.scalars(sa.select(replicas.c.id))}
        if dead := sorted(holders - alive):
            jobs = len(DBOS.recover_workflows(dead))
            TAKEOVERS.inc(jobs)
            log.warning("took over", replicas=dead, jobs=jobs)
