"""Which jobs a webhook gives rise to. It reads only keys from the payload, and does no I/O."""

from collections.abc import Callable, Iterator
from typing import Annotated

from pydantic import BaseModel, Field

from bot.jobs.job import Job, Kind
from bot.tracker.slash_commands import find_command

Id = Annotated[int, Field(gt=0, lt=2**63)]


class _Identified(BaseModel):
    id: Id


class _Numbered(BaseModel):
    number: Id
    pull_request: object = None


class _Comment(_Identified):
    body: str | None = None


class _Sender(BaseModel):
    login: str = ""
    type: str = "User"


class Payload(BaseModel):
    action: str = ""
    installation: _Identified | None = None
    repository: _Identified | None = None
    issue: _Numbered | None = None
    pull_request: _Numbered | None = None
    comment: _Comment | None = None
    sender: _Sender | None = None


def jobs_for(event: str, payload: Payload, delivery: str, own_login: str | None) -> list[Job]:
    """No jobs for an event that changes nothing we keep, or that our own write caused."""
    handler = _HANDLERS.get(event)
    if not handler or not payload.installation or (payload.sender and payload.sender.login == own_login):
        return []
    return list(
        handler(payload, Job(kind="installation", installation=payload.installation.id, delivery=delivery))
    )


def _in_repository(payload: Payload, base: Job, kind: Kind, **keys: int) -> Iterator[Job]:
    if repo := payload.repository:
        yield base.model_copy(update={"kind": kind, "repo": repo.id, **keys})


_ITEM_ACTIONS = {"opened", "edited", "closed", "reopened", "labeled", "unlabeled", "locked", "unlocked"}


def _item(payload: Payload, base: Job) -> Iterator[Job]:
    item = payload.issue or payload.pull_request
    if not item:
        return
    # A transferred issue reaches its new repository as an `opened` event.
    if payload.action in ("deleted", "transferred"):
        yield from _in_repository(payload, base, "forget", number=item.number)
    elif payload.action in _ITEM_ACTIONS:
        yield from _in_repository(
            payload, base, "issue", number=item.number, opened=payload.action == "opened"
        )


def _comment(payload: Payload, base: Job) -> Iterator[Job]:
    issue, comment = payload.issue, payload.comment
    if not issue or not comment:
        return
    by_person = not payload.sender or payload.sender.type != "Bot"
    if payload.action == "deleted":
        yield from _in_repository(payload, base, "forget", number=issue.number, comment=comment.id)
    if (
        payload.action == "created"
        and by_person
        and not issue.pull_request
        and find_command(comment.body or "")
    ):
        yield from _in_repository(payload, base, "command", number=issue.number, comment=comment.id)
    else:
        yield from _in_repository(payload, base, "issue", number=issue.number)


def _repository(payload: Payload, base: Job) -> Iterator[Job]:
    return _in_repository(payload, base, "forget" if payload.action == "deleted" else "sync")


def _labels_or_releases(payload: Payload, base: Job) -> Iterator[Job]:
    return _in_repository(payload, base, "sync")


def _installation(payload: Payload, base: Job) -> Iterator[Job]:
    yield base.then("forget") if payload.action == "deleted" else base


_HANDLERS: dict[str, Callable[[Payload, Job], Iterator[Job]]] = {
    "issues": _item,
    "pull_request": _item,
    "issue_comment": _comment,
    "label": _labels_or_releases,
    "release": _labels_or_releases,
    "repository": _repository,
    "installation": _installation,
    "installation_repositories": _installation,
}
