"""Running the checks in order, with those of the secret and the key."""

from collections.abc import AsyncIterator
from typing import Any

from bot.cli.checks import Finding
from bot.cli.checks.github import check_app, check_as_app, check_as_person
from bot.cli.checks.local import check_database, check_env_file, check_review, check_service
from bot.files import InputError
from bot.github.client import GitHub
from bot.github.errors import GitHubError, NotFound, Unauthorized
from bot.settings.service import Settings, load_settings

_WHERE = "in the App's settings on GitHub"


async def run_checks(repo: str | None) -> AsyncIterator[Finding]:
    try:
        settings = load_settings()
    except InputError as error:
        yield Finding("fail", "settings", str(error), "Correct it in .env or the environment.")
        return
    database = check_database(settings.database_url)
    for finding in (*check_env_file(), database, _check_secret(settings)):
        yield finding
    if review := await check_review(settings):
        yield review
    try:
        async for finding in _check_github(settings, repo, database.level == "ok"):
            yield finding
    except (GitHubError, InputError) as error:
        yield Finding(
            "fail", "GitHub", str(error), "Check GITHUB_API_URL and the network, then run this again."
        )


def _check_secret(settings: Settings) -> Finding:
    try:
        secret = settings.secret()
    except InputError as error:
        return Finding(
            "fail", "secret", str(error), f"If the App exists, set the same secret here and {_WHERE}."
        )
    if len(secret) < 16:
        advice = f"Set a long random one, as from `openssl rand -hex 32`, here and {_WHERE}."
        return Finding("warn", "secret", "GH_SECRET is short enough to guess", advice)
    return Finding("ok", "secret", "GH_SECRET is set")


async def _check_github(settings: Settings, repo: str | None, has_database: bool) -> AsyncIterator[Finding]:
    url, timeout = settings.github_api_url, settings.dejabug_timeout_seconds
    try:
        async with GitHub(url, settings.app_id(), settings.private_key(), timeout=timeout) as github:
            app = await _identify(github, settings)
            yield Finding("ok", "key", f"accepted for the App {app['name']} ({app['id']})")
            async for finding in check_app(github, app):
                yield finding
            if repo:
                async for finding in check_as_app(github, app, repo):
                    yield finding
            if has_database:
                for finding in await check_service(settings.database_url, github, app["id"], repo):
                    yield finding
            return
    except InputError as error:
        yield Finding(
            "fail", "key", str(error), f"If the App exists, copy its App ID and generate a key {_WHERE}."
        )
    yield Finding("skip", "App", "permissions, events and webhooks cannot be checked without the key")
    if repo:
        async with GitHub(url, timeout=timeout) as github:
            async for finding in check_as_person(github, url, repo):
                yield finding


async def _identify(github: GitHub, settings: Settings) -> dict[str, Any]:
    try:
        return dict(await github.app.get("/app"))
    except (Unauthorized, NotFound) as error:
        cause = "the key is not this App's, or this machine's clock is wrong"
        if isinstance(error, NotFound):
            cause = f"{settings.github_api_url} knows no such App"
        raise InputError(f"App {settings.gh_app_id}", f"{cause} ({error})") from error
