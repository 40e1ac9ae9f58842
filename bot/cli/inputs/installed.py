"""GitHub as the App's operator reaches it, who may have the App's key and no token."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.files import InputError
from bot.github.client import GitHub
from bot.github.errors import GitHubError, NotFound
from bot.github.repo import RemoteRepo
from bot.settings.service import load_settings

T = TypeVar("T")


def on_installed_repo(name: str, work: Callable[[RemoteRepo], Awaitable[T]]) -> T | None:
    """None unless an App is set up here and installed there. Raises InputError."""
    settings = load_settings()
    if not settings.gh_app_id:
        return None
    app = settings.github_api_url, settings.gh_app_id, settings.private_key()

    async def run() -> T | None:
        async with GitHub(*app, timeout=settings.dejabug_timeout_seconds) as github:
            try:
                installed = await github.installation_on(name)
            except NotFound:
                return None
            return await work(await RemoteRepo.find(github.installation(installed["id"]), name))

    try:
        return asyncio.run(run())
    except GitHubError as error:
        raise InputError(name, f"asking as the App: {error}") from error
