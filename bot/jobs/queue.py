"""The stored jobs: adding, listing and deleting them. bot.jobs.worker runs them."""

import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

import sqlalchemy as sa
from dbos import DBOSClient, DBOSPortableJSONSerializer, EnqueueOptions, WorkflowStatus

from bot.files import InputError
from bot.jobs.job import Job
from bot.store import Store
from bot.store.database import Database, parse_url

APPLICATION = "dejabug"
WORKFLOW = "job"
# DBOS leaves a job to the application version that stored it. Ours checkpoint nothing, so any release can
# run any job, and all releases go by one version.
VERSION = "1"
SERIALIZER = DBOSPortableJSONSerializer()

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
_TIMEOUTS = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "tcp_user_timeout": "20000",
}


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


def with_timeouts(database_url: str) -> str:
    """Without them, a call to a PostgreSQL server that has vanished waits for a quarter of an hour."""
    url = parse_url(database_url)
    if url.get_backend_name() != "sqlite":
        url = url.set(query={**_TIMEOUTS, **url.query})
    return url.render_as_string(hide_password=False)


def _jobs_url(database_url: str) -> str:
    url = parse_url(database_url)
    if url.get_backend_name() != "sqlite":
        return with_timeouts(database_url)
    # SQLite has one writer to a file and no queue for it, so beside history a webhook could wait for seconds.
    history = Path(str(url.database))
    return str(url.set(database=str(history.with_stem(f"{history.stem}.jobs"))))


class Backlog:
    """Every call blocks, and raises SQLAlchemyError rather than waiting for a database that is down."""

    def __init__(self, database_url: str) -> None:
        self.url = _jobs_url(database_url)
        # A pool of its own, so that a webhook never waits for a connection that a job holds.
        self.database = Database(self.url)
        if self.database.is_sqlite:
            # The commit that fills the log copies it back, which is slow. Leave that to the workers' commits.
            sa.event.listen(
                self.database.engine,
                "connect",
                lambda new, _: new.execute("PRAGMA wal_autocheckpoint = 0").close(),
            )
        self._client = DBOSClient(
            system_database_url=self.url,
            application_name=APPLICATION,
            serializer=SERIALIZER,
            retry_connection_errors=False,
            lazy=True,
        )
        self._statuses = sa.table(
            "workflow_status",
            *map(sa.column, ("status", "queue_name", "created_at", "delay_until_epoch_ms")),
            schema=None if self.database.is_sqlite else "dbos",
        )

    def exists(self) -> bool:
        """Whether the service has ever run on this database."""
        # Connecting would create the file.
        if self.database.is_sqlite and not Path(str(self.database.url.database)).exists():
            return False
        return sa.inspect(self.database.engine).has_table(self._statuses.name, self._statuses.schema)

    def ping(self) -> None:
        with self.database.read() as connection:
            connection.execute(sa.select(self._statuses.c.status).limit(1))

    def add(self, jobs: Iterable[Job], delay: float = 0) -> None:
        """All of them or none."""
        with self.database.write() as connection:
            for job in jobs:
                options: EnqueueOptions = {
                    "workflow_name": WORKFLOW,
                    "workflow_id": job.new_id(),
                    "queue_name": job.queue,
                    "queue_partition_key": job.partition,
                    "app_version": VERSION,
                }
                if delay > 0:
                    options["delay_seconds"] = delay
                self._client.enqueue_in_transaction(
                    connection, options, job.model_dump(exclude_defaults=True)
                )

    def unfinished(self, *, failed_only: bool = False) -> list[StoredJob]:
        """Oldest first."""
        statuses = _FAILED if failed_only else list(STATES)
        return [_stored(row) for row in self._client.list_workflows(name=WORKFLOW, status=statuses)]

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
        columns = self._statuses.c
        due = sa.func.min(sa.func.coalesce(columns.delay_until_epoch_ms, columns.created_at))
        query = (
            sa.select(columns.queue_name, columns.status, sa.func.count(), due)
            .where(columns.status.in_(STATES))
            .group_by(columns.queue_name, columns.status)
        )
        with self.database.read() as connection:
            return [
                Depth(queue, STATES[status], count, max(0, time.time() - oldest / 1000))
                for queue, status, count, oldest in connection.execute(query)
            ]

    def holders(self) -> set[str]:
        """The replicas that have a job in hand."""
        running = self._client.list_workflows(status="PENDING", load_input=False, load_output=False)
        return {row.executor_id for row in running if row.executor_id}

    def close(self) -> None:
        self._client.destroy()
        self.database.engine.dispose()

    def _delete(
        self,
        workflow_id_prefix: str | None = None,
        status: list[str] | None = None,
        end_time: str | None = None,
    ) -> None:
        while rows := self._client.list_workflows(
            workflow_id_prefix=workflow_id_prefix,
            status=status,
            end_time=end_time,
            limit=_BATCH,
            load_input=False,
            load_output=False,
        ):
            self._client.delete_workflows([row.workflow_id for row in rows])


@contextmanager
def open_service(database_url: str) -> Iterator[tuple[Store, Backlog]]:
    """For a command that looks at a service's database. Raises InputError if it cannot."""
    with closing(Backlog(database_url)) as backlog:
        try:
            if not backlog.exists():
                name = parse_url(database_url).database
                raise InputError("DATABASE_URL", f"`dejabug serve` has not run on {name}")
            with closing(Store(database_url)) as store:
                yield store, backlog
        except sa.exc.DBAPIError as error:
            raise InputError("DATABASE_URL", str(error.orig).strip()) from None


def _stored(row: WorkflowStatus) -> StoredJob:
    assert row.input is not None
    error = str(row.error) if row.error else "the process died each time" if row.status in _FAILED else None
    return StoredJob(row.workflow_id, Job.model_validate(row.input["args"][0]), STATES[row.status], error)
