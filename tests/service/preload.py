"""What the fork server loads once, so that each `dejabug` forked from it starts in milliseconds."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import gc
import tempfile

import pytest  # noqa: F401 - multiprocessing imports the parent's main module in each child

import bot.cli.main
import bot.github.client
import bot.service.server
from bot.matching.catalogue import shipped_catalogue
from bot.report.read import read_report
from bot.store import Store
from tests.migrated import share_migration
from tests.service.reports import CRASH, TITLE

# The fake honours a token at once, so a refusal need not be waited out.
bot.github.client._NEW_TOKEN_SECONDS = 0
shipped_catalogue()
read_report(TITLE, CRASH)
share_migration()
with tempfile.TemporaryDirectory() as folder:
    Store(f"sqlite:///{folder}/first.sqlite").close()
gc.freeze()
