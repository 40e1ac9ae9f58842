"""All that may be linked for one issue, with the evidence: what the model scores, and is fitted on."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from bot.history.term_arrays import Array
from bot.ranking.features import Evidence, evidence_for
from bot.ranking.search import Search
from bot.tracker.references import Claim

_FIXES_AN_ISSUE = 2


@dataclass(frozen=True, slots=True)
class Candidates:
    numbers: Array
    evidence: Evidence
    fixes: Array
    """Rows of an issue's place in `numbers`, the place of a pull request that fixes it or its group, and
    the place of the issue that the pull request was for."""


def candidates_for(search: Search) -> Candidates | None:
    """Without what is no news to the reporter, and without reverted pull requests."""
    corpus, known = search.history.corpus, known_to_reporter(search)
    slots = search.retrieve()
    found = dict(zip(*(corpus.column(name)[slots].tolist() for name in ("number", "is_pull")), strict=True))
    issues = {number for number, is_pull in found.items() if not is_pull} - known
    fixes = [row for issue in sorted(issues) for row in _fixes(search, issue, issues) if row[1] not in known]
    relations = search.history.relations
    pulls = {n for n, is_pull in found.items() if is_pull and not relations.is_reverted(n, search.moment)}
    numbers = sorted(issues | pulls - known | {pull for _, pull, _ in fixes})
    if not numbers:
        return None
    places = {number: place for place, number in enumerate(numbers)}
    evidence = evidence_for(search, np.array([corpus.slots[number] for number in numbers]))
    rows = np.array([[places[number] for number in row] for row in fixes], np.int64).reshape(-1, 3)
    return Candidates(np.array(numbers), evidence, rows)


def known_to_reporter(search: Search) -> set[int]:
    """What the reporter cited, and pull requests that say they close this very issue."""
    if search.own_number is None:
        return search.cited
    mentions = search.history.relations.made_of(search.own_number, search.moment)
    return search.cited | {
        each.source
        for each in mentions
        if each.claim is Claim.CLOSES and search.history.outline(each.source).is_pull
    }


def _fixes(search: Search, issue: int, issues: set[int]) -> Iterator[tuple[int, int, int]]:
    """Merged ones first, then those still open. Among equals, a fix of fewer issues is more to the point."""
    relations, moment = search.history.relations, search.moment
    pulls = [pull for _, pull in relations.fixes(issue, moment) if not _is_abandoned(search, pull)]
    if len(pulls) > _FIXES_AN_ISSUE:
        merged = search.groups.fixes_of(issue)
        pulls.sort(key=lambda pull: (pull not in merged, len(relations.fixes(pull, moment)), -pull))
    yield from ((issue, pull, issue) for pull in sorted(pulls[:_FIXES_AN_ISSUE]))
    if (group := search.groups.known(issue)) and group.fix is not None and group.fix not in pulls:
        yield issue, group.fix, group.lead if group.lead in issues else issue


def _is_abandoned(search: Search, pull: int) -> bool:
    corpus = search.history.corpus
    closed, merged = (corpus.column(name)[corpus.slots[pull]] for name in ("closed", "merged"))
    return bool(closed <= search.moment < merged)
