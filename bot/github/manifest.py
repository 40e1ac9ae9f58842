"""What the App needs from GitHub, and registering it from a manifest.

A page on loopback sends the browser to GitHub and gets it back.
"""

import asyncio
import json
import secrets
import socket
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from html import escape
from typing import Any

from aiohttp import web

from bot.files import unreadable
from bot.github.client import Client, GitHub
from bot.github.errors import GitHubError

# `setup` asks for exactly this, and `doctor` checks it.
PERMISSIONS = {"issues": "write", "pull_requests": "read", "contents": "read", "metadata": "read"}

# Events about the installation itself come without subscribing.
EVENTS = ("issues", "issue_comment", "pull_request", "label", "release", "repository")

_LEVELS = ("none", "read", "write", "admin")

# GitHub's own limit for finishing the flow.
_PATIENCE_SECONDS = 3600

_PAGE = """<!doctype html>
<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>dejabug setup</title>
<body style="font: 1rem/1.5 system-ui; max-width: 36rem; margin: 3rem auto; padding: 0 1rem">
<h1>dejabug setup</h1>
{}
"""


def _level(permissions: Mapping[str, str], name: str) -> int:
    level = permissions.get(name)
    return _LEVELS.index(level) if level in _LEVELS else 0


def beyond(permissions: Mapping[str, str], others: Mapping[str, str]) -> dict[str, str]:
    """Those of `permissions` that `others` do not cover."""
    return {
        name: level for name, level in permissions.items() if _level(permissions, name) > _level(others, name)
    }


@dataclass(frozen=True, slots=True)
class Registration:
    webhook_url: str
    org: str | None = None
    public: bool = False


async def register_app(
    api_url: str, registration: Registration, port: int, show: Callable[[str], None]
) -> dict[str, Any]:
    """The new App with its `pem` and `webhook_secret`. `show` is given the page for a person to open."""
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise unreadable(f"port {port}", error) from error
    async with GitHub(api_url) as github:
        flow = _Flow(github.with_token(None), registration, f"http://127.0.0.1:{listener.getsockname()[1]}")
        app = web.Application()
        app.add_routes([web.get(flow.start_path, flow.start), web.get("/done", flow.done, allow_head=False)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=5)
        await runner.setup()
        try:
            await web.SockSite(runner, listener).start()
            show(flow.origin + flow.start_path)
            return await asyncio.wait_for(flow.result, _PATIENCE_SECONDS)
        except TimeoutError:
            raise GitHubError("the browser did not come back within an hour") from None
        finally:
            await runner.cleanup()


class _Flow:
    def __init__(self, client: Client, registration: Registration, origin: str) -> None:
        self._client = client
        self._registration = registration
        self._state = secrets.token_urlsafe(24)
        self._answered = False
        self.origin = origin
        # The page holds the state, so its address must be as hard to guess.
        self.start_path = f"/{secrets.token_urlsafe(12)}"
        self.result: asyncio.Future[dict[str, Any]] = asyncio.get_running_loop().create_future()

    async def start(self, _request: web.Request) -> web.Response:
        wanted, web_url = self._registration, self._client.web_url
        manifest = {
            # Names are unique across GitHub. The person can change this one there.
            "name": f"dejabug-{wanted.org or secrets.token_hex(2)}"[:34],
            "description": "Reads the log in a new issue, and finds the earlier issue and its fix.",
            "url": f"{web_url}/{wanted.org or ''}",
            "hook_attributes": {"url": wanted.webhook_url},
            "redirect_url": f"{self.origin}/done",
            "public": wanted.public,
            "default_permissions": PERMISSIONS,
            "default_events": EVENTS,
        }
        owner = f"/organizations/{wanted.org}" if wanted.org else ""
        action = f"{web_url}{owner}/settings/apps/new?state={self._state}"
        asked = ", ".join(f"{level} {name.replace('_', ' ')}" for name, level in PERMISSIONS.items())
        return _page(
            f"<p>This registers a GitHub App for {escape(wanted.org or 'your account')}. Once installed, "
            f"it may {asked}. Its events go to <code>{escape(wanted.webhook_url)}</code>.</p>"
            f'<form method="post" action="{escape(action)}">'
            f'<input type="hidden" name="manifest" value="{escape(json.dumps(manifest))}">'
            '<button style="font: inherit" autofocus>Continue on GitHub</button></form>'
        )

    async def done(self, request: web.Request) -> web.Response:
        state, code = request.query.get("state", ""), request.query.get("code")
        is_ours = secrets.compare_digest(state.encode(errors="replace"), self._state.encode())
        if self._answered or not is_ours or not code:
            return _page("<p>This is not the answer that setup is waiting for. See the terminal.</p>", 400)
        self._answered = True
        try:
            path = "/app-manifests/{code}/conversions"
            app = (await self._client.request("POST", path, repeatable=True, code=code)).data
        except GitHubError as error:
            # Until it is used, the code is as good as the key.
            self.result.set_exception(GitHubError(str(error).replace(code, "CODE"), error.status_code))
            return _page("<p>GitHub did not hand over the App's key. See the terminal.</p>", 502)
        self.result.set_result(app)
        install = escape(f"{app['html_url']}/installations/new")
        return _page(
            "<p>The App is registered. Start <code>dejabug serve</code> as the terminal says, then "
            f'<a href="{install}">install the App on a repository</a>.</p>'
        )


def _page(body: str, status: int = 200) -> web.Response:
    headers = {"Cache-Control": "no-store", "Referrer-Policy": "no-referrer"}
    return web.Response(text=_PAGE.format(body), status=status, content_type="text/html", headers=headers)
