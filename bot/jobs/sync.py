"""Importing and catching up, a slice to a job, so that repositories take turns."""

from asyncio import to_thread
from contextlib import suppress
from datetime import UTC, datetime

import structlog

from bot.apply.configs import fetch_config
from bot.apply.events import Urgency
from bot.apply.watched_repo import LATEST_TRIAGE
from bot.files import InputError
from bot.github.errors import RateLimited
from bot.github.repo import RemoteRepo
from bot.github.sync import sync_slice
from bot.jobs.installations import ensure_repository, locate, review_installation
from bot.jobs.issues import find_follow_ups
from bot.jobs.job import Dropped, Job
from bot.jobs.ownership import claim_database
from bot.jobs.related import find_public, use_related
from bot.jobs.runtime import Runtime
from bot.store.service.related import kept_for

log = structlog.get_logger(__name__)

_PAGES = 10
# The shares of the hourly quota that a sync, and an event that can wait, leave to new issues.
_RESERVED_QUOTA = 0.2
_RESERVED_BY_UPDATES = 0.5


async def catch_up(runtime: Runtime, job: Job) -> None:
    """Make up for events that never came: for one installation, or for all."""
    if job.installation:
        await review_installation(runtime, job)
        related = await to_thread(kept_for, runtime.database, job.installation)
        await runtime.add([job.then("sync_related", repo_id) for repo_id in related])
        return
    await claim_database(runtime.database, runtime.github, runtime.settings.app_id())
    known = {installation.id for installation in await to_thread(runtime.store.installations.all)}
    listed = {data["id"] async for data in runtime.github.app.each("/app/installations?per_page=100")}
    await runtime.add([job.then("catch_up", installation=each) for each in sorted(known | listed)])


async def sync(runtime: Runtime, job: Job) -> None:
    # Each label and release event asks for a sync, and the last of them covers the rest.
    if await to_thread(runtime.queue.holds, job, due=True):
        raise Dropped("another sync follows")
    runtime.github.installation(job.installation).limits.check(_RESERVED_QUOTA)
    stored = await ensure_repository(runtime, job)
    remote = await locate(runtime, job, stored)
    if not await _slice(runtime, job, remote):
        return
    since = max(stored.added_at, datetime.now(UTC) - LATEST_TRIAGE)
    missed = await to_thread(runtime.ledger(job.repo).unmet, since)
    await runtime.add([job.then("issue", job.repo, number) for number in missed])
    if stored.imported_at is None:
        await runtime.add([job.then("recover", job.repo)])
        log.info("imported", repository=remote.facts.name)
        # So that they are there when the first issue needs them.
        with suppress(InputError):
            await use_related(runtime, job, remote, await fetch_config(remote))


async def spare_quota(runtime: Runtime, job: Job) -> None:
    """Before an event that can wait. Where quota is short it raises, and a sync fetches the change."""
    try:
        runtime.github.installation(job.installation).limits.check(_RESERVED_BY_UPDATES)
    except RateLimited as limit:
        # It reads a hundred changed issues with one request.
        later = job.then("sync", job.repo)
        if not await to_thread(runtime.queue.holds, later):
            await to_thread(runtime.queue.add, [later], limit.seconds)
        entry = await to_thread(runtime.ledger(job.repo).get, job.number)
        if entry and job.urgency is Urgency.LOW:
            raise
        raise Dropped("quota is short, so a sync will fetch the change") from None


async def sync_related(runtime: Runtime, job: Job) -> None:
    stored = await to_thread(runtime.store.repositories.get, job.repo)
    remote = stored and await find_public(runtime, job, stored.name)
    if not remote or remote.id != job.repo:
        raise Dropped("the related repository is gone or private")
    await _slice(runtime, job, remote)


async def digest(runtime: Runtime, job: Job) -> None:
    """Read what a sync brought, or an upgrade made stale, before an issue is waiting for it.

    Without a repository it is for all. It asks nothing of GitHub, so those that are paused are masked too.
    """
    if not job.repo:
        stored = await to_thread(runtime.store.repositories.all)
        await _add_once(
            runtime, *(job.then("digest", repo.id, installation=repo.installation_id or 0) for repo in stored)
        )
    elif await runtime.ranking.prepare(job.repo):
        await _add_once(runtime, job.then("digest", job.repo))
    else:
        await find_follow_ups(runtime, job)
        await embed(runtime, job)


async def embed(runtime: Runtime, job: Job) -> None:
    if await to_thread(runtime.ranking.histories.embed, job.repo):
        await _add_once(runtime, job.then("embed", job.repo))


async def _add_once(runtime: Runtime, *jobs: Job) -> None:
    """One that has yet to start will do the same work, so restarts and syncs pile none up."""
    await runtime.add([job for job in jobs if not await to_thread(runtime.queue.holds, job, due=True)])


async def _slice(runtime: Runtime, job: Job, remote: RemoteRepo) -> bool:
    current = await sync_slice(runtime.store, remote, _PAGES, _RESERVED_QUOTA)
    if current:
        await _add_once(runtime, job.then("digest", job.repo))
    else:
        await runtime.add([job.then(job.kind, job.repo)])
    return current
