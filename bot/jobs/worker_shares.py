"""A limit on the workers that one repository may hold."""

import asyncio
import random
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from bot.jobs.job import Job, Later

_WORKERS_A_REPOSITORY = 4
_PATIENCE_SECONDS = 2


@dataclass
class _Share:
    free: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(_WORKERS_A_REPOSITORY))
    moved_at: float = field(default_factory=time.monotonic)


class WorkerShares:
    """Keeps a repository whose jobs are slow from filling every worker of this process."""

    def __init__(self) -> None:
        self._shares: WeakValueDictionary[int, _Share] = WeakValueDictionary()

    @asynccontextmanager
    async def take(self, job: Job) -> AsyncIterator[None]:
        """Waits while the repository's other jobs keep moving. Raises Later once they do not."""
        share = self._shares.setdefault(job.repo, _Share())
        while True:
            moved_at = share.moved_at
            try:
                async with asyncio.timeout(moved_at + _PATIENCE_SECONDS - time.monotonic()):
                    await share.free.acquire()
                break
            except TimeoutError:
                if share.moved_at == moved_at:
                    seconds = random.uniform(0.5, 1) * min(1 + job.age / 4, 60)
                    raise Later("the repository's other jobs are slow", seconds) from None
        share.moved_at = time.monotonic()
        try:
            yield
        finally:
            share.free.release()
