"""The `dejabug` command."""

import gc
import io
import os
import sys
from typing import Annotated

import typer

from bot.cli import jobs, signatures
from bot.cli.action import action
from bot.cli.backlog import backlog
from bot.cli.backtest import backtest
from bot.cli.doctor import doctor
from bot.cli.dry_run import dry_run
from bot.cli.export import export
from bot.cli.init import init
from bot.cli.mcp import mcp
from bot.cli.outputs.terminal import complain
from bot.cli.schema import schema
from bot.cli.search import search
from bot.cli.serve import serve
from bot.cli.setup import setup
from bot.cli.stats import stats
from bot.cli.sync import sync
from bot.files import InputError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

# In the order that a maintainer meets them.
for command in (
    search,
    mcp,
    dry_run,
    sync,
    export,
    backlog,
    backtest,
    init,
    action,
    schema,
    setup,
    doctor,
    serve,
    stats,
):
    app.command()(command)
app.add_typer(signatures.app, name="signatures")
app.add_typer(jobs.app, name="jobs")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"dejabug {version('dejabug')}")
        raise typer.Exit


@app.callback()
def _options(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Read the log in a new issue, and find the earlier issue and its fix."""


def main() -> None:
    # Our matrices are small, and NumPy's idle threads would spin on the cores that other workers need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Starting makes a million objects that all stay, and by default they are searched for garbage often.
    gc.set_threshold(50_000)
    # Issue text holds characters that a Windows console or a C locale cannot print.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        app(prog_name="dejabug")
    except InputError as error:
        complain(str(error))
        raise SystemExit(1) from error
    except MemoryError:
        complain("out of memory: give dejabug more, or give it a smaller input")
        raise SystemExit(1) from None
