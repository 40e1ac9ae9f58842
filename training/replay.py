"""Replay issues with an adapter and weights that were fitted without their tracker.

    python -m training.replay ARCHIVES WORK OUT [--earlier COUNT] [--words]

OUT gets TALK/TRACKER.jsonl, as `dejabug backtest` writes it at each talk level, for the drawn later issues
and those with an answer. TRACKER.rewordings.jsonl beside it has the rewordings, by their original's number.
"""

import json
import random
from collections.abc import Iterable, Iterator
from datetime import timedelta
from functools import partial
from pathlib import Path
from unittest.mock import patch

from bot.cli.parallel import each_result
from bot.history.history import History
from bot.ranking import rank
from bot.ranking.scoring import read_scorer
from bot.tracker.records import Item
from bot.triage.context import Context, repository_of
from bot.triage.present import BARS
from bot.triage.replay import at_each_level, issues_since, replay
from training.grades import read_grades
from training.held_out import HeldOutModel
from training.histories import arguments, digests_of, history_of
from training.trackers import TRACKERS, Tracker

REWORDINGS = Path(__file__).with_name("rewordings.jsonl")
REWORDED_AFTER = timedelta(days=30)


def rewordings(tracker: Tracker, history: History) -> Iterator[tuple[int, Item]]:
    """Each is filed by someone else, a month after its original."""
    for row in map(json.loads, REWORDINGS.read_bytes().splitlines()):
        if row["tracker"] == tracker.name:
            filed = history[row["original"]].created_at + REWORDED_AFTER
            yield row["original"], Item(10**7, row["title"], row["body"], filed, author="someone-else")


def write_verdicts(issues: Iterable[tuple[int, Item]], context: Context, out: Path, name: str) -> None:
    def lines(numbered: tuple[int, Item]) -> list[str]:
        number, issue = numbered
        verdicts = at_each_level(issue, replay(issue, context), context).values()
        return [json.dumps(verdict.to_json() | {"number": number}) + "\n" for verdict in verdicts]

    written = list(each_result(lines, list(issues), name))
    for place, talk in enumerate(BARS):
        (out / talk).mkdir(parents=True, exist_ok=True)
        (out / talk / f"{name}.jsonl").write_text("".join(each[place] for each in written))


def ungraded_earlier(tracker: Tracker, history: History, count: int) -> list[int]:
    graded = read_grades(tracker.repo, "fit")
    numbers = [each.number for each in issues_since(history.items(), None) if each.number < tracker.later]
    fresh = [number for number in numbers if number not in graded]
    return random.Random(0).sample(fresh, min(count, len(fresh)))


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--earlier", type=int, metavar="COUNT", help="draw earlier issues to grade instead")
    parser.add_argument("--words", action="store_true", help="without the sentence model")
    options = parser.parse_args()
    for tracker in (TRACKERS[name] for name in options.only):
        history = history_of(tracker, options.archives, digests_of(tracker, options.work))
        if not options.words:
            HeldOutModel(tracker, options.work).fill(history)
        context = Context(repository_of(history.items(), tracker.repo), history)
        answers = tracker.answers(options.archives)
        numbers = {*tracker.drawn(options.archives), *answers["similar"], *answers["fixes"]}
        if options.earlier:
            numbers = set(ungraded_earlier(tracker, history, options.earlier))
        scorer = read_scorer(options.work / f"{tracker.fold}.weights.json")
        write = partial(write_verdicts, context=context, out=options.out)
        with patch.object(rank, "shipped_scorer", return_value=scorer):
            write(((n, history[n]) for n in sorted(numbers)), name=tracker.name)
            if not options.earlier:
                write(rewordings(tracker, history), name=f"{tracker.name}.rewordings")


if __name__ == "__main__":
    main()
