"""`dejabug backtest`: what dejabug would have done on a whole tracker."""

import json
import re
import sys
from contextlib import AbstractContextManager, nullcontext
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Annotated, BinaryIO

import typer

from bot.cli.support.atomic_write import replacing
from bot.cli.support.options import ConfigFile, Embeddings, Repo, Review
from bot.cli.support.terminal import complain
from bot.files import InputError


def register(app: typer.Typer) -> None:
    app.command()(backtest)


def _date(text: str) -> datetime:
    missing = "-01-01" if re.fullmatch(r"\d{4}", text) else "-01" if re.fullmatch(r"\d{4}-\d\d", text) else ""
    try:
        date = datetime.fromisoformat(text + missing)
    except ValueError as error:
        raise typer.BadParameter("write it as 2024-07 or 2024-07-15") from error
    return date if date.tzinfo else date.replace(tzinfo=UTC)


def backtest(
    archive: Annotated[Path, typer.Argument(help="JSON Lines of a tracker, plain or compressed.")],
    repo: Repo = None,
    since: Annotated[
        datetime | None,
        typer.Option(metavar="DATE", parser=_date, help="Decide issues from this month or day on."),
    ] = None,
    config: ConfigFile = None,
    embeddings: Embeddings = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write one line of JSON an issue; - is standard output."),
    ] = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a report as one web page.")] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Processes to use on Linux; one a core, up to 8.")
    ] = None,
    review: Review = False,
    max_reviews: Annotated[
        int, typer.Option(min=0, metavar="N", help="With --review, ask the model about at most N issues.")
    ] = 200,
    review_cache: Annotated[
        Path, typer.Option(metavar="FILE", help="With --review, keep the model's replies here.")
    ] = Path("dejabug-reviews.jsonl"),
) -> None:
    """Replay a tracker, showing each issue only what existed when it was opened."""
    from bot.cli.support.indexing import history_of
    from bot.cli.support.parallel import each_result
    from bot.history.embeddings import load_embedder
    from bot.preview.page import Preview
    from bot.tracker.archive import read_archive
    from bot.triage.config import Config, read_config
    from bot.triage.decide import Context, repository_of
    from bot.triage.replay import issues_since, replay

    if out is None and html is None:
        raise typer.BadParameter("give --out FILE, --html FILE or both")
    _check_outputs([out, html, review_cache if review else None], [archive, config])
    settings = read_config(config) if config else Config()
    reviewer = None
    if review and settings.review is False:
        complain("not reviewed: the config says `review: false`", "note")
    elif review:
        from bot.cli.support.reviewing import Reviewer

        reviewer = Reviewer(review_cache, max_reviews)
    embedder = load_embedder(embeddings) if embeddings else None
    tracker = read_archive(archive)
    name = repo or tracker.repo
    issues = issues_since(tracker.items, since)
    if not issues:
        complain(f"{archive} holds no issue" + (f" from {since:%Y-%m-%d} on" if since else ""), "warning")
    if name is None:
        complain("the archive does not name its repository: give --repo, or links are missed", "warning")
    if settings.related:
        complain("`related` repositories are not searched in a backtest", "note")

    commented = 0
    warned: set[str] = set()
    with _opened(out) as lines:
        history = history_of(tracker.items, name, embedder, jobs)
        context = Context(repository_of(tracker.items, name), history, (), settings)
        preview = Preview(context) if html else None
        if reviewer:
            verdicts = reviewer.replay_all(issues, context)
        else:
            verdicts = each_result(partial(replay, context=context), issues, "Replaying", jobs)
        for issue, verdict in zip(issues, verdicts, strict=True):
            if lines:
                lines.write(f"{json.dumps(verdict.to_json())}\n".encode())
            if preview:
                preview.add(issue, verdict)
            commented += verdict.comment is not None
            for warning in sorted(set(verdict.warnings) - warned):
                warned.add(warning)
                complain(f"#{issue.number}: {warning}", "warning")
    with _opened(html) as page:
        if page and preview:
            page.write(preview.html().encode(errors="replace"))
    print(f"Issues replayed: {len(issues):,}. With a comment: {commented:,}.", file=sys.stderr)
    if reviewer:
        print(reviewer.summary(), file=sys.stderr)


def _check_outputs(outputs: list[Path | None], inputs: list[Path | None]) -> None:
    """Before the slow work, and before a slip can overwrite the archive."""
    taken = {path.resolve() for path in inputs if path}
    for path in filter(None, outputs):
        if path.resolve() in taken:
            raise InputError(path, "this command already reads or writes that file: choose another")
        if path.is_dir() or not path.parent.is_dir():
            raise InputError(path, "is a folder" if path.is_dir() else "its folder does not exist")
        taken.add(path.resolve())


def _opened(path: Path | None) -> AbstractContextManager[BinaryIO | None]:
    if path is None or str(path) == "-":
        return nullcontext(sys.stdout.buffer if path else None)
    return replacing(path, private=False)
