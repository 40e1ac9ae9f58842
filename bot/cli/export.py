"""`dejabug export`: a synced repository as an archive."""

import bz2
import gzip
import json
import lzma
import sys
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Any

import typer

from bot.cli.options import check_repo
from bot.cli.outputs.files import replacing
from bot.files import InputError

_COMPRESSORS: dict[str, Callable[[Any], Any]] = {
    ".xz": lambda file: lzma.open(file, "wb", preset=3),  # noqa: SIM115
    ".gz": lambda file: gzip.GzipFile("", "wb", fileobj=file, mtime=0),
    ".bz2": lambda file: bz2.open(file, "wb"),  # noqa: SIM115
}


def export(
    repo: Annotated[str, typer.Argument(metavar="OWNER/REPO", callback=check_repo)],
    out: Annotated[
        Path,
        typer.Option(metavar="FILE", help="Compressed if it ends in .xz, .gz or .bz2; - is standard output."),
    ] = Path("-"),
) -> None:
    """Write a synced repository as an archive, for `backtest` and `--history`."""
    from bot.cli.inputs.databases import synced_store
    from bot.tracker.rest import item_to_rest

    with synced_store(repo) as found:
        if found is None:
            raise InputError(repo, f"it has no history here: run `dejabug sync {repo}` first")
        store, stored = found
        if store.database.is_sqlite and out.exists() and out.samefile(str(store.database.url.database)):
            raise InputError(out, "this is the database: choose another file")
        count = 0
        with (
            nullcontext(sys.stdout.buffer)
            if str(out) == "-"
            else replacing(out, private=stored.private) as file,
            _COMPRESSORS.get(out.suffix.lower(), nullcontext)(file) as archive,
        ):
            for item in store.threads.all(stored.id):
                url = f"{stored.web_url}/{stored.name}/{'pull' if item.is_pull else 'issues'}/{item.number}"
                archive.write(json.dumps(item_to_rest(item) | {"html_url": url}).encode() + b"\n")
                count += 1
    print(f"Issues and pull requests exported: {count:,}.", file=sys.stderr)
