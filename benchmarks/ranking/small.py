"""What is shown in a repository of five issues, made from a real tracker's issues.

    uv run python -m benchmarks.ranking.small OWNER/NAME ARCHIVE SINCE

Each issue from SINCE on meets five random earlier issues. One that was called a duplicate also meets its
original among four of them.
"""

import argparse
import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from bot.history.history import History
from bot.tracker.archive import read_archive
from bot.tracker.records import Item, Repository
from bot.tracker.references import Claim, mentions_in
from bot.triage.context import Context
from bot.triage.decide import decide

MOST = 300


def shown(issue: Item, earlier: Sequence[Item], repo: str) -> set[int]:
    history = History.of((replace(each, comments=()) for each in earlier), repo)
    verdict = decide(issue, Context(Repository(repo), history), issue.created_at)
    return {link.number for link in verdict.similar if link.shown}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repo")
    parser.add_argument("archive", type=Path)
    parser.add_argument("since")
    options = parser.parse_args()
    issues = [item for item in read_archive(options.archive).items if not item.is_pull]
    places = {issue.number: place for place, issue in enumerate(issues)}
    late = [issue for issue in issues[5:] if issue.created_at.isoformat() >= options.since]
    chance = random.Random(0)

    def others(issue: Item, count: int) -> list[Item]:
        return chance.sample(issues[: places[issue.number]][-1000:], count)

    spoke = [
        bool(shown(issue, others(issue, 5), options.repo))
        for issue in chance.sample(late, min(MOST, len(late)))
    ]
    repeats = {
        issue.number: (issue, issues[places[number]])
        for issue in late
        for comment in issue.comments
        for number, claim in mentions_in(comment.body, options.repo)
        if claim is Claim.DUPLICATE_OF and places.get(number, len(issues)) < places[issue.number]
    }
    found = [
        original.number in shown(issue, [original, *others(issue, 4)], options.repo)
        for issue, original in list(repeats.values())[:MOST]
    ]
    print(f"random issues shown: {sum(spoke)} of {len(spoke)}; originals shown: {sum(found)} of {len(found)}")


if __name__ == "__main__":
    main()
