"""The parts of a webhook's payload that we read."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

from bot.jobs.job import Job, Kind

Id = Annotated[int, Field(gt=0, lt=2**63)]


class Identified(BaseModel):
    id: Id


class User(BaseModel):
    login: str = ""
    type: str = "User"


class Numbered(BaseModel):
    number: Id
    pull_request: object = None
    user: User | None = None


class Comment(Identified):
    body: str | None = None
    user: User | None = None


class Earlier(BaseModel):
    text: str | None = Field(None, alias="from")


class Changes(BaseModel):
    body: Earlier | None = None
    old_repository: Identified | None = None
    old_issue: Numbered | None = None
    new_repository: Identified | None = None
    new_issue: Numbered | None = None


class Payload(BaseModel):
    action: str = ""
    installation: Identified | None = None
    repository: Identified | None = None
    issue: Numbered | None = None
    pull_request: Numbered | None = None
    comment: Comment | None = None
    sender: User | None = None
    repositories_removed: list[Identified] = []
    changes: Changes | None = None

    @property
    def by_person(self) -> bool:
        return not self.sender or self.sender.type != "Bot"

    @property
    def by_reporter(self) -> bool:
        reporter = self.issue and self.issue.user
        return bool(reporter and self.sender and self.by_person and reporter.login == self.sender.login)

    def jobs(self, kind: Kind, **fields: Any) -> list[Job]:
        """A job in the event's repository. None if it names no repository."""
        if not self.installation or not self.repository:
            return []
        return [Job(kind=kind, installation=self.installation.id, repo=self.repository.id, **fields)]
