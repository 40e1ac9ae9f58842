"""All that may be linked for one issue, with the evidence: what the model scores, and is fitted on."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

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
    by_words: Array
    """Whether words led to each. Only those bear on the others' scores, which therefore stay the same
    however much of the history has been embedded."""
    by_meaning: Array

    def only(self, kept: Array) -> "Candidates":
        """Those where `kept` is true, and the fixes of the issues among them."""
        fixes, kept = self.fixes[kept[self.fixes[:, 0]]], kept.copy()
        kept[fixes] = True
        evidence = {name: values[kept] for name, values in self.evidence.items()}
        found_by = self.by_words[kept], self.by_meaning[kept]
        return Candidates(self.numbers[kept], evidence, (kept.cumsum() - 1)[fixes], *found_by)

    def with_evidence(self, more: Evidence) -> "Candidates":
        return replace(self, evidence=self.evidence | more)


def candidates_for(search: Search) -> Candidates | None:
    """Without what is no news to the reporter, and without reverted pull requests."""
    by_words, by_meaning = _with_fixes(search, search.by_words()), _with_fixes(search, search.by_meaning())
    numbers = sorted(by_words.numbers | by_meaning.numbers)
    if not numbers:
        return None
    places = {number: place for place, number in enumerate(numbers)}
    fixes = [[places[number] for number in row] for row in sorted({*by_words.fixes, *by_meaning.fixes})]
    worded, near = (np.array([n in found.numbers for n in numbers]) for found in (by_words, by_meaning))
    evidence = evidence_for(search, np.array([search.history.corpus.slots[n] for n in numbers]), worded)
    return Candidates(np.array(numbers), evidence, np.array(fixes, np.int64).reshape(-1, 3), worded, near)


class _Found(NamedTuple):
    numbers: set[int]
    fixes: list[tuple[int, int, int]]


def _with_fixes(search: Search, retrieved: set[int]) -> _Found:
    history, known = search.history, known_to_reporter(search)
    pulls = {number for number in retrieved - known if history.outline(number).is_pull}
    issues = retrieved - known - pulls
    rows = (row for issue in sorted(issues) for row in _fixes(search, issue, issues))
    fixes = [row for row in rows if row[1] not in known and search.is_eligible(row[1])]
    in_force = {pull for pull in pulls if not history.relations.is_reverted(pull, search.moment)}
    return _Found(issues | in_force | {pull for _, pull, _ in fixes}, fixes)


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
    pulls = [pull for _, pull in relations.fixes(issue, moment) if search.is_eligible(pull)]
    pulls = [pull for pull in pulls if not _is_abandoned(search, pull)]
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
