"""Released names of the service whose code has been renamed."""

from collections.abc import Callable

from bot.jobs.backpressure import Backpressure
from bot.jobs.batch_writer import BatchWriter
from bot.jobs.history_threads import HistoryThreads
from bot.jobs.installations import ensure_repository
from bot.jobs.job import QueueName
from bot.jobs.queue import JobQueue
from bot.jobs.takeover import Heartbeat
from bot.store import database as _database
from bot.store.database import Database

Backlog = JobQueue
Ranking = HistoryThreads
Rush = Backpressure
meet = ensure_repository


def with_timeouts(database_url: str) -> str:
    return _database.with_timeouts(database_url)


class Intake(BatchWriter):
    def __init__(self, backlog: JobQueue, wake: Callable[[QueueName], None]) -> None:
        super().__init__(backlog, wake)


class Replica(Heartbeat):
    def __init__(self, database: Database, backlog: JobQueue, takeover_seconds: float) -> None:
        super().__init__(database, backlog, takeover_seconds)
