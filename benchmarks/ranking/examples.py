"""Examples to fit on: an issue's candidates, with people's links and the judged grades."""

import csv
import random
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.ranking.variants import Variants, search_for
from bot.history.digest import decode
from bot.history.history import History
from bot.history.term_arrays import Array
from bot.ranking.candidates import Candidates, candidates_for
from bot.ranking.search import Search
from bot.tracker.moments import NEVER, opening_of
from bot.tracker.records import Item
from bot.tracker.references import Claim

JUDGED = Path(__file__).with_name("judged.csv")
HINDSIGHT = NEVER - 1
# At most this many issues of a tracker are learned from for their links, so that none outweighs the rest.
LINKED = 2500
# And at most this many for their errors.
WITH_ERROR = 300


@dataclass(frozen=True)
class Example:
    issue: tuple[str, int]
    history: str
    """`whole`, `cut` to a smaller size, or `staged` for a made-up report of a real error."""
    candidates: Candidates
    trust: Array
    """How far people's links say that each candidate is right, from 0 to 1."""
    grades: Array
    """0, 1 or 2, and -1 where the pair was not judged."""


def read_grades(repo: str, use: str) -> dict[int, dict[int, int]]:
    """By issue and link. `use` is `fit` or `report`."""
    grades: dict[int, dict[int, int]] = {}
    with JUDGED.open(newline="") as file:
        for row in csv.DictReader(file):
            if (row["repo"], row["use"]) == (repo, use):
                grades.setdefault(int(row["issue"]), {})[int(row["link"])] = int(row["grade"])
    return grades


def right_answers(history: History, issue: Item) -> dict[int, float]:
    """The earlier items that people tied to the issue, each with how far such a tie can be trusted."""
    answers: dict[int, float] = {}
    for number, trust in _ties(history, issue.number):
        if opening_of(history[number]) < opening_of(issue):
            answers[number] = max(trust, answers.get(number, 0))
    return answers


def _ties(history: History, number: int) -> Iterator[tuple[int, float]]:
    relations = history.relations
    for mention in relations.made_by(number, HINDSIGHT):
        if mention.claim == Claim.UNLIKE:
            continue
        if mention.in_comment and mention.claim != Claim.NAMES:
            yield mention.target, 1.0
        else:
            # A pull request named in passing is as often the cause as the cure.
            yield mention.target, (0.6 if mention.in_comment else 0.3) / (1 + history[mention.target].is_pull)
    for mention in relations.made_of(number, HINDSIGHT):
        if mention.claim != Claim.UNLIKE:
            yield mention.source, 0.4 if mention.claim == Claim.NAMES else 0.7
    claimed = (each for each in relations.made_by(number, HINDSIGHT) if each.claim == Claim.DUPLICATE_OF)
    for original in [each.target for each in claimed if each.in_comment][-1:]:
        siblings = (
            each for each in relations.made_of(original, HINDSIGHT) if each.claim == Claim.DUPLICATE_OF
        )
        yield from ((each.source, 0.4) for each in siblings)
        yield from ((pull, 0.4) for _, pull in relations.fixes(original, HINDSIGHT))
    for _, pull in relations.fixes(number, HINDSIGHT):
        yield pull, 1.0
        if len(fixed_together := relations.fixes(pull, HINDSIGHT)) <= 4:
            yield from ((issue, 0.4) for issue, _ in fixed_together)


def examples_of(
    history: History, digests: Mapping[int, bytes], before: int, grades: Mapping[int, Mapping[int, int]]
) -> Iterator[Example]:
    """From the issues numbered below `before` that were judged or that people linked."""
    items = sorted(history.items(), key=opening_of)
    places = {item.number: place for place, item in enumerate(items)}
    issues = [item for item in items[1:] if not item.is_pull and item.number < before]
    answers = {issue.number: right_answers(history, issue) for issue in issues}
    linked = sorted(filter(answers.get, answers), key=lambda n: (max(answers[n].values()), hash((n, 0))))
    failed = [each.number for each in issues if history.cause_of(each.number)]
    errors = [history.cause_of(number)[1] for number in failed]
    staged = set(random.Random(0).sample(failed, min(len(failed), WITH_ERROR)))
    heads = {each.number: decode(digests[each.number], with_terms=False) for each in issues}
    staged |= {number for number, head in heads.items() if head.signatures and not head.cause}
    wanted = {*linked[-LINKED:], *grades}
    for issue in (each for each in issues if each.number in wanted or each.number in staged):
        search = search_for(history, issue)
        variants = Variants(search, digests, items, places)
        trust, judged = answers[issue.number], _with_fixes(search, grades.get(issue.number, {}))
        scenes = []
        if issue.number in wanted:
            good = [n for n in judged if judged[n]] or [n for n in trust if trust[n] == 1]
            alike = [n for n in judged if not judged[n]]
            cuts = [variants.cut(good, alike) for _ in range(bool(good) + bool(judged))]
            scenes = [("whole", search, trust, judged), *(("cut", each, trust, judged) for each in cuts)]
        if issue.number in staged:
            made_up = (*variants.staged(), *variants.copied(errors))
            scenes += [("staged", each, {}, known) for each, known in made_up]
        for name, each, trusted, graded in scenes:
            if found := candidates_for(each):
                numbers = found.numbers.tolist()
                trusts = np.array([trusted.get(n, 0) for n in numbers], np.float32)
                given = np.array([graded.get(n, -1) for n in numbers])
                yield Example((history.repo, issue.number), name, found, trusts, given)


def _with_fixes(search: Search, grades: Mapping[int, int]) -> dict[int, int]:
    """What fixed the same problem is useful too, unless it was judged not to be."""
    same = (n for n, grade in grades.items() if grade == 2 and not search.history[n].is_pull)
    return {pull: 1 for n in same for pull in search.groups.fixes_of(n)} | dict(grades)
