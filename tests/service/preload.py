"""What the fork server loads once, so that each `dejabug` forked from it starts in milliseconds."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import asyncio
import gc

import dbos._dbos
import pytest  # noqa: F401 - multiprocessing imports the parent's main module in each child

import bot.cli.main
import bot.github.client
import bot.service.server
from bot.jobs.worker import Worker
from bot.matching.catalogue import shipped_catalogue
from bot.report.read import read_report
from tests.service.reports import CRASH, TITLE

_store = Worker._store


async def _store_and_run_when_due(worker, job, delay=0):
    """DBOS polls for delayed jobs, which adds a second or more to each delay. Quicker polls cost much CPU."""

    def release():
        dbos._dbos._get_dbos_instance()._sys_db.transition_delayed_workflows()
        worker.wake(job.queue)

    await _store(worker, job, delay)
    loop = asyncio.get_running_loop()
    loop.call_later(delay + 0.005, lambda: worker._working and loop.run_in_executor(None, release))


Worker._store = _store_and_run_when_due
# The fake honours a token at once, so a refusal need not be waited out.
bot.github.client._NEW_TOKEN_SECONDS = 0
shipped_catalogue()
read_report(TITLE, CRASH)
gc.freeze()
