"""What the fork server loads once, so that each `dejabug` forked from it starts in milliseconds."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import gc

import dbos._workflow_commands
import pytest  # noqa: F401 - multiprocessing imports the parent's main module in each child

import bot.cli.main
import bot.jobs.worker
import bot.service.server
from bot.matching.catalogue import shipped_catalogue
from bot.report.read import read_report
from tests.service.reports import CRASH, TITLE

shipped_catalogue()
read_report(TITLE, CRASH)
# A job that is put off would wait for both of these polls, however short its delay.
dbos._workflow_commands._BACKGROUND_JOBS_INTERVAL_SEC = 0.1
bot.jobs.worker._POLL_SECONDS = 0.1
gc.freeze()
