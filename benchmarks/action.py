"""The Action on a large repository: a run with no cache, the import, the cache's size, and warm runs.

uv run python -m benchmarks.action ARCHIVE OWNER/NAME [CASE...] [--items 25000] [--runs 10] [--folder FOLDER]

The cases are import, warm and cold. With --folder, the cache is kept there for the next benchmark.
"""

import argparse
import os
import resource
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path

from bot.files import MIB
from bot.tracker.archive import read_archive
from tests.action.runner import Runner, ours
from tests.fake_github import FakeGitHub


class Timer:
    """Runs the real command, and keeps its seconds on the clock and on the CPU."""

    def __call__(self, state, variables):
        command = [Path(sys.executable).with_name("dejabug"), "action", "--state", state]
        began, used = time.monotonic(), self._cpu()
        done = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)
        self.seconds = time.monotonic() - began, self._cpu() - used
        return done

    @staticmethod
    def _cpu():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime


def report(name, runs):
    columns = zip(("requests", "s", "s of CPU"), zip(*runs, strict=True), strict=True)
    figures = (f"{statistics.median(each):.1f} (most {max(each):.1f}) {unit}" for unit, each in columns)
    print(f"{name:<28}", ", ".join(figures), flush=True)


def open_issues(name, runner, issues):
    runs, commented = [], 0
    for old in issues:
        runner.github.set_quota(runner.repo.installation, 1000)
        issue = runner.open(old.title, old.body)
        runs.append((len(runner.last.calls), *runner.execute.seconds))
        commented += len(ours(issue))
        print(name, *(f"{each:.3g}" for each in runs[-1]), file=sys.stderr)
        issue.delete()  # or the next case would find its exact copy
    report(f"{name}, {commented} of {len(runs)} commented", runs)


def import_history(runner):
    """An hour passes between two runs."""
    while True:
        runner.github.set_quota(runner.repo.installation, 1000)
        run = runner.schedule()
        report("scheduled run", [(len(run.calls), *runner.execute.seconds)])
        if "It is up to date." in run.log:
            return


def report_size(cache):
    with tempfile.TemporaryFile() as file:
        with tarfile.open(fileobj=file, mode="w:gz", compresslevel=1) as packed:
            packed.add(cache)
        size = sum(path.stat().st_size for path in cache.iterdir())
        print(f"{'cache':<28} {size / MIB:.0f} MiB, {file.tell() / MIB:.0f} MiB with gzip -1", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("name")
    parser.add_argument("cases", nargs="*", default=["import", "warm", "cold"])
    parser.add_argument("--items", type=int, default=25_000)
    parser.add_argument("--runs", type=int, default=10, help="how many issues are opened in each case")
    parser.add_argument("--folder", type=Path)
    arguments = parser.parse_args()
    items = read_archive(arguments.archive).items[: arguments.items]
    # Copies of recent reports with a log, since a run that links and comments costs the most.
    reports = [item for item in items if not item.is_pull and "```" in item.body and "error" in item.body]
    repeats = reports[::-10][: arguments.runs]
    with tempfile.TemporaryDirectory() as scratch, FakeGitHub(check=False) as github:
        repo = github.add_repo(arguments.name, id=1)
        repo.load(items)
        runner = Runner(github, repo, arguments.folder or Path(scratch), Timer())
        if "import" in arguments.cases:
            import_history(runner)
        if "warm" in arguments.cases:
            report_size(runner.cache)
            open_issues("warm", runner, repeats)
        if "cold" in arguments.cases:
            runner.cache = Path(scratch, "lost")
            open_issues("cold", runner, repeats)


if __name__ == "__main__":
    main()
