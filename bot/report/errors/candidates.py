"""From every copy of every error in a report to one candidate for each."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.report.errors.fingerprints import template_of
from bot.report.errors.messages import (
    NO_DIGITS,
    Consequence,
    Message,
    consequence_sort,
    error_rules,
    read_message,
)
from bot.report.errors.occurrence import Sighting

# Distinct messages looked at, from each end of a log: the cause is early, the fatal error late.
_MAX_STATED = 20
_MAX_OTHERS = 8


@dataclass(slots=True)
class Candidate:
    sighting: Sighting
    """The fullest copy."""
    last: Sighting
    template: str
    sort: Consequence | None
    standing: float = 0
    count: int = 1


def distinct(sightings: Sequence[Sighting]) -> list[Candidate]:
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
            group[0].wraps, group[0].cause = True, group[0].cause or carried
            by_template.setdefault(template_of(carried.message), []).append(carried)
    candidates = []
    for template, group in by_template.items():
        logged = [sighting for sighting in group if not sighting.quoted]
        best = min(logged or group, key=lambda s: (not s.frames, s.message.weight != "stated", s.position))
        last = max(logged or group, key=lambda sighting: sighting.position)
        best.level = next((s.level for s in (best, *logged) if s.level != "notice"), best.level)
        best.fatal = any(sighting.fatal for sighting in group)
        # One that is rethrown in the same words is its own cause.
        causes = [s.cause for s in group if s.cause and not any(s.cause is other for other in group)]
        best.wraps, best.cause = bool(causes), next(iter(causes), None)
        best.position = min(sighting.position for sighting in logged or group)
        template = "" if template.startswith("\n") else template
        candidates.append(Candidate(best, last, template, _sort_of(best), count=len(logged) or 1))
    return sorted(_without_echoes(candidates), key=lambda candidate: candidate.sighting.position)


def _carried_by(wrapper: Sighting) -> Sighting | None:
    """The cause that a wrapper quotes, which may be all that a log shows of it."""
    found = error_rules().embedded.match(wrapper.message.text)
    if not found:
        return None
    cause = error_rules().embedded_ends.split(wrapper.message.text[found.end() :])[0]
    message = read_message(cause)
    if not message or message.weight != "stated":
        message = Message(cause, wrapper.message.type, cause)
    return Sighting(message, wrapper.position, wrapper.start, quoted=True, fatal=wrapper.fatal)


def _ends(groups: list[list[Sighting]], count: int) -> list[list[Sighting]]:
    return groups if len(groups) <= count + count // 2 else groups[:count] + groups[-count // 2 :]


def _without_echoes(candidates: list[Candidate]) -> list[Candidate]:
    """Without a sentence's quote of an error, a logger's line that repeats it, or a copy that ran on."""
    stated = [c for c in candidates if c.sighting.message.weight == "stated" and c.template]
    return [c for c in candidates if not any(c is not other and _echoes(c, other) for other in stated)]


def _echoes(copy: Candidate, original: Candidate) -> bool:
    one, other = copy.sighting, original.sighting
    if one.quoted and not other.quoted:
        if original.sort == "wrappers" and not copy.sort:
            return False
        return copy.template[:40] in original.template or copy.template.startswith(original.template[:40])
    if (other.quoted and not one.quoted) or other.cause is one:
        return False
    if one.message.weight == "loose":
        return len(original.template) > 15 and original.template[:60] in copy.template
    return (one.quoted or len(original.template) > 30) and copy.template.startswith(original.template)


def _sort_of(sighting: Sighting) -> Consequence | None:
    files = error_rules().teardown_in
    if sighting.at_exit or any(frame.file.startswith(files) for frame in sighting.frames[:2]):
        return "teardown"
    return "wrappers" if sighting.wraps else consequence_sort(sighting.message.text)


def class_name(sighting: Sighting) -> str:
    sort = sighting.message.type
    name = sort.replace("\\", ".").replace("::", ".").rpartition(".")[2]
    return sort if name in ("error", "Error") else name
