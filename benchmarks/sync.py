"""Import a tracker from the fake GitHub, then measure loading it and the memory of many repositories.

uv run python -m benchmarks.sync ARCHIVE [--database-url URL]
"""

import argparse
import gc
import math
import os
import resource
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Sequence
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from bot.files import MIB
from bot.store import Store
from bot.store.index.history_cache import Histories
from bot.store.tracker.repositories import RepoFacts
from bot.tracker.archive import read_archive
from bot.tracker.records import Item, Repository
from bot.triage.context import Context
from bot.triage.decide import decide
from tests.fake_github import FakeGitHub

NAME = "acme/engine"
REPOSITORIES = 1000
ITEMS_EACH = 10
BUDGET = 32 * MIB


def import_tracker(items: Sequence[Item], url: str, folder: str) -> None:
    """With the real command, killed once when a third of the pages are read."""
    with FakeGitHub(check=False) as github:
        github.hourly_quota = 10**6
        repo = github.add_repo(NAME)
        repo.load(items)
        wanted = len(repo.issues), sum(len(issue.comments) for issue in repo.issues.values())
        pages = sum(math.ceil(count / 100) for count in wanted)
        variables = {
            "GITHUB_API_URL": github.url,
            "GITHUB_TOKEN": github.personal_token(),
            "DATABASE_URL": url,
        }

        def start() -> subprocess.Popen[bytes]:
            command = [str(Path(sys.executable).with_name("dejabug")), "sync", NAME]
            return subprocess.Popen(command, env=os.environ | variables, cwd=folder, stdout=sys.stderr)

        with start() as first:
            while len(github.calls) < pages // 3 and first.poll() is None:
                time.sleep(0.01)
            first.kill()
        if start().wait():
            sys.exit("the import failed")
        requests, used = len(github.calls), resource.getrusage(resource.RUSAGE_CHILDREN)
        start().wait()
        catch_up = len(github.calls) - requests
    with closing(Store(url)) as store:
        stored = store.threads.count(repo.id)
    print(f"items, comments stored   {stored[0]:,}, {stored[1]:,} (on GitHub: {wanted[0]:,}, {wanted[1]:,})")
    print(f"requests to import       {requests:,} (full pages alone: {pages:,})")
    print(f"requests to catch up     {catch_up}")
    print(f"import and index         {used.ru_utime + used.ru_stime:.0f} s of CPU")


def traced(load: Callable[[], object]) -> float:
    """The MiB that `load` leaves allocated."""
    tracemalloc.start()
    load()
    gc.collect()
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return size / MIB


def search(histories: Histories, repo_ids: Sequence[int]) -> None:
    """One triage in each."""
    now = datetime.now(UTC)
    issue = Item(10**9, "Crash on start", "```\nRuntimeError: the worker failed to start\n```", now)
    for repo_id in repo_ids:
        with histories.borrow(repo_id) as history:
            decide(issue, Context(Repository(history.repo), history), now)


def load_tracker(store: Store) -> None:
    repo_ids = [repo.id for repo in store.repositories.all()]
    started = time.process_time()
    search(Histories(store), repo_ids)
    print(f"load from digests        {time.process_time() - started:.1f} s of CPU")
    histories = Histories(store)
    size = traced(lambda: search(histories, repo_ids))
    print(f"one loaded history       {size:.0f} MiB (the cache estimates {histories.size / MIB:.0f})")


def load_many(store: Store, items: Sequence[Item]) -> None:
    now, repo_ids = datetime.now(UTC), range(1, REPOSITORIES + 1)
    for repo_id in repo_ids:
        store.repositories.put(RepoFacts(repo_id, f"acme/r{repo_id}"), now)
        start = repo_id * ITEMS_EACH % max(1, len(items) - ITEMS_EACH)
        store.threads.put_items(repo_id, items[start : start + ITEMS_EACH], now)
        Histories(store).prepare(repo_id)
    bounded, unbounded = Histories(store, budget=BUDGET), Histories(store, budget=2**50)
    sizes = traced(lambda: search(bounded, repo_ids)), traced(lambda: search(unbounded, repo_ids))
    print(
        f"{REPOSITORIES:,} small repositories {sizes[0]:.0f} MiB with a budget of {BUDGET // MIB} "
        f"(with none: {sizes[1]:.0f})"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("--database-url", help="an empty database; the default is a temporary SQLite file")
    arguments = parser.parse_args()
    items = read_archive(arguments.archive).items
    with tempfile.TemporaryDirectory() as folder:
        url = arguments.database_url or f"sqlite:///{folder}/history.sqlite"
        import_tracker(items, url, folder)
        with closing(Store(url)) as store:
            load_tracker(store)
            load_many(store, items)


if __name__ == "__main__":
    main()
