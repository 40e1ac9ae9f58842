"""Make the examples that the score is fitted on: each issue's candidates, with their evidence.

    python -m training.examples ARCHIVES WORK

It needs the vectors that tune.py wrote in WORK/tuned.
"""

import pickle
import random
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import numpy as np

from bot.cli.parallel import each_result
from bot.history.digest import decode
from bot.history.history import History
from bot.history.term_arrays import Array
from bot.ranking.candidates import Candidates, candidates_for
from bot.ranking.search import Search
from bot.tracker.moments import opening_of
from bot.tracker.records import Item
from bot.triage.replay import issues_since
from training.grades import read_grades
from training.held_out import HeldOutModel
from training.histories import arguments, digests_of, history_of, search_for
from training.links import ties_of
from training.staging import NEW, Scene, Stage
from training.trackers import TRACKERS, Tracker

# At most so many issues of a tracker are learned from for their links, for their errors, and as copies.
LINKED, WITH_ERROR, COPIED = 1500, 250, 120
CUT_SHARE = 0.4
ALIKE = 0.2

Setting = Literal["whole", "cut", "terse", "namesake", "staged"]


@dataclass(frozen=True)
class Example:
    tracker: str
    setting: Setting
    """The real issue in its `whole` history, or one of staging.py's scenes."""
    candidates: Candidates
    vector: Array
    copies: Mapping[int, Array]
    """The vectors of the staged reports among the candidates."""
    trust: Mapping[int, float]
    """By number, how far people's links say that an item is right."""
    grades: Mapping[int, int]


def examples_in(
    tracker: Tracker, setting: Setting, search: Search, trust: Mapping[int, float], grades: Mapping[int, int]
) -> Iterator[Example]:
    if found := candidates_for(search):
        small = {name: _compact(values) for name, values in found.evidence.items()}
        copies = {n: search.vectors(np.array([n]))[0] for n in found.numbers.tolist() if n >= NEW}
        candidates = replace(found, evidence=small)
        yield Example(tracker.name, setting, candidates, search.vector, copies, trust, grades)


def _compact(values: Array) -> Array:
    return values if values.dtype == bool else values.astype(np.float16)


def real_examples(tracker: Tracker, search: Search, stage: Stage, grades: Mapping[int, int]) -> list[Example]:
    trust = earlier_ties(search.history, search.issue)
    examples = list(examples_in(tracker, "whole", search, trust, grades))
    good = [n for n in grades if grades[n]] or [n for n in trust if trust[n] == 1]
    if good and random.Random(-search.issue.number).random() < CUT_SHARE:
        examples += examples_in(tracker, "cut", stage.cut(good), trust, grades)
    if examples and (link := most_alike(examples[0])):
        examples += staged_examples(tracker, [stage.terse(link, grades[link])], "terse")
    return examples


def most_alike(example: Example) -> int | None:
    """Among the graded issues, by title and error."""
    evidence, numbers = example.candidates.evidence, example.candidates.numbers
    graded = np.isin(numbers, list(example.grades)) & ~evidence["is_pull"]
    likeness = (evidence["title.cosine"] + evidence["errors.cosine"]) * graded
    return int(numbers[likeness.argmax()]) if likeness.max() > ALIKE else None


def staged_examples(tracker: Tracker, scenes: Iterable[Scene], setting: Setting = "staged") -> list[Example]:
    return [each for search, grades in scenes for each in examples_in(tracker, setting, search, {}, grades)]


def earlier_ties(history: History, issue: Item) -> dict[int, float]:
    ties = ties_of(history, issue.number).items()
    return {number: trust for number, trust in ties if opening_of(history[number]) < opening_of(issue)}


def write_examples(tracker: Tracker, archives: Path, work: Path) -> None:
    digests, grades = digests_of(tracker, work), read_grades(tracker.repo, "fit")
    history = history_of(tracker, archives, digests)
    model = HeldOutModel(tracker, work)
    model.fill(history)
    issues = [each for each in issues_since(history.items(), None) if each.number < tracker.later]
    surest = {each.number: max(ties.values()) for each in issues if (ties := earlier_ties(history, each))}
    real = {*sorted(surest, key=lambda number: (surest[number], hash((number, 0))))[-LINKED:], *grades}
    errors = {each.number: cause[1] for each in issues if (cause := history.cause_of(each.number))}
    staged = set(random.Random(0).sample(sorted(errors), min(len(errors), WITH_ERROR)))
    staged |= {each.number for each in issues if decode(digests[each.number]).signatures} - errors.keys()
    copied = {each.number for each in random.Random(0).sample(issues, COPIED) if each.body}

    def examples_of(number: int) -> list[Example]:
        search = search_for(history, history[number])
        stage = Stage(search, digests, model)
        made = real_examples(tracker, search, stage, grades.get(number, {})) if number in real else []
        made += staged_examples(tracker, stage.repeats(list(errors.values())) if number in staged else ())
        if number in copied:
            made += staged_examples(tracker, [stage.copy()])
            made += staged_examples(tracker, stage.namesake(random.Random(number).choice(issues)), "namesake")
        return made

    examples = [
        each
        for made in each_result(examples_of, sorted(real | staged | copied), tracker.name)
        for each in made
    ]
    (work / f"{tracker.name}.examples.pickle").write_bytes(pickle.dumps(examples))
    print(f"{tracker.name}: {len(examples):,} examples", flush=True)


def read_examples(tracker: Tracker, work: Path) -> list[Example]:
    return pickle.loads((work / f"{tracker.name}.examples.pickle").read_bytes())


def main() -> None:
    options = arguments(__doc__).parse_args()
    for name in options.only:
        write_examples(TRACKERS[name], options.archives, options.work)


if __name__ == "__main__":
    # By its usual name, so that the classes are stored under that.
    from training import examples

    examples.main()
