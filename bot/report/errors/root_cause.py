"""Which of a report's errors caused the rest, and which of them the program survived."""

import re
from itertools import takewhile
from typing import Literal

from bot.report.errors.candidates import Candidate
from bot.report.errors.traces import Occurrence
from bot.report.text.layout import Layout
from bot.report.text.lines import Line
from bot.report.text.messages import NO_DIGITS, Consequence, error_rules

Outcome = Literal["recovered", "retried", "continued"]
"""Ignored, or retried with success; retried with no result shown; merely followed by normal work."""

# The earliest error of the highest score is the cause.
_STATED = 10
_QUOTED = 8
_SUMMARY = 7.5
_LOGGED_AS_ERROR = 6
_SYMPTOM = 5.8
_LOOSE = 5.5
_NOTICED = 1.5
_CONSEQUENCE_SCORES: dict[Consequence, float] = {
    "faults": _STATED,
    "crashes": 7,
    "wrappers": 4,
    "peers": 3,
    "clients": 2,
    "teardown": 1,
}
_OUTCOME_SCORES: dict[Outcome, float] = {"continued": 8.5, "retried": 4.5, "recovered": 4.5}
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

# How far below an error a sign of recovery is looked for.
_BESIDE, _BELOW = 2, 8
_ROUTINE = 2
"""So many different lines at the level of a notice are normal work."""
_MAX_SEARCHED = 500


def is_quoted_by(title: str, candidate: Candidate) -> bool:
    """Whether the title repeats a run of the message's words: four of them, or all of a shorter one."""
    words = _WORD.findall(candidate.occurrence.message.text.lower())[:40]
    run = min(4, len(words))
    title = f" {' '.join(_WORD.findall(title.lower()))} "
    return run > 1 and any(f" {' '.join(words[k : k + run])} " in title for k in range(len(words) - run + 1))


def score_of(candidate: Candidate, in_title: bool, in_environment: bool, outcome: Outcome | None) -> float:
    occurrence = candidate.occurrence
    weight = occurrence.message.weight
    if occurrence.quoted:
        score: float = _QUOTED
    elif weight == "symptom":
        score = _SYMPTOM
    elif weight != "stated" and occurrence.summary:
        score = _SUMMARY
    elif weight != "stated":
        score = _LOGGED_AS_ERROR if occurrence.level == "error" else _LOOSE
    elif occurrence.level == "notice" and not (in_title or occurrence.fatal or occurrence.message.decisive):
        score = _NOTICED
    else:
        score = _STATED if candidate.template or occurrence.frames else _LOOSE
    if outcome:
        score = min(score, _OUTCOME_SCORES[outcome])
    if candidate.sort:
        score = min(score, _CONSEQUENCE_SCORES[candidate.sort]) + _SECOND_HAND * (score < _STATED)
        score += _ANNOUNCEMENT * (weight == "loose" and candidate.sort == "wrappers")
    elif not occurrence.quoted:
        score += _IN_TITLE * in_title + _DECISIVE * occurrence.message.decisive + _FATAL * occurrence.fatal
    return score + _UNDER_ENVIRONMENT * in_environment


def choose_root(candidates: list[Candidate], layout: Layout) -> Candidate:
    root = max(candidates, key=lambda candidate: candidate.score)
    if root.score > _STATED and not (root.occurrence.message.decisive or root.occurrence.fatal):
        # The title picks the run, but often quotes its last error and not its first.
        run = takewhile(lambda k: layout.roles[k] == "log", range(root.occurrence.position, -1, -1))
        start = min(run, default=root.occurrence.position)
        root = next(c for c in candidates if c.occurrence.position >= start and c.score >= _STATED)
    by_occurrence = {id(candidate.occurrence): candidate for candidate in candidates}
    for _ in candidates:
        clearer = by_occurrence.get(id(root.occurrence.replaced_by))
        if not clearer or root.occurrence.class_name not in error_rules().probes:
            break
        if root.template and clearer.sort not in (None, "faults", "crashes"):
            break
        root = clearer
    # A chain's last link is its cause, even one that would count for little alone.
    while (inner := by_occurrence.get(id(root.occurrence.cause))) and (
        inner.occurrence.wraps or inner.sort != "wrappers"
    ):
        del by_occurrence[id(inner.occurrence)]
        root = inner
    return _logged_before(root, candidates) or root


def _logged_before(root: Candidate, candidates: list[Candidate]) -> Candidate | None:
    """The logged failure of the step whose missing result the program then tripped over."""
    if not error_rules().after_logged.search(root.occurrence.message.text):
        return None
    logged = (
        c for c in candidates if c.occurrence.level == "error" and not c.sort and c.score >= _LOGGED_AS_ERROR
    )
    logged = (c for c in logged if not c.occurrence.message.text.endswith(":"))
    return next((c for c in logged if 0 < root.occurrence.start - c.occurrence.position <= _NEAR), None)


def outcome_of(occurrence: Occurrence, layout: Layout) -> Outcome | None:
    """None if nothing shows that the program survived the error."""
    if occurrence.quoted or occurrence.fatal or occurrence.message.decisive:
        return None
    signs = error_rules().recovery
    last = occurrence
    while last.replaced_by:
        last = last.replaced_by
    lines = _output_below(layout, max(last.position, last.end))
    below = [line.text[:_MAX_SEARCHED] for line in lines]
    own = occurrence.line[:_MAX_SEARCHED]
    # Above a lone line stands another event. Above a trace stands the logger's remark on it.
    remark = occurrence.head - 1
    is_introduced = occurrence.traced and remark >= 0 and occurrence.head not in layout.block_starts
    is_introduced = is_introduced and not _ends_another(remark, layout)
    above = layout.lines[remark].text[:_MAX_SEARCHED] if is_introduced else ""
    near = "\n".join([above, own, *below[:_BESIDE]])
    if not occurrence.traced and signs.ignored.search(own):
        return "recovered"
    succeeded = any(map(signs.succeeded.search, below))
    if signs.retried.search(near) or signs.ignored.search(near):
        gave_up = any(map(signs.gave_up.search, [own, *below]))
        return None if gave_up else "recovered" if succeeded else "retried"
    routine = {
        line.text.translate(NO_DIGITS) for line in lines if line.level == "notice" and not line.message
    }
    was_warning = is_introduced and layout.lines[remark].level == "notice" and layout.lines[remark].message
    # The JVM's loggers print the exception bare, under the line that carries the level.
    was_handed_to_logger = is_introduced and occurrence.end and "WARN" in layout.lines[remark].prefix.upper()
    # Without levels, only a clock that moves on tells later work from the rest of a message.
    times = {line.prefix for line in lines if line.prefix and not (line.level or line.message)}
    went_on = len(times) > _ROUTINE and not occurrence.traced
    if went_on or signs.dismissed.search(layout.introduction(occurrence.position)):
        return "continued"
    return (
        "continued"
        if succeeded or was_handed_to_logger or len(routine) >= (1 if was_warning else _ROUTINE)
        else None
    )


def _ends_another(position: int, layout: Layout) -> bool:
    """Whether a bare remark between two errors is about the first."""
    line, above = layout.lines[position], layout.lines[max(position - 1, 0)]
    follows_error = position > 0 and (above.shape == "frame" or above.message is not None)
    return follows_error and not (line.prefix or line.text.endswith(":"))


def _output_below(layout: Layout, position: int) -> list[Line]:
    """What the program printed next, up to its next error."""
    lines = []
    for k in range(position + 1, min(position + 1 + _BELOW, len(layout.lines))):
        line = layout.lines[k]
        if layout.roles[k] != "log" or k in layout.block_starts:
            break
        if line.states_error or line.shape in ("trace", "frame"):
            break
        lines.append(line)
    return lines
