"""`dejabug action`: one run of a GitHub workflow."""

from pathlib import Path
from typing import Annotated

import typer


def register(app: typer.Typer) -> None:
    app.command()(action)


def action(
    state: Annotated[
        Path, typer.Option(metavar="DIR", help="The folder that the workflow caches. It may be missing.")
    ],
) -> None:
    """Handle the event of a GitHub workflow run. The Action calls this."""
    from bot.action.run import run

    if not run(state):
        raise typer.Exit(1)
