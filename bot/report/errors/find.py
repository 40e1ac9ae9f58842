"""The distinct errors of a report, and the one that caused the rest."""

from dataclasses import dataclass, replace

from bot.report.errors.candidates import Candidate, candidates_of
from bot.report.errors.fingerprints import fingerprint_of, is_generic, template_of
from bot.report.errors.frames import place_in
from bot.report.errors.root_cause import choose_root, is_quoted_by, outcome_of, score_of
from bot.report.errors.traces import Occurrence, find_occurrences
from bot.report.model import Error
from bot.report.packs.projects import Project
from bot.report.text.forms import templates
from bot.report.text.layout import Layout
from bot.report.text.messages import MAX_TEXT, in_sentence, read_message

_MAX_CONTEXT = 200


@dataclass(frozen=True, slots=True)
class Findings:
    errors: tuple[Error, ...] = ()
    root_cause: Error | None = None
    has_traceback: bool = False
    irrelevant_lines: frozenset[int] = frozenset()
    """The positions of lines that only show the dump's own script failing."""


def find_errors(layout: Layout, project: Project | None, title: str = "") -> Findings:
    occurrences = find_occurrences(layout, project)
    if (found := read_message(title)) and (message := in_sentence(title, found)):
        occurrences.append(Occurrence(message, len(layout.lines), len(layout.lines), quoted=True))
    irrelevant: set[int] = set()
    candidates = []
    for candidate in candidates_of(occurrences, layout):
        occurrence = candidate.occurrence
        in_title = is_quoted_by(title, candidate)
        if _from_dump_script(occurrence) and not in_title:
            irrelevant.update(range(occurrence.start, occurrence.position + 1))
        elif in_title or not occurrence.is_mere_notice:
            outcome = None if in_title or candidate.sort else outcome_of(candidate.last, layout)
            in_environment = occurrence.position in layout.in_environment
            candidate.score = score_of(candidate, in_title, in_environment, outcome)
            if outcome != "recovered":
                candidates.append(candidate)
    if not candidates:
        return Findings(irrelevant_lines=frozenset(irrelevant))
    root = choose_root(candidates, layout)
    errors = [_error(candidate, candidate is root, project) for candidate in candidates]
    cause = next(error for error, candidate in zip(errors, candidates, strict=True) if candidate is root)
    traced = any(candidate.occurrence.traced for candidate in candidates)
    return Findings(tuple(errors), cause, traced, frozenset(irrelevant))


def _from_dump_script(occurrence: Occurrence) -> bool:
    scripts = templates().dumps.scripts
    names = [script.rpartition(".")[0] for script in scripts]
    in_frames = any(frame.file.endswith(scripts) for frame in occurrence.frames)
    return in_frames or any(name in occurrence.message.text for name in names)


def _error(candidate: Candidate, is_root: bool, project: Project | None) -> Error:
    occurrence, template = candidate.occurrence, candidate.template
    message = occurrence.message
    place = (
        None
        if message.about_input or occurrence.start < occurrence.position
        else place_in(occurrence.line, project)
    )
    # Ruby prints the innermost frame on the error's own line.
    frames = (
        [place, *occurrence.frames]
        if place and (place.function or not occurrence.frames)
        else occurrence.frames
    )
    sort = occurrence.class_name
    consequence = candidate.sort is not None and not (is_root and candidate.sort in ("faults", "crashes"))
    if occurrence.context and is_generic(template):
        # "Permission denied" alone could be any bug.
        text = f"{occurrence.context[:_MAX_CONTEXT].rstrip('.:')}: {message.text}"[:MAX_TEXT]
        message = replace(message, text=text, detail=text)
        template = template_of(message)
    if message.about_input and project and project.quotes_input:
        template = template_of(message, without_names=True)
    generic = candidate.sort is not None or is_generic(template) or _from_dump_script(occurrence)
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
        tentative=message.weight in ("loose", "warning") and not occurrence.summary,
    )
