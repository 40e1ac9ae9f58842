"""The workflow file that `dejabug init --action` writes."""

import json
import re
from importlib import metadata, resources

WORKFLOW_PATH = ".github/workflows/dejabug.yml"
PLACEHOLDER = "YOUR-ORG/dejabug@main"

_ON_GITHUB = re.compile(r"github\.com[/:]([\w-]+/[\w.-]+?)(?:\.git)?/?$")


def workflow_text(uses: str) -> str:
    return (
        resources.files("bot.action").joinpath("workflow.yml").read_text("utf-8").replace(PLACEHOLDER, uses)
    )


def installed_from() -> str | None:
    """`OWNER/REPO@COMMIT`, if this dejabug was installed from a repository on GitHub."""
    origin = json.loads(metadata.distribution("dejabug").read_text("direct_url.json") or "{}")
    repo, commit = _ON_GITHUB.search(origin.get("url", "")), origin.get("vcs_info", {}).get("commit_id")
    return f"{repo[1]}@{commit}" if repo and commit else None
