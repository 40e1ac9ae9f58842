"""One new issue against one history: retrieve candidates broadly, then measure the evidence for each."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

import numpy as np

from bot.history.clock import DAY, horizon_of, opening_of
from bot.history.corpus import FAILURES
from bot.history.embeddings import text_to_embed
from bot.history.fields import opening_terms
from bot.history.history import History
from bot.history.index import Array, Bag, Query
from bot.history.mentions import Claim
from bot.history.records import Item
from bot.history.words import stems_of, tokens_of
from bot.report.model import Report

# Each indexed field, and the fields of the new issue that are compared with it.
_COMPARED = {
    "title": ("title", "prose"),
    "letters": ("letters",),
    "prose": ("prose", "title", "places"),
    "pairs": ("pairs",),
    "names": ("names",),
    "pasted": ("pasted",),
    "errors": ("errors",),
    "marks": ("marks",),
    "frames": ("frames",),
    "signatures": ("signatures",),
    "models": ("models",),
    "setup": ("setup",),
    "thread": ("prose", "title"),
    "thread_marks": ("marks",),
}
# The (issue's field, indexed field) pairs that find candidates, and the weight of each.
_RETRIEVAL = {
    ("title", "title"): 0.5,
    ("prose", "title"): 0.5,
    ("prose", "prose"): 1.0,
    ("pairs", "pairs"): 1.0,
    ("names", "names"): 1.0,
    ("marks", "marks"): 0.3,
    ("marks", "thread_marks"): 0.2,
}
_ISSUES = 130
_PULLS = 130
_FOLLOWED = 10


@dataclass(frozen=True, slots=True)
class Candidates:
    numbers: Array
    is_pull: Array
    evidence: dict[str, Array]


class Search:
    """Good until the history is next changed or searched."""

    def __init__(
        self,
        history: History,
        issue: Item,
        report: Report,
        signature_ids: Sequence[str],
        as_of: datetime,
        at_home: bool = True,
    ) -> None:
        self.history, self.issue, self.report = history, issue, report
        self.moment = horizon_of(issue, as_of)
        self.own_number = issue.number if at_home else None
        self.terms = opening_terms(report, signature_ids)
        places = " ".join(dict.fromkeys(self.terms["frames"][:8]))
        self.terms["places"] = stems_of(tokens_of(places))
        home = (history.repo or "").lower()
        self.cited = {n for repo, n in report.cited if repo == home or (repo is None and at_home)}
        self._existed = history.corpus.seek(self.moment, self.own_number)
        self.size = int(np.count_nonzero(self._existed))
        self._vector = None
        if history.embedder and history.corpus.vectors is not None:
            self._vector = history.embedder.embed(text_to_embed(report)).astype(np.float32)

    def candidates(self) -> Candidates:
        corpus = self.history.corpus
        if not self.size:
            return Candidates(np.zeros(0, int), np.zeros(0, bool), {})
        bags = {field: Bag.of(words) for field, words in self.terms.items()}
        queries = {
            (own, field): corpus.indexes[field].weigh(bags[own])
            for field, owns in _COMPARED.items()
            for own in owns
        }
        slots = self._retrieve(queries)
        facts = corpus.facts[slots]
        evidence = self._likeness(queries, slots) | self._circumstances(facts)
        evidence["rough"] = np.array([self.rough.get(n, 0) for n in facts["number"].tolist()]) / 65536
        evidence |= self._connections(facts, evidence)
        return Candidates(facts["number"], facts["is_pull"], evidence)

    def _retrieve(self, queries: dict[tuple[str, str], Query]) -> Array:
        corpus, relations = self.history.corpus, self.history.relations
        facts = corpus.facts
        hits = [
            (*corpus.indexes[field].search(query), weight)
            for (own, field), weight in _RETRIEVAL.items()
            if len((query := queries[own, field]).ids)
        ]
        rough = np.zeros(len(facts))
        for slots, amounts, weight in hits:
            rough += weight * np.bincount(slots, amounts, len(facts))
        opened, is_pull = facts["opened"], facts["is_pull"]
        earlier = opened < opening_of(self.issue)
        allowed = self._existed & (is_pull | earlier)
        found = np.flatnonzero(allowed & (rough > 0))
        idle = self._days_since(np.minimum(facts["closed"][found], self.moment))
        age = self._days_since(opened[found])
        pulls = is_pull[found]
        promise = rough[found] * ((idle + 3) * (age + 3)) ** np.where(pulls, -0.17, -0.08)
        numbers = facts["number"][found]
        self.rough = dict(zip(numbers.tolist(), rough[found].tolist()))
        issues = _best(numbers[~pulls], promise[~pulls], _ISSUES)
        chosen = {*issues, *_best(numbers[pulls], promise[pulls], _PULLS)}
        for number in (*issues[:_FOLLOWED], *self.cited):
            chosen.add(number)
            chosen.update(each.target for each in relations.made_by(number, self.moment)[:10])
            chosen.update(pull for _, pull in relations.fixes(number, self.moment))
        slots = np.array([corpus.slots[n] for n in sorted(chosen) if n in corpus.slots], np.int64)
        return slots[allowed[slots]]  # type: ignore[no-any-return]

    def _likeness(self, queries: dict[tuple[str, str], Query], slots: Array) -> dict[str, Array]:
        corpus = self.history.corpus
        evidence = {}
        for field, owns in _COMPARED.items():
            overlaps = corpus.indexes[field].compare([queries[own, field] for own in owns], slots)
            for own, overlap in zip(owns, overlaps, strict=True):
                name = field if own == field else f"{own}_in_{field}"
                evidence[name], evidence[f"rarest_{name}"], evidence[f"amount_{name}"] = overlap
        if self._vector is not None and corpus.vectors is not None:
            evidence["meaning"] = (corpus.vectors[slots] * self._vector).sum(axis=1)
        return evidence

    def _circumstances(self, facts: Array) -> dict[str, Array]:
        report, each = self.report, np.ones(len(facts))
        is_open = facts["closed"] > self.moment
        evidence = {name: facts[name] * 1.0 for name in (facts.dtype.names or ())[5:]}
        return evidence | {
            "length": np.log1p(facts["length"]),
            "age": np.log1p(self._days_since(facts["opened"])),
            "idle": np.log1p(self._days_since(np.minimum(facts["closed"], self.moment))),
            "numbers_ago": np.log1p(np.maximum(self.issue.number - facts["number"], 0)),
            "open": is_open * 1.0,
            "merged": (facts["merged"] <= self.moment) * 1.0,
            "same_kind": (facts["is_failure"] == (report.kind in FAILURES)) * 1.0,
            "own_failure": each * (report.kind in FAILURES),
            "own_feature": each * (report.kind == "feature"),
            "own_cause": each * (report.root_cause is not None),
            "own_length": each * np.log1p(len(set(self.terms["prose"]))),
            "size": each * np.log1p(self.size),
        }

    def _days_since(self, moments: Array) -> Array:
        """Counted back from the issue's opening, so that its score does not fade while it waits."""
        return np.maximum(opening_of(self.issue) - moments, 0) / DAY  # type: ignore[no-any-return]

    def _connections(self, facts: Array, evidence: dict[str, Array]) -> dict[str, Array]:
        relations, moment = self.history.relations, self.moment
        numbers = facts["number"].tolist()
        likeness = dict(
            zip(
                numbers,
                (evidence["prose"] + evidence["pairs"] + evidence["names"] + evidence["letters"]).tolist(),
                strict=True,
            )
        )
        names = (
            "comments",
            "quiet",
            "same_author",
            "named",
            "named_lately",
            "repeated",
            "is_repeat",
            "names_others",
            "via_repeat",
            "via_named",
            "via_naming",
            "via_fix",
            "near_cited",
            "closes",
        )
        rows = []
        opened = opening_of(self.issue)
        for number in numbers:
            item = self.history[number]
            inward = [each for each in relations.made_of(number, moment) if each.source != self.own_number]
            outward = [each for each in relations.made_by(number, moment) if each.target != self.own_number]
            repeats = [each.source for each in inward if each.claim == Claim.DUPLICATE_OF]
            fixing = [each.source for each in inward if each.claim in (2, 3, 4)] + [
                each.target for each in outward if each.claim in (2, 3, 4)
            ]
            from bot.history.clock import moment_of

            comments = [
                m for each in item.comments if not each.is_bot and (m := moment_of(each.created_at)) <= moment
            ]
            rows.append(
                (
                    np.log1p(len(comments)),
                    np.log1p(max(opened - max([opening_of(item), *comments]), 0) / DAY),
                    bool(item.author) and item.author == self.issue.author,
                    np.log1p(len({each.source for each in inward})),
                    np.log1p(len({each.source for each in inward if each.moment > opened - 30 * DAY})),
                    np.log1p(len(set(repeats))),
                    any(each.claim == Claim.DUPLICATE_OF for each in outward),
                    np.log1p(len(outward)),
                    max([likeness.get(n, 0) for n in repeats], default=0),
                    max([likeness.get(each.source, 0) for each in inward], default=0),
                    max([likeness.get(each.target, 0) for each in outward], default=0),
                    max([likeness.get(n, 0) for n in fixing], default=0),
                    any(each.source in self.cited for each in inward)
                    or any(each.target in self.cited for each in outward),
                    bool(fixing),
                )
            )
        return dict(zip(names, np.array(rows, float).reshape(-1, len(names)).T, strict=True))


def _best(numbers: Array, scores: Array, count: int) -> list[int]:
    """The best first. Ties go to the later item, whatever order the items were put in."""
    if len(scores) > count:
        kept = scores >= np.partition(scores, -count)[-count]
        numbers, scores = numbers[kept], scores[kept]
    return numbers[np.lexsort((-numbers, -scores))[:count]].tolist()  # type: ignore[no-any-return]
