"""`dejabug doctor`: check an installation, and say how to fix it."""

from typing import Annotated

import typer

from bot.cli.options import check_repo
from bot.cli.outputs.terminal import printable

_COLOURS = {"ok": "green", "warn": "yellow", "fail": "red", "skip": None}


def doctor(
    repo: Annotated[
        str | None,
        typer.Argument(metavar="[OWNER/REPO]", callback=check_repo, help="Check this repository too."),
    ] = None,
) -> None:
    """Check the key, secret, permissions, events, database and a repository's config."""
    import asyncio

    from bot.cli.checks.run import run_checks

    async def report() -> bool:
        failed = False
        async for finding in run_checks(repo):
            failed |= finding.level == "fail"
            level = typer.style(f"{finding.level:<4}", _COLOURS[finding.level])
            lines = printable(finding.found).splitlines() + (
                [f"-> {printable(finding.advice)}"] if finding.advice else []
            )
            typer.echo(f"{level}  {finding.subject:<13} " + f"\n{'':<20}".join(lines))
        return failed

    if asyncio.run(report()):
        raise typer.Exit(1)
