"""`dejabug init`: a first `.github/dejabug.yml` from the repository's labels, or the Action's workflow."""

import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import check_repo
from bot.files import InputError, unreadable


def _check_uses(uses: str | None) -> str | None:
    if uses is not None and not re.fullmatch(r"\w[\w-]*(/[\w.-]+)+@[\w./-]+", uses):
        raise typer.BadParameter("write it as OWNER/REPO@REF")
    if uses and re.search(r"^(?:OWNER|YOUR-ORG)/|/REPO@|@(?:COMMIT|REF)$", uses):
        raise typer.BadParameter(f"{uses} is a placeholder: name dejabug's real repository and commit")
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
    _write_new([out or _from_root(CONFIG_PATH)], lambda: [draft_config(fetch_labels(repo))], advice)


def _init_workflow(out: Path | None, uses: str | None) -> None:
    from bot.action.workflow import WORKFLOW_PATH, installed_from, workflow_texts

    if not (source := uses or installed_from()):
        raise InputError("--uses", "needed, since this copy of dejabug is from no known commit on GitHub")
    main = out or _from_root(WORKFLOW_PATH)
    schedule = main.parent / f"{main.stem}-schedule{main.suffix}"
    advice = "Commit them to the default branch, and dejabug triages the next issue."
    _write_new([main, schedule], lambda: workflow_texts(source), advice)


def _from_root(path: str) -> Path:
    """GitHub reads `.github` only at the top of a repository."""
    here = Path.cwd()
    root = next((folder for folder in (here, *here.parents) if (folder / ".git").exists()), here)
    return Path(os.path.relpath(root / path))


def _write_new(paths: Sequence[Path], draft: Callable[[], Sequence[str]], advice: str) -> None:
    if str(paths[0]) == "-":
        first, *others = draft()
        print(first, end="")
        for text in others:
            print(f"\n# Save this as a second workflow.\n{text}", end="", file=sys.stderr)
        return
    for path in filter(Path.exists, paths):
        raise InputError(path, "it already exists; move it away, or print the draft with --out -")
    for path, text in zip(paths, draft(), strict=True):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8") as file:
                file.write(text)
        except OSError as error:
            raise unreadable(path, error) from error
    print(f"Wrote {' and '.join(map(str, paths))}. {advice}")
