import asyncio
import threading
from contextlib import contextmanager

from bot.jobs.history_threads import HistoryThreads


class SlowHistories:
    """Only repository 0 is in memory."""

    def __init__(self):
        self.loaded = threading.Event()

    @contextmanager
    def borrow_all(self, repo_ids, _seconds):
        if repo_ids != [0]:
            assert self.loaded.wait(60)
        yield dict.fromkeys(repo_ids)


async def test_histories_that_are_loading_hold_up_no_other():
    threads = HistoryThreads(histories := SlowHistories())
    loading = [asyncio.create_task(threads.run(repo_id, list)) for repo_id in (1, 2, 3)]
    try:
        assert await asyncio.wait_for(threads.run(0, list), 30) == [0]
    finally:
        histories.loaded.set()
    assert await asyncio.gather(*loading) == [[1], [2], [3]]
