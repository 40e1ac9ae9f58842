"""A unit of the App's work: a task, with its installation and its place in the queues."""

import time
import uuid
from typing import Literal, Self

from pydantic import Field

from bot.apply.events import Payload, Task, Urgency, tasks_for

Kind = Literal[
    "issue",
    "command",
    "follow_up",
    "recover",
    "sync",
    "sync_related",
    "digest",
    "embed",
    "feedback",
    "installation",
    "forget",
    "catch_up",
    "redeliver",
    "prune",
]
QueueName = Literal["issues", "history", "indexing", "upkeep"]

HIGH_PRIORITY, LOW_PRIORITY = 1, 2
# A repository's issues are spread over this many partitions, so it never holds more workers than that.
_PARTITIONS_PER_REPOSITORY = 4


class Job(Task):
    """Stored as JSON and run by whichever release is up, so a field may be added but never changed."""

    kind: Kind
    installation: int = 0
    delivery: str = ""
    received: float = Field(default_factory=time.time)
    failures: int = 0

    @property
    def queue(self) -> QueueName:
        """Imports have workers of their own, so they cannot hold up an issue, nor indexing an import."""
        if self.kind in ("digest", "embed") and self.repo:
            return "indexing"
        return "issues" if self.number else "history" if self.repo else "upkeep"

    @property
    def partition(self) -> str:
        """Jobs with the same partition run one at a time, across all replicas."""
        if self.number:
            return f"{self.repo}%{self.number % _PARTITIONS_PER_REPOSITORY}"
        if self.repo:
            return f"{self.repo}#0"
        return f"installation {self.installation}" if self.installation else self.kind

    @property
    def priority(self) -> int:
        """Orders the jobs within a partition."""
        return HIGH_PRIORITY if self.urgency is Urgency.HIGH else LOW_PRIORITY

    @property
    def scope(self) -> str:
        """Starts the id of every job about the same thing, or about a part of it."""
        parts = (key for key in (self.repo, self.number, self.comment) if key)
        return "".join(f"{key}/" for key in (self.installation, *parts))

    @property
    def age(self) -> float:
        return max(0, time.time() - self.received)

    def new_id(self) -> str:
        # Not the delivery's id: GitHub reuses that, and a redelivery must be able to rerun failed work.
        return f"{self.scope}{self.kind}-{uuid.uuid4().hex[:12]}"

    def then(self, kind: Kind, repo: int = 0, number: int = 0, *, installation: int = 0) -> Self:
        """A job that this one gives rise to, by default in the same installation."""
        return type(self)(
            kind=kind,
            installation=installation or self.installation,
            repo=repo,
            number=number,
            delivery=self.delivery,
        )


def jobs_for(event: str, payload: Payload, delivery: str, own_login: str | None) -> list[Job]:
    if payload.installation is None:
        return []
    tasks = tasks_for(event, payload, own_login)
    return [Job(**dict(task), installation=payload.installation.id, delivery=delivery) for task in tasks]


class Dropped(Exception):
    """There is nothing for the job to do, now or later."""


class Unconfirmed(Dropped):
    """GitHub's answer leaves the job nothing to do, but may be wrong. It is dropped after its last try."""
