"""`dejabug setup`: register the GitHub App, and save its credentials."""

import os
import re
import secrets
import sys
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

import typer

from bot.cli.outputs.terminal import complain, printable
from bot.files import InputError

_CREDENTIALS = ("GH_APP_ID", "GH_PRIVATE_KEY", "GH_PRIVATE_KEY_FILE", "GH_SECRET")


def _address(text: str) -> str:
    address = text.strip() if "://" in text else f"https://{text.strip()}"
    try:
        url = urlsplit(address)
        usable = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        usable = False
    if not usable or not re.fullmatch(r"[^\s\"'<>\\]+", address):
        raise typer.BadParameter("write it as https://HOST")
    return address


def _webhook_url(text: str) -> str:
    url = urlsplit(_address(text))
    return url._replace(path=url.path.rstrip("/") or "/webhook").geturl()


def _organization(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]*", text):
        raise typer.BadParameter("give the organization's login, as in its address")
    return text


def setup(
    webhook_url: Annotated[
        str,
        typer.Option(
            metavar="URL",
            parser=_webhook_url,
            prompt="Where will GitHub reach `dejabug serve` (https://HOST)",
            help="Where GitHub will reach `dejabug serve`. A bare host gets /webhook.",
        ),
    ],
    org: Annotated[
        str | None,
        typer.Option(metavar="LOGIN", parser=_organization, help="Let this organization own the App."),
    ] = None,
    host: Annotated[
        str | None, typer.Option(metavar="URL", parser=_address, help="An Enterprise Server or ghe.com host.")
    ] = None,
    public: Annotated[bool, typer.Option("--public", help="Let other accounts install it.")] = False,
    port: Annotated[
        int,
        typer.Option(min=0, max=65_535, show_default=False, help="A fixed local port, for an SSH tunnel."),
    ] = 0,
) -> None:
    """Register the GitHub App in your browser, and write its credentials to .env."""
    import asyncio

    from bot.github.client import api_url_of, web_url_of
    from bot.github.errors import GitHubError
    from bot.github.manifest import Registration, register_app
    from bot.settings.service import load_settings
    from bot.settings.sources import ENV_FILE, GITHUB_API

    api_url = api_url_of(host) if host else load_settings().github_api_url
    if problem := _obstacle(ENV_FILE, api_url):
        raise InputError(ENV_FILE, problem)
    if api_url == GITHUB_API and urlsplit(webhook_url).hostname in ("localhost", "127.0.0.1", "::1"):
        raise InputError(webhook_url, "GitHub cannot reach this: give a public address, or a tunnel's")
    try:
        app = asyncio.run(register_app(api_url, Registration(webhook_url, org, public), port, _show_page))
    except GitHubError as error:
        owner = f"/organizations/{org}" if org else ""
        raise InputError(
            "setup",
            f"{error}. If the App is listed at {web_url_of(api_url)}{owner}/settings/apps, "
            "delete it there before you try again",
        ) from error
    saved = _save(app, api_url, ENV_FILE)
    print(printable(f"Registered {app.get('name', 'the App')}, and wrote its credentials to {saved}. Next:"))
    print("  1. Start the service: dejabug serve")
    print(printable(f"  2. Install the App on a repository: {app['html_url']}/installations/new"))
    print("  3. Check it: dejabug doctor OWNER/REPO")


def _show_page(url: str) -> None:
    import threading
    import webbrowser

    print(f"Open this page in a browser that is signed in to GitHub:\n  {url}", flush=True)
    # With no desktop, Python would start a text browser in this terminal.
    if sys.platform != "linux" or {"BROWSER", "DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def _obstacle(env_file: Path, api_url: str) -> str | None:
    from bot.settings.sources import variables_in

    present = variables_in(env_file)
    if taken := [name for name in _CREDENTIALS if name in present]:
        return (
            f"it already sets {', '.join(taken)}. To register another App, remove that or use another folder"
        )
    if present.get("GITHUB_API_URL", api_url).rstrip("/") != api_url:
        return f"it sets GITHUB_API_URL to another host than {api_url}"
    if env_file.is_dir() or not os.access(env_file.resolve().parent, os.W_OK):
        return "it cannot be written here: use another folder"
    return None


def _save(app: dict[str, Any], api_url: str, env_file: Path) -> Path:
    """GitHub shows the key only once, so a `.env` that changed meanwhile must not cost it."""
    from bot.cli.outputs.env_file import add_variables
    from bot.settings.sources import GITHUB_API, variables_in

    secret = app.get("webhook_secret") or secrets.token_hex(32)
    variables = {"GH_APP_ID": str(app["id"]), "GH_SECRET": secret, "GH_PRIVATE_KEY": app["pem"]}
    try:
        if problem := _obstacle(env_file, api_url):
            complain(f"{env_file} is left alone: {problem}", "warning")
            env_file = env_file.with_name(f"{env_file.name}.{app['id']}")
        if api_url != GITHUB_API and "GITHUB_API_URL" not in variables_in(env_file):
            variables["GITHUB_API_URL"] = api_url
        add_variables(env_file, variables)
    except InputError as error:
        advice = f"The App exists: set a new secret and key in its settings, from {app['html_url']}"
        raise InputError(error.source, f"{error.cause}. {advice}") from error
    if not app.get("webhook_secret"):
        complain(
            f"GitHub set no webhook secret: copy GH_SECRET from {env_file} to the App's settings", "warning"
        )
    for name, value in variables.items():
        if os.environ.get(name, "").strip() not in ("", value):
            complain(f"{name} is set in the environment too, which wins over {env_file}: unset it", "warning")
    return env_file
