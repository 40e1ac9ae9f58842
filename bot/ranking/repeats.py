"""Obvious repeats: those that need neither word statistics nor a recent date to be believed.

The fitted model doubts an old, closed issue, since people seldom point at one, and it has little to go on in
a repository of five issues. These rules set a floor under its scores. A likeness that would be chance among
thousands of items is telling among a few, so most of them hold for a young history only.
"""

import numpy as np

from bot.history.fields import message_mark
from bot.history.term_arrays import Array
from bot.ranking.features import Evidence
from bot.ranking.search import Search

OBVIOUS = 0.7
OBVIOUS_FIX = 0.8

_YOUNG = 300
# What more issues than this have in common is a kind of failure rather than one bug.
_FEW = 4
# Cosines. Short texts reach a high one by chance, so a lower one needs many shared words besides.
SAME_WORDS = 0.62
_SIMILAR_WORDS = 0.35
_MANY_WORDS = 0.8
_SAME_MODEL = 0.5


def obvious_links(search: Search, slots: Array, evidence: Evidence) -> tuple[Array, Array]:
    """The issues that this one repeats, and the pull requests that quote its error, if that is telling."""
    young, is_pull, cause = search.size < _YOUNG, evidence["is_pull"], search.report.root_cause
    other_error = (evidence["own.has_cause"] * evidence["has_cause"] > 0) & (evidence["marks.cosine"] == 0)
    words = np.minimum(evidence["prose.cosine"], evidence["title_in_prose.cosine"]) * ~other_error
    same_cause = _same_cause(search, slots, young)
    rules = [same_cause, _same_symptom(search, slots, evidence, words, young)]
    if young:
        rules.append(
            (words >= SAME_WORDS) | (words >= _SIMILAR_WORDS) & (evidence["prose.amount"] >= _MANY_WORDS)
        )
    repeats = np.logical_or.reduce([_if_few(found & ~is_pull, young) for found in rules])
    is_telling = cause is not None and not cause.generic
    return repeats, _if_few(same_cause & is_pull & is_telling, young)


def _if_few(found: Array, young: bool) -> Array:
    return found if young or np.count_nonzero(found) <= _FEW else np.zeros_like(found)


def _same_cause(search: Search, slots: Array, young: bool) -> Array:
    """The same error in the same place or, if it is a telling one, anywhere."""
    cause, marks = search.report.root_cause, []
    if cause and not cause.consequence:
        if any(frame.own for frame in cause.frames) or (young and cause.frames):
            marks.append(cause.fingerprint)
        if young and not cause.generic:
            marks.append(message_mark(cause))
    return _hold_any(search, "marks", marks, slots)


def _same_symptom(search: Search, slots: Array, evidence: Evidence, words: Array, young: bool) -> Array:
    """With no error to go by: one signature, and the same model, suspect flag or words."""
    cause, alike = search.report.root_cause, evidence["signatures.cosine"] > 0
    if (cause and not cause.consequence) or not alike.any():
        return np.zeros(len(slots), bool)
    signs = (
        evidence["models.cosine"] >= _SAME_MODEL,
        _hold_any(search, "setup", list(search.report.suspects), slots),
        words >= (_SIMILAR_WORDS / 2 if young else _SIMILAR_WORDS),
    )
    found: Array = alike & (np.sum(signs, axis=0) >= (1 if young else 2))
    return found


def _hold_any(search: Search, field: str, terms: list[str], slots: Array) -> Array:
    held = search.index(field).shared(terms, slots) if terms else [{}] * len(slots)
    return np.array(list(map(bool, held)), bool)
