"""Scheduled jobs that keep the service sound: missed deliveries, reactions and pruning."""

import asyncio
from asyncio import to_thread
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa
import structlog

from bot.github.errors import Invalid, NotFound
from bot.jobs.commands import prune_commands
from bot.jobs.installations import locate, meet
from bot.jobs.job import Job
from bot.jobs.related import prune_related
from bot.jobs.runtime import Runtime
from bot.store.database import Database, upsert
from bot.store.feedback import comments_to_poll, note_reactions
from bot.store.service_tables import bookmarks

log = structlog.get_logger(__name__)

_REDELIVERY_WINDOW = timedelta(days=3)
# GitHub can be slow to list a delivery.
_OVERLAP = timedelta(minutes=10)
_MOST_REDELIVERIES = 500
_POLLED_COMMENTS = 100
_RESERVED_QUOTA = 0.5


async def redeliver(runtime: Runtime, job: Job) -> None:
    """GitHub never retries a delivery, so ask again for each that has failed since we last looked."""
    began, app = datetime.now(UTC), runtime.github.app
    since = max(began - _REDELIVERY_WINDOW, await to_thread(_bookmark, runtime.database) - _OVERLAP)
    seen, missed = set(), []
    # Newest first, so the first attempt that we see of a delivery is its latest.
    async for attempt in app.each("/app/hook/deliveries?per_page=100"):
        if datetime.fromisoformat(attempt["delivered_at"]) < since:
            break
        status = attempt["status_code"]
        if attempt["guid"] not in seen and not 200 <= status < 300 and status not in (400, 413):
            missed.append(attempt)
        seen.add(attempt["guid"])
    for attempt in missed[::-1][:_MOST_REDELIVERIES]:
        try:
            await app.request("POST", "/app/hook/deliveries/{id}/attempts", repeatable=True, id=attempt["id"])
            log.info("asked for redelivery", delivery=attempt["guid"])
        except (Invalid, NotFound) as error:
            log.warning("cannot be redelivered", delivery=attempt["guid"], error=str(error))
        await asyncio.sleep(runtime.settings.dejabug_write_seconds)
    if len(missed) > _MOST_REDELIVERIES:
        began = datetime.fromisoformat(missed[-_MOST_REDELIVERIES - 1]["delivered_at"])
    await to_thread(_set_bookmark, runtime.database, began)


async def count_reactions(runtime: Runtime, job: Job) -> None:
    remote = await locate(runtime, job, await meet(runtime, job))
    for number, comment_id in await to_thread(comments_to_poll, runtime.database, job.repo, _POLLED_COMMENTS):
        remote.client.limits.check(_RESERVED_QUOTA)
        try:
            comment = await remote.get("/issues/comments/{id}", id=comment_id)
        except NotFound:
            comment = None
            await runtime.add([job.then("issue", job.repo, number)])
        await to_thread(note_reactions, runtime.database, job.repo, number, comment)


async def prune(runtime: Runtime, _job: Job) -> None:
    await to_thread(runtime.backlog.prune, timedelta(days=runtime.settings.dejabug_keep_jobs_days))
    await to_thread(prune_commands, runtime.database)
    await to_thread(prune_related, runtime.store)


def _bookmark(database: Database) -> datetime:
    with database.read() as connection:
        at = connection.scalar(sa.select(bookmarks.c.at).where(bookmarks.c.name == "deliveries"))
    return at or datetime.fromtimestamp(0, UTC)


def _set_bookmark(database: Database, at: datetime) -> None:
    with database.write() as connection:
        upsert(connection, bookmarks, [{"name": "deliveries", "at": at}])
