"""How many of the closed issues that a backtest showed come with an answer, listed so that each can be read.

uv run python benchmarks/answers.py OWNER/NAME ARCHIVE BACKTEST.jsonl
"""

import argparse
import json
import time
from pathlib import Path

from bot.answers.workarounds import readable_comments
from bot.history.history import History
from bot.tracker.archive import read_archive
from bot.tracker.records import Repository
from bot.triage.answers import with_answer
from bot.triage.context import Context
from bot.triage.reading import read_issue
from bot.triage.verdict import Link


def measure(history: History, backtest: Path, skip: float) -> None:
    with backtest.open(encoding="utf-8") as lines:
        shown = [
            (history[verdict["number"]], history[link["number"]])
            for verdict in map(json.loads, lines)
            for link in verdict["similar"]
            if link["shown"] and link["state"] != "open"
        ]
    later = shown[int(len(shown) * skip) :]
    context = Context(Repository(history.repo), history)
    answered = fixed = silent = either = baseline = 0
    seconds = 0.0
    for issue, thread in later:
        as_of = issue.created_at
        state, fixed_by = history.state(thread.number, as_of), history.fixed_by(thread.number, as_of)
        link = Link(history.repo, thread.number, thread.title, "", 1.0, True, (), state, fixed_by)
        report = read_issue(issue, context, as_of).report
        started = time.process_time()
        link = with_answer(link, issue, report, context, as_of)
        seconds += time.process_time() - started
        if link.answer:
            print(f"{issue.number} -> {thread.number} {thread.title[:70]}\n    {link.answer.text}")
        answered += bool(link.answer)
        baseline += bool(link.workaround)
        fixed += bool(fixed_by)
        either += bool(link.answer or fixed_by)
        silent += not readable_comments(thread, as_of)
    print(
        f"{len(later)} closed issues shown: {answered} with an answer ({baseline} with a confirmed setting), "
        f"{fixed} with a fix, {either} with either, {silent} with no comment; "
        f"{seconds / max(len(later), 1) * 1000:.1f} ms each"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("repo")
    parser.add_argument("archive", type=Path)
    parser.add_argument("backtest", type=Path, help="the output of `dejabug backtest`")
    parser.add_argument("--skip", type=float, default=0.5, help="the share of links that was tuned on")
    arguments = parser.parse_args()
    history = History.of(read_archive(arguments.archive).items, arguments.repo)
    measure(history, arguments.backtest, arguments.skip)


if __name__ == "__main__":
    main()
