"""From a search to the best issues and fixes of one repository."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from bot.ranking.candidates import Candidates, candidates_for, known_to_reporter
from bot.ranking.features import COPY
from bot.ranking.scoring import shipped_scorer, shortlist_of, with_meaning
from bot.ranking.search import Search

# Below this, that a pull request fixed the issue says little about the new one.
_SIMILAR = 0.3
# A further copy of the issue's text tells nothing new, and would crowd out what the copies repeat.
_MOST_COPIES = 2


@dataclass(frozen=True, slots=True)
class Ranked:
    number: int
    score: float
    through: int | None = None
    """The issue that this one stands in for as its original, or that this pull request fixes."""


def rank(search: Search, limit: int) -> tuple[list[Ranked], list[Ranked]]:
    """The best issues and the best pull requests, without those that are no news to the reporter.

    What was filed after the issue is searched apart, for fixes only, so that it lowers no earlier link.
    """
    issues, pulls = _scored(search)
    if search.with_later:
        pulls = sorted([*pulls, *_scored(search.with_later)[1]], key=lambda pull: -pull.score)
    distinct = {pull.number: pull for pull in reversed(pulls)}
    best = (pull for pull in pulls if distinct[pull.number] is pull)
    return list(islice(_as_offered(search, issues), limit)), list(islice(best, limit))


def _scored(search: Search) -> tuple[list[Ranked], list[Ranked]]:
    """The shortlist's issues and its pull requests, the best first."""
    if (candidates := candidates_for(search)) is None:
        return [], []
    scorer = shipped_scorer()
    shortlist = shortlist_of(candidates, scorer.ranker)
    if search.vector is not None:
        shortlist = with_meaning(shortlist, search.vector, search.vectors(shortlist.numbers))
    numbers, chances = shortlist.numbers.tolist(), scorer.chances(shortlist).tolist()
    fixes = sorted(shortlist.fixes.tolist(), key=lambda row: chances[row[0]])
    through = {pull: numbers[fixed] for issue, pull, fixed in fixes if chances[issue] >= _SIMILAR}
    is_pull, spare = shortlist.evidence["is_pull"].tolist(), _spare_copies(shortlist)
    ranked: tuple[list[Ranked], list[Ranked]] = [], []
    for k in sorted(range(len(numbers)), key=lambda k: (-chances[k], -numbers[k])):
        if k not in spare:
            ranked[is_pull[k]].append(Ranked(numbers[k], chances[k], through.get(k)))
    return ranked


def _spare_copies(shortlist: Candidates) -> set[int]:
    """The places of the open copies of the issue's text, but for the earliest."""
    evidence = shortlist.evidence
    copies = (evidence["prose.cosine"] >= COPY) & evidence["open"] & ~evidence["is_pull"]
    return set(np.flatnonzero(copies)[_MOST_COPIES:].tolist())


def _as_offered(search: Search, issues: list[Ranked]) -> Iterator[Ranked]:
    """A chain of duplicates is offered once, as the issue that people were sent to.

    The members of a group are one problem, so its lead takes the place of the best and the others follow.
    """
    seen = set(known_to_reporter(search))
    for issue in issues:
        for number in (_lead_with_same_error(search, issue.number), issue.number):
            original = _end_of_chain(search, number)
            if original not in seen and search.may_offer(original):
                seen.add(original)
                yield replace(issue, number=original, through=None if original == number else number)


def _lead_with_same_error(search: Search, number: int) -> int:
    """With no frame and no fix to tie them, like errors may be unlike problems, such as a compiler's."""
    group = search.groups.known(number)
    if group is None or (group.fix is None and "own_frame" not in search.traits):
        return number
    return group.lead if {number, group.lead} <= set(search.same_message) else number


def _end_of_chain(search: Search, number: int) -> int:
    chain = [number]
    while (original := search.history.relations.original_of(chain[-1], search.moment)) is not None:
        if original in chain:
            return min(chain[chain.index(original) :])
        if not search.may_offer(original):
            break
        chain.append(original)
    return chain[-1]
