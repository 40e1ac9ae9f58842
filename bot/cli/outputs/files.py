"""Writing a command's files, so that each is either whole or as it was."""

import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import BinaryIO

from bot.files import InputError, unreadable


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


@contextmanager
def replacing(path: Path, *, private: bool) -> Iterator[BinaryIO]:
    """A new file that takes the place of `path` when the block ends well. Raises InputError."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{secrets.token_hex(4)}.part")
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device has no old content to keep, and must stay what it is.
            with path.open("wb") as file:
                yield file
            return
        mode = 0o600 if private else target.stat().st_mode & 0o777 if target.exists() else 0o666
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            try:
                yield file
                file.flush()
                os.fsync(file.fileno())
                file.close()
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)
    except OSError as error:
        raise unreadable(path, error) from error
