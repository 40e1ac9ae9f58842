"""The failures that are reported again and again, and whether anything has fixed them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from bot.history.history import History
from bot.tracker.records import Item
from bot.triage.verdict import Verdict

MAX_ERRORS = 10
MAX_SORTS = 5
PERIODS = 30

# The page looks back on the whole tracker, unlike the replay.
_HINDSIGHT = datetime(9000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True, slots=True)
class Failure:
    error: str | None
    """None for a sort of failure, such as a hang. That has many causes, so no one fix."""
    signature: str | None
    issues: Sequence[Item]
    """Oldest first."""
    fix: Item | None
    """The last pull request merged for one of the issues."""
    periods: Sequence[int]
    """How many reports fell in each equal part of the replay."""

    @property
    def open(self) -> int:
        return sum(issue.closed_at is None for issue in self.issues)

    @property
    def since_fix(self) -> int:
        merged_at = self.fix and self.fix.merged_at
        return sum(issue.created_at > merged_at for issue in self.issues) if merged_at else 0

    @property
    def status(self) -> Literal["unfixed", "back", "fixed"]:
        return "unfixed" if self.fix is None else "back" if self.since_fix else "fixed"


class _Report(NamedTuple):
    issue: Item
    error: str | None
    signature: str | None


class FailureRecord:
    def __init__(self, history: History) -> None:
        self._history = history
        self._by_error: dict[str, list[_Report]] = {}
        self._by_signature: dict[str, list[_Report]] = {}

    def add(self, issue: Item, verdict: Verdict) -> None:
        if verdict.report.kind in ("feature", "docs"):
            return
        cause = verdict.report.root_cause
        signature = verdict.matches[0].signature if verdict.matches else None
        name = signature.name if signature else None
        if cause and not (cause.generic or cause.consequence or cause.tentative):
            self._by_error.setdefault(cause.fingerprint, []).append(_Report(issue, cause.text, name))
        if signature:
            self._by_signature.setdefault(signature.id, []).append(_Report(issue, None, name))

    def errors(self, start: datetime, end: datetime) -> list[Failure]:
        """The most reported errors, with those that are not fixed first, and of those the open."""
        failures = [self._failure(each, start, end) for each in _recurring(self._by_error)[:MAX_ERRORS]]
        return sorted(failures, key=lambda failure: (failure.status == "fixed", not failure.open))

    def sorts(self, start: datetime, end: datetime) -> list[Failure]:
        """The most matched signatures, but for those whose reports are all of one error."""
        alike = {frozenset(each.issue.number for each in reports) for reports in self._by_error.values()}
        varied = [
            reports
            for reports in _recurring(self._by_signature)
            if frozenset(each.issue.number for each in reports) not in alike
        ]
        return [self._failure(each, start, end) for each in varied[:MAX_SORTS]]

    def _failure(self, reports: Sequence[_Report], start: datetime, end: datetime) -> Failure:
        history = self._history
        issues, errors, signatures = zip(*reports, strict=True)
        fixes = (history[number] for each in issues for number in history.fixed_by(each.number, _HINDSIGHT))
        span = (end - start).total_seconds() + 1
        periods = Counter(int((each.created_at - start).total_seconds() / span * PERIODS) for each in issues)
        return Failure(
            error=errors[-1],
            signature=Counter(signatures).most_common(1)[0][0],
            issues=issues,
            fix=max(fixes, key=lambda pull: pull.merged_at or start, default=None) if errors[-1] else None,
            periods=[periods[period] for period in range(PERIODS)],
        )


def _recurring(groups: Mapping[str, list[_Report]]) -> list[list[_Report]]:
    """The largest first, and of those the latest."""
    recurring = (reports for reports in groups.values() if len(reports) > 1)
    return sorted(recurring, key=lambda reports: (len(reports), reports[-1].issue.created_at), reverse=True)
