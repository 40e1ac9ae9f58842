"""The folder that a workflow restores and saves. It is only a cache: what cannot be read is thrown away."""

import shutil
from pathlib import Path

import sqlalchemy as sa

from bot.files import InputError, unreadable
from bot.store import Store

_DATABASE = "dejabug.sqlite"


def has_cache(folder: Path) -> bool:
    return any(folder.glob(f"{_DATABASE}*"))


def open_cache(folder: Path) -> Store:
    if folder.is_file():
        raise InputError(folder, "--state should name a folder, and this is a file")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unreadable(folder, error) from error
    return Store(sa.URL.create("sqlite", database=str(folder.resolve() / _DATABASE)).render_as_string())


def discard_cache(folder: Path) -> None:
    """Other files in the folder are not ours, and stay."""
    try:
        for path in [folder / f"{_DATABASE}{suffix}" for suffix in ("", "-wal", "-shm", "-journal")]:
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)
    except OSError as error:
        raise unreadable(folder, error) from error
