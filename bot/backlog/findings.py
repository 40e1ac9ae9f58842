"""What was found in a backlog."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from bot.backlog.failures import Failure
from bot.history.evidence import Reason
from bot.tracker.records import Item, Repository
from bot.triage.versions import FixRelease


@dataclass(frozen=True, slots=True)
class Repeat:
    issue: Item
    like: int
    """The member of its group that the evidence compares it with."""
    why: tuple[Reason, ...]


@dataclass(frozen=True, slots=True)
class OpenGroup:
    """Open issues that report one problem."""

    lead: Item
    """The one to keep open."""
    repeats: tuple[Repeat, ...]
    """The others, oldest first."""

    @property
    def numbers(self) -> list[int]:
        return sorted([self.lead.number, *(each.issue.number for each in self.repeats)])


@dataclass(frozen=True, slots=True)
class FixedIssue:
    """An open issue and the merged pull request that probably fixed it."""

    issue: Item
    fix: Item
    basis: Literal["named", "twin", "match"]
    """Someone said that it fixes this issue, or it fixed a report of the same problem, or it reads alike."""
    why: tuple[Reason, ...]
    twin: int | None = None
    release: FixRelease | None = None


@dataclass(frozen=True, slots=True)
class Backlog:
    repository: Repository
    as_of: datetime
    open_issues: int
    groups: tuple[OpenGroup, ...]
    """The largest first."""
    fixed: tuple[FixedIssue, ...]
    """The surest first."""
    recurring: tuple[Failure, ...]
    rising: tuple[Failure, ...]

    @property
    def issues_url(self) -> str | None:
        """An item's address without its number. GitHub sends /issues/N on to a pull request."""
        name = self.repository.name
        return f"{self.repository.web_url}/{name}/issues/" if name else None

    def url_of(self, number: int) -> str:
        """Empty where the repository has no name."""
        return f"{self.issues_url}{number}" if self.issues_url else ""
