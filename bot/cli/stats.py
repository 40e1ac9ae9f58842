"""`dejabug stats`: how the service's comments and labels were received."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from typing import Annotated

import typer

from bot.cli.options import check_repo
from bot.cli.outputs.terminal import printable
from bot.files import InputError


def stats(
    repo: Annotated[
        str | None, typer.Argument(metavar="[OWNER/NAME]", callback=check_repo, help="Default: all.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Show thumbs and dismissals by signature, removals by label, and reports by known issue."""
    from bot.jobs.queue import open_service
    from bot.settings.service import load_settings
    from bot.store.activity.feedback import gather_stats

    with open_service(load_settings().database_url) as (store, _):
        stored = store.repositories.named(repo) if repo else None
        if repo and not stored:
            raise InputError(repo, "the service has not met this repository")
        figures = asdict(gather_stats(store.database, stored.id if stored else None))
    if as_json:
        print(json.dumps(figures))
    elif not figures["total"]["comments"] and not figures["labels"] and not figures["known_issues"]:
        print("dejabug has not commented or labelled yet.")
    else:
        _print_table("signature", figures["signatures"] | {"(all comments)": figures["total"]})
        _print_table("label", figures["labels"])
        _print_table("known issue", figures["known_issues"])
        print("To turn one off, name it under skip.signatures or labels.never in .github/dejabug.yml.")


def _print_table(heading: str, rows: Mapping[str, Mapping[str, int]]) -> None:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    if rows:
        columns = (Column(name.replace("_", " "), justify="right") for name in next(iter(rows.values())))
        table = Table(Column(heading, overflow="fold"), *columns, box=None, pad_edge=False)
        for name, counts in rows.items():
            table.add_row(Text(printable(name)), *map(str, counts.values()))
        Console().print(table, "")
