"""The distinct errors of a report, and the one that caused the rest."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from bot.report.fingerprints import fingerprint_of, is_generic, template_of
from bot.report.frames import place_in
from bot.report.layout import Layout
from bot.report.messages import NO_DIGITS, Consequence, Message, consequence_sort, error_rules, read_message
from bot.report.model import Error
from bot.report.projects import Project
from bot.report.templates import templates
from bot.report.traces import Sighting, find_sightings, in_sentence

# Distinct messages looked at, from each end of a log: the cause is early, the fatal error late.
_MAX_STATED = 20
_MAX_OTHERS = 8

# The earliest error of the highest standing is the cause.
_STATED = 10
_QUOTED = 8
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
# These are added to it.
_DECISIVE = 1.6
_IN_TITLE = 1.5
_SECOND_HAND = -0.2
_UNDER_ENVIRONMENT = -0.5
_ANNOUNCEMENT = -1.2
"""A logger's "start-up failed" says less than any exception but a client's."""

_WORD = re.compile(r"[a-z_][a-z0-9_]+")


@dataclass(frozen=True, slots=True)
class Findings:
    errors: tuple[Error, ...] = ()
    root_cause: Error | None = None
    has_traceback: bool = False
    beside_the_point: frozenset[int] = frozenset()
    """The positions of lines that only show the dump's own script failing."""


@dataclass(slots=True)
class _Candidate:
    sighting: Sighting
    template: str
    sort: Consequence | None
    standing: float = 0
    count: int = 1


def find_errors(layout: Layout, project: Project | None, title: str = "") -> Findings:
    sightings = find_sightings(layout, project)
    if (found := read_message(title)) and (message := in_sentence(title, found)):
        sightings.append(Sighting(message, len(layout.lines), len(layout.lines), quoted=True))
    if not sightings:
        return Findings()
    title_words = _WORD.findall(title.lower())
    aside: set[int] = set()
    candidates = []
    for candidate in _distinct(sightings):
        sighting = candidate.sighting
        in_title = _is_quoted_by(title_words, candidate)
        if _from_dump_script(sighting) and not in_title:
            aside.update(range(sighting.start, sighting.position + 1))
        elif in_title or not _is_mere_notice(sighting):
            candidate.standing = _standing(candidate, in_title, sighting.position in layout.in_environment)
            candidates.append(candidate)
    if not candidates:
        return Findings(beside_the_point=frozenset(aside))
    root = _root(candidates, layout)
    errors = [_error(candidate, candidate is root, project) for candidate in candidates]
    cause = next(error for error, candidate in zip(errors, candidates, strict=True) if candidate is root)
    traced = any(candidate.sighting.traced for candidate in candidates)
    return Findings(tuple(errors), cause, traced, frozenset(aside))


def _distinct(sightings: Sequence[Sighting]) -> list[_Candidate]:
    """One candidate for all the copies of an error, in the place of the first that stands in a log."""
    copies: dict[str, list[Sighting]] = {}
    for sighting in sightings:
        copies.setdefault(sighting.message.text.translate(NO_DIGITS), []).append(sighting)
    stated = [group for group in copies.values() if group[0].message.weight in ("stated", "symptom")]
    others = [group for group in copies.values() if group[0].message.weight in ("loose", "warning")]
    by_template: dict[str, list[Sighting]] = {}
    for group in (*_ends(stated, _MAX_STATED), *_ends(others, _MAX_OTHERS)):
        message = group[0].message
        by_template.setdefault(template_of(message) or f"\n{message.type}", []).extend(group)
        if carried := _carried_by(group[0]):
            by_template.setdefault(template_of(carried.message), []).append(carried)
    candidates = []
    for template, group in by_template.items():
        logged = [sighting for sighting in group if not sighting.quoted]
        best = min(logged or group, key=lambda s: (not s.frames, s.message.weight != "stated", s.position))
        best.position = min(sighting.position for sighting in logged or group)
        template = "" if template.startswith("\n") else template
        candidates.append(_Candidate(best, template, _sort_of(best), count=len(logged) or 1))
    return sorted(_without_echoes(candidates), key=lambda candidate: candidate.sighting.position)


def _carried_by(wrapper: Sighting) -> Sighting | None:
    """The cause that a wrapper quotes, which may be all that a log shows of it."""
    found = error_rules().embedded.search(wrapper.message.text)
    if not found:
        return None
    cause = found["cause"]
    message = read_message(cause)
    if not message or message.weight != "stated":
        message = Message(cause, wrapper.message.type, cause)
    return Sighting(message, wrapper.position, wrapper.start, quoted=True)


def _ends(groups: list[list[Sighting]], count: int) -> list[list[Sighting]]:
    return groups if len(groups) <= count + count // 2 else groups[:count] + groups[-count // 2 :]


def _without_echoes(candidates: list[_Candidate]) -> list[_Candidate]:
    """Without a sentence's quote of an error, a logger's line that repeats it, or a copy that ran on."""
    stated = [c for c in candidates if c.sighting.message.weight == "stated" and c.template]
    return [c for c in candidates if not any(c is not other and _echoes(c, other) for other in stated)]


def _echoes(copy: _Candidate, original: _Candidate) -> bool:
    one, other = copy.sighting, original.sighting
    if one.quoted and not other.quoted:
        if original.sort == "wrappers" and not copy.sort:
            return False
        return copy.template[:40] in original.template or copy.template.startswith(original.template[:40])
    if other.quoted and not one.quoted:
        return False
    if one.message.weight == "loose":
        return len(original.template) > 15 and original.template[:60] in copy.template
    return (one.quoted or len(original.template) > 30) and copy.template.startswith(original.template)


def _sort_of(sighting: Sighting) -> Consequence | None:
    files = error_rules().teardown_in
    if sighting.at_exit or any(frame.file.startswith(files) for frame in sighting.frames[:2]):
        return "teardown"
    return consequence_sort(sighting.message.text) or ("wrappers" if sighting.wraps else None)


def _from_dump_script(sighting: Sighting) -> bool:
    scripts = templates().dumps.scripts
    return any(frame.file.endswith(scripts) for frame in sighting.frames)


def _is_mere_notice(sighting: Sighting) -> bool:
    weight = sighting.message.weight
    return weight == "warning" or (weight == "loose" and sighting.level == "notice")


def _is_quoted_by(title_words: list[str], candidate: _Candidate) -> bool:
    """Whether the title repeats a run of the message's words: four of them, or all of a shorter one."""
    words = _WORD.findall(candidate.sighting.message.text.lower())[:40]
    run = min(4, len(words))
    title = f" {' '.join(title_words)} "
    return run > 1 and any(f" {' '.join(words[k : k + run])} " in title for k in range(len(words) - run + 1))


def _standing(candidate: _Candidate, in_title: bool, in_environment: bool) -> float:
    sighting = candidate.sighting
    weight = sighting.message.weight
    if sighting.quoted:
        standing: float = _QUOTED
    elif weight == "symptom":
        standing = _SYMPTOM
    elif weight != "stated":
        standing = _LOGGED_AS_ERROR if sighting.level == "error" else _LOOSE
    elif sighting.level == "notice" and not in_title:
        standing = _NOTICED
    else:
        standing = _STATED if candidate.template or sighting.frames else _LOOSE
    if candidate.sort:
        standing = min(standing, _STANDING[candidate.sort]) + _SECOND_HAND * (standing < _STATED)
        standing += _ANNOUNCEMENT * (weight == "loose" and candidate.sort == "wrappers")
    elif not sighting.quoted:
        standing += _IN_TITLE * in_title + _DECISIVE * sighting.message.decisive
    return standing + _UNDER_ENVIRONMENT * in_environment


def _root(candidates: list[_Candidate], layout: Layout) -> _Candidate:
    root = max(candidates, key=lambda candidate: candidate.standing)
    if root.standing > _STATED and not root.sighting.message.decisive:
        # The title picks the run, but often quotes its last error and not its first.
        run = takewhile(lambda k: layout.roles[k] == "log", range(root.sighting.position, -1, -1))
        start = min(run, default=root.sighting.position)
        root = next(c for c in candidates if c.sighting.position >= start and c.standing >= _STATED)
    by_sighting = {id(candidate.sighting): candidate for candidate in candidates}
    for _ in candidates:
        clearer = by_sighting.get(id(root.sighting.replaced_by))
        if not clearer or _class_name(root.sighting) not in error_rules().probes:
            break
        if root.template and clearer.sort not in (None, "faults", "crashes"):
            break
        root = clearer
    return root


def _class_name(sighting: Sighting) -> str:
    sort = sighting.message.type
    name = sort.rpartition(".")[2]
    return sort if name in ("error", "Error") else name


def _error(candidate: _Candidate, is_root: bool, project: Project | None) -> Error:
    sighting, template = candidate.sighting, candidate.template
    about_input = sighting.message.about_input
    place = None if about_input or sighting.start < sighting.position else place_in(sighting.line, project)
    frames = tuple(sighting.frames or ([place] if place else ()))
    sort = _class_name(sighting)
    consequence = candidate.sort is not None and not (is_root and candidate.sort in ("faults", "crashes"))
    generic = candidate.sort is not None or is_generic(template)
    # A message that names its own place is the same with or without a backtrace.
    placed = [place] if place else [] if about_input else frames
    return Error(
        text=sighting.message.text.strip(),
        type=sort,
        template=template,
        fingerprint=fingerprint_of(sort, template, placed, generic),
        frames=frames,
        consequence=consequence,
        generic=generic,
        count=candidate.count,
        tentative=sighting.message.weight in ("loose", "warning"),
    )
