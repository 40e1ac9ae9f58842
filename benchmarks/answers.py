"""How many of the closed issues that a backtest found come with an answer, listed so that each can be read.

uv run python benchmarks/answers.py OWNER/NAME ARCHIVE BACKTEST.jsonl --from NUMBER
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from bot.history.history import History
from bot.tracker.archive import read_archive
from bot.tracker.records import Repository
from bot.triage.answers import with_answer
from bot.triage.context import Context
from bot.triage.reading import read_issue
from bot.triage.verdict import Link


def measure(history: History, backtest: Path, first: int, min_score: float) -> Counter[str]:
    with backtest.open(encoding="utf-8") as lines:
        pairs = [
            (history[verdict["number"]], history[link["number"]])
            for verdict in map(json.loads, lines)
            for link in verdict["similar"]
            if verdict["number"] >= first and link["score"] >= min_score and link["state"] != "open"
        ]
    context = Context(Repository(history.repo), history)
    counts = Counter({"closed issues": len(pairs)})
    for issue, thread in pairs:
        as_of, url = issue.created_at, history.url_of(thread)
        state, fixed_by = history.state(thread.number, as_of), history.fixed_by(thread.number, as_of)
        link = Link(history.repo, thread.number, thread.title, url, 1.0, True, (), state, fixed_by)
        answer = with_answer(link, issue, read_issue(issue, context, as_of).report, context, as_of).answer
        if answer:
            print(f"{issue.number} -> {answer.url} {thread.title[:70]}\n    {answer.author}: {answer.text}")
            counts["quoted" if answer.text else "linked"] += 1
        counts["with an answer or a fix"] += bool(answer or fixed_by)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("repo")
    parser.add_argument("archive", type=Path)
    parser.add_argument("backtest", type=Path, help="the output of `dejabug backtest`")
    parser.add_argument("--from", dest="first", type=int, default=0, help="the first issue to count")
    parser.add_argument("--min-score", type=float, default=0.55)
    arguments = parser.parse_args()
    history = History.of(read_archive(arguments.archive).items, arguments.repo)
    counts = measure(history, arguments.backtest, arguments.first, arguments.min_score)
    print(", ".join(f"{count} {name}" for name, count in counts.items()))


if __name__ == "__main__":
    main()
