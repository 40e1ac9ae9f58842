"""An issue or pull request is opened, changed or removed."""

from collections.abc import Mapping

from bot.jobs.job import Job, Urgency
from bot.service.payload import Changes, Identified, Numbered, Payload

# Those that are "soon" can change what we write. The rest change only history.
_URGENCY: Mapping[str, Urgency] = {
    "opened": "now",
    **dict.fromkeys(("edited", "reopened", "unlabeled", "unlocked"), "soon"),
    **dict.fromkeys(("closed", "labeled", "locked", "typed", "untyped"), "sync"),
}


def on_issue(payload: Payload) -> list[Job]:
    item = payload.issue or payload.pull_request
    if not item:
        return []
    changes = payload.changes or Changes()
    # A transferred issue reaches its new repository as an `opened` event.
    if payload.action in ("deleted", "transferred"):
        return payload.jobs(
            "forget", number=item.number, moved_to=_place(changes.new_repository, changes.new_issue)
        )
    if payload.action not in _URGENCY:
        return []
    urgency = "sync" if payload.pull_request else _URGENCY[payload.action]
    if urgency == "soon" and payload.by_reporter:
        urgency = "now"
    return payload.jobs(
        "issue",
        number=item.number,
        opened=payload.action == "opened",
        moved_from=_place(changes.old_repository, changes.old_issue),
        urgency=urgency,
    )


def _place(repository: Identified | None, issue: Numbered | None) -> tuple[int, int] | None:
    return (repository.id, issue.number) if repository and issue else None
