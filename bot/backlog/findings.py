"""What was found in a backlog."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from bot.backlog.failures import Failure
from bot.history.evidence import Reason
from bot.tracker.records import Item, Repository
from bot.triage.versions import FixRelease


@dataclass(frozen=True, slots=True)
class Remark:
    """What someone wrote."""

    text: str
    """One line of Markdown, masked and untrusted."""
    author: str
    role: Literal["maintainer", "author", "other"]
    """An "author" opened the issue or pull request that it stands in, and is no maintainer."""
    number: int
    """That issue or pull request."""
    created_at: datetime
    url: str
    """Empty where the repository has no name."""


@dataclass(frozen=True, slots=True)
class Repeat:
    issue: Item
    like: int
    """The member of its group that the evidence compares it with."""
    why: tuple[Reason, ...]
    said: Remark | None = None
    """The sentence that ties it to `like`, where a person did."""


@dataclass(frozen=True, slots=True)
class OpenGroup:
    """Open issues that report one problem."""

    lead: Item
    """The one to keep open."""
    repeats: tuple[Repeat, ...]
    """The others, oldest first."""
    why_lead: Reason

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
    said: Remark | None = None
    """The sentence that ties the issue to the fix or to `twin`, where a person did."""
    last_comment: Remark | None = None
    """The last on the issue, if it came after the merge."""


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
    generic: tuple[Failure, ...] = ()
    """The messages that recur too, but stand for no one problem."""

    @property
    def issues_url(self) -> str | None:
        """An item's address without its number. GitHub sends /issues/N on to a pull request."""
        name = self.repository.name
        return f"{self.repository.web_url}/{name}/issues/" if name else None

    def url_of(self, number: int) -> str:
        """Empty where the repository has no name."""
        return f"{self.issues_url}{number}" if self.issues_url else ""
