"""Checks of the App as GitHub has it."""

from collections.abc import AsyncIterator, Iterator
from typing import Any
from urllib.parse import urlsplit

from bot.cli.checks.finding import Finding
from bot.github.client import GitHub
from bot.github.errors import NotFound
from bot.github.permissions import EVENTS, PERMISSIONS, beyond

Json = dict[str, Any]


async def check_app(github: GitHub, app: Json) -> AsyncIterator[Finding]:
    owner = app.get("owner") or {}
    account = f"/organizations/{owner['login']}" if owner.get("type") == "Organization" else ""
    page = f"{github.web_url}{account}/settings/apps/{app.get('slug', '')}"
    yield _check_permissions(app, f"{page}/permissions")
    yield _check_events(app, f"{page}/permissions")
    try:
        hook = await github.app.get("/app/hook/config")
    except NotFound:
        hook = {}
    yield _check_webhook(hook, page)
    if hook.get("url"):
        yield _check_deliveries(await github.app.get("/app/hook/deliveries?per_page=1"), page)
    installations = [each async for each in github.app.each("/app/installations?per_page=100")]
    for finding in _check_installations(app, installations):
        yield finding


def install_page(app: Json) -> str:
    return f"{app['html_url']}/installations/new"


def _listed(permissions: dict[str, str]) -> str:
    return ", ".join(f"{name}: {level}" for name, level in permissions.items())


def _check_permissions(app: Json, page: str) -> Finding:
    if missing := beyond(PERMISSIONS, app["permissions"]):
        return Finding("fail", "permissions", f"the App lacks {_listed(missing)}", f"Grant that at {page}")
    if spare := beyond(app["permissions"], PERMISSIONS):
        return Finding(
            "warn", "permissions", f"dejabug does not need {_listed(spare)}", f"Lower that at {page}"
        )
    return Finding("ok", "permissions", _listed(PERMISSIONS))


def _check_events(app: Json, page: str) -> Finding:
    if missing := [event for event in EVENTS if event not in app["events"]]:
        return Finding(
            "fail", "events", f"the App does not receive {', '.join(missing)}", f"Subscribe at {page}"
        )
    return Finding("ok", "events", ", ".join(EVENTS))


def _check_webhook(hook: Json, page: str) -> Finding:
    if not hook.get("url"):
        mend = f"Make it active, with the URL https://HOST/webhook, at {page}"
        return Finding("fail", "webhook", "the App has no webhook", mend)
    url = urlsplit(hook["url"])
    # A tunnel's address can hold a password.
    shown = f"{url.scheme}://{url.netloc.rpartition('@')[2]}{url.path}"
    if not hook.get("secret"):
        mend = f"Set the webhook secret to GH_SECRET at {page}"
        return Finding(
            "fail", "webhook", "GitHub has no secret to sign with, so every event is refused", mend
        )
    if not url.path.endswith("/webhook"):
        mend = f"Unless a proxy forwards it there, correct the URL at {page}"
        return Finding("warn", "webhook", f"{shown} does not end in /webhook", mend)
    return Finding("ok", "webhook", shown)


def _check_deliveries(latest: list[Json], page: str) -> Finding:
    """GitHub never shows the secret, so how the service answered is the only proof that the two match."""
    if not latest:
        return Finding("skip", "deliveries", "there are none yet, so the secret is untried")
    status, again = latest[0]["status_code"], f"Then redeliver it at {page}/advanced"
    if 200 <= status < 300:
        return Finding("ok", "deliveries", f"the latest, at {latest[0]['delivered_at']}, was accepted")
    if status in (401, 403):
        mend = "Set the App's webhook secret to GH_SECRET, and restart the service."
    elif 300 <= status < 500:
        mend = "Point the App's webhook at the service's own /webhook, with no redirect."
    else:
        mend = "Start `dejabug serve`, and see that the internet reaches it and /readyz answers 200."
    answer = f"was answered {status}" if status else "got no answer"
    return Finding(
        "fail", "deliveries", f"the latest, at {latest[0]['delivered_at']}, {answer}", f"{mend} {again}"
    )


def _check_installations(app: Json, installations: list[Json]) -> Iterator[Finding]:
    if not installations:
        yield Finding(
            "warn", "installations", "the App is not installed anywhere", f"Install it at {install_page(app)}"
        )
    elif troubles := [finding for each in installations if (finding := installation_trouble(each))]:
        yield from troubles
    else:
        yield Finding("ok", "installations", f"{len(installations):,}")


def installation_trouble(installation: Json) -> Finding | None:
    account, page = (
        (installation.get("account") or {}).get("login", installation["id"]),
        installation["html_url"],
    )
    if installation.get("suspended_at"):
        return Finding(
            "warn", "installation", f"{account} has suspended the App", f"An owner can lift that at {page}"
        )
    if missing := beyond(PERMISSIONS, installation["permissions"]):
        mend = f"Once the App asks for it, an owner accepts at {page}"
        return Finding("warn", "installation", f"{account} has not granted {_listed(missing)}", mend)
    return None
