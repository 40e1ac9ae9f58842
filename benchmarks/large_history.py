"""A large repository in this checkout and in a release: the first comment after a start, and 250,000 items.

uv run python -m benchmarks.large_history ARCHIVE OWNER/NAME --release CHECKOUT --folder FOLDER [CASE...]

The release must be able to run in this environment. Databases are kept in FOLDER for the next run.
"""

import argparse
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from datetime import datetime
from pathlib import Path

from benchmarks.stored_history import INSTALLATION, REPO
from tests.fake_github import FakeGitHub, wait_for
from tests.fake_github.model import now
from tests.service.harness import NEVER, Service

HERE = Path(__file__).parents[1]
LARGE = 25_000
HUGE = 250_000


class Bench:
    def __init__(self, archive, name, release, folder):
        self.archive, self.name, self.folder = archive, name, folder
        self.code = {"release": release.resolve(), "this": HERE}

    def step(self, code, *arguments):
        script = self.code[code] / "benchmarks/stored_history.py"
        command = [sys.executable, "-P", script, *map(str, arguments)]
        variables = os.environ | {"PYTHONPATH": str(self.code[code]), "OPENBLAS_NUM_THREADS": "1"}
        return subprocess.run(
            command, env=variables, check=True, stdout=subprocess.PIPE, text=True
        ).stdout.strip()

    def database(self, code):
        """As that code leaves it once it has nothing left to do."""
        path = self.folder / f"{code}.sqlite"
        if code == "release":
            self.step(code, "fill", path, self.archive, self.name, LARGE)
        else:
            if not path.exists():
                shutil.copy(self.database("release"), path)
            self.step(code, "prepare", path)
        return path

    def first_comment(self, code, written_by, new_reader=False):
        """From a webhook, sent as soon as the service is ready, to a comment that links the original."""
        with tempfile.TemporaryDirectory() as scratch, FakeGitHub(check=False) as github:
            path = shutil.copy(self.database(written_by), Path(scratch, "history.sqlite"))
            if new_reader:
                _outdate_digests(path)
            repo = github.add_repo(self.name, id=REPO)
            repo.installation.id = INSTALLATION
            earlier = _show_what_is_needed(path, repo)
            settings = {"DEJABUG_REDELIVER_CRON": NEVER, "DEJABUG_CATCH_UP_CRON": NEVER}
            with closing(
                _Checkout(github, f"sqlite:///{path}", Path(scratch), PYTHONPATH=self.code[code], **settings)
            ) as service:
                service.start()
                issue = repo.open_issue(earlier.title, earlier.body, number=10**6, at=now())
                began, cpu = time.monotonic(), service.metric("process_cpu_seconds_total")
                github.webhooks.deliver("issues", "opened", issue)
                wait_for(lambda: issue.bot_comments, 3600)
                seconds, cpu = time.monotonic() - began, service.metric("process_cpu_seconds_total") - cpu
        assert f"/{earlier.number})" in issue.bot_comments[0].body, issue.bot_comments[0].body
        return f"{seconds:.1f} s ({cpu:.1f} s of CPU)"

    def huge(self, code):
        """The first run builds any stored index, and a second one starts from it."""
        path = self.folder / f"{code}-huge.sqlite"
        if not path.exists():
            self.step(code, "multiply", shutil.copy(self.database(code), path), HUGE)
        return self.step(code, "triage", path)


class _Checkout(Service):
    """The service of whichever checkout PYTHONPATH names."""

    def spawn(self, arguments, stdout, stderr):
        command = [sys.executable, "-c", "from bot.cli.main import main; main()", *arguments]
        with stdout.open("ab") as log:
            return subprocess.Popen(
                command, env=self.environment(), cwd=stdout.parent, stdout=log, stderr=log
            )


def _show_what_is_needed(path, repo):
    """Give the fake the labels, and the latest long issue to repeat."""
    with closing(sqlite3.connect(path)) as db:
        for (name,) in db.execute("SELECT DISTINCT name FROM item_labels"):
            repo.add_label(name)
        number, title, body, opened = db.execute(
            "SELECT number, title, body, created_at FROM items WHERE NOT is_pull AND length(body) > 1000"
            " ORDER BY number DESC"
        ).fetchone()
    return repo.open_issue(title, body, number=number, at=datetime.fromisoformat(f"{opened}Z"))


def _outdate_digests(path):
    with closing(sqlite3.connect(path)) as db, db:
        for (table,) in db.execute(
            "SELECT name FROM sqlite_master WHERE name IN ('digests', 'snapshots')"
        ).fetchall():
            db.execute(f"UPDATE {table} SET version = 'earlier-' || version")


CASES = {
    "restart": lambda bench: bench.first_comment("this", "this"),
    "restart-release": lambda bench: bench.first_comment("release", "release"),
    "new-reader": lambda bench: bench.first_comment("this", "this", new_reader=True),
    "new-reader-release": lambda bench: bench.first_comment("release", "release", new_reader=True),
    "upgrade-from-release": lambda bench: bench.first_comment("this", "release"),
    "huge": lambda bench: bench.huge("this"),
    "huge-release": lambda bench: bench.huge("release"),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("name", metavar="OWNER/NAME")
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"of {', '.join(CASES)}; the default is all")
    parser.add_argument("--release", type=Path, required=True, metavar="CHECKOUT")
    parser.add_argument("--folder", type=Path, required=True)
    options = parser.parse_intermixed_args()
    options.folder.mkdir(exist_ok=True)
    bench = Bench(options.archive, options.name, options.release, options.folder)
    for case in options.cases or CASES:
        print(f"{case}: {CASES[case](bench)}", flush=True)


if __name__ == "__main__":
    main()
