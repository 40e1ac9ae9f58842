"""Adding to a `.env` file."""

from collections.abc import Mapping
from pathlib import Path

from bot.cli.outputs.files import replacing
from bot.files import MIB, read_text


def add_variables(path: Path, variables: Mapping[str, str]) -> None:
    """After the lines that are there. The file ends up readable by its owner alone."""
    text = read_text(path, MIB) if path.is_file() else ""
    lines = text.removesuffix("\n").split("\n") if text else []
    lines += [f"{name}={_quoted(value)}" for name, value in variables.items()]
    with replacing(path, private=True) as file:
        file.write("".join(f"{line}\n" for line in lines).encode())


def _quoted(value: str) -> str:
    """On one line, and bare where it can be, since `docker run --env-file` keeps quotes."""
    if all(character.isalnum() or character in "_-.:/" for character in value):
        return value
    return '"' + value.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'
