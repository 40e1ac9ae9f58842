"""`dejabug backlog`: which open issues repeat each other, and which are probably fixed."""

import json
import re
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.options import ConfigFile, Embeddings, Jobs, Repo, parse_date
from bot.cli.outputs.files import check_outputs, opened
from bot.cli.outputs.terminal import complain, warn
from bot.files import InputError

if TYPE_CHECKING:
    from bot.history.embeddings import Embedder
    from bot.history.history import Each, History
    from bot.tracker.records import Repository

_REPO = re.compile(r"[\w-]+/[\w.-]+")
_ARCHIVE_SUFFIXES = (".jsonl", ".ndjson", ".json", ".xz", ".gz", ".bz2")
_YEARS = range(1971, 9000)


def backlog(
    source: Annotated[
        str,
        typer.Argument(metavar="ARCHIVE|OWNER/REPO", help="An archive, or a repository that was synced."),
    ],
    repo: Repo = None,
    as_of: Annotated[
        datetime | None,
        typer.Option(
            metavar="DATE", parser=parse_date, help="See the tracker as it was when this day began."
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object, not tables.")] = False,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write one web page, with replies to copy.")
    ] = None,
    config: ConfigFile = None,
    embeddings: Embeddings = None,
    jobs: Jobs = None,
) -> None:
    """Find the open issues that repeat each other or are probably fixed. Writes nothing to GitHub."""
    from bot.backlog import json_form
    from bot.backlog.survey import survey
    from bot.cli.outputs.tables import show_backlog
    from bot.cli.parallel import each_result
    from bot.history.embeddings import load_embedder
    from bot.preview.pages import backlog_page
    from bot.triage.config import Config, read_config
    from bot.triage.context import Context

    if as_of and as_of.year not in _YEARS:
        raise typer.BadParameter("the year is out of range", param_hint="--as-of")
    html_is_printed = str(html) == "-"
    if as_json and html_is_printed:
        raise typer.BadParameter("--json and --html - cannot both print")
    path = Path(source)
    check_outputs([html], [path, config])
    settings = read_config(config) if config else Config()
    embedder = load_embedder(embeddings, warn)
    each = partial(each_result, jobs=jobs)
    if _REPO.fullmatch(source) and not path.is_file():
        repository, history, known_until = _synced(source, embedder)
    else:
        repository, history, known_until = _archived(path, repo, as_of, embedder, each)
    # First, or each process would embed its own issues' candidates again.
    history.embed(
        (n for n in history.unembedded() if not as_of or history.outline(n).created_at <= as_of), each
    )
    found = survey(
        Context(repository, history, (), settings),
        as_of or known_until,
        partial(each, description="Comparing"),
    )
    with opened(html) as page:
        if page:
            page.write(backlog_page(found).encode(errors="replace"))
    if as_json:
        print(json.dumps(json_form.as_json(found)))
    elif not html_is_printed:
        show_backlog(found)


def _synced(name: str, embedder: "Embedder | None") -> tuple["Repository", "History", datetime]:
    from bot.cli.inputs.databases import synced

    if found := synced(name, embedder):
        return *found, datetime.now(UTC)
    if name.lower().endswith(_ARCHIVE_SUFFIXES):
        raise InputError(name, "no such file")
    raise InputError(name, f"it is no file, and has no history here: run `dejabug sync {name}` first")


def _archived(
    path: Path, repo: str | None, as_of: datetime | None, embedder: "Embedder | None", each: "Each"
) -> tuple["Repository", "History", datetime]:
    """The date is that of the archive's last event, so that "the last two weeks" are not empty."""
    from bot.history.cache.archives import CachedArchive
    from bot.tracker.records import Repository

    archive = CachedArchive(path, warn)
    name = repo or archive.repo
    history = archive.history(name, embedder, each)
    if all(item.is_pull or (as_of and item.created_at > as_of) for item in history.outlines()):
        complain(f"{path} holds no issue" + (f" up to {as_of:%Y-%m-%d}" if as_of else ""), "warning")
    elif name is None:
        complain("the archive does not name its repository: give --repo, or links are missed", "warning")
    events = (
        time
        for item in history.items()
        for time in (item.created_at, item.closed_at, item.merged_at, *(c.created_at for c in item.comments))
        if time
    )
    return Repository(name, archive.web_url), history, as_of or max(events, default=datetime.now(UTC))
