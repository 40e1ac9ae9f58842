"""`dejabug stats`: whether dejabug helped, from GitHub's threads."""

import json
from datetime import UTC, datetime, timedelta
from typing import Annotated

import typer

from bot.cli.options import check_repo, parse_date
from bot.cli.outputs.terminal import complain, printable
from bot.files import InputError

_PERIOD = timedelta(days=30)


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
    from bot.cli.inputs.periods import count_period
    from bot.stats import counts
    from bot.stats.wording import as_text

    now = datetime.now(UTC)
    if since and since > now:
        raise typer.BadParameter("it is in the future", param_hint="--since")
    since = max(since or now - _PERIOD, BEFORE_GITHUB)
    names, periods = [repo] if repo else _served(), []
    for name in names:
        try:
            periods.append(count_period(name, since))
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
