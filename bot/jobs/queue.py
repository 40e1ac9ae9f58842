"""The stored jobs: adding, listing and deleting them. bot.jobs.worker runs them."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from dbos import DBOSClient, DBOSPortableJSONSerializer, EnqueueOptions, WorkflowStatus

from bot.files import InputError
from bot.jobs.job import LOW_PRIORITY, Job, QueueName
from bot.store import Store
from bot.store.clock import latest_credible
from bot.store.database import Database, leave_checkpoints_to_others, parse_url, with_timeouts

APPLICATION = "dejabug"
WORKFLOW = "job"
SCHEMA = "dbos"
# DBOS leaves a job to the application version that stored it. Ours checkpoint nothing, so any release can
# run any job, and all releases go by one version.
VERSION = "1"
SERIALIZER = DBOSPortableJSONSerializer()

# Metrics count the jobs that can wait apart, so that a sweep of old issues sets off no alert.
UPDATES = "updates"
KEEP_FAILED = timedelta(days=30)

STATES = {
    "ENQUEUED": "queued",
    "DELAYED": "waiting",
    "PENDING": "running",
    "ERROR": "failed",
    "MAX_RECOVERY_ATTEMPTS_EXCEEDED": "failed",
}
_FAILED = [status for status, state in STATES.items() if state == "failed"]
_BATCH = 500


@dataclass(frozen=True, slots=True)
class StoredJob:
    id: str
    job: Job
    state: str
    error: str | None


@dataclass(frozen=True, slots=True)
class Depth:
    queue: str
    state: str
    jobs: int
    oldest_seconds: float


def _jobs_url(database_url: str) -> str:
    url = parse_url(database_url)
    if url.get_backend_name() != "sqlite":
        return with_timeouts(database_url)
    # SQLite has one writer to a file and no queue for it, so beside history a webhook could wait for seconds.
    history = Path(str(url.database))
    return str(url.set(database=str(history.with_stem(f"{history.stem}.jobs"))))


class JobQueue:
    """Every call blocks, and raises SQLAlchemyError rather than waiting for a database that is down."""

    def __init__(self, database_url: str) -> None:
        self.url = _jobs_url(database_url)
        # A pool of its own, so that a webhook never waits for a connection that a job holds.
        self.database = Database(self.url, connections=1)
        leave_checkpoints_to_others(self.database)
        self._client = DBOSClient(
            system_database_url=self.url,
            application_name=APPLICATION,
            serializer=SERIALIZER,
            retry_connection_errors=False,
            system_database_pool_size=1,
            lazy=True,
        )

    def exists(self) -> bool:
        """Whether the service has ever run on this database."""
        if self.database.is_sqlite:
            # Connecting would create the file.
            return Path(str(self.database.url.database)).exists()
        return sa.inspect(self.database.engine).has_schema(SCHEMA)

    def ping(self) -> None:
        self._list(status="PENDING", limit=1)

    def add(self, jobs: Iterable[Job], delay: float = 0) -> None:
        """All of them or none."""
        with self.database.write() as connection:
            for job in jobs:
                options: EnqueueOptions = {
                    "workflow_name": WORKFLOW,
                    "workflow_id": job.new_id(),
                    "queue_name": job.queue,
                    "queue_partition_key": job.partition,
                    "priority": job.priority,
                    "app_version": VERSION,
                }
                if delay > 0:
                    options["delay_seconds"] = delay
                self._client.enqueue_in_transaction(
                    connection, options, job.model_dump(mode="json", exclude_defaults=True)
                )

    def unfinished(self, *, failed_only: bool = False) -> list[StoredJob]:
        """Oldest first."""
        statuses = _FAILED if failed_only else list(STATES)
        return [_stored(row) for row in self._client.list_workflows(name=WORKFLOW, status=statuses)]

    def holds(self, job: Job, *, due: bool = False) -> bool:
        """Whether a job of this kind and scope has yet to start. With `due`, delayed ones do not count."""
        statuses = ["ENQUEUED"] if due else ["ENQUEUED", "DELAYED"]
        prefix = f"{job.scope}{job.kind}-"
        return bool(self._list(queue_name=job.queue, workflow_id_prefix=prefix, status=statuses, limit=1))

    def is_misfiled(self, job_id: str, job: Job) -> bool:
        """Whether an earlier release stored it in another partition than this one would."""
        return any(row.queue_partition_key != job.partition for row in self._list(workflow_ids=[job_id]))

    def rewind_delays(self) -> None:
        """As `rewind_waits`, for the delays that DBOS keeps."""
        for row in self._list(status="DELAYED", start_time=latest_credible().isoformat()):
            if (delay_ms := (row.delay_until_epoch_ms or 0) - (row.created_at or 0)) > 0:
                self._client.set_workflow_delay(row.workflow_id, delay_seconds=delay_ms / 1000)

    def retry(self, failed: StoredJob) -> None:
        self.add([failed.job.model_copy(update={"failures": 0, "received": time.time()})])
        self._client.delete_workflow(failed.id)

    def erase(self, scope: str) -> None:
        """Delete the jobs in `scope`, whatever their state."""
        self._delete(workflow_id_prefix=scope)

    def prune(self, keep: timedelta) -> None:
        now = datetime.now(UTC)
        self._delete(status=["SUCCESS", "CANCELLED"], end_time=(now - keep).isoformat())
        self._delete(status=_FAILED, end_time=(now - max(keep, KEEP_FAILED)).isoformat())

    def depths(self) -> list[Depth]:
        due_times = defaultdict(list)
        for row in self._list(status=list(STATES)):
            due = row.delay_until_epoch_ms or row.created_at or 0
            queue = UPDATES if row.priority == LOW_PRIORITY else row.queue_name or ""
            due_times[queue, STATES[row.status]].append(due)
        return [
            Depth(queue, state, len(times), max(0, time.time() - min(times) / 1000))
            for (queue, state), times in due_times.items()
        ]

    def holders(self) -> set[str]:
        """The replicas that have a job in hand."""
        running = self._list(status="PENDING")
        return {row.executor_id for row in running if row.executor_id}

    def close(self) -> None:
        self._client.destroy()
        self.database.engine.dispose()

    def _list(self, **filters: Any) -> list[WorkflowStatus]:
        return self._client.list_workflows(load_input=False, load_output=False, **filters)

    def _delete(self, **filters: Any) -> None:
        while rows := self._list(limit=_BATCH, **filters):
            self._client.delete_workflows([row.workflow_id for row in rows])


@contextmanager
def open_service(database_url: str) -> Iterator[tuple[Store, JobQueue]]:
    """For a command that looks at a service's database. Raises InputError if it cannot."""
    with closing(JobQueue(database_url)) as queue:
        try:
            if not queue.exists():
                name = parse_url(database_url).database
                raise InputError("DATABASE_URL", f"`dejabug serve` has not run on {name}")
            with closing(Store(database_url)) as store:
                yield store, queue
        except sa.exc.DBAPIError as error:
            raise InputError("DATABASE_URL", str(error.orig).strip()) from None


def _stored(row: WorkflowStatus) -> StoredJob:
    assert row.input is not None
    error = str(row.error) if row.error else "the process died each time" if row.status in _FAILED else None
    return StoredJob(row.workflow_id, Job.model_validate(row.input["args"][0]), STATES[row.status], error)


class BatchWriter:
    """Stores new jobs quickly, however busy the workers are.

    One thread writes, and all the jobs that arrive during a commit share the next.
    """

    def __init__(self, queue: JobQueue, wake: Callable[[QueueName], None]) -> None:
        self._queue = queue
        self._wake = wake
        self._thread = ThreadPoolExecutor(1, "batch-writer")
        self._turn = asyncio.Lock()
        self._next: tuple[list[Job], asyncio.Task[None]] | None = None

    async def add(self, jobs: Sequence[Job]) -> None:
        """Returns once they are durable. Raises SQLAlchemyError if they may not be."""
        if not jobs:
            return
        if self._next is None:
            batch: list[Job] = []
            self._next = batch, asyncio.create_task(self._commit(batch))
        batch, committed = self._next
        batch.extend(jobs)
        await asyncio.shield(committed)

    async def _commit(self, batch: list[Job]) -> None:
        async with self._turn:
            self._next = None
            await asyncio.get_running_loop().run_in_executor(self._thread, self._queue.add, batch)
        for queue in {job.queue for job in batch}:
            self._wake(queue)
