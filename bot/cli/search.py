"""`dejabug search`: has anyone seen this, is it fixed, and in which release?"""

import atexit
import gc
import json
import os
import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import Archives, Embeddings, Repos
from bot.cli.outputs.terminal import complain, warn
from bot.files import InputError, read_text

_MEANT_AS_FILE = re.compile(r"\.\.?[/\\]\S+|\S+\.(?:log|out|err)")


def search(
    query: Annotated[
        list[str] | None,
        typer.Argument(metavar="QUERY", help="Words, an error, a log file, or - for standard input."),
    ] = None,
    repo: Repos = None,
    history: Archives = None,
    embeddings: Embeddings = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Find who has met an error before, and its fix. Only reads from GitHub."""
    from bot.cli.inputs.trackers import open_trackers, search_in
    from bot.cli.outputs.lookups import show_lookup
    from bot.history.embeddings import load_embedder

    # Or Python would take a fifth of the time again to look for garbage as it exits.
    atexit.register(gc.freeze)
    text = _read_query(" ".join(query or ([] if sys.stdin.isatty() else ["-"])))
    if not (repo or history):
        from bot.cli.inputs.checkout import checkout_repo

        if (here := checkout_repo()) is None:
            raise InputError("--repo", "needed, since this folder is no checkout of a repository on GitHub")
        repo = [here]
    trackers, status = open_trackers(repo or [], history or [], load_embedder(embeddings, warn)), 0
    for tracker in trackers:
        try:
            tracker.update()
        except KeyboardInterrupt:
            complain(f"stopped reading {tracker.name}, and going on with what has come", "note")
            status = 130
    searched = search_in(trackers, text)
    if as_json:
        sizes = [{"repo": name, "items": size} for name, size in searched.sizes]
        print(json.dumps(searched.found.to_json() | {"searched": sizes, "warnings": searched.caveats}))
    else:
        show_lookup(searched.found, searched.described())
    for caveat in searched.caveats:
        warn(caveat)
    raise typer.Exit(status)


def _read_query(query: str) -> str:
    from bot.cli.inputs.saved_issues import MAX_INPUT, standard_input

    # Not Path.exists, which raises for a long error line. A pipe such as <(make) is no file, but is read.
    if query == "-":
        source, text = "standard input", standard_input()
    elif _MEANT_AS_FILE.fullmatch(query) or (os.path.exists(query) and not os.path.isdir(query)):  # noqa: PTH110, PTH112
        source, text = query, read_text(Path(query), MAX_INPUT)
    else:
        source, text = "QUERY", query.encode(errors="replace").decode()
    if not text.strip():
        raise InputError(source, "it is empty: give words, an error or a log")
    if text[:4096].count("\0") > 1:
        raise InputError(source, "not a text file (an archive goes to --history)")
    return text
