"""`dejabug init`: a first `.github/dejabug.yml`, drafted from the repository's labels."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.support.options import check_repo
from bot.files import InputError, unreadable


def register(app: typer.Typer) -> None:
    app.command()(init)


def init(
    repo: Annotated[str, typer.Argument(metavar="OWNER/REPO", callback=check_repo)],
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write it, or - to print it.")] = Path(
        ".github/dejabug.yml"
    ),
) -> None:
    """Draft a config from the repository's real labels."""
    from bot.cli.support.remote import fetch_labels
    from bot.triage.config_draft import draft_config

    if str(out) != "-" and out.exists():
        raise InputError(out, "it already exists; move it away, or print the draft with --out -")
    draft = draft_config(fetch_labels(repo))
    if str(out) == "-":
        print(draft, end="")
        return
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with out.open("x", encoding="utf-8") as file:
            file.write(draft)
    except OSError as error:
        raise unreadable(out, error) from error
    print(f"Wrote {out}. It only observes: set `mode: act` and commit it to let dejabug write.")
