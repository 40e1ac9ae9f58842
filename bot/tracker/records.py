"""The facts that a repository's history is made of. Times are aware and in UTC."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

MAINTAINERS = frozenset({"OWNER", "MEMBER", "COLLABORATOR"})

# Ends dejabug's own comment, which is no part of a repository's history.
MARKER = "<!-- dejabug -->"


@dataclass(frozen=True, slots=True)
class Comment:
    id: int | None
    """Archives may lack it."""
    author: str
    created_at: datetime
    body: str
    association: str = "NONE"
    is_bot: bool = False
    thumbs_up: int = 0
    """Undated, so a replay must not use it."""
    hidden: bool = False
    """A moderator has minimized it, as spam or off topic for instance."""
    can_triage: bool | None = None
    """Whether its author has triage permission or more, where the API was asked."""

    @property
    def by_maintainer(self) -> bool:
        return self.association in MAINTAINERS if self.can_triage is None else self.can_triage


@dataclass(frozen=True, slots=True)
class ItemLabel:
    name: str
    since: datetime


@dataclass(frozen=True, slots=True)
class Attachment:
    """What is kept of a file that the reporter attached."""

    url: str
    name: str
    since: datetime
    excerpt: str | None = None
    """Its errors, masked. None if it could not be read."""


@dataclass(frozen=True, slots=True)
class Pin:
    """What one `/triage known` matches. Our replies hold it, so a field may be added but never changed."""

    command: str
    """The `key` of its answer."""
    text: str = ""
    """The line. Empty where the issue showed no error."""
    words: tuple[str, ...] = ()
    is_generic: bool = False
    failure: str = ""
    """The root cause's. Empty where the maintainer quoted the line."""
    tentative: bool = False


@dataclass(frozen=True, slots=True)
class Item:
    """An issue or a pull request."""

    number: int
    title: str
    body: str
    created_at: datetime
    author: str = ""
    association: str = "NONE"
    is_bot: bool = False
    is_pull: bool = False
    updated_at: datetime | None = None
    closed_at: datetime | None = None
    state_reason: str | None = None
    merged_at: datetime | None = None
    locked: bool = False
    labels: tuple[ItemLabel, ...] = ()
    comments: tuple[Comment, ...] = ()
    """Oldest first."""
    type: str | None = None
    """The name of the issue's type, such as Bug."""
    duplicate_of: int | None = None
    """The issue that it was closed as a duplicate of, where GitHub's GraphQL API named one."""
    can_triage: bool | None = None
    """Whether its author has triage permission or more, where the API was asked."""
    attachments: tuple[Attachment, ...] = ()
    pins: tuple[Pin, ...] = ()

    @property
    def by_maintainer(self) -> bool:
        return self.association in MAINTAINERS if self.can_triage is None else self.can_triage

    def is_open(self, as_of: datetime) -> bool:
        return self.closed_at is None or self.closed_at > as_of

    def label_names(self, as_of: datetime) -> list[str]:
        return [label.name for label in self.labels if label.since <= as_of]

    def is_merged(self, as_of: datetime) -> bool:
        return self.merged_at is not None and self.merged_at <= as_of


@dataclass(frozen=True, slots=True)
class Release:
    tag: str
    published_at: datetime
    prerelease: bool = False


@dataclass(frozen=True, slots=True)
class ReleaseProof:
    """What GitHub's API has proved about the releases that hold one merged pull request."""

    first_release: str | None = None
    """The tag of the earliest release shown to hold the merge commit."""
    held_by: frozenset[str] = frozenset()
    """Every tag shown to hold it. A later version is not proof: it may come from another branch."""


@dataclass(frozen=True, slots=True)
class Repository:
    """What is known of a repository besides its issues and pull requests."""

    name: str | None = None
    """`owner/name`. A bare log file has none."""
    web_url: str = "https://github.com"
    labels: frozenset[str] | None = None
    """The labels it has, or None where they are not known."""
    releases: tuple[Release, ...] = ()
    release_proofs: Mapping[int, ReleaseProof] = field(default_factory=dict)
    """By pull request number."""
    labels_seen: Mapping[str, datetime] = field(default_factory=dict)
    """An archive lists no labels. This stands in: when each was first seen on an item."""
    labels_seen_enough: datetime | None = None
    """From then on, a label that the archive has not shown is taken not to exist."""
