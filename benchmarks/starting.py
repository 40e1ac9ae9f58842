"""How soon a search answers, how fast items are read, and how both grow. docs/measurements.md has the method.

uv run python -m benchmarks.starting ARCHIVE OWNER/NAME --release CHECKOUT --folder FOLDER [CASE...]

FOLDER is the cache folder, and is kept for the next run. It needs Linux.
"""

import argparse
import asyncio
import itertools
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from mcp import Client, StdioServerParameters

from bot.tracker.archive import read_archive
from bot.tracker.rest import item_to_rest
from tests.fake_github import FakeGitHub

HERE = Path(__file__).parents[1]
DEJABUG = ["-P", "-c", "from bot.cli.main import main; main()"]
SEARCHES, QUERIES, READ = 5, 30, 2000
SIZES = (25_000, 250_000)

# The release has the same two functions. The first items load the rules.
READING = """
import sys, time, pathlib
from bot.history.digest import digest_of
from bot.tracker.archive import read_archive
items = read_archive(pathlib.Path(sys.argv[1])).items
for k, item in enumerate(items):
    if k == 100:
        began = time.process_time()
    digest_of(item, sys.argv[2])
print((len(items) - 100) / (time.process_time() - began))
"""
# A process's own count starts from its parent's memory, so a small one stands between.
MEASURING = """
import resource, subprocess, sys, time
began = time.monotonic()
subprocess.run([sys.executable, *sys.argv[1:]], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, time.monotonic() - began, used.ru_maxrss / 1024)
"""


class Cost(NamedTuple):
    cpu: float
    clock: float
    mib: float

    def __str__(self):
        return f"{self.cpu:.2f} s of CPU, {self.clock:.2f} s on the clock, {self.mib:.0f} MiB"


def median_of(costs):
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


class Bench:
    def __init__(self, options, github):
        self.archive, self.name = str(options.archive.resolve()), options.name
        self.release, self.folder, self.github = options.release.resolve(), options.folder.resolve(), github
        self.variables = os.environ | {
            "PYTHONPATH": str(HERE),
            "DEJABUG_CACHE_DIR": str(self.folder),
            "DATABASE_URL": f"sqlite:///{self.folder}/unused.sqlite",
            "GITHUB_API_URL": github.url,
            "GH_ENTERPRISE_TOKEN": github.personal_token(),
        }
        self.variables.pop("PYTHONDONTWRITEBYTECODE", None)

    @cached_property
    def items(self):
        return read_archive(Path(self.archive)).items

    def queries(self, count):
        """Real reports, and others on every run, so that the cache has never met them."""
        issues = random.sample([item for item in self.items if not item.is_pull], count)
        return [f"{issue.title}\n{issue.body[:4000]}" for issue in issues]

    def cost(self, *arguments, text=""):
        command = [sys.executable, "-c", MEASURING, *DEJABUG, *map(str, arguments)]
        done = subprocess.run(
            command,
            env=self.variables,
            cwd=self.folder,
            input=text,
            stdout=subprocess.PIPE,
            text=True,
            check=True,
        )
        return Cost(*map(float, done.stdout.split()))

    def searches(self, *source):
        search, (first, *others) = ("search", "-", "--repo", self.name, *source), self.queries(1 + SEARCHES)
        yield "first search in this run", self.cost(*search, text=first)
        costs = [(self.cost("--version"), self.cost(*search, text=each)) for each in others]
        yield from zip(
            ("--version", "a further search"), map(median_of, zip(*costs, strict=True)), strict=True
        )

    def archived(self):
        return self.searches("--history", self.archive)

    def synced(self):
        self.github.add_repo(self.name, id=1, installation=None).load(self.items)
        return self.searches()

    def mcp(self):
        """On the clock, since the server meanwhile embeds whatever the cache lacks."""
        command = [*DEJABUG, "mcp", "--repo", self.name, "--history", self.archive]
        server = StdioServerParameters(
            command=sys.executable, args=command, env=self.variables, cwd=self.folder
        )

        async def seconds(client, tool, **arguments):
            began = time.monotonic()
            result = await client.call_tool(tool, arguments)
            assert not result.is_error, result.content
            return time.monotonic() - began

        async def ask(queries):
            async with Client(server) as client:
                return [
                    (
                        await seconds(client, "search_issues", query=each),
                        await seconds(client, "read_log", text=each),
                    )
                    for each in queries
                ][1:]

        self.cost("search", "crash", "--repo", self.name, "--history", self.archive)
        times = zip(*asyncio.run(ask(self.queries(1 + QUERIES))), strict=True)
        for tool, each in zip(("search_issues", "read_log"), times, strict=True):
            yield tool, f"median {statistics.median(each):.3f} s, slowest {max(each):.3f} s"

    def embedded(self):
        """The archive again, once a backtest of no issue has put every vector in the cache."""
        self.cost("backtest", self.archive, "--repo", self.name, "--since", "2999-01", "--out", "-")
        return itertools.chain(self.archived(), self.mcp())

    def reading(self):
        """Both run at once, so that they meet the same load."""
        with tempfile.NamedTemporaryFile("w") as sample:
            sample.writelines(
                f"{json.dumps(item_to_rest(each))}\n" for each in self.items[:: len(self.items) // READ or 1]
            )
            sample.flush()
            command = [sys.executable, "-P", "-c", READING, sample.name, self.name]
            runs = [
                subprocess.Popen(
                    command, env=self.variables | {"PYTHONPATH": str(code)}, stdout=subprocess.PIPE
                )
                for code in (self.release, HERE)
            ]
            theirs, ours = (float(run.communicate()[0]) for run in runs)
        yield "items a second", f"{ours:.0f}, and {theirs:.0f} in the release: {ours / theirs:.2f} times"

    def growth(self):
        for size in SIZES:
            with tempfile.NamedTemporaryFile("w") as archive:
                archive.writelines(f"{json.dumps(line)}\n" for line in made_up(size))
                archive.flush()
                search = (
                    "search",
                    "-",
                    "--history",
                    archive.name,
                    "--repo",
                    "acme/engine",
                    "--embeddings",
                    "off",
                )
                first, *others = (self.cost(*search, text=line["title"]) for line in made_up(1 + SEARCHES))
            yield f"{size:,} items, first search", first
            yield f"{size:,} items, a further search", median_of(others)


def made_up(count):
    """Short items whose words follow Zipf's law, so that the vocabulary keeps growing."""
    syllables = [a + b for a in "bdgklmnprstvz" for b in "aeiou"]
    words = ["".join(each) for each in itertools.product(syllables, repeat=3)]
    weights = list(itertools.accumulate(1 / rank for rank in range(1, len(words) + 1)))
    chance, start = random.Random(0), datetime(2015, 1, 1, tzinfo=UTC)
    for number in range(1, count + 1):
        said = chance.choices(words, cum_weights=weights, k=20)
        yield {
            "number": number,
            "title": " ".join(said[:6]),
            "body": f"{' '.join(said[6:])}. See #{chance.randint(1, number)}.",
            "created_at": (start + timedelta(minutes=15 * number)).isoformat(),
            **({"pull_request": {}} if number % 2 else {}),
        }


CASES = ("archived", "mcp", "synced", "embedded", "reading", "growth")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("name", metavar="OWNER/NAME")
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"of {', '.join(CASES)}; the default is all")
    parser.add_argument("--release", type=Path, required=True, metavar="CHECKOUT")
    parser.add_argument("--folder", type=Path, required=True)
    options = parser.parse_intermixed_args()
    if unknown := set(options.cases) - set(CASES):
        parser.error(f"there is no case {min(unknown)}")
    options.folder.mkdir(exist_ok=True)
    with FakeGitHub(check=False) as github:
        github.hourly_quota = 10**6
        bench = Bench(options, github)
        for case in options.cases or CASES:
            for what, figure in getattr(bench, case)():
                print(f"{case}, {what}: {figure} (load {os.getloadavg()[0]:.1f})", flush=True)


if __name__ == "__main__":
    main()
