"""Mine a tracker's comments for the earlier issues and fixes that people pointed to.

    uv run python -m benchmarks.ranking.answers ARCHIVE OWNER/NAME 2024-07 > answers.json

`issues` lists the numbers that count. `similar` and `fixes` map an issue to its answers.
"""

import argparse
import json
from datetime import UTC, datetime
from pathlib import Path

from bot.cli.parallel import each_result
from bot.history.cache.archives import CachedArchive
from bot.history.history import History
from bot.triage.replay import issues_since


def answers_in(history: History, since: datetime) -> dict:
    numbers = [issue.number for issue in issues_since(history.items(), since)]
    pointed = {number: history.pointed_to(number) for number in numbers}
    return {
        "repo": history.repo,
        "issues": numbers,
        "similar": {str(n): sorted(each.issues) for n, each in pointed.items() if each.issues},
        "fixes": {str(n): sorted(each.fixes) for n, each in pointed.items() if each.fixes},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("repo", metavar="OWNER/NAME")
    parser.add_argument(
        "since", metavar="YYYY-MM", type=lambda text: datetime.strptime(text, "%Y-%m").replace(tzinfo=UTC)
    )
    options = parser.parse_args()
    history = CachedArchive(options.archive).history(options.repo, None, each_result)
    print(json.dumps(answers_in(history, options.since)))


if __name__ == "__main__":
    main()
