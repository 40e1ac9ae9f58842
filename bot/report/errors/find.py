"""The distinct errors of a report, and the one that caused the rest."""

from dataclasses import dataclass, replace

from bot.report.environment.projects import Project
from bot.report.errors.candidates import Candidate, class_name, distinct
from bot.report.errors.client_logs import mark_clients
from bot.report.errors.fingerprints import fingerprint_of, is_generic, template_of
from bot.report.errors.frames import place_in
from bot.report.errors.guesses import guess_cause
from bot.report.errors.messages import MAX_TEXT, read_message
from bot.report.errors.occurrence import Sighting
from bot.report.errors.quotations import in_sentence
from bot.report.errors.recovery import outcome_of
from bot.report.errors.root_cause import choose_root, is_quoted_by, standing_of
from bot.report.errors.traces import find_sightings
from bot.report.model import Error
from bot.report.text.layout import Layout
from bot.report.text.templates import templates

_MAX_CONTEXT = 200


@dataclass(frozen=True, slots=True)
class Findings:
    errors: tuple[Error, ...] = ()
    root_cause: Error | None = None
    has_traceback: bool = False
    beside_the_point: frozenset[int] = frozenset()
    """The positions of lines that only show the dump's own script failing."""


def find_errors(layout: Layout, project: Project | None, title: str = "") -> Findings:
    sightings = find_sightings(layout, project)
    if (found := read_message(title)) and (message := in_sentence(title, found)):
        sightings.append(Sighting(message, len(layout.lines), len(layout.lines), quoted=True))
    aside: set[int] = set()
    candidates = []
    for candidate in _candidates(sightings, layout):
        sighting = candidate.sighting
        in_title = is_quoted_by(title, candidate)
        if _from_dump_script(sighting) and not in_title:
            aside.update(range(sighting.start, sighting.position + 1))
        elif in_title or not _is_mere_notice(sighting):
            outcome = None if in_title or candidate.sort else outcome_of(candidate.last, layout)
            in_environment = sighting.position in layout.in_environment
            candidate.standing = standing_of(candidate, in_title, in_environment, outcome)
            if outcome != "recovered":
                candidates.append(candidate)
    if not candidates:
        return Findings(beside_the_point=frozenset(aside))
    root = choose_root(candidates, layout)
    errors = [_error(candidate, candidate is root, project) for candidate in candidates]
    cause = next(error for error, candidate in zip(errors, candidates, strict=True) if candidate is root)
    traced = any(candidate.sighting.traced for candidate in candidates)
    return Findings(tuple(errors), cause, traced, frozenset(aside))


def _candidates(sightings: list[Sighting], layout: Layout) -> list[Candidate]:
    candidates = distinct(sightings)
    mark_clients(candidates, layout)
    if any(c.sort in (None, "faults", "crashes") and not _is_mere_notice(c.sighting) for c in candidates):
        return candidates
    guess = guess_cause([c.sighting for c in candidates if not _is_mere_notice(c.sighting)], layout)
    return [*distinct([guess]), *candidates] if guess else candidates


def _from_dump_script(sighting: Sighting) -> bool:
    scripts = templates().dumps.scripts
    names = [script.rpartition(".")[0] for script in scripts]
    in_frames = any(frame.file.endswith(scripts) for frame in sighting.frames)
    return in_frames or any(name in sighting.message.text for name in names)


def _is_mere_notice(sighting: Sighting) -> bool:
    weight = sighting.message.weight
    return weight == "warning" or (weight == "loose" and sighting.level == "notice")


def _error(candidate: Candidate, is_root: bool, project: Project | None) -> Error:
    sighting, template = candidate.sighting, candidate.template
    message = sighting.message
    place = (
        None
        if message.about_input or sighting.start < sighting.position
        else place_in(sighting.line, project)
    )
    # Ruby prints the innermost frame on the error's own line.
    frames = (
        [place, *sighting.frames] if place and (place.function or not sighting.frames) else sighting.frames
    )
    sort = class_name(sighting)
    consequence = candidate.sort is not None and not (is_root and candidate.sort in ("faults", "crashes"))
    if sighting.context and is_generic(template):
        # "Permission denied" alone could be any bug.
        text = f"{sighting.context[:_MAX_CONTEXT].rstrip('.:')}: {message.text}"[:MAX_TEXT]
        message = replace(message, text=text, detail=text)
        template = template_of(message)
    if message.about_input and project and project.quotes_input:
        template = template_of(message, without_names=True)
    generic = candidate.sort is not None or is_generic(template) or _from_dump_script(sighting)
    # A message that names its own place is the same with or without a backtrace.
    placed = [place] if place and not place.function else frames
    if message.about_input and (message.decisive or not generic):
        placed = []
    return Error(
        text=message.text.strip(),
        type=sort,
        template=template,
        fingerprint=fingerprint_of(sort, template, placed, generic),
        frames=tuple(frames),
        consequence=consequence,
        generic=generic,
        count=candidate.count,
        tentative=message.weight in ("loose", "warning") and not sighting.summary,
    )
