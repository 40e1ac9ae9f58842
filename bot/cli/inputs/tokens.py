"""A person's token for GitHub. It goes only to the host that it was given for."""

import os
import re
from collections.abc import Mapping

from yarl import URL

from bot.files import InputError
from bot.github.client import is_enterprise_server, is_hosted_by_github, web_url_of
from bot.programs import output_of
from bot.settings.sources import ENV_FILE, GITHUB_API, allows, variables_in

_GENERAL = ("GH_TOKEN", "GITHUB_TOKEN")
_ENTERPRISE = ("GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN")
_ADDRESS = "GITHUB_API_URL"


def personal_token(api_url: str) -> tuple[str | None, str]:
    """The token and where it came from, or None and how to give one. The order is that of `gh`."""
    host = URL(web_url_of(api_url)).host_port_subcomponent or ""
    if is_hosted_by_github(host):
        names: tuple[str, ...] = _GENERAL
    else:
        names = _ENTERPRISE if is_enterprise_server(api_url) else _ENTERPRISE + _GENERAL
    file = variables_in(ENV_FILE)
    is_files_alone = (
        _ADDRESS in file
        and api_url != GITHUB_API
        and not os.environ.get(_ADDRESS, "").strip()
        and os.environ.get("GH_HOST", "").strip().lower() != host
    )
    found = None if is_files_alone else _token_in(os.environ, names)
    if not found and allows(file, _ADDRESS, api_url):
        found = _token_in(file, names + _GENERAL if _ADDRESS in file else names)
    name = "GITHUB_TOKEN" if "GITHUB_TOKEN" in names else names[0]
    where = f" in {ENV_FILE}, which names {host}," if is_files_alone else ""
    return found or _gh_login(host) or (None, f"set {name}{where} or run `gh auth login`")


def _token_in(variables: Mapping[str, str], names: tuple[str, ...]) -> tuple[str, str] | None:
    for name in names:
        if token := variables.get(name, "").strip():
            if not re.fullmatch(r"[!-~]+", token):
                raise InputError(name, "not a token: it holds spaces or other stray characters")
            return token, name
    return None


def _gh_login(host: str) -> tuple[str, str] | None:
    # `gh` would answer with these, whatever the host.
    env = {name: value for name, value in os.environ.items() if name not in _GENERAL + _ENTERPRISE}
    token = output_of("gh", "auth", "token", "--hostname", host, env=env)
    return (token, "the `gh` login") if token else None
