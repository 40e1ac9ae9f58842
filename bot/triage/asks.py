"""What to ask a reporter for."""

import re
from collections.abc import Sequence
from functools import cache

from pydantic import Field

from bot.documents import Section
from bot.matching.match import Match
from bot.report.model import Report
from bot.report.packs.loading import load
from bot.tracker.records import Attachment, Item
from bot.triage.text.markdown import quote
from bot.triage.verdict import Ask
from bot.triage.versions import same_project

MAX_ASKS = 3
INSTALL_LABEL = "installation"
# "Support the new model" is a whole wish, and needs no form.
_WORDS_OF_A_WISH = 3


class _Request(Section):
    text: str
    projects: dict[str, str] = Field(default_factory=dict)
    supplied: re.Pattern[str] | None = None
    fits: re.Pattern[str] | None = None
    unless: re.Pattern[str] | None = None


class _Requests(Section):
    asks: dict[str, _Request]
    from_screenshot: str
    from_file: str
    from_earlier: str
    crashed: re.Pattern[str]
    thrown: re.Pattern[str]
    failed: re.Pattern[str]
    pictured: re.Pattern[str]
    visual: re.Pattern[str]
    diagnosed: re.Pattern[str]


@cache
def _requests() -> _Requests:
    return load("asks", _Requests)


def choose_asks(
    issue: Item,
    replies: Sequence[str],
    report: Report,
    matches: Sequence[Match],
    repo: str | None,
    files: Sequence[Attachment] = (),
) -> list[Ask]:
    """`replies` are the comments that were read, and `files` the attachments that dejabug tried to read."""
    requests = _requests()
    if issue.by_maintainer or issue.is_bot or requests.diagnosed.search(report.prose):
        return []
    leading = matches[0] if matches else None
    if report.has_attachment or files:
        # It may hold anything else that we would ask for.
        return [] if leading and leading.advice and not files else _error_as_text(report, files)
    wanted = _for_empty_form(report) if report.form_is_empty and not replies else []
    if report.kind == "bug" and (report.kind_is_certain or matches):
        wanted += leading.signature.ask if leading and not wanted else ()
        wanted += [] if _is_settled(leading) else _basics(report, repo)
    written = "\n".join([issue.body, *replies])
    asks = []
    for name in dict.fromkeys(wanted):
        request = requests.asks.get(name)
        if request is None:
            # A repository's own wording. We cannot tell when it is met, so any reply counts.
            asks += [] if replies else [Ask(name, name)]
        elif _fits(request, report, repo) and not _is_supplied(name, request, report, written):
            asks.append(Ask(name, _wording(name, request, report, repo)))
    return asks[:MAX_ASKS]


def _for_empty_form(report: Report) -> list[str]:
    if report.kind not in ("feature", "docs", "question"):
        return ["description"]
    return [] if len(report.title.split()) > _WORDS_OF_A_WISH else ["wish"]


def _is_settled(match: Match | None) -> bool:
    """A known cause with a remedy needs no more facts, and a package that did not install can give none."""
    if match is None:
        return False
    signature = match.signature
    return INSTALL_LABEL in signature.labels or bool(
        match.on_cause and match.advice and signature.role == "cause"
    )


def _error_as_text(report: Report, files: Sequence[Attachment]) -> list[Ask]:
    """A file that was read, or never fetched, is no reason to ask: a person can open it."""
    requests, cause = _requests(), report.root_cause
    if report.kind not in ("bug", "install") or (cause and not cause.consequence):
        return []
    words = f"{report.title}\n{report.prose}"
    is_visual, has_crashed = requests.visual.search(words), requests.crashed.search(words)
    unread = [file.name for file in files if file.excerpt is None]
    if unread and (has_crashed or not is_visual):
        return [Ask("traceback", requests.from_file.format(quote(unread[0], 80)))]
    if files or report.has_file or report.has_traceback:
        return []
    if is_visual:
        signs, words = [requests.crashed], report.title
    else:
        signs = [requests.crashed, requests.thrown]
        signs += [requests.failed, requests.pictured] if report.kind_is_certain else []
    return [Ask("traceback", requests.from_screenshot)] if any(sign.search(words) for sign in signs) else []


def _fits(request: _Request, report: Report, repo: str | None) -> bool:
    if request.unless and request.unless.search(report.title):
        return False
    environment, program = report.environment, report.command.program if report.command else None
    texts = (repo, environment.project, program, *environment.packages, report.title, report.log)
    return request.fits is None or any(map(request.fits.search, filter(None, texts)))


def _basics(report: Report, repo: str | None) -> list[str]:
    """What any bug report needs, where we know the project well enough to say so."""
    requests = _requests()
    known = any(same_project(project, repo) for project in requests.asks["environment"].projects)
    words = f"{report.title}\n{report.prose}"
    says_failed = requests.crashed.search(words) or requests.failed.search(words)
    wanted = []
    if says_failed and not report.errors and not report.log and (known or not report.code):
        wanted.append("traceback")
    # A report about a line of source, or about a design, needs neither of these.
    if known and (says_failed or report.errors or report.form_is_empty):
        wanted += ["environment", "command"]
    return wanted


def _is_supplied(name: str, request: _Request, report: Report, written: str) -> bool:
    cause, environment = report.root_cause, report.environment
    read = {
        "traceback": cause is not None and not cause.consequence,
        "environment": environment.has_dump or environment.version is not None,
        "command": bool(report.command or report.code),
    }
    return read.get(name, False) or bool(request.supplied and request.supplied.search(written))


def _wording(name: str, request: _Request, report: Report, repo: str | None) -> str:
    if name == "traceback" and report.has_traceback:
        return _requests().from_earlier
    own = (text for project, text in request.projects.items() if same_project(project, repo))
    return next(own, request.projects.get(report.environment.project or "", request.text))
