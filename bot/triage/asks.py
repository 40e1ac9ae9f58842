"""What to ask a reporter for."""

import re
from collections.abc import Sequence
from functools import cache

from pydantic import Field

from bot.documents import Document, Section
from bot.matching.match import Match
from bot.report.model import Report
from bot.shipped import SIGNATURES
from bot.tracker.records import Item
from bot.triage.verdict import Ask
from bot.triage.versions import same_project

MAX_ASKS = 3
INSTALL_LABEL = "installation"


class _Request(Section):
    text: str
    projects: dict[str, str] = Field(default_factory=dict)
    supplied: re.Pattern[str] | None = None


class _Requests(Section):
    asks: dict[str, _Request]
    failed: re.Pattern[str]
    diagnosed: re.Pattern[str]


@cache
def _requests() -> _Requests:
    path = SIGNATURES / "core" / "reader" / "asks.yaml"
    return Document(path.read_text("utf-8"), str(path)).validate(_Requests)


def choose_asks(
    issue: Item, replies: Sequence[str], report: Report, matches: Sequence[Match], repo: str | None
) -> list[Ask]:
    """`replies` are the reporter's comments, where they may have supplied it since."""
    is_bug = report.kind == "bug" and (report.kind_is_certain or bool(matches))
    if not is_bug or report.has_attachment or issue.by_maintainer or issue.is_bot:
        return []
    requests = _requests()
    if requests.diagnosed.search(report.prose):
        return []
    leading = matches[0].signature if matches else None
    # A package that did not install can neither print its environment nor be launched.
    basics = [] if leading and INSTALL_LABEL in leading.labels else _basics(report, repo)
    wanted = dict.fromkeys([*(leading.ask if leading else ()), *basics])
    written = "\n".join([issue.body, *replies])
    asks = []
    for name in wanted:
        request = requests.asks.get(name)
        if request is None:
            # A repository's own wording. We cannot tell when it is met, so any reply counts.
            asks += [] if replies else [Ask(name, name)]
        elif not _is_supplied(name, request, report, written):
            asks.append(Ask(name, _project_wording(request, report, repo) or request.text))
    return asks[:MAX_ASKS]


def _basics(report: Report, repo: str | None) -> list[str]:
    """What any bug report needs, where we know the project well enough to say so."""
    requests = _requests()
    known = any(same_project(project, repo) for project in requests.asks["environment"].projects)
    says_failed = bool(requests.failed.search(f"{report.title}\n{report.prose}"))
    wanted = []
    if says_failed and not report.errors and not report.log and (known or not report.code):
        wanted.append("traceback")
    # A report about a line of source, or about a design, needs neither of these.
    if known and (says_failed or report.errors):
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


def _project_wording(request: _Request, report: Report, repo: str | None) -> str | None:
    own = (text for project, text in request.projects.items() if same_project(project, repo))
    return next(own, request.projects.get(report.environment.project or ""))
