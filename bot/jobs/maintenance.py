"""Scheduled jobs that keep the service sound: missed deliveries and pruning."""

import asyncio
from asyncio import to_thread
from datetime import UTC, datetime, timedelta
from typing import Any

import structlog

from bot.github.errors import GitHubError, RateLimited, Unauthorized
from bot.jobs.job import Job
from bot.jobs.runtime import Runtime
from bot.store.activity.bookmarks import Bookmarks
from bot.store.activity.ledger import prune_commands
from bot.store.service import deliveries
from bot.store.service.related import prune_related

log = structlog.get_logger(__name__)

_REDELIVERY_WINDOW = timedelta(days=3)
# GitHub can be slow to list a delivery.
_OVERLAP = timedelta(minutes=10)
_MOST_REDELIVERIES = 500
# A refusal, as of a wrong secret, will be repeated. A service that was down may answer next time.
_ATTEMPTS_IF_REFUSED = 3
_ATTEMPTS_IF_DOWN = 10


async def redeliver(runtime: Runtime, job: Job) -> None:
    """GitHub never retries a delivery, so ask again for each that has failed since we last looked."""
    database, began = runtime.database, datetime.now(UTC)
    bookmarks, since = Bookmarks(database), began - _REDELIVERY_WINDOW
    if read := await to_thread(bookmarks.get, "deliveries"):
        since = max(since, read - _OVERLAP)
    attempts = await to_thread(deliveries.attempts_by_guid, database)
    latest = await _latest_attempts(runtime, since)
    missed = [each for each in latest if attempts.get(each["guid"], 0) < _most_attempts(each)]
    left = missed[_MOST_REDELIVERIES:]
    for delivery in missed[:_MOST_REDELIVERIES]:
        if not await _ask_again(runtime, delivery):
            left.append(delivery)
        guid = delivery["guid"]
        await to_thread(deliveries.note_attempts, database, guid, attempts.get(guid, 0) + 1)
        await asyncio.sleep(runtime.settings.dejabug_write_seconds)
    read_until = min([began, *(datetime.fromisoformat(each["delivered_at"]) for each in left)])
    await to_thread(bookmarks.put, "deliveries", read_until)


async def _latest_attempts(runtime: Runtime, since: datetime) -> list[dict[str, Any]]:
    """The latest attempt at each delivery, oldest first."""
    latest: dict[str, dict[str, Any]] = {}
    async for attempt in runtime.github.app.each("/app/hook/deliveries?per_page=100"):
        if datetime.fromisoformat(attempt["delivered_at"]) < since:
            break
        latest.setdefault(attempt["guid"], attempt)
    return list(reversed(latest.values()))


def _most_attempts(delivery: dict[str, Any]) -> int:
    """None for one that got through, or that never could."""
    status = delivery["status_code"]
    if 200 <= status < 300 or status in (400, 413):
        return 0
    return _ATTEMPTS_IF_REFUSED if 300 <= status < 500 else _ATTEMPTS_IF_DOWN


async def _ask_again(runtime: Runtime, delivery: dict[str, Any]) -> bool:
    path = "/app/hook/deliveries/{id}/attempts"
    try:
        await runtime.github.app.request("POST", path, repeatable=True, id=delivery["id"])
    except (RateLimited, Unauthorized):
        raise
    except GitHubError as error:
        log.warning("cannot be redelivered", delivery=delivery["guid"], error=str(error))
        return False
    log.info("asked for redelivery", delivery=delivery["guid"])
    return True


async def prune(runtime: Runtime, _job: Job) -> None:
    await to_thread(runtime.queue.prune, timedelta(days=runtime.settings.dejabug_keep_jobs_days))
    await to_thread(prune_commands, runtime.database)
    await to_thread(prune_related, runtime.store)
    await to_thread(deliveries.prune_attempts, runtime.database, datetime.now(UTC) - _REDELIVERY_WINDOW)
