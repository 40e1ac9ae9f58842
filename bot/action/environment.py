"""What the runner tells a step: its variables, and the event that started the workflow."""

import json
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from bot.apply.events import Payload
from bot.apply.stamps import WORKFLOW_LOGIN
from bot.files import MIB, InputError, read_text
from bot.settings.service import Settings, load_settings

ISSUE_EVENTS = ("issues", "issue_comment")
UPKEEP_EVENTS = ("schedule", "push", "workflow_dispatch", "repository_dispatch", "release")

_MAX_EVENT = 32 * MIB


@dataclass(frozen=True, slots=True)
class Environment:
    settings: Settings
    repo: str
    token: str = field(repr=False)
    login: str
    """The name under which GitHub shows what the token writes. A session asks GitHub, unless it was set."""
    web_url: str | None
    event: str
    payload: Payload
    """Empty unless the event is about an issue."""
    repo_data: dict[str, Any]
    """The payload's `repository`, if it has one."""


def read_environment() -> Environment:
    """Raises InputError."""
    event, repo, token = map(_required, ("GITHUB_EVENT_NAME", "GITHUB_REPOSITORY", "GITHUB_TOKEN"))
    if not re.fullmatch(r"[\w-]+/[\w.-]+", repo):
        raise InputError("GITHUB_REPOSITORY", "should be OWNER/NAME")
    if not re.fullmatch(r"[!-~]+", token):
        raise InputError("GITHUB_TOKEN", "not a token: it holds spaces or other stray characters")
    payload, repo_data = _read_event(event) if event in ISSUE_EVENTS else (Payload(), {})
    return Environment(
        # A `.env` in the workspace would be the repository's file, which may not name a host to call.
        load_settings(Path(os.devnull)),
        repo,
        token,
        variable("DEJABUG_LOGIN") or WORKFLOW_LOGIN,
        variable("GITHUB_SERVER_URL").rstrip("/") or None,
        event,
        payload,
        repo_data,
    )


def variable(name: str) -> str:
    return os.environ.get(name, "").strip()


def _required(name: str) -> str:
    if not (value := variable(name)):
        raise InputError(
            name, "not set; this command runs in the workflow that `dejabug init --action` writes"
        )
    return value


def _read_event(event: str) -> tuple[Payload, dict[str, Any]]:
    path = Path(_required("GITHUB_EVENT_PATH"))
    try:
        data = json.loads(read_text(path, _MAX_EVENT))
        payload = Payload.model_validate(data)
    except json.JSONDecodeError as error:
        raise InputError(path, f"not valid JSON ({error.msg})", error.lineno) from None
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the whole"
        raise InputError(path, f"not an `{event}` event ({where}: {first['msg']})") from None
    if payload.issue is None or (event == "issue_comment" and payload.comment is None):
        raise InputError(
            path, f"not an `{event}` event: it names no {'comment' if payload.issue else 'issue'}"
        )
    return payload, data.get("repository") or {}
