"""The workarounds found in a tracker's later threads, listed so that each can be read and judged.

uv run python benchmarks/workarounds.py OWNER/NAME ARCHIVE
"""

import argparse
import time
from datetime import UTC, datetime
from pathlib import Path

from bot.answers.workarounds import find_workaround
from bot.tracker.archive import read_archive


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("repo")
    parser.add_argument("archive", type=Path)
    parser.add_argument("--skip", type=float, default=0.6, help="the share of issues that was tuned on")
    arguments = parser.parse_args()
    issues = [item for item in read_archive(arguments.archive).items if not item.is_pull]
    later, now = issues[int(len(issues) * arguments.skip) :], datetime.now(UTC)
    started = time.process_time()
    found = {issue.number: each for issue in later if (each := find_workaround(issue, now, arguments.repo))}
    seconds = time.process_time() - started
    for number, workaround in found.items():
        verb = "drop" if workaround.removes else "use"
        print(f"https://github.com/{arguments.repo}/issues/{number}  {verb} {workaround.setting}")
    print(f"{len(found)} in {len(later):,} threads, {seconds / len(later) * 1000:.1f} ms a thread")


if __name__ == "__main__":
    main()
