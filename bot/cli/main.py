"""The `dejabug` command."""

import importlib
import pkgutil

import typer

import bot.cli
from bot.cli.terminal import complain
from bot.files import InputError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def _options() -> None:
    """Read the log in a new issue, and find the earlier issue and its fix."""


for _module in pkgutil.iter_modules(bot.cli.__path__):
    if _module.name != "main":
        _command = importlib.import_module(f"bot.cli.{_module.name}")
        if hasattr(_command, "register"):
            _command.register(app)


def main() -> None:
    try:
        app(prog_name="dejabug")
    except InputError as error:
        complain(str(error))
        raise SystemExit(1) from error
