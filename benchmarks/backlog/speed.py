"""How long `dejabug backlog` takes on 1,000 open issues among 25,000 items, beside only loading them.

uv run python -m benchmarks.backlog.speed ARCHIVE OWNER/NAME [--jobs N]
"""

import argparse
import json
import os
import resource
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from bot.backlog import survey
from bot.cli.backlog import backlog
from bot.tracker.archive import read_archive
from bot.tracker.rest import item_to_rest

ITEMS, OPEN = 25_000, 1_000


def write_tracker(archive: Path, path: Path) -> None:
    """The first items, with the latest issues among them left open and all the others closed."""
    items = read_archive(archive).items[:ITEMS]
    left_open = set([item.number for item in items if not item.is_pull][-OPEN:])
    with path.open("w") as file:
        for item in items:
            closed_at = None if item.number in left_open else item.closed_at or item.created_at
            print(json.dumps(item_to_rest(replace(item, closed_at=closed_at))), file=file)
    print(f"{len(items):,} items, {len(left_open):,} open issues, {path.stat().st_size / 2**20:.0f} MiB")


def clocks() -> tuple[float, float]:
    """Seconds of the wall, and of the CPU in this process and its workers."""
    return time.monotonic(), sum(os.times()[:4])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("repo")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    marks, real_survey = {}, survey.survey

    def timed_survey(*arguments):
        marks["loading alone"] = clocks()
        return real_survey(*arguments)

    with tempfile.TemporaryDirectory() as folder, patch.object(survey, "survey", timed_survey):
        path = Path(folder) / "tracker.jsonl"
        write_tracker(options.archive, path)
        started = clocks()
        backlog(str(path), options.repo, html=path.with_suffix(".html"), jobs=options.jobs)
        marks["the whole command"] = clocks()
    for name, (wall, cpu) in marks.items():
        print(f"{name}: {wall - started[0]:.0f} s, {cpu - started[1]:.0f} s of CPU")
    print(f"peak: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MiB")


if __name__ == "__main__":
    main()
