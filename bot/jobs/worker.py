"""Running the stored jobs with DBOS.

A run is one workflow with no steps: every job is safe to repeat from its start. A job that must wait or try
again stores a delayed copy of itself and ends, so that it holds neither a worker nor its issue meanwhile.

DBOS keeps the work fair. It picks among a queue's partitions at random, and runs one job at a time in each,
in order of priority. So a new issue passes the events that can wait, and no repository holds all the workers.
"""

import asyncio
import contextvars
import logging
import math
import random
import time
import uuid
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from functools import partial
from typing import Any

import sqlalchemy as sa
import structlog
from dbos import DBOS
from tenacity import AsyncRetrying, retry_if_exception_type, wait_fixed

from bot.apply.watched_repo import NotYet
from bot.jobs.job import Dropped, Job, Kind, QueueName, Unconfirmed
from bot.jobs.metrics import JOBS, TAKEOVERS
from bot.jobs.queue import APPLICATION, SERIALIZER, VERSION, WORKFLOW, JobQueue
from bot.settings.service import Settings
from bot.store.database import Database
from bot.store.service import replicas

log = structlog.get_logger(__name__)

DATABASE_DOWN = (sa.exc.OperationalError, sa.exc.InterfaceError, sa.exc.TimeoutError)

# Python runs one thread at a time, so more indexing would only slow the answers to webhooks.
_WORKERS: Mapping[QueueName, int] = {"issues": 12, "history": 4, "indexing": 1, "upkeep": 4}
# Only for jobs that another replica stored, or whose delay ran out: our own wake the queue.
_POLL_SECONDS = 0.5
_LONGEST_RUN = 20 * 60
_LONGEST_DELAY = 3600
_LONGEST_WAIT = 24 * 3600
_CRASHES = 10
# With the store's four and the queue's two, a replica opens at most ten. docs/operating.md relies on that.
_CONNECTIONS = 4

_BEATS = 6


class JobFailed(Exception):
    """Kept in the job's record, so it names the error but holds none of its text."""


class Worker:
    """DBOS is global to a process, so there can be only one."""

    _queue: JobQueue
    _run: Callable[[Job], Awaitable[None]]

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._working = False
        self._running: Counter[QueueName] = Counter()
        dbos_log = logging.getLogger("dbos")
        dbos_log.addHandler(logging.NullHandler())  # Or it adds a plain-text handler of its own.
        dbos_log.addFilter(_is_news)

        @DBOS.workflow(name=WORKFLOW, max_recovery_attempts=_CRASHES)
        async def run_job(fields: dict[str, Any]) -> None:
            await _outside_workflow(self._attempt(DBOS.workflow_id or "", Job.model_validate(fields)))

        @DBOS.workflow(name="tick")
        async def tick(_at: datetime, kind: Kind) -> None:
            await _outside_workflow(self._store(Job(kind=kind)))

        self._tick = tick

    async def start(
        self,
        queue: JobQueue,
        run: Callable[[Job], Awaitable[None]],
        replica_id: str,
        schedules: Mapping[Kind, str],
    ) -> None:
        """Take jobs from now on, and store one of each kind in `schedules` at its cron times."""
        self._queue, self._run = queue, run
        DBOS(
            config={
                "name": APPLICATION,
                "application_version": VERSION,
                "executor_id": replica_id,
                "system_database_url": queue.url,
                "serializer": SERIALIZER,
                "use_listen_notify": False,
                "sys_db_pool_size": _CONNECTIONS,
                "log_level": "WARNING",
            }
        )
        DBOS.launch()
        for name, workers in _WORKERS.items():
            await DBOS.register_queue_async(
                name, worker_concurrency=workers, partition_concurrency=1, polling_interval_sec=_POLL_SECONDS
            )
        await DBOS.apply_schedules_async(
            [
                {"schedule_name": kind, "workflow_fn": self._tick, "schedule": cron, "context": kind}
                for kind, cron in schedules.items()
            ]
        )
        self._working = True

    def wake(self, queue: QueueName) -> None:
        if self._working and self._running[queue] < _WORKERS[queue]:
            DBOS.wake_queue(queue)

    def abandon(self) -> None:
        """Undo a start that failed."""
        self._working = False
        DBOS.destroy()
        # DBOS lends the event loop its own threads, and has now stopped them.
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor())

    async def drain(self) -> None:
        """Take no more jobs, and give those in hand time to finish."""
        self._working = False
        seconds = math.ceil(self._settings.dejabug_drain_seconds)
        loop = asyncio.get_running_loop()
        with ThreadPoolExecutor(1) as thread:
            await loop.run_in_executor(thread, partial(DBOS.destroy, workflow_completion_timeout_sec=seconds))

    async def _attempt(self, job_id: str, job: Job) -> None:
        keys = job.model_dump(include={"delivery", "installation", "repo", "number"}, exclude_defaults=True)
        structlog.contextvars.bind_contextvars(job=job.kind, **keys)
        job = job.model_copy(update={"received": time.time() - job.age})  # Never in the future.
        self._running[job.queue] += 1
        try:
            # Or it could run beside another job about the same issue.
            if await asyncio.to_thread(self._queue.is_misfiled, job_id, job):
                return await self._store(job)
            async with asyncio.timeout(_LONGEST_RUN):
                await self._run(job)
            JOBS.labels(job.kind, "done").inc()
        except Dropped as dropped:
            await self._drop(job, dropped)
        except NotYet as wait:
            await self._put_off(job, wait)
        except DATABASE_DOWN as error:
            log.warning("database failed", error=str(error))
            await self._put_off(job, NotYet("the database is down", self._settings.dejabug_retry_seconds))
        except Exception as error:
            await self._try_again(job, error)
        finally:
            self._running[job.queue] -= 1
            # Once DBOS has recorded the end of this run, there is room for the next.
            asyncio.get_running_loop().call_later(0.02, self.wake, job.queue)

    async def _drop(self, job: Job, dropped: Dropped) -> None:
        if isinstance(dropped, Unconfirmed) and job.failures + 1 < self._settings.dejabug_tries:
            log.info("job will ask again", reason=str(dropped))
            await self._store_next_try(job)
        else:
            JOBS.labels(job.kind, "dropped").inc()
            log.info("job dropped", reason=str(dropped))

    async def _put_off(self, job: Job, wait: NotYet) -> None:
        if job.age > _LONGEST_WAIT:
            raise _failed(job, f"waited for a day: {wait}")
        JOBS.labels(job.kind, "put_off").inc()
        log.info("job put off", reason=str(wait), seconds=round(wait.seconds, 1))
        await self._store(job, wait.seconds)

    async def _try_again(self, job: Job, error: Exception) -> None:
        failures = job.failures + 1
        status = getattr(error, "status_code", None)
        name = f"{type(error).__name__} {status:d}" if status else type(error).__name__
        expected = status or isinstance(error, OSError)
        log.warning(
            "try failed", error=f"{name}: {error}", failures=failures, exc_info=not expected and error
        )
        if failures >= self._settings.dejabug_tries:
            raise _failed(job, name) from None
        await self._store_next_try(job)

    async def _store_next_try(self, job: Job) -> None:
        JOBS.labels(job.kind, "retried").inc()
        delay = min(self._settings.dejabug_retry_seconds * 2**job.failures, _LONGEST_DELAY)
        again = job.model_copy(update={"failures": job.failures + 1})
        await self._store(again, delay * random.uniform(1, 1.25))

    async def _store(self, job: Job, delay: float = 0) -> None:
        """Waits out a database that is down: to give up here would lose the job."""
        retrying = AsyncRetrying(retry=retry_if_exception_type(DATABASE_DOWN), wait=wait_fixed(1))
        await retrying(asyncio.to_thread, self._queue.add, [job], delay)


async def _outside_workflow(work: Coroutine[Any, Any, None]) -> None:
    """Inside one, DBOS would checkpoint our calls to it, and replay their results after a crash."""
    await asyncio.create_task(work, context=contextvars.Context())


def _is_news(record: logging.LogRecord) -> bool:
    """DBOS reports a failed job, which we have logged, and one that erased its own record, as it should."""
    message = record.getMessage()
    return "in asynchronous workflow" not in message and "outcome was not recorded" not in message


def _failed(job: Job, cause: str) -> JobFailed:
    JOBS.labels(job.kind, "failed").inc()
    log.error("job failed", error=cause, remedy="see `dejabug jobs list`")
    return JobFailed(cause)


class Heartbeat:
    """Tells the other replicas that this process is alive, and takes over the jobs of one that falls silent.

    DBOS can move them, but does not tell who has died.
    """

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
