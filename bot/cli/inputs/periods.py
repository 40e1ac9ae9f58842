"""What `stats` counts: a repository's threads, beside its history where that is whole."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import datetime
from typing import TypeVar

from bot.apply.configs import fetch_config
from bot.cli.inputs.databases import synced, synced_store, where_synced
from bot.cli.inputs.importing import import_repo
from bot.cli.inputs.remote import on_repo
from bot.cli.outputs.terminal import warn
from bot.cli.parallel import each_result
from bot.files import InputError
from bot.github.client import GitHub
from bot.github.errors import GitHubError, NotFound
from bot.github.repo import RemoteRepo
from bot.history.embeddings import load_embedder
from bot.history.history import History
from bot.settings.service import load_settings
from bot.stats.activity import Activity, fetch_activity
from bot.stats.outcomes import Period, judge
from bot.store.activity.ledger import Ledger
from bot.store.tracker.repositories import StoredRepo
from bot.tracker.records import Repository
from bot.triage.context import Context

T = TypeVar("T")

# Of the quota, which may be the one that the App triages with.
_RESERVE = 0.2


def count_period(name: str, since: datetime) -> Period:
    """Raises InputError."""

    async def fetch(remote: RemoteRepo) -> tuple[Activity, Context]:
        labels = frozenset(label.name for label in await remote.labels())
        repository = Repository(remote.facts.name, remote.facts.web_url, labels)
        context = Context(repository, config=await fetch_config(remote))
        return await fetch_activity(remote, since, _RESERVE), context

    activity, context = _on_installed_repo(name, fetch) or on_repo(name, fetch)
    name = context.repository.name or name
    with synced_store(name) as held:
        dismissed = Ledger(held[0].database, held[1].id).dismissals_on_record() if held else frozenset()
    activity = replace(activity, deleted=activity.deleted | dismissed)
    if held and held[1].imported_at and (found := _caught_up(name, held[1])):
        context = Context(*found, config=context.config)
    return judge(activity, context, each_result)


def _caught_up(name: str, stored: StoredRepo) -> tuple[Repository, History] | None:
    """A part of a history would give ranks that are too good."""
    embedder = load_embedder(load_settings().dejabug_embeddings, warn)
    if not stored.installation_id:  # The App keeps its own current.
        try:
            import_repo(name, False, embedder, where_synced(name))
        except InputError as error:
            warn(f"the history could not be caught up: {error}")
            return None
    return synced(name, embedder)


def _on_installed_repo(name: str, work: Callable[[RemoteRepo], Awaitable[T]]) -> T | None:
    """For an operator, who may have the App's key and no token. None unless the App is installed there."""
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
