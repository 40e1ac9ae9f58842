"""Which of the signatures found in a report are worth keeping, and in what order."""

from dataclasses import dataclass

from bot.matching.schema import PLACES, Place, Role, Signature
from bot.matching.search import Hit
from bot.report.model import Error, Report


@dataclass(frozen=True, slots=True)
class Part:
    """A part of a report to search."""

    where: Place
    text: str
    error: Error | None = None
    is_cause: bool = False
    frames: str = ""
    """The error's, one a line and the innermost first."""


@dataclass(frozen=True, slots=True, eq=False)
class Found:
    signature: Signature
    part: Part
    hit: Hit
    advice_is_news: bool = True


def has_real_cause(report: Report) -> bool:
    return report.root_cause is not None and not report.root_cause.consequence


def bears_on_cause(part: Part, report: Report) -> bool:
    """Beside a real cause, what the log and the prose hold is mostly warnings, asides and consequences."""
    if not has_real_cause(report):
        return True
    return not part.error.consequence if part.error else part.where == "title"


def telling(found: list[Found], report: Report) -> list[Found]:
    """Without the matches that the root cause, or a better match, makes misleading or idle."""
    if has_real_cause(report):
        roles = {each.signature.role for each in found if each.part.is_cause}
        found = [each for each in found if each.part.is_cause or _stands_beside_cause(each, roles)]
    elif any(each.signature.role in ("cause", "family") for each in found):
        found = [each for each in found if each.signature.role != "consequence"]
    precise = {each.hit.text for each in found if each.signature.role == "cause"}
    kept: list[Found] = []
    labels: set[str] = set()
    for each in sorted(found, key=rank):
        signature = each.signature
        outdone = signature.role == "family" and each.hit.text in precise
        said = signature.role == "symptom" and not labels.isdisjoint(signature.labels)
        if not (outdone or said):
            kept.append(each)
            labels.update(signature.labels)
    return kept


def _stands_beside_cause(found: Found, roles_on_cause: set[Role]) -> bool:
    role = found.signature.role
    if role == "symptom":
        return True
    return role != "consequence" and (not roles_on_cause or (role == "cause" and role not in roles_on_cause))


def rank(found: Found) -> tuple[int, ...]:
    """Lowest for the most telling."""
    signature, part = found.signature, found.part
    return (
        not part.is_cause or bool(part.error and part.error.consequence),
        signature.role == "symptom",
        signature.role == "consequence",
        not part.is_cause,
        PLACES.index(part.where),
        signature.role == "family",
        bool(signature.role == "family" and (signature.when.frames or signature.when.mentions)),
    )
