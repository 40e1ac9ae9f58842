"""The attached files of a dry run, which reads them all as if they had come with the issue."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from bot.cli.support.terminal import complain
from bot.files import InputError, unreadable
from bot.report.attachments.excerpt import MAX_READ, excerpt_of
from bot.tracker.records import Attachment, Item


def read_local(paths: Sequence[Path]) -> dict[Path, str | None]:
    """Each file's excerpt. A path that cannot be opened is the user's slip, and raises InputError."""
    if len(paths) > MAX_READ:
        raise InputError("--attach", f"dejabug reads at most {MAX_READ} files of an issue")
    excerpts: dict[Path, str | None] = dict.fromkeys(paths)
    for path in excerpts:
        try:
            with path.open("rb") as file:
                excerpts[path] = excerpt_of(file, str(path))
        except OSError as error:
            raise unreadable(path, error) from error
        except InputError as error:
            _warn(error)
    return excerpts


def with_local(issue: Item, excerpts: dict[Path, str | None]) -> Item:
    files = (
        Attachment(path.resolve().as_uri(), path.name, issue.created_at, excerpt)
        for path, excerpt in excerpts.items()
    )
    return replace(issue, attachments=(*issue.attachments, *files))


def with_fetched(issue: Item) -> Item:
    # Imported here, so that a dry run on files never loads the client or the database.
    from bot.github.attachments import read_attachments
    from bot.settings.service import load_settings

    files = asyncio.run(read_attachments(issue, load_settings().github_api_url, _warn))
    return replace(issue, attachments=tuple(replace(each, since=issue.created_at) for each in files))


def _warn(error: InputError) -> None:
    complain(f"{error.source} was not read: {error.cause}", "warning")
