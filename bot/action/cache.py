"""The folder that a workflow restores and saves. It is only a cache: what cannot be read is thrown away."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

from bot.files import InputError, unreadable
from bot.store import Store
from bot.store.service.health import check_values

_DATABASE = "dejabug.sqlite"
_DISK_TROUBLE = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_BUSY)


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


def is_damaged(folder: Path) -> bool:
    """Whether it is the cache that this release cannot read, as against a full disk or a bug of ours."""
    try:
        with closing(open_cache(folder)) as store:
            check_values(store.database)
    except sa.exc.DBAPIError as error:
        # The low byte of an extended code is its kind.
        return getattr(error.orig, "sqlite_errorcode", 0) & 0xFF not in _DISK_TROUBLE
    except (InputError, TypeError, ValueError):
        return True
    return False
