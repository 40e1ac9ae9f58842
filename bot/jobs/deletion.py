"""Deleting what we stored of an installation, a repository, an issue or a comment that is gone.

An installation or a repository is erased only on GitHub's clear and repeated word: a signed event that the
API confirms, or three days of absence.
"""

from asyncio import to_thread
from contextlib import suppress
from datetime import timedelta

import structlog

from bot.jobs.job import Job
from bot.jobs.runtime import Runtime
from bot.store.database import empty_log
from bot.store.tracker.repositories import UnknownRepository

log = structlog.get_logger(__name__)

_LONGEST_ABSENCE = timedelta(days=3)


async def note_absence(runtime: Runtime, job: Job) -> None:
    """GitHub does not show the job's repository, or without one its installation, and has not said why."""
    absences = runtime.absent_repositories if job.repo else runtime.absent_installations
    absent_for = await to_thread(absences.note, job.repo or job.installation)
    if absent_for >= _LONGEST_ABSENCE:
        await forget(runtime, job)
    else:
        hours = round((_LONGEST_ABSENCE - absent_for) / timedelta(hours=1))
        log.warning("paused while GitHub does not show it", scope=job.scope, erased_in_hours=hours)


async def forget(runtime: Runtime, job: Job) -> None:
    """The smallest thing that the job names. It needs nothing from GitHub."""
    await to_thread(_forget, runtime, job)
    if job.number and not job.comment:  # A deleted comment's event has a job that finds our quotes of it.
        resting = dict(await to_thread(runtime.ledger(job.repo).grounds.resting_on, job.repo, job.number))
        await runtime.add(
            [job.then("follow_up", repo, each, installation=owner) for owner, repo, each in resting]
        )
    # Last, because this job's own record is among them.
    await to_thread(runtime.queue.erase, job.scope)
    log.info("forgotten", scope=job.scope)


def _forget(runtime: Runtime, job: Job) -> None:
    store = runtime.store
    with suppress(UnknownRepository):
        if job.comment:
            store.threads.delete_comment(job.repo, job.comment)
            runtime.ledger(job.repo).forget_command(job.number, job.comment)
        elif job.number:
            store.threads.delete(job.repo, job.number)
            if job.moved_to:
                repo_id, number = job.moved_to
                runtime.ledger(repo_id).move_here((job.repo, job.number), number)
            runtime.ledger(job.repo).forget(job.number)
        elif job.repo:
            store.repositories.delete(job.repo, job.installation)
        else:
            store.installations.delete(job.installation)
    empty_log(store.database)
