"""Letting events that can wait into the issues' queue, a few at a time, so that a new issue goes first.

DBOS picks among a queue's issues at random, and keeps an issue to one job at a time only within a queue. So
these events wait in a queue of their own, and their work is still done in the issues'.
"""

import asyncio
import time
from asyncio import to_thread

from bot.github.errors import RateLimited
from bot.jobs.job import Dropped, Job, Later
from bot.jobs.runtime import Runtime

_RESERVED_QUOTA = 0.5
_PATIENCE_SECONDS = 2
_POLL_SECONDS = 0.05
_RETRY_SECONDS = 30


async def admit(runtime: Runtime, job: Job) -> None:
    try:
        runtime.github.installation(job.installation).limits.check(_RESERVED_QUOTA)
    except RateLimited as limit:
        # It reads a hundred changed issues with one request.
        sync = job.then("sync", job.repo)
        if not await to_thread(runtime.queue.holds, sync):
            await to_thread(runtime.queue.add, [sync], limit.seconds)
        entry = await to_thread(runtime.ledger.get, job.repo, job.number)
        if entry and job.urgency == "soon":
            raise
        raise Dropped("quota is short, so a sync will fetch the change") from None
    deadline = time.monotonic() + _PATIENCE_SECONDS
    admitted = job.model_copy(update={"admitted": True})
    while not await to_thread(runtime.queue.has_room_for, admitted):
        if time.monotonic() > deadline:
            raise Later("other issues go first", min(1 + job.age / 4, _RETRY_SECONDS))
        await asyncio.sleep(_POLL_SECONDS)
    await runtime.add([admitted])
