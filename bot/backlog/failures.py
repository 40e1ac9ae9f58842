"""The failures that are reported again and again, and whether anything has fixed them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Literal, NamedTuple

from bot.history.history import History
from bot.matching.match import Match
from bot.ranking.groups import Groups
from bot.report.model import Report
from bot.tracker.moments import moment_of
from bot.tracker.records import Item, Repository
from bot.triage.versions import own_version

PERIODS = 30
RECENT = timedelta(weeks=2)
BEFORE = timedelta(weeks=8)
"""The time before `RECENT` that tells how often a failure is usually reported."""

_HINDSIGHT = datetime(9000, 1, 1, tzinfo=UTC)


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

    @property
    def open(self) -> int:
        return sum(issue.is_open(self.as_of) for issue in self.issues)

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
    error: str | None = None


class FailureRecord:
    """Give it issues in the order they were opened. Without `as_of`, it looks back on the whole tracker."""

    def __init__(self, history: History, as_of: datetime = _HINDSIGHT) -> None:
        self._history, self._as_of = history, as_of
        self._groups = Groups(history, moment_of(as_of))
        self._by_failure: dict[str, list[_Report]] = {}
        self._by_signature: dict[str, list[_Report]] = {}

    def add(self, issue: Item, report: Report, matches: Sequence[Match]) -> None:
        if report.kind in ("feature", "docs"):
            return
        cause, version = report.root_cause, own_version(report.environment, Repository(self._history.repo))
        if cause and cause.is_telling:
            # A signature that matched elsewhere in the report is no name for this error.
            name = next((match.signature.name for match in matches if match.on_cause), None)
            found = _Report(issue, version, name, cause.text)
            self._by_failure.setdefault(cause.failure, []).append(found)
        for signature in (match.signature for match in matches[:1]):
            self._by_signature.setdefault(signature.id, []).append(_Report(issue, version, signature.name))

    def errors(self, start: datetime, end: datetime) -> list[Failure]:
        """Every error reported twice: the unfixed first, of those the open, then the most reported."""
        failures = self._recurring(self._by_failure.values(), start, end)
        return sorted(failures, key=lambda failure: (failure.status == "fixed", not failure.open))

    def signatures(self, start: datetime, end: datetime) -> list[Failure]:
        """Every signature matched twice, but for those whose reports are all of one error."""
        alike = set(map(_numbers, self._by_failure.values()))
        varied = [reports for reports in self._by_signature.values() if _numbers(reports) not in alike]
        return self._recurring(varied, start, end)

    def _recurring(self, groups: Iterable[list[_Report]], start: datetime, end: datetime) -> list[Failure]:
        """The largest first, and of those the latest."""
        failures = (self._failure(reports, start, end) for reports in groups if len(reports) > 1)
        return sorted(failures, key=lambda each: (len(each.issues), each.issues[-1].created_at), reverse=True)

    def _failure(self, reports: Sequence[_Report], start: datetime, end: datetime) -> Failure:
        issues, versions, signatures, errors = zip(*reports, strict=True)
        span = (end - start).total_seconds() + 1
        periods = Counter((each.created_at - start).total_seconds() * PERIODS // span for each in issues)
        return Failure(
            error=errors[-1],
            signature=Counter(signatures).most_common(1)[0][0],
            issues=issues,
            fix=self._last_fix(issues) if errors[-1] else None,
            periods=[periods[period] for period in range(PERIODS)],
            versions=versions,
            as_of=self._as_of,
        )

    def _last_fix(self, issues: Sequence[Item]) -> Item | None:
        history = self._history
        fixes = (self._groups.of(each.number).fix for each in issues if history.get(each.number))
        pulls = (history[number] for number in fixes if number is not None)
        return max(pulls, key=lambda pull: moment_of(pull.merged_at), default=None)


def _numbers(reports: Sequence[_Report]) -> frozenset[int]:
    return frozenset(each.issue.number for each in reports)
