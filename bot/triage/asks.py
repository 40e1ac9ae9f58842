"""What to ask a reporter for."""

import re
from collections.abc import Sequence
from datetime import datetime
from functools import cache

from pydantic import Field

from bot.documents import Section
from bot.history.corpus import FAILURES
from bot.matching.match import Match
from bot.report.model import Report
from bot.report.packs.loading import load
from bot.report.text.forms import plain_heading
from bot.tracker.records import Item
from bot.triage.context import Context
from bot.triage.forms import learn_form, may_be_blank, recent_before
from bot.triage.text.markdown import listing, quote
from bot.triage.verdict import Ask, Reading
from bot.triage.versions import same_project

MAX_ASKS = 3
INSTALL_LABEL = "installation"

_MAX_FIELDS = 4
_BRIEF = 200
_LONG_WORD, _SHORTEST_TEMPLATE = 12, 40
_TAGS = re.compile(r"^(?:\s*+\[[^\]]{0,30}+\]:?)++|^\w{1,12}+:")


class _Request(Section):
    text: str
    essential: bool = False
    projects: dict[str, str] = Field(default_factory=dict)
    supplied: re.Pattern[str] | None = None
    fits: re.Pattern[str] | None = None
    unless: re.Pattern[str] | None = None


class _Requests(Section):
    asks: dict[str, _Request]
    from_screenshot: str
    from_earlier: str
    from_form: str
    from_empty_form: str
    crashed: re.Pattern[str]
    pictured: re.Pattern[str]
    question: re.Pattern[str]
    diagnosed: re.Pattern[str]


@cache
def _requests() -> _Requests:
    return load("asks", _Requests)


def choose_asks(issue: Item, reading: Reading, context: Context, as_of: datetime) -> tuple[Ask, ...]:
    report = reading.report
    if reading.title_only or issue.by_maintainer or issue.is_bot:
        return ()
    unanswered = []
    if may_be_blank(report) and not reading.replies:
        earlier = recent_before(issue, context.history, as_of)
        form = learn_form(earlier.issues) | context.form
        # Someone whose work was merged here knows what the project needs, and is leaving a note.
        is_stranger = issue.author not in earlier.contributors
        unanswered = form.unanswered(issue) if is_stranger else []
        if report.form_is_empty or form.is_untouched(issue):
            return _for_empty_report(issue, report, unanswered) if is_stranger else ()
    leading = reading.matches[0] if reading.matches else None
    if _requests().diagnosed.search(report.prose):
        return ()
    if report.has_attachment or reading.files:
        # It may hold anything else that we would ask for.
        return () if _is_settled(leading) or report.has_file or reading.files else _error_as_text(report)
    if report.kind != "bug" or not (report.kind_is_certain or leading):
        return ()
    # An error that names its failure is enough to start on.
    is_clear = _is_settled(leading) or bool(report.root_cause and report.root_cause.is_telling)
    repo, written = context.repository.name, "\n".join([issue.body, *reading.replies])
    by_signature = leading.signature.ask if leading else ()
    by_maintainers = by_signature if leading and context.is_own(leading.signature) else ()
    asks = []
    for name in dict.fromkeys([*by_signature, *([] if is_clear else _basics(report, repo))]):
        request = _requests().asks.get(name)
        if request is None:
            # A repository's own wording. We cannot tell when it is met, so any reply counts.
            asks += [] if reading.replies else [Ask(name, name, essential=True)]
        elif _fits(request, report, repo) and not _is_supplied(name, request, report, written):
            essential = name in by_maintainers or _is_essential(name, request, report)
            asks.append(Ask(name, _wording(name, request, report, repo), essential))
    if unanswered and not (is_clear or asks or report.code or report.log or report.environment.version):
        asks.append(Ask("form", _requests().from_form.format(_named(unanswered))))
    return tuple(asks[:MAX_ASKS])


def needs_form_files(issue: Item, report: Report, context: Context, as_of: datetime) -> bool:
    """Whether the issue may be a blank form that is too new or too rare for the history to show."""
    if not (context.config.post.asks and report.sections and may_be_blank(report)) or issue.by_maintainer:
        return False
    known = learn_form(recent_before(issue, context.history, as_of).issues).lines
    return sum(plain_heading(name) in known for name in report.sections) * 2 <= len(report.sections)


def _for_empty_report(issue: Item, report: Report, fields: Sequence[str]) -> tuple[Ask, ...]:
    """A title can be a whole wish or a whole question, but not a whole bug report."""
    requests = _requests()
    title = _TAGS.sub("", report.title).strip()
    if not plain_heading(report.title):
        # Without one letter in its title, nobody meant to report anything.
        return ()
    says_nothing = len(title.split()) <= 1 and len(title.encode(errors="replace")) < _LONG_WORD
    is_failure = report.kind in FAILURES and not requests.question.search(title)
    # With no form either, it is seldom a report at all unless the title says so.
    has_form = len(issue.body) >= _SHORTEST_TEMPLATE
    if not ((says_nothing or is_failure) and (has_form or report.kind_is_certain or _says_failed(report))):
        return ()
    name = "wish" if report.kind == "feature" and report.kind_is_certain else "description"
    text = requests.from_empty_form.format(_named(fields)) if fields else requests.asks[name].text
    return (Ask(name, text, essential=True),)


def _named(headings: Sequence[str]) -> str:
    return listing([quote(heading, 60) for heading in headings[:_MAX_FIELDS]])


def _is_settled(match: Match | None) -> bool:
    """A known cause with a remedy needs no more facts, and a package that did not install can give none."""
    if match is None:
        return False
    signature = match.signature
    return INSTALL_LABEL in signature.labels or bool(
        match.on_cause and match.advice and signature.role == "cause"
    )


def _error_as_text(report: Report) -> tuple[Ask, ...]:
    """Never essential, since a person can read the picture."""
    requests, words = _requests(), f"{report.title}\n{report.prose}"
    if report.kind not in ("bug", "install") or report.errors or report.log:
        return ()
    shows_error = report.kind_is_certain and (_says_failed(report) or requests.pictured.search(words))
    return (Ask("traceback", requests.from_screenshot),) if shows_error else ()


def _says_failed(report: Report) -> bool:
    """In a long text, a crash is as often an aside."""
    words = f"{report.title}\n{report.prose if len(report.prose) < _BRIEF else ''}"
    return bool(_requests().crashed.search(words))


def _is_essential(name: str, request: _Request, report: Report) -> bool:
    if name != "traceback":
        return request.essential
    # One consequence is an excerpt. With several, the reporter has likely pasted all that there is.
    return len(report.errors) == 1 or not (report.code or report.log or len(report.prose) >= _BRIEF)


def _fits(request: _Request, report: Report, repo: str | None) -> bool:
    if request.unless and request.unless.search(report.title):
        return False
    environment, program = report.environment, report.command.program if report.command else None
    texts = (repo, environment.project, program, *environment.packages, report.title, report.log)
    return request.fits is None or any(map(request.fits.search, filter(None, texts)))


def _basics(report: Report, repo: str | None) -> list[str]:
    """What any bug report needs, where we know the project well enough to say so."""
    known = any(same_project(project, repo) for project in _requests().asks["environment"].projects)
    says_failed = _says_failed(report)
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


def _wording(name: str, request: _Request, report: Report, repo: str | None) -> str:
    if name == "traceback" and report.has_traceback:
        return _requests().from_earlier
    own = (text for project, text in request.projects.items() if same_project(project, repo))
    return next(own, request.projects.get(report.environment.project or "", request.text))
