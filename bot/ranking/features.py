"""The evidence for each candidate, as named numbers. None of it is a word, so it carries between trackers."""

import math

import numpy as np

from bot.history.corpus import FAILURES
from bot.history.index_view import MEASURES
from bot.history.term_arrays import Array
from bot.ranking.search import Search
from bot.tracker.references import Claim

Evidence = dict[str, Array]

ENOUGH_ITEMS = 3000
"""Past this size, a repository's statistics can be trusted, and more items change nothing."""
COPY = 0.7
"""From this likeness of their prose on, two reports are much the same text."""

# Each field of history, and the fields of the new issue that are compared with it.
_COMPARED = {
    "title": ("title", "prose"),
    "prose": ("prose", "title"),
    "pairs": ("pairs",),
    "names": ("names", "subject", "title_names"),
    "subject": ("names",),
    "code": ("code",),
    "errors": ("errors",),
    "marks": ("marks",),
    "frames": ("frames",),
    "signatures": ("signatures",),
    "models": ("models",),
    "setup": ("setup", "suspects"),
    "thread": ("prose",),
    "thread_marks": ("marks",),
}
_NAMES = {
    (own, field): [f"{field if own == field else f'{own}_in_{field}'}.{measure}" for measure in MEASURES]
    for field, owns in _COMPARED.items()
    for own in owns
}
_AGREEING = (
    *("author", "kind", "family", "hardware", "version"),
    *("fingerprint", "message", "error_type", "raised_in", "own_frame"),
)
_FLAGS = (
    *("is_pull", "is_failure", "is_feature", "has_cause", "says_fix"),
    *("by_maintainer", "is_roadmap", "has_code"),
)
_FIXING = frozenset({Claim.FIXED_BY, Claim.MAYBE_FIXED_BY, Claim.CLOSES})
_COUNTED = ("named", "repeated", "is_repeat", "names_others", "in_fix")
_BORROWED = ("via.repeat", "via.named", "via.naming", "via.fix")
_WORDED = ("title", "prose", "pairs", "names")
_RIVALS = 5
_CHANCE_COSINE = 0.03
_LONG_AGO = 20_000
_ERRORS_READ = 30


def evidence_for(search: Search, slots: Array, by_words: Array) -> Evidence:
    """A candidate is compared only with those that are `by_words`."""
    evidence = _likeness(search, slots) | _agreement(search, slots) | _circumstances(search, slots)
    evidence |= _shared_error(search, evidence) | _combinations(evidence)
    overall = sum(evidence[f"{field}.cosine"] for field in _WORDED) * by_words
    return evidence | _leads(evidence, by_words) | _connections(search, slots, overall)


def rivals_among(evidence: Evidence, by_words: Array) -> Array:
    """The candidates that a good link has to stand out from.

    A copy of the issue is no rival, nor is a report of its own telling error: those are one problem with
    it, however many they are.
    """
    rivals: Array = by_words & (evidence["error.telling"] == 0) & (evidence["prose.cosine"] < COPY)
    return rivals


def _likeness(search: Search, slots: Array) -> Evidence:
    none = np.zeros(len(slots), np.float32)
    evidence = {name: none for names in _NAMES.values() for name in names}
    for field, owns in _COMPARED.items():
        if queries := {own: query for own in owns if (query := search.query(own, field))}:
            compared = search.index(field).compare(list(queries.values()), slots)
            for own, measures in zip(queries, compared, strict=True):
                evidence.update(zip(_NAMES[own, field], measures, strict=True))
    return evidence


def _agreement(search: Search, slots: Array) -> Evidence:
    """Where both reports have a trait, they share it or contradict each other."""
    column, neither = search.history.corpus.column, np.zeros(len(slots), bool)
    evidence: Evidence = {}
    for name in (*_AGREEING, "platforms"):
        same = other = neither
        if own := search.traits.get(name):
            theirs = column(name).take(slots)
            same = (theirs & own > 0) if name == "platforms" else (theirs == own)
            other = (theirs > 0) & ~same
            if name == "own_frame":
                # A fingerprint holds the place, even where endless recursion strikes at another frame.
                same, other = (
                    same | (other & evidence["same.fingerprint"]),
                    other & ~evidence["same.fingerprint"],
                )
        evidence[f"same.{name}"], evidence[f"other.{name}"] = same, other
    return evidence


def _circumstances(search: Search, slots: Array) -> Evidence:
    column, report, traits = search.history.corpus.column, search.report, search.traits
    opened, closed = column("opened").take(slots), column("closed").take(slots)
    comments, last_comment = search.index("thread").activity(slots)
    own = {
        "own.is_failure": report.kind in FAILURES,
        "own.is_feature": report.kind == "feature",
        "own.has_cause": report.root_cause is not None,
        "own.is_telling": traits.get("is_telling", 0),
        "own.has_frames": "raised_in" in traits,
        "own.has_code": traits.get("has_code", 0),
        "own.has_subject": bool(search.terms["subject"]),
        "own.by_maintainer": search.issue.by_maintainer,
        "own.length": math.log1p(len(set(search.terms["prose"]))),
        "own.title_length": math.log1p(len(search.terms["title"])),
        "history_size": math.log(min(search.size, ENOUGH_ITEMS)),
    }
    return {
        **{name: column(name).take(slots) > 0 for name in _FLAGS},
        "length": np.log1p(column("length").take(slots)),
        "tasks": np.log1p(column("tasks").take(slots)),
        "age": _time_since(search, opened),
        "idle": _time_since(search, np.clip(search.opened, opened, np.maximum(opened, closed))),
        "comments": np.log1p(comments),
        "silence": _time_since(search, np.minimum(np.maximum(last_comment, opened), search.opened)),
        "open": closed > search.moment,
        "merged": column("merged").take(slots) <= search.moment,
        "not_planned": (closed <= search.moment) & column("not_planned").take(slots),
        **dict(zip(own, np.outer(list(own.values()), np.ones(len(slots))), strict=True)),
    }


def _time_since(search: Search, moments: Array) -> Array:
    since: Array = np.log1p(np.minimum(search.items_since(moments), _LONG_AGO))
    return since


def _shared_error(search: Search, evidence: Evidence) -> Evidence:
    """A shared error tells more if it is specific, and less the more distinct problems it has led to.

    How many reports have it says nothing either way: forty may be one bug, so only places and fixes count.
    """
    corpus, holders = search.history.corpus, sorted(search.same_message)[-_ERRORS_READ:]
    slots = [corpus.slots[number] for number in holders]
    places = len(set(corpus.column("own_frame")[slots].tolist()) - {0})
    fixes = len({max(pulls) for number in holders if (pulls := search.groups.fixes_of(number))})
    same, telling = evidence["same.message"], search.traits.get("is_telling", 0)
    specific = same & ~evidence["other.own_frame"]
    return {
        "error.telling": specific * telling,
        "error.in_place": same & evidence["same.own_frame"],
        "error.generic": specific * (1 - telling),
        "error.elsewhere": same & evidence["other.own_frame"],
        "error.consequence": same * search.traits.get("is_consequence", 0),
        "error.places": same * math.log(max(places, 1)),
        "error.fixes": same * math.log(max(fixes, 1)),
    }


def _combinations(evidence: Evidence) -> Evidence:
    """What matters only together, and is too rare for a small network to find by itself."""
    symptom = (evidence["signatures.cosine"] > 0) * (1 - evidence["own.has_cause"])
    return {
        # One person's issues with like titles are mostly the parts of a plan, unless the rest is alike too.
        "series": evidence["same.author"] * evidence["title.cosine"] * (1 - evidence["pairs.cosine"]),
        # The same sentences tell far more than the sum of their words.
        "copy": (evidence["pairs.cosine"] * evidence["title.cosine"]) ** 2,
        # With no error to go by, what counts is the same symptom under the same trigger.
        **{f"symptom.{field}": symptom * evidence[f"{field}.cosine"] for field in ("models", "setup")},
    }


def _leads(evidence: Evidence, by_words: Array) -> Evidence:
    """Each likeness against the best of its sort. One close item tells more than one of ten as close."""
    cosines = np.array([evidence[f"{field}.cosine"] for field in _WORDED])
    contending = cosines * rivals_among(evidence, by_words)
    for sort in (evidence["is_pull"], ~evidence["is_pull"]):
        rivals = np.sort(contending[:, sort])[:, -_RIVALS:]
        cosines[:, sort] /= rivals.sum(axis=1, keepdims=True) / _RIVALS + _CHANCE_COSINE
    return {f"{field}.lead": np.log1p(lead) for field, lead in zip(_WORDED, cosines, strict=True)}


def _connections(search: Search, slots: Array, likeness: Array) -> Evidence:
    """How often and how lately people pointed at each candidate, and how alike its neighbours are."""
    relations, moment = search.history.relations, search.moment
    column = search.history.corpus.column
    numbers = column("number").take(slots).tolist()
    like = dict(zip(numbers, likeness.tolist(), strict=True))
    last_named = column("opened").take(slots)
    rows: list[float] = []
    for place, number in enumerate(numbers):
        named = repeated = is_repeat = naming = in_fix = latest = 0
        via_repeat = via_named = via_naming = via_fix = 0.0
        for source, _, claim, when, _ in relations.made_of(number, moment):
            if search.is_eligible(source):
                near = like.get(source, 0.0)
                named, latest, via_named = named + 1, max(latest, when), max(via_named, near)
                if claim is Claim.DUPLICATE_OF:
                    repeated, via_repeat = repeated + 1, max(via_repeat, near)
                elif claim in _FIXING:
                    in_fix, via_fix = 1, max(via_fix, near)
        for _, target, claim, _, _ in relations.made_by(number, moment):
            if search.is_eligible(target):
                near = like.get(target, 0.0)
                naming, via_naming = naming + 1, max(via_naming, near)
                if claim is Claim.DUPLICATE_OF:
                    is_repeat = 1
                elif claim in _FIXING:
                    in_fix, via_fix = 1, max(via_fix, near)
        if latest:
            last_named[place] = max(last_named[place], min(latest, search.opened))
        rows += named, repeated, is_repeat, naming, in_fix, via_repeat, via_named, via_naming, via_fix
    table = np.array(rows, np.float32).reshape(len(numbers), -1).T
    counted, borrowed = np.log1p(table[: len(_COUNTED)]), table[len(_COUNTED) :]
    connections = dict(zip((*_COUNTED, *_BORROWED), (*counted, *borrowed), strict=True))
    return connections | {"unnamed": _time_since(search, last_named)}
