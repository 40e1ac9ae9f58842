"""`dejabug action`: one run of a GitHub workflow."""

import atexit
import gc
from pathlib import Path
from typing import Annotated

import typer


def action(
    state: Annotated[
        Path, typer.Option(metavar="DIR", help="The folder that the workflow caches. It may be missing.")
    ],
) -> None:
    """Handle the event of a GitHub workflow run. The Action calls this."""
    from bot.action.run import run

    # Or Python spends up to a second, as it exits, looking for cycles in the loaded history.
    atexit.register(gc.freeze)
    if not run(state):
        raise typer.Exit(1)
