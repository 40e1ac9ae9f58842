"""Deleting what we stored of an installation, a repository, an issue or a comment that is gone."""

from asyncio import to_thread
from contextlib import suppress

import structlog

from bot.jobs.job import Job
from bot.jobs.runtime import Runtime
from bot.store.conduct_tables import commands, of_issue
from bot.store.repositories import UnknownRepository

log = structlog.get_logger(__name__)


async def forget(runtime: Runtime, job: Job) -> None:
    """The smallest thing that the job names. It needs nothing from GitHub."""
    await to_thread(_forget, runtime, job)
    log.info("forgotten", scope=job.scope)


def _forget(runtime: Runtime, job: Job) -> None:
    store = runtime.store
    with suppress(UnknownRepository):
        if job.comment:
            store.threads.delete_comment(job.repo, job.comment)
            given = of_issue(commands, job.repo, job.number) & (commands.c.comment_id == job.comment)
            with store.database.write() as connection:
                connection.execute(commands.delete().where(given))
        elif job.number:
            store.threads.delete(job.repo, job.number)
            runtime.ledger.forget(job.repo, job.number)
        elif job.repo:
            store.repositories.delete(job.repo, job.installation)
        else:
            store.installations.delete(job.installation)
    if store.database.is_sqlite:
        # Until then, the write-ahead log still holds the deleted text.
        with store.database.read() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
    # Last, because this job's own record is among them.
    runtime.backlog.erase(job.scope)
