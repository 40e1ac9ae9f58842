"""Replay a draw of later issues, and those with an answer, with weights that were fitted without the tracker.

    uv run python -m benchmarks.ranking.held_out ARCHIVE ANSWERS WEIGHTS --from NUMBER > verdicts.jsonl

Each line is a Verdict's links. `drawn` marks the random draw, and `talks` are the levels that show a link.
"""

import argparse
import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import get_args
from unittest.mock import patch

from bot.cli.parallel import history_of
from bot.history.embeddings import load_embedder
from bot.ranking import rank
from bot.ranking.scoring import Scorer, read_scorer
from bot.tracker.archive import read_archive
from bot.triage.config import Config
from bot.triage.context import Context, repository_of
from bot.triage.present import choose_shown
from bot.triage.replay import replay
from bot.triage.verdict import Links, Talk

# The links of a first draw are for reading, and the figures come from a second.
READ, DRAWN = 1000, 1400


def draw(later: list[int]) -> set[int]:
    """All of them, where there are too few for two draws."""
    if len(later) < READ + DRAWN:
        return set(later)
    chance = random.Random(0)
    return set(chance.sample(sorted(set(later) - set(chance.sample(later, READ))), DRAWN))


def lines_of(context: Context, answers: dict, scorer: Scorer, first: int) -> Iterator[dict]:
    drawn = draw([number for number in answers["issues"] if number >= first])
    with patch.object(rank, "shipped_scorer", lambda embeddings: scorer):
        for number in sorted(drawn | {int(n) for key in ("similar", "fixes") for n in answers[key]}):
            verdict = replay(context.history[number], context)
            line = verdict.to_json() | {"drawn": number in drawn}
            links = Links(verdict.similar, verdict.fixes)
            levels = {talk: choose_shown(links, Config(talk=talk)) for talk in get_args(Talk)}
            for key in ("similar", "fixes"):
                for place, link in enumerate(line[key]):
                    link["talks"] = [talk for talk, each in levels.items() if getattr(each, key)[place].shown]
            yield line


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("archive", "answers", "weights"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--from", dest="first", type=int, required=True, help="the first later issue")
    parser.add_argument("--embeddings", metavar="MODEL")
    options = parser.parse_args()
    answers, items = json.loads(options.answers.read_bytes()), read_archive(options.archive).items
    history = history_of(items, answers["repo"], options.embeddings and load_embedder(options.embeddings))
    context = Context(repository_of(items, answers["repo"]), history)
    for line in lines_of(context, answers, read_scorer(options.weights), options.first):
        print(json.dumps(line))


if __name__ == "__main__":
    main()
