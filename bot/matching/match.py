"""Matching a Report against signatures."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from bot.matching.advice import is_news
from bot.matching.catalogue import Catalogue
from bot.matching.conditions import report_meets
from bot.matching.precedence import Found, Part, bears_on_cause, has_real_cause, rank, telling
from bot.matching.schema import KnownFix, Place, Signature
from bot.matching.search import FilteredSearch, Hit, RunawayError, Search, TimedSearch
from bot.report.environment.projects import project_of
from bot.report.model import Error, Report
from bot.report.packs.manifests import Fit, Pack

MAX_EVIDENCE = 200
MAX_ERRORS = 20
MAX_FRAMES = 50


@dataclass(frozen=True, slots=True)
class Match:
    signature: Signature
    evidence: str
    """The reporter's line or phrase that matched."""
    where: Place
    on_cause: bool = False
    """It matched the root cause itself."""
    advice: str | None = None
    """The signature's advice for the project that this report is about, unless the reporter has done it."""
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


def match_report(report: Report, catalogue: Catalogue, repo: str | None = None) -> Matching:
    project = report.environment.project or _package_of(repo)
    parts = _parts(report)
    own, stopped = _find_own(report, parts, catalogue, project)
    shipped = telling(_find_shipped(report, parts, catalogue, project, repo), report)
    # The sort is stable, so a repository's own signature leads among equals.
    ranked = sorted([*own, *shipped], key=rank)
    # Advice on some other error would send the reporter away from the real one.
    unadvised = [each for each in shipped if has_real_cause(report) and not each.part.is_cause]
    return Matching(
        tuple(_match(each, project, repo, advise=each not in unadvised) for each in ranked), stopped
    )


def is_request(report: Report) -> bool:
    """It asks for a feature or for docs, so an error that it quotes is no failure to triage."""
    return report.kind in ("feature", "docs") and (report.kind_is_certain or not report.root_cause)


def _package_of(repo: str | None) -> str | None:
    project = project_of(repo)
    return project.name if project else None


def _parts(report: Report) -> list[Part]:
    """The most telling first."""
    cause = report.root_cause
    others = sorted((e for e in report.errors if e != cause), key=lambda error: error.consequence)
    errors = [*([cause] if cause else []), *others[:MAX_ERRORS]]
    parts = [Part("errors", error.text, error, error is cause, _frames(error)) for error in errors]
    parts += [Part("log", report.log), Part("title", report.title), Part("prose", report.prose)]
    return [part for part in parts if part.text]


def _frames(error: Error) -> str:
    return "\n".join(f"{frame.file}:{frame.function}" for frame in error.frames[:MAX_FRAMES])


def _find_own(
    report: Report, parts: list[Part], catalogue: Catalogue, project: str | None
) -> tuple[list[Found], tuple[str, ...]]:
    if not catalogue.own:
        return [], ()
    search = TimedSearch()
    found: list[Found] = []
    stopped: list[str] = []
    for position, signature in enumerate(catalogue.own):
        if search.is_spent:
            left = ", ".join(each.id for each in catalogue.own[position:])
            stopped.append(f"The time for this repository's signatures ran out before: {left}.")
            break
        try:
            found += _find(signature, report, parts, project, search)
        except RunawayError as error:
            stopped.append(f"Signature {signature.id} was skipped: its pattern `{error.pattern}` {error}.")
    return found, tuple(stopped)


def _find_shipped(
    report: Report, parts: list[Part], catalogue: Catalogue, project: str | None, repo: str | None
) -> list[Found]:
    if is_request(report):
        return []
    shipped = catalogue.shipped
    search = FilteredSearch(shipped.prefilter)

    @cache
    def fit(pack: Pack) -> Fit | None:
        if catalogue.chosen is not None:
            return "project"
        return pack.fit(f"{repo} {project}", report.title, report.prose, report.code, report.log)

    def is_in_force(signature: Signature) -> bool:
        how = fit(shipped.pack_of(signature))
        return how == "project" or (how == "library" and signature.role != "symptom")

    parts = [part for part in parts if bears_on_cause(part, report)]
    return [
        found
        for signature in shipped.using(p for part in parts for p in search.patterns_in(part.text))
        if signature.id not in catalogue.hidden and is_in_force(signature)
        for found in _find(signature, report, parts, project, search)
    ]


def _find(
    signature: Signature, report: Report, parts: list[Part], project: str | None, search: Search
) -> list[Found]:
    """The signature's most telling hit, if it has one."""
    first = next(_hits(signature, parts, search), None)
    if not (first and report_meets(signature.when, report, project, search)):
        return []
    return [replace(first, advice_is_news=is_news(signature, report, project, search))]


def _hits(signature: Signature, parts: list[Part], search: Search) -> Iterator[Found]:
    for part in parts:
        # An error is a line of the log too, and says more when found as an error.
        wanted = part.where in signature.where or (part.error and "log" in signature.where)
        if not wanted or (signature.when.frames and not part.frames):
            continue
        for pattern in signature.match:
            for hit in search.hits(pattern, part.text):
                if search.holds(signature.unless, hit.text):
                    continue
                if not signature.when.frames or search.holds(signature.when.frames, part.frames):
                    yield Found(signature, part, hit)


def _match(found: Found, project: str | None, repo: str | None, *, advise: bool) -> Match:
    signature = found.signature
    advised = signature.advice_to(project)
    advise = advise and found.advice_is_news
    return Match(
        signature,
        _evidence(found.hit),
        found.part.where,
        on_cause=found.part.is_cause,
        advice=advised.advice if advise else None,
        source=advised.source if advise else None,
        fixes=tuple(fix for fix in signature.fixes if _package_of(fix.repo) in (project, _package_of(repo))),
    )


def _evidence(hit: Hit) -> str:
    """The line, or as much as fits around the match."""
    start = 0 if hit.end <= MAX_EVIDENCE else max(0, hit.start - MAX_EVIDENCE // 4)
    end = start + MAX_EVIDENCE
    return ("…" if start else "") + hit.text[start:end].strip() + ("…" if end < len(hit.text) else "")
