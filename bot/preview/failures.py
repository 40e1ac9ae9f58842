"""The failures that are reported again and again, and whether anything has fixed them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from bot.history.history import History
from bot.history.records import Item
from bot.triage.verdict import Verdict

MAX_FAILURES = 12
PERIODS = 30

# The page looks back on the whole tracker, unlike the replay.
_HINDSIGHT = datetime(9000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True, slots=True)
class Failure:
    error: str | None
    """None where reports share a signature and no telling error."""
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


class FailureRecord:
    def __init__(self, history: History) -> None:
        self._history = history
        self._reports: dict[str, list[tuple[Item, str | None, str | None]]] = {}

    def add(self, issue: Item, verdict: Verdict) -> None:
        if verdict.report.kind in ("feature", "docs"):
            return
        cause = verdict.report.root_cause
        signature = verdict.matches[0].signature if verdict.matches else None
        name = signature.name if signature else None
        if cause and not (cause.generic or cause.consequence):
            self._reports.setdefault(cause.fingerprint, []).append((issue, cause.text, name))
        elif signature:
            self._reports.setdefault(signature.id, []).append((issue, None, name))

    def top(self, start: datetime, end: datetime) -> list[Failure]:
        """The most reported, with those that are not fixed first."""
        recurring = [reports for reports in self._reports.values() if len(reports) > 1]
        recurring.sort(key=lambda reports: (len(reports), reports[-1][0].created_at), reverse=True)
        failures = [self._failure(reports, start, end) for reports in recurring[:MAX_FAILURES]]
        return sorted(failures, key=lambda failure: failure.status == "fixed")

    def _failure(
        self, reports: Sequence[tuple[Item, str | None, str | None]], start: datetime, end: datetime
    ) -> Failure:
        history = self._history
        issues, errors, signatures = zip(*reports, strict=True)
        fixes = (history[number] for each in issues for number in history.fixed_by(each.number, _HINDSIGHT))
        span = (end - start).total_seconds() + 1
        periods = Counter(int((each.created_at - start).total_seconds() / span * PERIODS) for each in issues)
        return Failure(
            error=errors[-1],
            signature=Counter(signatures).most_common(1)[0][0],
            issues=issues,
            fix=max(fixes, key=lambda pull: pull.merged_at or start, default=None),
            periods=[periods[period] for period in range(PERIODS)],
        )
