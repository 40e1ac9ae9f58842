"""The workflow files that `dejabug init --action` writes."""

import json
import re
from functools import partial
from importlib import metadata, resources
from urllib.parse import urlsplit
from urllib.request import url2pathname

from bot.programs import output_of

WORKFLOW_PATH = ".github/workflows/dejabug.yml"

_PLACEHOLDER = "YOUR-ORG/dejabug@main"
_ON_GITHUB = re.compile(r"github\.com[/:]([\w-]+/[\w.-]+?)(?:\.git)?/?$")


def workflow_texts(uses: str) -> list[str]:
    """The workflow for events, and the one for the schedule."""
    templates = (resources.files("bot.action").joinpath(name) for name in ("workflow.yml", "schedule.yml"))
    return [each.read_text("utf-8").replace(_PLACEHOLDER, uses) for each in templates]


def installed_from() -> str | None:
    """`OWNER/REPO@COMMIT`, if this dejabug was installed from a repository on GitHub or a clone of one."""
    origin = json.loads(metadata.distribution("dejabug").read_text("direct_url.json") or "{}")
    url, commit = origin.get("url", ""), origin.get("vcs_info", {}).get("commit_id")
    if "dir_info" in origin:
        git = partial(output_of, "git", f"--git-dir={url2pathname(urlsplit(url).path)}/.git")
        url = git("remote", "get-url", "origin")
        # A runner can fetch only a commit that was pushed.
        is_pushed = git("branch", "--remotes", "--contains", "HEAD", "--list", "origin/*")
        commit = is_pushed and git("rev-parse", "HEAD")
    repo = _ON_GITHUB.search(url)
    return f"{repo[1]}@{commit}" if repo and commit else None
