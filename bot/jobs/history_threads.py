"""Working with loaded histories in threads, so that the event loop keeps answering."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.history.history import History
from bot.jobs.job import Later
from bot.store.history_cache import Histories

Result = TypeVar("Result")

_PATIENCE_SECONDS = 3


class HistoryThreads:
    """A thread for each repository that has work, so that loading one history blocks no other."""

    def __init__(self, histories: Histories) -> None:
        self.histories = histories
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
            return await asyncio.to_thread(borrowing)
        finally:
            turn.release()
