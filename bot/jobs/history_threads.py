"""Working with loaded histories in threads, so that the event loop keeps answering."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.apply.watched_repo import NotYet
from bot.history.history import History
from bot.store.index.history_cache import Histories
from bot.store.index.loaded_history import StillLoading

Result = TypeVar("Result")

_PATIENCE_SECONDS = 3
# A job that has loaded for this long gives up its worker, and goes on from there at its next run.
_LOADING_SECONDS = 10


class HistoryThreads:
    """A thread for each repository that has work, so that loading one history blocks no other."""

    def __init__(self, histories: Histories) -> None:
        self.histories = histories
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def prepare(self, repo_id: int) -> int:
        """Load it, and mask and digest some of its items, ahead of need. Gives how many are left."""
        await asyncio.to_thread(self.histories.preload, repo_id)
        return await asyncio.to_thread(self.histories.prepare, repo_id)

    async def run(
        self, repo_id: int, work: Callable[[Mapping[int, History]], Result], related: Iterable[int] = ()
    ) -> Result:
        """`work` of the current histories, by id. Raises NotYet rather than wait long for another job."""

        def borrowing() -> Result:
            with self.histories.borrow_all([repo_id, *related], _LOADING_SECONDS) as histories:
                return work(histories)

        turn = self._turns.setdefault(repo_id, asyncio.Lock())
        try:
            await asyncio.wait_for(turn.acquire(), _PATIENCE_SECONDS)
        except TimeoutError:
            raise NotYet("the repository's history is being loaded", _PATIENCE_SECONDS) from None
        try:
            return await asyncio.to_thread(borrowing)
        except StillLoading:
            raise NotYet("the repository's history is being loaded", 0) from None
        finally:
            turn.release()
