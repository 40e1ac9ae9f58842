"""Which of a report's errors caused the rest."""

import re
from itertools import takewhile

from bot.report.errors.candidates import Candidate, class_name
from bot.report.errors.messages import Consequence, error_rules
from bot.report.errors.recovery import Outcome
from bot.report.text.layout import Layout

# The earliest error of the highest standing is the cause.
_STATED = 10
_QUOTED = 8
_SUMMARY = 7.5
_LOGGED_AS_ERROR = 6
_SYMPTOM = 5.8
_LOOSE = 5.5
_NOTICED = 1.5
_STANDING: dict[Consequence, float] = {
    "faults": _STATED,
    "crashes": 7,
    "wrappers": 4,
    "peers": 3,
    "clients": 2,
    "teardown": 1,
}
_SURVIVED: dict[Outcome, float] = {"outlived": 8.5, "retried": 4.5, "recovered": 4.5}
# These are added to it.
_DECISIVE = 1.6
_IN_TITLE = 1.5
_FATAL = 1.2
_SECOND_HAND = -0.2
_UNDER_ENVIRONMENT = -0.5
_ANNOUNCEMENT = -1.2
"""A logger's "start-up failed" says less than any exception but a client's."""

_NEAR = 6
_WORD = re.compile(r"[a-z_][a-z0-9_]+")


def is_quoted_by(title: str, candidate: Candidate) -> bool:
    """Whether the title repeats a run of the message's words: four of them, or all of a shorter one."""
    words = _WORD.findall(candidate.sighting.message.text.lower())[:40]
    run = min(4, len(words))
    title = f" {' '.join(_WORD.findall(title.lower()))} "
    return run > 1 and any(f" {' '.join(words[k : k + run])} " in title for k in range(len(words) - run + 1))


def standing_of(candidate: Candidate, in_title: bool, in_environment: bool, outcome: Outcome | None) -> float:
    sighting = candidate.sighting
    weight = sighting.message.weight
    if sighting.quoted:
        standing: float = _QUOTED
    elif weight == "symptom":
        standing = _SYMPTOM
    elif weight != "stated" and sighting.summary:
        standing = _SUMMARY
    elif weight != "stated":
        standing = _LOGGED_AS_ERROR if sighting.level == "error" else _LOOSE
    elif sighting.level == "notice" and not (in_title or sighting.fatal or sighting.message.decisive):
        standing = _NOTICED
    else:
        standing = _STATED if candidate.template or sighting.frames else _LOOSE
    if outcome:
        standing = min(standing, _SURVIVED[outcome])
    if candidate.sort:
        standing = min(standing, _STANDING[candidate.sort]) + _SECOND_HAND * (standing < _STATED)
        standing += _ANNOUNCEMENT * (weight == "loose" and candidate.sort == "wrappers")
    elif not sighting.quoted:
        standing += _IN_TITLE * in_title + _DECISIVE * sighting.message.decisive + _FATAL * sighting.fatal
    return standing + _UNDER_ENVIRONMENT * in_environment


def choose_root(candidates: list[Candidate], layout: Layout) -> Candidate:
    root = max(candidates, key=lambda candidate: candidate.standing)
    if root.standing > _STATED and not (root.sighting.message.decisive or root.sighting.fatal):
        # The title picks the run, but often quotes its last error and not its first.
        run = takewhile(lambda k: layout.roles[k] == "log", range(root.sighting.position, -1, -1))
        start = min(run, default=root.sighting.position)
        root = next(c for c in candidates if c.sighting.position >= start and c.standing >= _STATED)
    by_sighting = {id(candidate.sighting): candidate for candidate in candidates}
    for _ in candidates:
        clearer = by_sighting.get(id(root.sighting.replaced_by))
        if not clearer or class_name(root.sighting) not in error_rules().probes:
            break
        if root.template and clearer.sort not in (None, "faults", "crashes"):
            break
        root = clearer
    # A chain's last link is its cause, even one that would count for little alone.
    while (inner := by_sighting.get(id(root.sighting.cause))) and (
        inner.sighting.wraps or inner.sort != "wrappers"
    ):
        del by_sighting[id(inner.sighting)]
        root = inner
    return _logged_before(root, candidates) or root


def _logged_before(root: Candidate, candidates: list[Candidate]) -> Candidate | None:
    """The logged failure of the step whose missing result the program then tripped over."""
    if not error_rules().after_logged.search(root.sighting.message.text):
        return None
    logged = (
        c for c in candidates if c.sighting.level == "error" and not c.sort and c.standing >= _LOGGED_AS_ERROR
    )
    logged = (c for c in logged if not c.sighting.message.text.endswith(":"))
    return next((c for c in logged if 0 < root.sighting.start - c.sighting.position <= _NEAR), None)
