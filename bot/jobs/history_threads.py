"""Working with loaded histories in threads, so that the event loop keeps answering."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.history.history import History
from bot.jobs.job import Later
from bot.store.history_cache import Histories

Result = TypeVar("Result")

# Python runs one at a time, so more would only slow the answers to webhooks. With two, a large history that
# is being loaded leaves a thread for the other repositories.
_THREADS = 2
_PATIENCE_SECONDS = 10


class Ranking:
    def __init__(self, histories: Histories) -> None:
        self.histories = histories
        self._threads = ThreadPoolExecutor(_THREADS, "ranking")
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def run(
        self, repo_id: int, work: Callable[[Mapping[int, History]], Result], related: Iterable[int] = ()
    ) -> Result:
        """`work` of the current histories, by id. Raises Later rather than wait long for another job."""

        def borrowing() -> Result:
            with self.histories.borrow_all([repo_id, *related]) as histories:
                return work(histories)

        turn = self._turns.setdefault(repo_id, asyncio.Lock())
        try:
            await asyncio.wait_for(turn.acquire(), _PATIENCE_SECONDS)
        except TimeoutError:
            raise Later("the repository's history is being loaded", _PATIENCE_SECONDS) from None
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, borrowing)
        finally:
            turn.release()
