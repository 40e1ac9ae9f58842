"""GitHub as a person at a terminal reaches it. Every failure is an InputError."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

from yarl import URL

from bot.cli.inputs.tokens import personal_token
from bot.files import InputError
from bot.github import errors
from bot.github.attachments import read_attachments
from bot.github.client import GitHub, web_url_of
from bot.github.repo import RemoteRepo
from bot.settings.service import load_settings
from bot.tracker.records import Item

T = TypeVar("T")


def fetch_issue(repo: str, number: int, host: str | None = None) -> Item:
    """`host` is from an issue's URL. Only the configured one is asked, so a link cannot draw the token."""
    source, web_url = f"{repo}#{number}", URL(web_url_of(load_settings().github_api_url))
    if host and host.lower().removeprefix("www.") != web_url.host_port_subcomponent:
        raise InputError(
            source,
            f"{host} is not {web_url.host_port_subcomponent}, the GitHub that dejabug is set to use. "
            "To read from another, set GITHUB_API_URL to the address of its API",
        )

    async def fetch(remote: RemoteRepo) -> Item:
        try:
            return (await remote.thread(number)).item
        except errors.NotFound as error:
            raise InputError(source, "there is no such issue") from error
        except errors.Gone as error:
            raise InputError(source, "it was deleted, or the repository has turned issues off") from error
        except errors.Moved as error:
            raise InputError(source, f"it was transferred to {error.location}") from error

    return on_repo(repo, fetch)


def fetch_labels(repo: str) -> list[str]:
    return [label.name for label in on_repo(repo, RemoteRepo.labels) if not label.archived]


def with_attachments(issue: Item, on_failure: Callable[[InputError], object]) -> Item:
    """A dry run reads every file as if it had come with the issue."""
    files = asyncio.run(read_attachments(issue, load_settings().github_api_url, on_failure))
    return replace(issue, attachments=tuple(replace(each, since=issue.created_at) for each in files))


async def is_private(remote: RemoteRepo) -> bool:
    return remote.facts.private


def on_repo(
    name: str,
    work: Callable[[RemoteRepo], Awaitable[T]],
    persist: Callable[[Callable[[], Awaitable[RemoteRepo]]], Awaitable[RemoteRepo]] = lambda find: find(),
) -> T:
    """Run `work` on a repository as this person. `persist` can wrap the search for it in more tries."""
    settings = load_settings()
    token, origin = personal_token(settings.github_api_url)

    async def run() -> T:
        async with GitHub(settings.github_api_url, timeout=settings.dejabug_timeout_seconds) as github:
            client = github.with_token(token)
            return await work(await persist(lambda: RemoteRepo.find(client, name)))

    try:
        return asyncio.run(run())
    except errors.NotFound as error:
        private = f"{origin} has no access to it" if token else f"it is private: {origin}"
        raise InputError(name, f"there is no such repository, or {private}") from error
    except errors.Unauthorized as error:
        cause = (
            f"GitHub does not accept {origin}; it may have expired"
            if token
            else f"GitHub needs a token: {origin}"
        )
        raise InputError(name, cause) from error
    except errors.RateLimited as error:
        advice = "" if token else f", or {origin}"
        raise InputError(
            name, f"{error}: try again at {error.resume_at.astimezone():%H:%M}{advice}"
        ) from error
    except errors.GitHubError as error:
        raise InputError(name, str(error)) from error
