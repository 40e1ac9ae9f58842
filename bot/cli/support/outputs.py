"""The files that a long command writes."""

import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import BinaryIO

from bot.cli.support.atomic_write import replacing
from bot.files import InputError


def check_outputs(outputs: list[Path | None], inputs: list[Path | None]) -> None:
    """Before the slow work, and before a slip can overwrite the archive."""
    taken = {path.resolve() for path in inputs if path}
    for path in filter(None, outputs):
        if path.resolve() in taken:
            raise InputError(path, "this command already reads or writes that file: choose another")
        if path.is_dir() or not path.parent.is_dir():
            raise InputError(path, "is a folder" if path.is_dir() else "its folder does not exist")
        taken.add(path.resolve())


def opened(path: Path | None) -> AbstractContextManager[BinaryIO | None]:
    if path is None or str(path) == "-":
        return nullcontext(sys.stdout.buffer if path else None)
    return replacing(path, private=False)
