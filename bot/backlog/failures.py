"""The failures that are reported again and again, and whether anything has fixed them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import Literal, NamedTuple
from zlib import crc32

from bot.backlog.copies import holds, message_of, quoting
from bot.history.fields import telling_errors
from bot.history.history import History
from bot.matching.match import Match
from bot.ranking.groups import MAX_FIXES, Groups
from bot.ranking.reasons import name_of, place_of
from bot.report.errors.fingerprints import template_words
from bot.report.model import Error, Report
from bot.tracker.moments import moment_of
from bot.tracker.records import Item, Repository
from bot.triage.versions import own_version

PERIODS = 30
RECENT = timedelta(weeks=2)
BEFORE = timedelta(weeks=8)
"""The time before `RECENT` that tells how often a failure is usually reported."""
CURRENT = timedelta(days=90)
"""An error that is open nowhere, and was not reported for this long, is gone."""

Generic = Literal["stock", "fixes", "follows", "heading"]
"""Why a message stands for no one problem: it says too little, many pull requests fixed its reports, it
mostly comes with another cause, or it only announces a reason, which differs between its reports."""

_HINDSIGHT = datetime(9000, 1, 1, tzinfo=UTC)
# What follows a colon is the reason. One in brackets is only a status.
_FAILED_FOR_NO_REASON = re.compile(r"(?:error|fail)[^:(]*+(?:$|:$|\()", re.IGNORECASE)
_HEADING_WORDS = 10
_SEQUEL_LINES = 30


@dataclass(frozen=True, slots=True)
class Failure:
    error: str | None
    """None for the reports of one signature, whose errors differ."""
    signature: str | None
    issues: Sequence[Item]
    """Oldest first."""
    fix: Item | None
    """The last pull request merged for one of the issues or their twins, and not reverted."""
    periods: Sequence[int]
    """How many reports fell in each equal part of the time asked about."""
    versions: Sequence[str | None] = ()
    """The version that each of the issues names."""
    as_of: datetime = _HINDSIGHT
    reply_to: Item | None = None
    """The open issue whose log `error` is quoted from."""
    fixed: int | None = None
    """The report, or the twin of one, that `fix` was merged for."""
    place: str | None = None
    """The function that raised it, for a stock message that is one failure only there."""
    generic: Generic | None = None

    @property
    def key(self) -> str:
        """The same in every run that finds the same reports."""
        return f"{crc32(str([issue.number for issue in self.issues]).encode()):08x}"

    @property
    def open(self) -> int:
        return sum(issue.is_open(self.as_of) for issue in self.issues)

    @property
    def is_current(self) -> bool:
        return bool(self.open or self._since(self.as_of - CURRENT))

    @property
    def since_fix(self) -> int:
        merged_at = self.fix and self.fix.merged_at
        return self._since(merged_at) if merged_at else 0

    @property
    def status(self) -> Literal["unfixed", "back", "fixed"]:
        return "unfixed" if self.fix is None else "back" if self.since_fix else "fixed"

    @property
    def recent(self) -> int:
        return self._since(self.as_of - RECENT)

    @property
    def before(self) -> int:
        return self._since(self.as_of - RECENT - BEFORE) - self.recent

    @property
    def is_rising(self) -> bool:
        """Two reports more than twice the usual number, so that one stray report is no trend."""
        return self.recent >= 2 + 2 * self.before * (RECENT / BEFORE)

    def by_version(self, *, recent: bool = False) -> list[tuple[str | None, int]]:
        """The most reported first, and last the reports that name none."""
        versions = self.versions[len(self.versions) - self.recent :] if recent else self.versions
        return sorted(Counter(reversed(versions)).most_common(), key=lambda pair: pair[0] is None)

    def _since(self, time: datetime) -> int:
        return sum(issue.created_at > time for issue in self.issues)


class _Report(NamedTuple):
    issue: Item
    version: str | None
    signature: str | None
    error: Error | None = None
    """None for an issue that only quotes it, and for a signature's report."""
    is_cause: bool = True
    """No other error is its root cause."""
    sequel: str = ""
    """The words that its log goes on with, where the error could be a heading."""


class FailureRecord:
    """Give it issues in the order they were opened. Without `as_of`, it looks back on the whole tracker."""

    def __init__(self, history: History, as_of: datetime = _HINDSIGHT) -> None:
        self._history, self._as_of = history, as_of
        self._groups = Groups(history, moment_of(as_of))
        self._added: dict[int, _Report] = {}
        self._by_message: dict[str, list[_Report]] = defaultdict(list)
        self._by_signature: dict[str, list[_Report]] = defaultdict(list)
        self._joined: list[list[_Report]] | None = None

    def add(self, issue: Item, report: Report, matches: Sequence[Match]) -> None:
        self._joined = None
        version = own_version(report.environment, Repository(self._history.repo))
        self._added[issue.number] = _Report(issue, version, None, report.root_cause)
        # A signature that matched elsewhere in the report is no name for its cause.
        name = next((match.signature.name for match in matches if match.on_cause), None)
        errors = {message_of(each): each for each in reversed(telling_errors(report))}
        for message, error in errors.items():
            is_cause = error == report.root_cause
            self._by_message[message].append(
                _Report(issue, version, name if is_cause else None, error, is_cause, _sequel(error, report))
            )
        if matches and report.kind not in ("feature", "docs"):
            signature = matches[0].signature
            self._by_signature[signature.id].append(_Report(issue, version, signature.name))

    def errors(self, start: datetime, end: datetime) -> list[Failure]:
        """Every error reported twice, but for the generic ones, in the order of `_urgency`."""
        failures = self._recurring(self._specific(), start, end)
        return sorted(failures, key=lambda failure: _urgency(failure, end), reverse=True)

    def left_out(self, start: datetime, end: datetime) -> list[Failure]:
        """The generic messages that were reported twice, the most reported first."""
        listed = set(map(_numbers, self._specific()))
        failures = {
            _numbers(reports): replace(self._failure(reports, start, end), generic=why)
            for reports in self._repeated()
            if (why := self._why_generic(reports)) and _numbers(reports) not in listed
        }
        return sorted(failures.values(), key=_size, reverse=True)

    def signatures(self, start: datetime, end: datetime) -> list[Failure]:
        """Every signature matched twice, but for those whose reports are all of one error."""
        alike = set(map(_numbers, self._specific()))
        varied = [reports for reports in self._by_signature.values() if _numbers(reports) not in alike]
        return sorted(self._recurring(varied, start, end), key=_size, reverse=True)

    def _repeated(self) -> list[list[_Report]]:
        """Every list starts from these, and finding them searches the whole index."""
        if self._joined is None:
            self._joined = list(self._join())
        return self._joined

    def _join(self) -> Iterator[list[_Report]]:
        """The reports of each message that two logs have, one as its cause, and the issues that quote it."""
        groups = [
            each for each in self._by_message.values() if each[1:] and any(one.is_cause for one in each)
        ]
        templates = [{each.error.template for each in reports if each.error} for reports in groups]
        quoted = quoting(self._history, set().union(*templates), self._as_of)
        for reports, own in zip(groups, templates, strict=True):
            numbers = {number for template in own for number in quoted[template]} - _numbers(reports)
            joined = [*reports, *(_as_quote(self._added[each], own) for each in numbers & self._added.keys())]
            yield sorted(joined, key=lambda each: (each.issue.created_at, each.issue.number))

    def _specific(self) -> list[list[_Report]]:
        """The reports of each failure. One whose reports all belong to another needs no row."""
        groups = []
        for reports in self._repeated():
            if (why := self._why_generic(reports)) is None:
                groups.append(reports)
            elif why == "stock":
                groups += [each for each in _by_place(reports) if not self._has_many_fixes(each)]
        distinct = {_numbers(reports): reports for reports in groups}
        return [
            reports for numbers, reports in distinct.items() if not any(numbers < each for each in distinct)
        ]

    def _why_generic(self, reports: Sequence[_Report]) -> Generic | None:
        errors = [each.error for each in reports if each.error]
        if 2 * sum(each.is_cause for each in reports) < len(reports):
            return "follows"
        if all(error.generic or error.consequence for error in errors):
            return "stock"
        if self._has_many_fixes(reports):
            return "fixes"
        sequels = Counter(each.sequel for each in reports if each.sequel)
        return "heading" if sequels.total() > len(errors) / 2 >= max(sequels.values(), default=0) else None

    def _has_many_fixes(self, reports: Sequence[_Report]) -> bool:
        fixes = (self._groups.fixes_of(number) for number in self._known(reports))
        return len({max(pulls) for pulls in fixes if pulls}) > MAX_FIXES

    def _known(self, reports: Sequence[_Report]) -> list[int]:
        """The issues whose fixes say something about this error."""
        return [each.issue.number for each in reports if each.is_cause and each.issue.number in self._history]

    def _recurring(self, groups: Iterable[list[_Report]], start: datetime, end: datetime) -> list[Failure]:
        return [self._failure(reports, start, end) for reports in groups if len(reports) > 1]

    def _failure(self, reports: Sequence[_Report], start: datetime, end: datetime) -> Failure:
        issues = [each.issue for each in reports]
        span = (end - start).total_seconds() + 1
        periods = Counter((each.created_at - start).total_seconds() * PERIODS // span for each in issues)
        # Copies differ in their numbers and paths, so the one shown is that of the issue to reply to.
        read = [each for each in reports if each.error] or reports
        shown = max(reversed(read), key=lambda each: (each.issue.is_open(self._as_of), each.is_cause))
        error = shown.error
        fix, fixed = self._last_fix(reports) if error else (None, None)
        place = place_of(error) if error and error.generic else None
        return Failure(
            error=error.text if error else None,
            signature=Counter(each.signature for each in read if each.is_cause).most_common(1)[0][0],
            issues=issues,
            fix=fix,
            periods=[periods[period] for period in range(PERIODS)],
            versions=[each.version for each in reports],
            as_of=self._as_of,
            reply_to=shown.issue if shown.issue.is_open(self._as_of) else None,
            fixed=fixed,
            place=name_of(place) if place else None,
        )

    def _last_fix(self, reports: Sequence[_Report]) -> tuple[Item | None, int | None]:
        """The pull request, and the issue that it was merged for."""
        history, groups, own = self._history, self._groups, self._known(reports)
        twins = sorted({twin for number in own for twin in groups.of(number).issues})
        fixes = [(history[pull], issue) for issue in (*own, *twins) for pull in groups.fixes_of(issue)]
        return max(fixes, key=lambda each: moment_of(each[0].merged_at), default=(None, None))


def _as_quote(report: _Report, templates: Iterable[str]) -> _Report:
    cause = report.error
    is_cause = cause is None or any(holds(cause.text, template) for template in templates)
    return report._replace(error=None, is_cause=is_cause)


def _sequel(error: Error, report: Report) -> str:
    """A heading has no traceback, and says in a few words that something failed."""
    is_brief = len(template_words(error.template)) <= _HEADING_WORDS
    if error.frames or not is_brief or not _FAILED_FOR_NO_REASON.search(error.template):
        return ""
    lines = report.log.partition(error.text)[2].splitlines()[1 : 1 + _SEQUEL_LINES]
    return " ".join(template_words(" ".join(lines)))


def _by_place(reports: Sequence[_Report]) -> list[list[_Report]]:
    """A stock message is one failure where one function of the project raised it, as a comment says too."""
    places: dict[str, list[_Report]] = defaultdict(list)
    for each in reports:
        if each.is_cause and each.error and not each.error.consequence and (place := place_of(each.error)):
            places[name_of(place)].append(each)
    return [each for each in places.values() if len(each) > 1]


def _urgency(failure: Failure, end: datetime) -> tuple[bool, bool, int, datetime]:
    current = sum(issue.created_at > end - CURRENT for issue in failure.issues)
    return failure.status != "fixed", failure.open > 0, current, failure.issues[-1].created_at


def _size(failure: Failure) -> tuple[int, datetime]:
    return len(failure.issues), failure.issues[-1].created_at


def _numbers(reports: Sequence[_Report]) -> frozenset[int]:
    return frozenset(each.issue.number for each in reports)
