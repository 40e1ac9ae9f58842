"""The evidence for each candidate, as named numbers. None of it is a word, so it carries between trackers."""

import math

import numpy as np

from bot.history.corpus import FAILURES
from bot.history.index import MEASURES
from bot.history.term_arrays import Array
from bot.ranking.search import Search
from bot.tracker.moments import DAY
from bot.tracker.references import Claim

Evidence = dict[str, Array]

# Each field of history, and the fields of the new issue that are compared with it.
_COMPARED = {
    "title": ("title", "prose"),
    "prose": ("prose", "title"),
    "pairs": ("pairs",),
    "names": ("names",),
    "errors": ("errors",),
    "marks": ("marks",),
    "frames": ("frames",),
    "signatures": ("signatures",),
    "models": ("models",),
    "setup": ("setup",),
    "thread": ("prose",),
    "thread_marks": ("marks",),
}
_NAMES = {
    (own, field): [f"{field if own == field else f'{own}_in_{field}'}.{measure}" for measure in MEASURES]
    for field, owns in _COMPARED.items()
    for own in owns
}
_FIXING = frozenset({Claim.FIXED_BY, Claim.MAYBE_FIXED_BY, Claim.CLOSES})
_COUNTED = ("named", "named_lately", "repeated", "is_repeat", "names_others", "in_fix")
_BORROWED = ("via.repeat", "via.named", "via.naming", "via.fix")
_LATELY = 30 * DAY
_WORDED = ("title", "prose", "pairs", "names")
_RIVALS = 5
_CHANCE_COSINE = 0.03


def evidence_for(search: Search, slots: Array) -> Evidence:
    evidence = _likeness(search, slots)
    overall = sum(evidence[f"{field}.cosine"] for field in _WORDED)
    evidence |= _circumstances(search, slots)
    return evidence | _leads(evidence) | _connections(search, slots, np.asarray(overall))


def _likeness(search: Search, slots: Array) -> Evidence:
    none = np.zeros(len(slots), np.float32)
    evidence = {name: none for names in _NAMES.values() for name in names}
    for field, owns in _COMPARED.items():
        if queries := {own: query for own in owns if (query := search.query(own, field))}:
            compared = search.index(field).compare(list(queries.values()), slots)
            for own, measures in zip(queries, compared, strict=True):
                evidence.update(zip(_NAMES[own, field], measures, strict=True))
    if search.meaning is not None:
        evidence["meaning"] = search.meaning.take(slots)
    return evidence


def _leads(evidence: Evidence) -> Evidence:
    """Each likeness against the best of its sort. One close item tells more than one of ten as close."""
    cosines = np.array([evidence[f"{field}.cosine"] for field in _WORDED])
    for sort in (evidence["is_pull"], ~evidence["is_pull"]):
        if sort.any():
            rivals = np.sort(cosines[:, sort])[:, -_RIVALS:]
            cosines[:, sort] /= rivals.mean(axis=1, keepdims=True) + _CHANCE_COSINE
    return {f"{field}.lead": lead for field, lead in zip(_WORDED, cosines, strict=True)}


def _circumstances(search: Search, slots: Array) -> Evidence:
    column, report = search.history.corpus.column, search.report
    age, idle = search.ages(slots)
    comments, last_comment = search.index("thread").activity(slots)
    silence = (search.opened - np.maximum(last_comment, column("opened").take(slots))) / DAY
    own = {
        "own.is_failure": report.kind in FAILURES,
        "own.is_feature": report.kind == "feature",
        "own.has_cause": report.root_cause is not None,
        "own.length": math.log1p(len(set(search.terms["prose"]))),
        # Past this size, a repository's statistics can be trusted, and more items change nothing.
        "history_size": math.log(min(search.size, 1000)),
    }
    return {
        **{
            name: column(name).take(slots)
            for name in ("is_pull", "is_failure", "is_feature", "has_cause", "says_fix")
        },
        "length": np.log1p(column("length").take(slots)),
        "age": np.log1p(np.minimum(age, 1000)),
        "idle": np.log1p(np.minimum(idle, 1000)),
        "comments": np.log1p(comments),
        "silence": np.log1p(silence.clip(0, 1000)),
        "open": column("closed").take(slots) > search.moment,
        "merged": column("merged").take(slots) <= search.moment,
        **dict(zip(own, np.outer(list(own.values()), np.ones(len(slots))), strict=True)),
    }


def _connections(search: Search, slots: Array, likeness: Array) -> Evidence:
    """How often people pointed at each candidate, and how like the issue its neighbours are."""
    relations, moment, own = search.history.relations, search.moment, search.own_number
    numbers = search.history.corpus.column("number").take(slots).tolist()
    like = dict(zip(numbers, likeness.tolist(), strict=True))
    lately = search.opened - _LATELY
    rows: list[float] = []
    for number in numbers:
        named = recent = repeated = is_repeat = naming = in_fix = 0
        via_repeat = via_named = via_naming = via_fix = 0.0
        for source, _, claim, when, _ in relations.made_of(number, moment):
            if source != own:
                near = like.get(source, 0.0)
                named, recent, via_named = named + 1, recent + (when > lately), max(via_named, near)
                if claim is Claim.DUPLICATE_OF:
                    repeated, via_repeat = repeated + 1, max(via_repeat, near)
                elif claim in _FIXING:
                    in_fix, via_fix = 1, max(via_fix, near)
        for _, target, claim, _, _ in relations.made_by(number, moment):
            if target != own:
                near = like.get(target, 0.0)
                naming, via_naming = naming + 1, max(via_naming, near)
                if claim is Claim.DUPLICATE_OF:
                    is_repeat = 1
                elif claim in _FIXING:
                    in_fix, via_fix = 1, max(via_fix, near)
        rows += named, recent, repeated, is_repeat, naming, in_fix, via_repeat, via_named, via_naming, via_fix
    table = np.array(rows, np.float32).reshape(len(numbers), -1).T
    counted, borrowed = np.log1p(table[: len(_COUNTED)]), table[len(_COUNTED) :]
    return dict(zip((*_COUNTED, *_BORROWED), (*counted, *borrowed), strict=True))
