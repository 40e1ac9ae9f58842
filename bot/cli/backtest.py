"""`dejabug backtest`: what dejabug would have done on a whole tracker."""

import json
import sys
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Annotated, get_args

import typer

from bot.cli.options import ConfigFile, Embeddings, Jobs, Repo, Review, parse_date
from bot.cli.outputs.files import check_outputs, opened
from bot.cli.outputs.terminal import complain, warn


def backtest(
    archive: Annotated[Path, typer.Argument(help="JSON Lines of a tracker, plain or compressed.")],
    repo: Repo = None,
    since: Annotated[
        datetime | None,
        typer.Option(metavar="DATE", parser=parse_date, help="Decide issues from this month or day on."),
    ] = None,
    config: ConfigFile = None,
    embeddings: Embeddings = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write one line of JSON an issue; - is standard output."),
    ] = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a report as one web page.")] = None,
    jobs: Jobs = None,
    review: Review = False,
    max_reviews: Annotated[
        int, typer.Option(min=0, metavar="N", help="With --review, ask the model about at most N issues.")
    ] = 200,
    review_cache: Annotated[
        Path, typer.Option(metavar="FILE", help="With --review, keep the model's replies here.")
    ] = Path("dejabug-reviews.jsonl"),
) -> None:
    """Replay a tracker, showing each issue only what existed when it was opened."""
    from bot.cli.parallel import each_result
    from bot.history.cache.archives import CachedArchive
    from bot.history.embeddings import load_embedder
    from bot.preview.pages import Preview
    from bot.tracker.records import Item
    from bot.triage.config import Config, read_config
    from bot.triage.context import Context
    from bot.triage.decide import is_skipped
    from bot.triage.replay import at_each_level, issues_since, replay, repository_in
    from bot.triage.verdict import Talk, Verdict

    if out is None and html is None:
        raise typer.BadParameter("give --out FILE, --html FILE or both")
    check_outputs([out, html, review_cache if review else None], [archive, config])
    settings = read_config(config) if config else Config()
    reviewer = None
    if review and settings.review is False:
        complain("not reviewed: the config says `review: false`", "note")
    elif review:
        from bot.cli.inputs.reviews import Reviewer

        reviewer = Reviewer(review_cache, max_reviews)
    embedder = load_embedder(embeddings, warn)
    tracker = CachedArchive(archive, warn)
    name = repo or tracker.repo
    if name is None:
        complain("the archive does not name its repository: give --repo, or links are missed", "warning")
    if settings.related:
        complain("`related` repositories are not searched in a backtest", "note")

    commented = skipped = 0
    warned: set[str] = set()
    with opened(out) as lines:
        each = partial(each_result, jobs=jobs)
        history = tracker.history(name, embedder, each)
        issues = [history[issue.number] for issue in issues_since(history.outlines(), since)]
        if not issues:
            complain(f"{archive} holds no issue" + (f" from {since:%Y-%m-%d} on" if since else ""), "warning")
        # First, or each process would embed its own issues' candidates again.
        history.embed(history.unembedded(), each)
        context = Context(repository_in(history), history, (), settings)
        preview = Preview(context) if html else None
        # Reviews go one at a time, since the endpoint may be a server that has other work.
        work, processes = (reviewer.replay, 1) if reviewer else (replay, jobs)

        def decided(issue: Item) -> dict[Talk, Verdict]:
            verdict = work(issue, context)
            if is_skipped(issue, settings):
                return dict.fromkeys(get_args(Talk), Verdict(verdict.number, verdict.report, verdict.matches))
            return at_each_level(issue, verdict, context) if html else {settings.talk: verdict}

        for issue, by_talk in zip(issues, each_result(decided, issues, "Replaying", processes), strict=True):
            verdict, mark = by_talk[settings.talk], {}
            if is_skipped(issue, settings):
                mark = {"skipped": True}
                skipped += 1
            if lines:
                lines.write(f"{json.dumps(verdict.to_json() | mark)}\n".encode())
            if preview:
                preview.add(issue, by_talk)
            commented += verdict.comment is not None
            for warning in sorted(set(verdict.warnings) - warned):
                warned.add(warning)
                complain(f"#{issue.number}: {warning}", "warning")
    with opened(html) as page:
        if page and preview:
            page.write(preview.html().encode(errors="replace"))
    counts = f"Issues replayed: {len(issues):,}. With a comment: {commented:,}."
    print(f"{counts} Skipped by the config: {skipped:,}." if skipped else counts, file=sys.stderr)
    if reviewer:
        print(reviewer.summary(), file=sys.stderr)
