"""`dejabug init`: a first `.github/dejabug.yml` from the repository's labels, or the Action's workflow."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import check_repo
from bot.files import InputError, unreadable


def _check_uses(uses: str | None) -> str | None:
    if uses is not None and not re.fullmatch(r"\w[\w-]*(/[\w.-]+)+@[\w./-]+", uses):
        raise typer.BadParameter("write it as OWNER/REPO@REF")
    return uses


def init(
    repo: Annotated[str | None, typer.Argument(metavar="OWNER/REPO", callback=check_repo)] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to write it, or - to print it.")
    ] = None,
    action: Annotated[
        bool,
        typer.Option("--action", help="Write the workflow that runs dejabug as a GitHub Action instead."),
    ] = False,
    uses: Annotated[
        str | None,
        typer.Option(
            metavar="OWNER/REPO@REF", callback=_check_uses, help="Where the workflow finds dejabug."
        ),
    ] = None,
) -> None:
    """Draft a config from the repository's real labels, or write the Action's workflow."""
    if action:
        _init_workflow(out, uses)
    elif uses:
        raise typer.BadParameter("it goes with --action", param_hint="--uses")
    elif repo:
        _init_config(out, repo)
    else:
        raise typer.BadParameter("name the repository, or give --action", param_hint="OWNER/REPO")


def _init_config(out: Path | None, repo: str) -> None:
    from bot.cli.inputs.remote import fetch_labels
    from bot.triage.config import CONFIG_PATH
    from bot.triage.config_draft import draft_config

    advice = "It only observes: set `mode: act` and commit it to let dejabug write."
    _write_new(out or Path(CONFIG_PATH), lambda: draft_config(fetch_labels(repo)), advice)


def _init_workflow(out: Path | None, uses: str | None) -> None:
    from bot.action.workflow import PLACEHOLDER, WORKFLOW_PATH, installed_from, workflow_text

    source = uses or installed_from()
    advice = "Commit it to the default branch, and dejabug triages the next issue."
    if source is None:
        advice = f"In its last line, replace {PLACEHOLDER} with the repository that holds dejabug. {advice}"
    _write_new(out or Path(WORKFLOW_PATH), lambda: workflow_text(source or PLACEHOLDER), advice)


def _write_new(out: Path, draft: Callable[[], str], advice: str) -> None:
    if str(out) == "-":
        print(draft(), end="")
        return
    if out.exists():
        raise InputError(out, "it already exists; move it away, or print the draft with --out -")
    text = draft()
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with out.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise unreadable(out, error) from error
    print(f"Wrote {out}. {advice}")
