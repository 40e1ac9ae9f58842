"""The steps of benchmarks/large_history.py that run inside the dejabug being measured."""

import itertools
import json
import sqlite3
import statistics
import sys
import time
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

from bot.history.digest import decode, encode
from bot.store import Store
from bot.store.index.history_cache import Histories
from bot.store.service.installations import Installation
from bot.store.tracker.repositories import RepoFacts
from bot.tracker.archive import read_archive
from bot.triage.context import Context
from bot.triage.decide import decide

REPO = INSTALLATION = 1
TRIAGED = 200
# Most of a tracker's vocabulary. Each copy of a tracker gets its own, so that memory grows as it would.
_RARE_FIELDS = ("pairs", "names")


def fill(store, archive, name, count):
    """As a finished import leaves it."""
    now = datetime.now(UTC)
    store.installations.put(Installation(INSTALLATION, name.partition("/")[0]), now)
    store.repositories.put(RepoFacts(REPO, name), now, INSTALLATION)
    if not store.threads.count(REPO)[0]:
        items, ids = read_archive(Path(archive)).items[: int(count)], itertools.count(1)
        store.threads.put_items(REPO, items, now)
        comments = [(item.number, replace(each, id=next(ids))) for item in items for each in item.comments]
        store.threads.put_comments(REPO, comments, now)
    since = dict.fromkeys(("items", "comments"), now.isoformat())
    store.repositories.save_progress(REPO, {"since": since}, now)
    prepare(store)


def prepare(store):
    histories = Histories(store)
    while histories.prepare(REPO):
        pass


def multiply(store, count):
    """Copy the tracker under new numbers until it has `count` items. Reading each would take an hour."""
    with closing(sqlite3.connect(store.database.url.database)) as db, db:
        size, step = db.execute("SELECT count(*), max(number) FROM items").fetchone()
        (last_id,) = db.execute("SELECT max(id) FROM comments").fetchone()
        digests = db.execute("SELECT number, version, data FROM digests ORDER BY number").fetchall()
        if db.execute("SELECT 1 FROM sqlite_master WHERE name = 'snapshots'").fetchone():
            db.executescript("DELETE FROM snapshot_parts; DELETE FROM snapshots")
        for copy in range(1, -(-int(count) // size)):
            part, shift = digests[: int(count) - copy * size], copy * step
            for table in ("items", "comments", "item_labels"):
                moved = {"number": f"number + {shift}", "id": f"id + {copy * last_id}"}
                columns = [
                    moved.get(row[1], f'"{row[1]}"') for row in db.execute(f"PRAGMA table_info({table})")
                ]
                copied = f"SELECT {', '.join(columns)} FROM {table} WHERE number <= {part[-1][0]}"
                db.execute(f"INSERT INTO {table} {copied}")
            rows = ((REPO, number + shift, version, _copied(data, shift)) for number, version, data in part)
            db.executemany("INSERT INTO digests VALUES (?, ?, ?, ?)", rows)


def _copied(data, shift):
    digest = decode(data)
    for field in digest.passages.keys() & _RARE_FIELDS:
        passages = digest.passages[field]
        digest.passages[field] = [
            (at, bag._replace(terms=bag.terms ^ np.uint32(shift))) for at, bag in passages
        ]
    mentions = (
        each._replace(source=each.source + shift, target=each.target + shift) for each in digest.mentions
    )
    return encode(replace(digest, mentions=tuple(mentions)))


def triage(store):
    """As the service does: a new issue is stored, the history catches up, and the issue is decided."""
    histories, repository, seconds = Histories(store), store.repository(REPO), []
    issues = (item for item in store.threads.all(REPO) if not item.is_pull)
    first = 10**7 + store.threads.count(REPO)[0]
    for number, old in enumerate(list(itertools.islice(issues, 2000, 2000 + TRIAGED)), first):
        now = datetime.now(UTC)
        issue = replace(old, number=number, created_at=now, closed_at=None, labels=(), comments=())
        store.threads.put(REPO, issue, now)
        began = time.process_time()
        with histories.borrow(REPO) as history:
            assert decide(issue, Context(repository, history), now).similar
        seconds.append(time.process_time() - began)
    while histories.prepare(REPO):
        pass
    cuts = statistics.quantiles([each * 1000 for each in seconds[1:]], n=100)
    status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    peak = int(status["VmHWM"].split()[0]) // 1024
    print(
        json.dumps(
            {
                "first, s": round(seconds[0], 1),
                "p50, ms": round(cuts[49]),
                "p95, ms": round(cuts[94]),
                "peak, MiB": peak,
            }
        )
    )


if __name__ == "__main__":
    step, database, *arguments = sys.argv[1:]
    with closing(Store(f"sqlite:///{database}")) as opened:
        {each.__name__: each for each in (fill, prepare, multiply, triage)}[step](opened, *arguments)
