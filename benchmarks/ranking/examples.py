"""Training examples, mined from the links that people made in a tracker."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

import numpy as np

from bot.history.history import History
from bot.history.term_arrays import Array
from bot.matching.catalogue import shipped_catalogue
from bot.matching.match import match_report
from bot.ranking.features import evidence_for
from bot.ranking.model import table_of
from bot.ranking.search import Search
from bot.report.read import read_report
from bot.tracker.moments import NEVER, opening_of
from bot.tracker.records import Item
from bot.tracker.references import Claim

HINDSIGHT = NEVER - 1
# Of the issues that nobody linked, about this many a tracker are kept, and weighted to stand for the rest.
UNLINKED = 1200
# Items beside the right answer in a history that stands for a young repository.
SMALL_SIZES = (0, 1, 4, 4, 12, 60)
SMALL_WEIGHT = 0.1


@dataclass(frozen=True)
class Example:
    """One issue's candidates of one sort: issues or pull requests."""

    names: tuple[str, ...]
    table: Array
    right: Array
    """How far each candidate can be trusted to be a right answer, from 0 to 1."""
    weight: float


def search_for(history: History, issue: Item) -> Search:
    report = read_report(issue.title, issue.body, history.repo)
    matches = match_report(report, shipped_catalogue(), history.repo).matches
    return Search(history, issue, report, [match.signature.id for match in matches], issue.created_at)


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
    history: History, digests: Mapping[int, bytes], until: datetime, withheld: set[int]
) -> Iterator[Example]:
    items = sorted(history.items(), key=opening_of)
    places = {item.number: place for place, item in enumerate(items)}
    issues = [
        item for item in items if not item.is_pull and item.created_at < until and item.number not in withheld
    ]
    answers = {issue.number: right_answers(history, issue) for issue in issues}
    share = min(1.0, UNLINKED / max(1, sum(not each for each in answers.values())))
    for issue in issues:
        chance, right = random.Random(issue.number), answers[issue.number]
        if not places[issue.number] or (not right and chance.random() > share):
            continue
        search = search_for(history, issue)
        yield from _examples(search, right, 1 if right else 1 / share)
        sure = [number for number, trust in right.items() if trust == 1]
        if sure or not right:
            search = _in_small_history(search, digests, sure[:1], items[: places[issue.number]])
            yield from _examples(search, right, SMALL_WEIGHT * (1 if right else 4))


def _in_small_history(
    search: Search, digests: Mapping[int, bytes], answers: list[int], earlier: Sequence[Item]
) -> Search:
    """The same search in a history of `answers`, a few of the `earlier` items, and their fixes."""
    whole, issue = search.history, search.issue
    chance = random.Random(f"{issue.number} {answers}")
    pool = earlier[-chance.choice((100, 1000, len(earlier))) :]
    others = chance.sample(pool, min(len(pool), max(chance.choice(SMALL_SIZES), not answers)))
    chosen = {*answers, *(item.number for item in others)}
    chosen |= {pull for number in chosen for _, pull in whole.relations.fixes(number, HINDSIGHT)}
    small = History(whole.repo, embedder=whole.embedder)
    for number in sorted(chosen):
        small.put(whole[number], digests[number])
    return Search(small, issue, search.report, search.terms["signatures"], issue.created_at)


def _examples(search: Search, right: Mapping[int, float], weight: float) -> Iterator[Example]:
    slots = search.retrieve()
    if not len(slots):
        return
    evidence = evidence_for(search, slots)
    names = tuple(evidence)
    table = table_of(evidence, names)
    numbers = search.history.corpus.column("number")[slots]
    trust = np.array([right.get(number, 0) for number in numbers.tolist()], np.float32)
    for sort in (~evidence["is_pull"], evidence["is_pull"]):
        if sort.any():
            yield Example(names, table[sort], trust[sort], weight)
