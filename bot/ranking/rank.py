"""From a search to the best issues and fixes of one repository."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from bot.ranking.candidates import candidates_for, known_to_reporter
from bot.ranking.scoring import shipped_scorer
from bot.ranking.search import Search

# Below this, that a pull request fixed the issue says little about the new one.
_SIMILAR = 0.3


@dataclass(frozen=True, slots=True)
class Ranked:
    number: int
    score: float
    through: int | None = None
    """The issue that this one stands in for as its original, or that this pull request fixes."""


def rank(search: Search, limit: int) -> tuple[list[Ranked], list[Ranked]]:
    """The best issues and the best pull requests, without those that are no news to the reporter."""
    candidates = candidates_for(search)
    if candidates is None:
        return [], []
    scorer = shipped_scorer(embeddings="meaning" in candidates.evidence)
    numbers, chances = candidates.numbers.tolist(), scorer.chances(candidates).tolist()
    is_pull = candidates.evidence["is_pull"].tolist()
    fixes = sorted(candidates.fixes.tolist(), key=lambda row: chances[row[0]])
    through = {pull: numbers[fixed] for issue, pull, fixed in fixes if chances[issue] >= _SIMILAR}
    order = sorted(range(len(numbers)), key=lambda place: (-chances[place], -numbers[place]))
    issues = (Ranked(numbers[k], chances[k]) for k in order if not is_pull[k])
    pulls = (Ranked(numbers[k], chances[k], through.get(k)) for k in order if is_pull[k])
    return list(islice(_as_offered(search, issues), limit)), list(islice(pulls, limit))


def _as_offered(search: Search, issues: Iterator[Ranked]) -> Iterator[Ranked]:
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
