"""Matching a Report against signatures, and which of the matches are worth keeping, in what order."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version

from bot.matching.advice import is_news
from bot.matching.catalogue import Catalogue
from bot.matching.schema import PLACES, Conditions, KnownFix, Place, Role, Signature
from bot.matching.search import FilteredSearch, Hit, RunawayError, Search, TimedSearch, found_in
from bot.report.model import Command, Error, Report
from bot.report.packs.loading import Fit, Pack
from bot.report.packs.projects import project_of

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
    """The strongest first."""
    stopped: tuple[str, ...] = ()
    """A sentence for each of the repository's own patterns that was stopped."""


@dataclass(frozen=True, slots=True)
class _Part:
    """A part of a report to search."""

    where: Place
    text: str
    error: Error | None = None
    is_cause: bool = False
    frames: str = ""
    """The error's, one a line and the innermost first."""


@dataclass(frozen=True, slots=True, eq=False)
class _Found:
    signature: Signature
    part: _Part
    hit: Hit
    advice_is_news: bool = True


def match_report(report: Report, catalogue: Catalogue, repo: str | None = None) -> Matching:
    project = report.environment.project or _package_of(repo)
    parts = _parts(report)
    own, stopped = _find_own(report, parts, catalogue, project)
    shipped = _worth_keeping(_find_shipped(report, parts, catalogue, project, repo), report)
    # The sort is stable, so a repository's own signature leads among equals.
    ranked = sorted([*own, *shipped], key=_rank)
    # Advice on some other error would send the reporter away from the real one.
    unadvised = [each for each in shipped if _has_real_cause(report) and not each.part.is_cause]
    return Matching(
        tuple(_match(each, project, repo, advise=each not in unadvised) for each in ranked), stopped
    )


def is_request(report: Report) -> bool:
    """It asks for a feature or for docs, so an error that it quotes is no failure to triage."""
    return report.kind in ("feature", "docs") and (report.kind_is_certain or not report.root_cause)


def _package_of(repo: str | None) -> str | None:
    project = project_of(repo)
    return project.name if project else None


def _parts(report: Report) -> list[_Part]:
    """The strongest first."""
    cause = report.root_cause
    others = sorted((e for e in report.errors if e != cause), key=lambda error: error.consequence)
    errors = [*([cause] if cause else []), *others[:MAX_ERRORS]]
    parts = [_Part("errors", error.text, error, error is cause, _frames(error)) for error in errors]
    parts += [_Part("log", report.log), _Part("title", report.title), _Part("prose", report.prose)]
    return [part for part in parts if part.text]


def _frames(error: Error) -> str:
    return "\n".join(f"{frame.file}:{frame.function}" for frame in error.frames[:MAX_FRAMES])


def _find_own(
    report: Report, parts: list[_Part], catalogue: Catalogue, project: str | None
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
            found += _find(signature, report, parts, project, search)
        except RunawayError as error:
            stopped.append(f"Signature {signature.id} was skipped: its pattern `{error.pattern}` {error}.")
    return found, tuple(stopped)


def _find_shipped(
    report: Report, parts: list[_Part], catalogue: Catalogue, project: str | None, repo: str | None
) -> list[_Found]:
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

    parts = [part for part in parts if _bears_on_cause(part, report)]
    return [
        found
        for signature in shipped.using(p for part in parts for p in search.patterns_in(part.text))
        if signature.id not in catalogue.hidden and is_in_force(signature)
        for found in _find(signature, report, parts, project, search)
    ]


def _find(
    signature: Signature, report: Report, parts: list[_Part], project: str | None, search: Search
) -> list[_Found]:
    """The signature's strongest hit, if it has one."""
    first = next(_hits(signature, parts, search), None)
    if not (first and _meets(signature.when, report, project, search)):
        return []
    return [replace(first, advice_is_news=is_news(signature, report, project, search))]


def _hits(signature: Signature, parts: list[_Part], search: Search) -> Iterator[_Found]:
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
                    yield _Found(signature, part, hit)


def _match(found: _Found, project: str | None, repo: str | None, *, advise: bool) -> Match:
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


def _meets(when: Conditions, report: Report, project: str | None, search: Search) -> bool:
    """Every condition but `frames`, which is about one error."""
    environment = report.environment
    texts = (report.title, report.prose, report.log, report.code)
    return (
        (not when.kind or report.kind in when.kind)
        and (not when.project or project in when.project)
        and (not when.hardware or environment.hardware in when.hardware)
        and (not when.version or _in_range(environment.version, when.version))
        and (not when.gpu or search.holds(when.gpu, environment.gpu or ""))
        and (not when.model or search.holds(when.model, "\n".join(report.models)))
        and all(_has_flag(report.command, name, value, search) for name, value in when.flags.items())
        and (not when.mentions or found_in(when.mentions, texts, search))
    )


def _in_range(version: str | None, wanted: str) -> bool:
    try:
        return SpecifierSet(wanted).contains(Version(version or ""), prereleases=True)
    except InvalidVersion:
        return False


def _has_flag(command: Command | None, name: str, pattern: str | None, search: Search) -> bool:
    if command is None:
        return False
    for given, value in (*command.flags.items(), *command.variables.items()):
        if _bare(given) == _bare(name) and value is not False:
            return pattern is None or search.holds((pattern,), str(value))
    return False


def _bare(flag: str) -> str:
    return flag.lstrip("-").replace("_", "-").lower()


def _has_real_cause(report: Report) -> bool:
    return report.root_cause is not None and not report.root_cause.consequence


def _bears_on_cause(part: _Part, report: Report) -> bool:
    """Beside a real cause, what the log and the prose hold is mostly warnings, asides and consequences."""
    if not _has_real_cause(report):
        return True
    return not part.error.consequence if part.error else part.where == "title"


def _worth_keeping(found: list[_Found], report: Report) -> list[_Found]:
    """Without the matches that the root cause, or a better match, makes misleading or idle."""
    if _has_real_cause(report):
        roles = {each.signature.role for each in found if each.part.is_cause}
        found = [each for each in found if each.part.is_cause or _stands_beside_cause(each, roles)]
    elif any(each.signature.role in ("cause", "family") for each in found):
        found = [each for each in found if each.signature.role != "consequence"]
    precise = {each.hit.text for each in found if each.signature.role == "cause"}
    kept: list[_Found] = []
    labels: set[str] = set()
    for each in sorted(found, key=_rank):
        signature = each.signature
        outdone = signature.role == "family" and each.hit.text in precise
        said = signature.role == "symptom" and not labels.isdisjoint(signature.labels)
        if not (outdone or said):
            kept.append(each)
            labels.update(signature.labels)
    return kept


def _stands_beside_cause(found: _Found, roles_on_cause: set[Role]) -> bool:
    role = found.signature.role
    if role == "symptom":
        return True
    return role != "consequence" and (not roles_on_cause or (role == "cause" and role not in roles_on_cause))


def _rank(found: _Found) -> tuple[int, ...]:
    """Lowest for the strongest."""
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
