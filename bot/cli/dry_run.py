"""`dejabug dry-run`: what dejabug would do with an issue, with nothing written."""

import json
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import ConfigFile, Embeddings, Repo, Review
from bot.cli.outputs.terminal import complain
from bot.files import InputError

_NOT_REVIEWED: dict[bool | None, str] = {
    False: "the config says `review: false`",
    None: "the repository is private, and its config does not say `review: true`",
}


def dry_run(
    paths: Annotated[
        list[str],
        typer.Argument(
            metavar="PATH...",
            help="A webhook payload, a REST issue, gh output, JSON Lines of these, a Markdown or log file, "
            "a folder, or - for standard input. OWNER/REPO#N or an issue URL reads from GitHub.",
        ),
    ],
    history: Annotated[
        list[Path] | None,
        typer.Option(metavar="ARCHIVE", help="The tracker to search. Repeat it for related repositories."),
    ] = None,
    repo: Repo = None,
    config: ConfigFile = None,
    embeddings: Embeddings = None,
    explain: Annotated[bool, typer.Option("--explain", help="Add why, as /triage explain does.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON an issue.")] = False,
    attach: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Read this log, gzip or zip as if it were attached. Up to three."),
    ] = None,
    review: Review = False,
) -> None:
    """Show what dejabug would do with an issue. Nothing is written to GitHub."""
    from rich.console import Console

    from bot.cli.inputs.contexts import DryRun, read_local, with_local
    from bot.cli.outputs.tables import show_verdict
    from bot.review.stage import may_review
    from bot.triage.decide import is_skipped
    from bot.triage.replay import replay

    reviewed = None
    if review:
        from bot.cli.inputs.reviews import Reviewer

        reviewed = Reviewer().replay
    excerpts = read_local(attach or [])
    run = DryRun(history or [], repo, config, embeddings, explain=explain)
    console, failed = Console(highlight=False), False
    for found in run.issues(paths, datetime.now(UTC)):
        if isinstance(found, InputError):
            complain(str(found))
            failed = True
            continue
        source, issue, context = found
        if issue.is_pull:
            complain(f"{source}: #{issue.number} is a pull request, and those are not triaged", "note")
            continue
        name = f"{context.repository.name or ''}#{issue.number}" if issue.number else source
        if is_skipped(issue, context.config):
            complain(f"{name}: the config skips this issue, so the App would act only on /triage", "note")
        if excerpts and not context.config.attachments:
            complain(f"{name}: the config says `attachments: false`, so --attach is not read", "note")
        allowed = may_review(context.config, private=run.is_private(context.repository.name))
        if reviewed and not allowed:
            complain(f"{name}: not reviewed: {_NOT_REVIEWED[context.config.review]}", "note")
        decide = reviewed if reviewed and allowed else replay
        verdict = decide(with_local(issue, excerpts), context)
        for warning in verdict.warnings:
            complain(f"{name}: {warning}", "warning")
        if as_json:
            print(json.dumps(verdict.to_json()), flush=True)
        else:
            show_verdict(console, name, verdict, searched=bool(context.history or context.related))
    raise typer.Exit(int(failed))
