"""`dejabug sync`: import a repository's history with a personal token."""

from typing import Annotated

import typer

from bot.cli.options import Embeddings, check_repo
from bot.cli.outputs.terminal import complain, warn


def sync(
    repo: Annotated[str, typer.Argument(metavar="OWNER/REPO", callback=check_repo)],
    full: Annotated[
        bool, typer.Option("--full", help="Read everything again, and drop what GitHub has deleted.")
    ] = False,
    embeddings: Embeddings = None,
) -> None:
    """Import a repository's history, or catch up on it. Only reads from GitHub."""
    from bot.cli.inputs.importing import import_repo
    from bot.history.embeddings import load_embedder
    from bot.settings.service import load_settings

    embedder = load_embedder(embeddings or load_settings().dejabug_embeddings, warn)
    try:
        print(import_repo(repo, full, embedder))
    except KeyboardInterrupt:
        complain(f"stopped; `dejabug sync {repo}` goes on from here", "note")
        raise typer.Exit(130) from None
