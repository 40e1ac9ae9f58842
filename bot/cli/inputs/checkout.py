"""The repository that the working folder is a checkout of."""

import re

from yarl import URL

from bot.github.client import web_url_of
from bot.programs import output_of
from bot.settings.service import load_settings

_REMOTE = re.compile(
    r"^(?P<remote>\S+)\t(?:\w+://)?(?:[^@/\s]+@)?(?:www\.|ssh\.)?(?P<host>[\w.-]+)(?::\d+(?=/.+/))?[:/]"
    r"(?P<repo>[\w-]+/[\w.-]+?)(?:\.git)?/? \(fetch\)",
    re.MULTILINE | re.ASCII,
)
# As `gh` has them: a fork's issues are at its upstream.
_PREFERRED = ("upstream", "github", "origin")


def checkout_repo() -> str | None:
    """As OWNER/NAME. Only a remote on the configured GitHub counts."""
    listed = output_of("git", "remote", "-v")
    host = URL(web_url_of(load_settings().github_api_url)).host
    repos = {
        each["remote"]: each["repo"] for each in _REMOTE.finditer(listed) if each["host"].lower() == host
    }
    return next((repos[name] for name in (*_PREFERRED, *repos) if name in repos), None)
