"""Which jobs a webhook gives rise to, with a module for each family of events. None does any I/O."""

from collections.abc import Callable, Mapping

from bot.jobs.job import Job
from bot.service.handlers import comments, installations, issues, repositories
from bot.service.payload import Payload

_HANDLERS: Mapping[str, Callable[[Payload], list[Job]]] = {
    "issues": issues.on_issue,
    "pull_request": issues.on_issue,
    "issue_comment": comments.on_comment,
    "label": repositories.on_label_or_release,
    "release": repositories.on_label_or_release,
    "repository": repositories.on_repository,
    "installation": installations.on_installation,
    "installation_repositories": installations.on_installation,
}


def jobs_for(event: str, payload: Payload, delivery: str, own_login: str | None) -> list[Job]:
    """No jobs for an event that changes nothing we keep, or that our own write caused."""
    handler = _HANDLERS.get(event)
    if not handler or (payload.sender and payload.sender.login == own_login):
        return []
    return [job.model_copy(update={"delivery": delivery}) for job in handler(payload)]
