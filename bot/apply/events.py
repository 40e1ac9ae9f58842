"""What each GitHub event means, for the App and the Action alike. Nothing here does any I/O."""

from collections.abc import Mapping
from enum import StrEnum
from functools import partial
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from bot.apply.stamps import WORKFLOW_LOGIN, split_stamp
from bot.tracker.records import MARKER
from bot.tracker.slash_commands import parse_commands

Id = Annotated[int, Field(gt=0, lt=2**63)]

_COMMENTS_A_REQUEST = 100


class Urgency(StrEnum):
    """The values are stored in jobs."""

    HIGH = "now"
    LOW = "soon"
    """It can change what we write, but gives way to new issues."""
    HISTORY_ONLY = "sync"
    """It gives way too, and a sync can stand in for it when quota is short."""


class Identified(BaseModel):
    id: Id


class User(BaseModel):
    login: str = ""
    type: str = "User"


class Numbered(BaseModel):
    number: Id
    pull_request: object = None
    comments: int = 0
    user: User | None = None


class Comment(Identified):
    body: str | None = None
    user: User | None = None


class PreviousValue(BaseModel):
    text: str | None = Field(None, alias="from")


class Changes(BaseModel):
    body: PreviousValue | None = None
    old_repository: Identified | None = None
    old_issue: Numbered | None = None
    new_repository: Identified | None = None
    new_issue: Numbered | None = None


class Payload(BaseModel):
    """The parts of an event that we read."""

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

    @property
    def previous_text(self) -> str:
        """Of the comment, if it was deleted or edited."""
        if self.comment and self.action == "deleted":
            return self.comment.body or ""
        return (self.comment and self.changes and self.changes.body and self.changes.body.text) or ""


class Task(BaseModel):
    """What an event asks for. It holds keys and never text: whoever does it asks GitHub how things stand.

    The App stores these fields in its jobs, so one may be added but never changed.
    """

    model_config = ConfigDict(frozen=True)

    kind: str
    """`issue`, `command`, `sync`, `installation`, or `forget` for the smallest thing that the keys name."""
    repo: int = 0
    number: int = 0
    comment: int = 0
    opened: bool = False
    """The event was the issue's opening."""
    new_comment: int = 0
    """The comment that the event added, if that is all that happened."""
    in_long_thread: int = 0
    """The comment that the event added or edited, where fetching them all takes several requests."""
    edited: bool = False
    """The command came from editing a comment."""
    overruled: str = ""
    """The author of a dejabug comment that a person deleted or rewrote."""
    moved_from: tuple[int, int] | None = None
    """The repository and number that a transferred issue had."""
    moved_to: tuple[int, int] | None = None
    urgency: Urgency = Urgency.HIGH


_URGENCY: Mapping[str, Urgency] = {
    "opened": Urgency.HIGH,
    **dict.fromkeys(("edited", "reopened", "unlabeled", "unlocked"), Urgency.LOW),
    **dict.fromkeys(("closed", "labeled", "locked", "typed", "untyped"), Urgency.HISTORY_ONLY),
}


def tasks_for(event: str, payload: Payload, own_login: str | None) -> list[Task]:
    """None for an event that changes nothing we keep, or that our own write caused."""
    if payload.sender and payload.sender.login == own_login:
        return []
    if event in ("installation", "installation_repositories"):
        return _on_installation(payload)
    if payload.repository is None:
        return []
    repo, item = payload.repository.id, payload.issue or payload.pull_request
    match event:
        case "issues" | "pull_request" if item:
            return _on_issue(payload, repo, item)
        case "issue_comment" if item and payload.comment:
            return _on_comment(payload, repo, item, payload.comment)
        case "repository" if payload.action == "deleted":
            return [Task(kind="forget", repo=repo)]
        case "repository" | "label" | "release":
            return [Task(kind="sync", repo=repo)]
    return []


def concerns_other_issues(payload: Payload) -> bool:
    """Whether it may have fixed an issue, undone a fix, or given, changed or withdrawn an answer."""
    names = {command.name for command in parse_commands((payload.comment and payload.comment.body) or "")}
    # Any comment that was edited or deleted may have been quoted.
    is_answer = payload.previous_text or names & {"known", "known_off"}
    return payload.action in ("closed", "reopened") or bool(payload.by_person and is_answer)


def _on_installation(payload: Payload) -> list[Task]:
    if payload.action == "deleted":
        return [Task(kind="forget")]
    removed = [Task(kind="forget", repo=repo.id) for repo in payload.repositories_removed]
    return [*removed, Task(kind="installation")]


def _on_issue(payload: Payload, repo: int, item: Numbered) -> list[Task]:
    task, changes = partial(Task, repo=repo, number=item.number), payload.changes or Changes()
    # A transferred issue reaches its new repository as an `opened` event.
    if payload.action in ("deleted", "transferred"):
        return [task(kind="forget", moved_to=_place(changes.new_repository, changes.new_issue))]
    if payload.action not in _URGENCY:
        return []
    urgency = Urgency.HISTORY_ONLY if payload.pull_request else _URGENCY[payload.action]
    if urgency is Urgency.LOW and payload.by_reporter:
        urgency = Urgency.HIGH
    moved_from = _place(changes.old_repository, changes.old_issue)
    return [task(kind="issue", opened=payload.action == "opened", moved_from=moved_from, urgency=urgency)]


def _on_comment(payload: Payload, repo: int, issue: Numbered, comment: Comment) -> list[Task]:
    task, overruled = partial(Task, repo=repo, number=issue.number), _overruled(payload, comment)
    if payload.by_person and not issue.pull_request and _gives_new_command(payload, comment):
        return [task(kind="command", comment=comment.id, edited=payload.action == "edited")]
    urgency = Urgency.HIGH if overruled or payload.by_reporter else Urgency.LOW
    if issue.pull_request or not payload.by_person:
        urgency = Urgency.HISTORY_ONLY
    new_comment = comment.id if payload.action == "created" else 0
    look = task(kind="issue", new_comment=new_comment, overruled=overruled, urgency=urgency)
    is_dejabugs = overruled or (not payload.by_person and MARKER in (comment.body or ""))
    if issue.comments > _COMMENTS_A_REQUEST and payload.action != "deleted" and not is_dejabugs:
        look = look.model_copy(update={"in_long_thread": comment.id})
    return [task(kind="forget", comment=comment.id), look] if payload.action == "deleted" else [look]


def _gives_new_command(payload: Payload, comment: Comment) -> bool:
    commands = parse_commands(comment.body or "") if payload.action in ("created", "edited") else []
    return bool(commands) and commands != parse_commands(payload.previous_text)


def _overruled(payload: Payload, comment: Comment) -> str:
    author, text = comment.user, payload.previous_text
    if not (author and author.type == "Bot" and payload.by_person):
        return ""
    was_ours = split_stamp(text)[0] is not None if author.login == WORKFLOW_LOGIN else MARKER in text
    return author.login if was_ours else ""


def _place(repository: Identified | None, issue: Numbered | None) -> tuple[int, int] | None:
    return (repository.id, issue.number) if repository and issue else None
