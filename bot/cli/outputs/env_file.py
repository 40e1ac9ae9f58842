"""Reading a `.env` file, and adding to it."""

import io
from collections.abc import Mapping
from pathlib import Path

from dotenv import dotenv_values

from bot.cli.outputs.files import replacing
from bot.files import MIB, read_text


def _text_of(path: Path) -> str:
    return read_text(path, MIB) if path.is_file() else ""


def variables_in(path: Path) -> dict[str, str]:
    """Those that have a value, by their names in capitals."""
    values = dotenv_values(stream=io.StringIO(_text_of(path)), interpolate=False)
    return {name.upper(): value.strip() for name, value in values.items() if value and value.strip()}


def add_variables(path: Path, variables: Mapping[str, str]) -> None:
    """After the lines that are there. The file ends up readable by its owner alone."""
    lines = _text_of(path).removesuffix("\n").split("\n") if _text_of(path) else []
    lines += [f"{name}={_quoted(value)}" for name, value in variables.items()]
    with replacing(path, private=True) as file:
        file.write("".join(f"{line}\n" for line in lines).encode())


def _quoted(value: str) -> str:
    """On one line, and bare where it can be, since `docker run --env-file` keeps quotes."""
    if all(character.isalnum() or character in "_-.:/" for character in value):
        return value
    return '"' + value.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'
