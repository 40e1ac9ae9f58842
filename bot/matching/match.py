"""Matching a Report against signatures."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.matching.catalogue import Catalogue, Field
from bot.matching.conditions import error_meets, report_meets
from bot.matching.schema import PLACES, KnownFix, Place, Signature
from bot.matching.search import FilteredSearch, Hit, RunawayError, Search, TimedSearch
from bot.report.model import Error, Report

MAX_EVIDENCE = 200
MAX_ERRORS = 20


@dataclass(frozen=True, slots=True)
class Match:
    signature: Signature
    evidence: str
    """The reporter's line or phrase that matched."""
    where: Place
    on_cause: bool = False
    """It matched the root cause itself."""
    advice: str | None = None
    """The signature's advice for the project that this report is about."""
    source: str | None = None
    """What backs `advice`."""
    fixes: tuple[KnownFix, ...] = ()
    """The signature's fixes in projects that this reporter uses."""


@dataclass(frozen=True, slots=True)
class Matching:
    matches: tuple[Match, ...] = ()
    """The most telling first."""
    stopped: tuple[str, ...] = ()
    """A sentence for each of the repository's own patterns that was stopped."""


@dataclass(frozen=True, slots=True)
class _Text:
    """A part of a report to search."""

    where: Place
    text: str
    error: Error | None = None


@dataclass(frozen=True, slots=True)
class _Found:
    signature: Signature
    part: _Text
    hit: Hit


def match_report(report: Report, catalogue: Catalogue, repo: str | None = None) -> Matching:
    field = catalogue.shipped.field
    project = report.environment.project or _project_of(repo, field)
    texts = _texts(report)
    own, stopped = _find_own(report, texts, catalogue, project)
    shipped = _telling(_find_shipped(report, texts, catalogue, project, repo), report)
    found = sorted([*own, *shipped], key=lambda each: _rank(each, report))
    repos = {name.lower() for name in (repo, field.projects.get(project or "")) if name}
    return Matching(tuple(_match(each, report, project, repos) for each in found), stopped)


def _project_of(repo: str | None, field: Field) -> str | None:
    if not repo:
        return None
    known = (name for name, home in field.projects.items() if home.lower() == repo.lower())
    return next(known, repo.rpartition("/")[2].lower())


def _texts(report: Report) -> list[_Text]:
    """The most telling first."""
    cause = report.root_cause
    others = sorted((e for e in report.errors if e != cause), key=lambda error: error.consequence)
    errors = [*([cause] if cause else []), *others[:MAX_ERRORS]]
    parts = [_Text("errors", error.text, error) for error in errors]
    parts += [_Text("log", report.log), _Text("title", report.title), _Text("prose", report.prose)]
    return [part for part in parts if part.text]


def _find_own(
    report: Report, texts: list[_Text], catalogue: Catalogue, project: str | None
) -> tuple[list[_Found], tuple[str, ...]]:
    if not catalogue.own:
        return [], ()
    search = TimedSearch()
    found: list[_Found] = []
    stopped: list[str] = []
    for position, signature in enumerate(catalogue.own):
        if search.is_spent:
            left = ", ".join(each.id for each in catalogue.own[position:])
            stopped.append(f"The time for this repository's signatures ran out before: {left}.")
            break
        try:
            found += _find(signature, report, texts, project, search)
        except RunawayError as error:
            stopped.append(f"Signature {signature.id} was skipped: its pattern `{error.pattern}` {error}.")
    return found, tuple(stopped)


def _find_shipped(
    report: Report, texts: list[_Text], catalogue: Catalogue, project: str | None, repo: str | None
) -> list[_Found]:
    if report.kind in ("feature", "docs") and (report.kind_is_certain or not report.root_cause):
        return []
    shipped = catalogue.shipped
    search = FilteredSearch(shipped.prefilter)
    context = [f"{repo} {project}", report.title, report.prose, report.code, report.log]

    def mentions(patterns: tuple[str, ...]) -> bool:
        return any(any(search.hits(pattern, text)) for text in context for pattern in patterns)

    in_field = mentions(shipped.field.terms)
    if not (in_field or mentions(shipped.field.libraries)):
        return []
    return [
        found
        for signature in shipped.using(p for part in texts for p in search.candidates(part.text))
        if signature.id not in catalogue.hidden and (in_field or signature.role != "symptom")
        for found in _find(signature, report, texts, project, search)
    ]


def _find(
    signature: Signature, report: Report, texts: list[_Text], project: str | None, search: Search
) -> list[_Found]:
    """The signature's most telling hit, if it has one."""
    first = next(_hits(signature, texts, search), None)
    return [first] if first and report_meets(signature.when, report, project, search) else []


def _hits(signature: Signature, texts: list[_Text], search: Search) -> Iterator[_Found]:
    for part in texts:
        # An error is a line of the log too, and says more when found as an error.
        wanted = part.where in signature.where or (part.error and "log" in signature.where)
        if not wanted or (signature.when.frames and not part.error):
            continue
        for pattern in signature.match:
            for hit in search.hits(pattern, part.text):
                if search.holds(signature.unless, hit.text):
                    continue
                if not part.error or error_meets(signature.when, part.error, search):
                    yield _Found(signature, part, hit)


def _telling(found: list[_Found], report: Report) -> list[_Found]:
    """Without the matches that a better one, or the root cause, would make misleading."""
    cause = report.root_cause
    explained = (cause is not None and not cause.consequence) or any(
        each.signature.role in ("cause", "family") for each in found
    )
    precise = {each.hit.text for each in found if each.signature.role == "cause"}
    kept = []
    for each in found:
        role, error = each.signature.role, each.part.error
        if role == "family" and each.hit.text in precise:
            continue
        if explained and role == "consequence" and not (error and error == cause):
            continue
        kept.append(each)
    return kept


def _rank(found: _Found, report: Report) -> tuple[bool, bool, bool, int, bool]:
    role = found.signature.role
    return (
        role == "consequence",
        not _on_cause(found, report),
        role == "symptom",
        PLACES.index(found.part.where),
        role == "family",
    )


def _on_cause(found: _Found, report: Report) -> bool:
    return found.part.error is not None and found.part.error == report.root_cause


def _match(found: _Found, report: Report, project: str | None, repos: set[str]) -> Match:
    signature = found.signature
    advised = signature.advice_for.get(project or "", signature)
    return Match(
        signature,
        _evidence(found.hit),
        found.part.where,
        _on_cause(found, report),
        advised.advice,
        advised.source,
        tuple(fix for fix in signature.fixes if fix.repo.lower() in repos),
    )


def _evidence(hit: Hit) -> str:
    """The line, or as much as fits around the match."""
    start = 0 if hit.end <= MAX_EVIDENCE else max(0, hit.start - MAX_EVIDENCE // 4)
    end = start + MAX_EVIDENCE
    return ("…" if start else "") + hit.text[start:end].strip() + ("…" if end < len(hit.text) else "")
