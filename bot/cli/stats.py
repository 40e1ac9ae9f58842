"""`dejabug stats`: whether dejabug helped, from GitHub's threads."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.options import check_repo, parse_date
from bot.cli.outputs.terminal import complain, printable, warn
from bot.files import InputError

if TYPE_CHECKING:
    from bot.history.history import History
    from bot.stats.outcomes import Period
    from bot.store.tracker.repositories import StoredRepo
    from bot.tracker.records import Repository

_PERIOD = timedelta(days=30)
# Of the quota, which may be the one that the App triages with.
_RESERVE = 0.2


def stats(
    repo: Annotated[
        str | None,
        typer.Argument(metavar="[OWNER/NAME]", callback=check_repo, help="Default: all of the App's."),
    ] = None,
    since: Annotated[
        datetime | None,
        typer.Option(metavar="DATE", parser=parse_date, help="Count from this day. Default: 30 days ago."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Show what people made of dejabug's comments and labels, and what it missed. Writes nothing."""
    from bot.apply.recovery import BEFORE_GITHUB
    from bot.stats import counts
    from bot.stats.wording import as_text

    now = datetime.now(UTC)
    if since and since > now:
        raise typer.BadParameter("it is in the future", param_hint="--since")
    since = max(since or now - _PERIOD, BEFORE_GITHUB)
    names, periods = [repo] if repo else _served(), []
    for name in names:
        try:
            periods.append(_count(name, since))
        except InputError as error:
            if len(names) == 1:
                raise
            complain(str(error))
    if as_json:
        print(json.dumps(counts.as_json(periods)))
    else:
        texts = (as_text(each, f"Run `dejabug sync {each.repository.name}` first.") for each in periods)
        print(printable("\n\n\n".join(texts)) if names else "The App is installed on no repository.")
    if len(periods) < len(names):
        raise typer.Exit(1)


def _served() -> list[str]:
    from bot.jobs.queue import open_service
    from bot.settings.service import load_settings

    try:
        with open_service(load_settings().database_url) as (store, _):
            return sorted(each.name for each in store.repositories.all() if each.installation_id)
    except InputError as error:
        advice = "Name a repository, as in `dejabug stats OWNER/NAME`"
        raise InputError(error.source, f"{error.cause}. {advice}") from error


def _count(name: str, since: datetime) -> "Period":
    from bot.apply.configs import fetch_config
    from bot.cli.inputs.installed import on_installed_repo
    from bot.cli.inputs.remote import on_repo, synced_store
    from bot.cli.parallel import each_result
    from bot.github.repo import RemoteRepo
    from bot.stats.activity import Activity, fetch_activity
    from bot.stats.outcomes import judge
    from bot.store.activity.ledger import Ledger
    from bot.tracker.records import Repository
    from bot.triage.context import Context

    async def fetch(remote: RemoteRepo) -> tuple[Activity, Context]:
        labels = frozenset(label.name for label in await remote.labels())
        repository = Repository(remote.facts.name, remote.facts.web_url, labels)
        context = Context(repository, config=await fetch_config(remote))
        return await fetch_activity(remote, since, _RESERVE), context

    activity, context = on_installed_repo(name, fetch) or on_repo(name, fetch)
    name = context.repository.name or name
    with synced_store(name) as held:
        dismissed = Ledger(held[0].database, held[1].id).dismissals_on_record() if held else frozenset()
    activity = replace(activity, deleted=activity.deleted | dismissed)
    if held and held[1].imported_at and (found := _caught_up(name, held[1])):
        context = Context(*found, config=context.config)
    return judge(activity, context, each_result)


def _caught_up(name: str, stored: "StoredRepo") -> "tuple[Repository, History] | None":
    """A part of a history would give ranks that are too good."""
    from bot.cli.inputs.databases import where_synced
    from bot.cli.inputs.importing import import_repo
    from bot.cli.inputs.remote import synced
    from bot.history.embeddings import load_embedder
    from bot.settings.service import load_settings

    embedder = load_embedder(load_settings().dejabug_embeddings, warn)
    if not stored.installation_id:  # The App keeps its own current.
        try:
            import_repo(name, False, embedder, where_synced(name))
        except InputError as error:
            warn(f"the history could not be caught up: {error}")
            return None
    return synced(name, embedder)
