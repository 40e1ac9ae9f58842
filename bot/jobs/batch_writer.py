"""Storing new jobs quickly, however busy the workers are."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from bot.jobs.job import Job, QueueName
from bot.jobs.queue import JobQueue


class BatchWriter:
    """One thread writes, and all the jobs that arrive during a commit share the next."""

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
