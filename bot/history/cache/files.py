"""Files of named arrays, one for each source: written whole, checked when read, and bounded in all."""

import hashlib
import os
import tempfile
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import numpy as np

from bot.cache_folder import cache_folder
from bot.files import MIB
from bot.history.term_arrays import Array
from bot.report.secrets import MASKING_VERSION

BUDGET = 2048 * MIB
UNUSED_SECONDS = 30 * 86_400


def read_arrays(source: str, stamp: str) -> dict[str, Array] | None:
    """None unless they were written with this stamp, and are whole."""
    # A zip holds a checksum of each array, but a damaged one raises errors that share no narrower class.
    with suppress(Exception):
        path = _path_of(source)
        _prune(path)
        with path.open("rb") as file, np.load(file) as stored:
            if stored["stamp"] == stamp and stored["count"] == len(stored.files):
                with suppress(OSError):
                    os.utime(path)
                return dict(stored)
    return None


def write_arrays(source: str, stamp: str, arrays: Mapping[str, Array]) -> None:
    """A reader sees the old file or the new one, never a part. Raises OSError."""
    path = _path_of(source)
    handle, draft = tempfile.mkstemp(prefix=path.name, dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            np.savez(file, allow_pickle=False, stamp=stamp, count=len(arrays) + 2, **arrays)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
    _prune(path)


def _path_of(source: str) -> Path:
    name = hashlib.sha256(os.fsencode(source)).hexdigest()[:32]
    return cache_folder("histories") / f"{MASKING_VERSION:03}-{name}.npz"


def _prune(wanted: Path) -> None:
    """What was used longest ago goes first. What an earlier masking wrote may hold a secret."""
    files = []
    for path in wanted.parent.iterdir():
        with suppress(OSError):
            files.append((path.stat(), path))
    total = 0
    for stat, path in sorted(files, key=lambda each: -each[0].st_mtime):
        total += stat.st_size
        is_spare = total > BUDGET or time.time() - stat.st_mtime > UNUSED_SECONDS
        if path != wanted and (is_spare or path.name < f"{MASKING_VERSION:03}"):
            with suppress(OSError):
                path.unlink()
