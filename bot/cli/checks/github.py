"""Checks of what GitHub has: the App, a repository and its config."""

from collections.abc import AsyncIterator, Iterator
from typing import Any
from urllib.parse import urlsplit

from bot.cli.checks import Finding
from bot.cli.inputs.tokens import personal_token
from bot.files import InputError
from bot.github.client import GitHub
from bot.github.errors import NotFound, Unauthorized
from bot.github.manifest import EVENTS, PERMISSIONS, beyond
from bot.github.repo import RemoteRepo
from bot.triage.config import CONFIG_PATH, parse_config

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
    # Members is optional: it lets a team in `owners` be mentioned.
    if spare := beyond(app["permissions"], PERMISSIONS | {"members": "read"}):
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
        advice = f"Make it active, with the URL https://HOST/webhook, at {page}"
        return Finding("fail", "webhook", "the App has no webhook", advice)
    url = urlsplit(hook["url"])
    # A tunnel's address can hold a password.
    shown = f"{url.scheme}://{url.netloc.rpartition('@')[2]}{url.path}"
    if not hook.get("secret"):
        advice = f"Set the webhook secret to GH_SECRET at {page}"
        return Finding(
            "fail", "webhook", "GitHub has no secret to sign with, so every event is refused", advice
        )
    if not url.path.endswith("/webhook"):
        advice = f"Unless a proxy forwards it there, correct the URL at {page}"
        return Finding("warn", "webhook", f"{shown} does not end in /webhook", advice)
    return Finding("ok", "webhook", shown)


def _check_deliveries(latest: list[Json], page: str) -> Finding:
    """GitHub never shows the secret, so how the service answered is the only proof that the two match."""
    if not latest:
        return Finding("skip", "deliveries", "there are none yet, so the secret is untried")
    status, again = latest[0]["status_code"], f"Then redeliver it at {page}/advanced"
    if 200 <= status < 300:
        return Finding("ok", "deliveries", f"the latest, at {latest[0]['delivered_at']}, was accepted")
    if status in (401, 403):
        advice = "Set the App's webhook secret to GH_SECRET, and restart the service."
    elif 300 <= status < 500:
        advice = "Point the App's webhook at the service's own /webhook, with no redirect."
    else:
        advice = "Start `dejabug serve`, and see that the internet reaches it and /readyz answers 200."
    answer = f"was answered {status}" if status else "got no answer"
    return Finding(
        "fail", "deliveries", f"the latest, at {latest[0]['delivered_at']}, {answer}", f"{advice} {again}"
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
        advice = f"Once the App asks for it, an owner accepts at {page}"
        return Finding("warn", "installation", f"{account} has not granted {_listed(missing)}", advice)
    return None


async def check_as_app(github: GitHub, app: Json, name: str) -> AsyncIterator[Finding]:
    try:
        installation = await github.installation_on(name)
    except NotFound:
        advice = f"Check the name, or install it at {install_page(app)}"
        yield Finding("fail", "repository", f"the App is not installed on {name}", advice)
        return
    if trouble := installation_trouble(installation):
        yield Finding("fail", "repository", trouble.found, trouble.advice)
        return
    async for finding in _check_repository(
        await RemoteRepo.find(github.installation(installation["id"]), name), as_app=True
    ):
        yield finding


async def check_as_person(github: GitHub, api_url: str, name: str) -> AsyncIterator[Finding]:
    """A config can be checked before there is an App."""
    token, origin = personal_token(api_url)
    try:
        repo = await RemoteRepo.find(github.with_token(token), name)
    except (NotFound, Unauthorized) as error:
        advice = f"Check the name and {origin}." if token else f"Check the name, or {origin}."
        yield Finding("fail", "repository", f"{name} cannot be read ({error})", advice)
        return
    async for finding in _check_repository(repo):
        yield finding


async def _check_repository(repo: RemoteRepo, *, as_app: bool = False) -> AsyncIterator[Finding]:
    name = repo.facts.name
    settings = f"{repo.facts.web_url}/{name}/settings"
    if repo.facts.archived:
        yield Finding(
            "fail", "repository", f"{name} is archived, so read-only", f"Unarchive it at {settings}"
        )
    elif not (await repo.get("")).get("has_issues", True):
        yield Finding("fail", "repository", f"{name} has issues turned off", f"Turn them on at {settings}")
    else:
        yield Finding("ok", "repository", name)
    try:
        text = await repo.config_text()
        config = parse_config(text or "")
        misnamed = text is None and await repo.config_text(CONFIG_PATH.replace(".yml", ".yaml")) is not None
    except InputError as error:
        advice = "Correct it on the default branch. `dejabug dry-run --config FILE` tries a draft."
        yield Finding("fail", "config", str(error), advice)
        return
    if misnamed:
        yield Finding(
            "fail", "config", "the file ends in .yaml, so it is not read", f"Rename it to {CONFIG_PATH}."
        )
    elif text is None:
        yield Finding("ok", "config", f"there is no {CONFIG_PATH}, so the defaults apply")
    elif config.mode == "observe":
        yield Finding(
            "warn", "config", "valid, but dejabug only observes", "Set `mode: act` to let it write."
        )
    else:
        yield Finding("ok", "config", f"{CONFIG_PATH} is valid")
    for owner in sorted({name for names in config.owners.values() for name in names if as_app}):
        if not await repo.can_mention(owner):
            advice = (
                "Grant the App the organization permission Members: read, and see that the team exists, "
                "is visible and has notifications on. Or list its people."
            )
            yield Finding(
                "warn", "config", f"GitHub would not notify {owner}, so it is not mentioned", advice
            )
    for related in config.related:
        if not await RemoteRepo.find_public(repo.client, related):
            found = f"the related repository {related} is private or does not exist, so it is not searched"
            yield Finding("warn", "config", found, "Correct its name, or take it out of `related`.")
