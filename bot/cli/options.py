"""Options that several commands share."""

import os
import re
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

REPO_NAME = r"[A-Za-z0-9_-]+/[A-Za-z0-9_.-]+"


def check_repo(name: str | None) -> str | None:
    if name is not None and not re.fullmatch(REPO_NAME, name):
        raise typer.BadParameter("write it as OWNER/NAME")
    return name


def _named_model(given: str | None) -> str | None:
    """Not from the whole settings, which are slow to load and which work on an archive does not need."""
    from bot.settings.sources import ENV_FILE, variables_in

    name = "DEJABUG_EMBEDDINGS"
    return given or os.environ.get(name, "").strip() or variables_in(ENV_FILE).get(name)


Repo = Annotated[
    str | None,
    typer.Option(
        metavar="OWNER/NAME", callback=check_repo, help="The repository, where the input names none."
    ),
]
Repos = Annotated[
    list[str] | None,
    typer.Option(
        metavar="OWNER/NAME",
        callback=lambda names: [check_repo(name) for name in names or ()],
        help="A repository to search. Repeat it for more. Default: this checkout's.",
    ),
]
Archives = Annotated[
    list[Path] | None, typer.Option(metavar="ARCHIVE", help="An archive to search. Repeat it for more.")
]
ConfigFile = Annotated[Path | None, typer.Option(metavar="FILE", help="A dejabug.yml to use.")]
Embeddings = Annotated[
    str | None,
    typer.Option(
        metavar="MODEL",
        callback=_named_model,
        help="The sentence model's folder or name on the hub, or `off`.",
    ),
]
Jobs = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Processes to use on Linux; one a core, up to 8.")
]
Review = Annotated[
    bool, typer.Option("--review", help="Have the language model at DEJABUG_REVIEW_URL grade the links.")
]


def parse_date(text: str) -> datetime:
    """A year, a month or a day means its first moment, in UTC."""
    missing = "-01-01" if re.fullmatch(r"\d{4}", text) else "-01" if re.fullmatch(r"\d{4}-\d\d", text) else ""
    try:
        date = datetime.fromisoformat(text + missing)
    except ValueError as error:
        raise typer.BadParameter("write it as 2024-07 or 2024-07-15") from error
    return date if date.tzinfo else date.replace(tzinfo=UTC)
