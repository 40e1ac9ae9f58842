"""From a search to the best issues and fixes of one repository."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from bot.history.corpus import FAILURES
from bot.history.term_arrays import Array
from bot.ranking.features import Evidence, evidence_for
from bot.ranking.model import LIKELY, shipped_model
from bot.ranking.repeats import OBVIOUS, OBVIOUS_FIX, SAME_WORDS, obvious_links
from bot.ranking.search import Search
from bot.tracker.moments import DAY, moment_of
from bot.tracker.references import Claim

_FIXES_AN_ISSUE = 2
# A fix merged this long before a report is mostly in the reporter's version, so it cured something else.
_LONG_AGO = 60 * DAY


@dataclass(frozen=True, slots=True)
class Ranked:
    number: int
    score: float
    through: int | None = None
    """The issue that this one stands in for as its original, or that this pull request fixes."""


def rank(search: Search, limit: int) -> tuple[list[Ranked], list[Ranked]]:
    """The best issues and the best pull requests, without those that are no news to the reporter."""
    slots = search.retrieve()
    if not len(slots):
        return [], []
    evidence = evidence_for(search, slots)
    is_pull = evidence["is_pull"]
    numbers = search.history.corpus.column("number").take(slots)
    may_show = np.where(
        is_pull, evidence["open"] | evidence["merged"], ~_own_plans(search, numbers, evidence)
    )
    scores = shipped_model(embeddings="meaning" in evidence).scores(evidence, may_show)
    obvious, obvious_fix = obvious_links(search, slots, evidence)
    scores = _raised(scores, obvious * OBVIOUS + (obvious_fix & may_show) * OBVIOUS_FIX)
    known = _known(search)

    def best_first(*, pulls: bool) -> Iterator[Ranked]:
        chosen = is_pull == pulls
        pairs = sorted(zip(scores[chosen].tolist(), numbers[chosen].tolist(), strict=True), reverse=True)
        return (Ranked(number, score) for score, number in pairs if number not in known)

    issues = list(islice(_collapsed(search, best_first(pulls=False), known), limit))
    pulls = {each.number: each for each in islice(best_first(pulls=True), limit)}
    repeats = set(numbers[obvious].tolist())
    for issue in reversed([each for each in issues if each.score >= LIKELY]):
        is_repeat = (issue.through or issue.number) in repeats
        for number in islice(
            (each for each in _fixes_of(search, issue) if each not in known), _FIXES_AN_ISSUE
        ):
            score = issue.score
            if is_repeat:
                score = float(_raised(score, OBVIOUS_FIX))
            elif moment_of(search.history[number].merged_at) < search.opened - _LONG_AGO:
                score /= 2
            score = max(score, pulls[number].score) if number in pulls else score
            pulls[number] = Ranked(number, score, issue.number)
    return issues, sorted(pulls.values(), key=lambda each: (-each.score, -each.number))[:limit]


def _raised(scores: Array | float, floor: Array | float) -> Array:
    """Scaled rather than clipped, so that they keep their order."""
    raised: Array = np.maximum(scores, floor + scores / 10)
    return raised


def _own_plans(search: Search, numbers: Array, evidence: Evidence) -> Array:
    """The other parts of a series that the reporter filed. They share many words, and are no news."""
    author = search.issue.author
    if not author or search.report.kind in FAILURES:
        return np.zeros(len(numbers), bool)
    own = np.array([search.history[number].author == author for number in numbers.tolist()])
    plans: Array = own & (evidence["prose.cosine"] < SAME_WORDS)
    return plans


def _known(search: Search) -> set[int]:
    """What the reporter cited, and pull requests that say they close this very issue."""
    if search.own_number is None:
        return search.cited
    mentions = search.history.relations.made_of(search.own_number, search.moment)
    return search.cited | {
        each.source for each in mentions if each.claim is Claim.CLOSES and search.history[each.source].is_pull
    }


def _collapsed(search: Search, issues: Iterator[Ranked], known: set[int]) -> Iterator[Ranked]:
    """Each chain of duplicates once, as the issue that people were sent to."""
    seen = set(known)
    for issue in issues:
        original = _end_of_chain(search, issue.number)
        if original not in seen:
            seen.add(original)
            yield issue if original == issue.number else replace(issue, number=original, through=issue.number)


def _end_of_chain(search: Search, number: int) -> int:
    chain = [number]
    while (original := search.history.relations.original_of(chain[-1], search.moment)) is not None:
        if original in chain:
            return min(chain[chain.index(original) :])
        if not search.may_offer(original):
            break
        chain.append(original)
    return chain[-1]


def _fixes_of(search: Search, issue: Ranked) -> list[int]:
    """Merged ones first, then those still open. Among equals, a fix of fewer issues is more to the point."""
    history, moment = search.history, search.moment
    order = {}
    for _, number in history.relations.fixes(issue.number, moment):
        merged = moment_of(history[number].merged_at) <= moment
        if merged or moment_of(history[number].closed_at) > moment:
            order[number] = (not merged, len(history.relations.fixes(number, moment)), -number)
    return sorted(order, key=order.__getitem__)
