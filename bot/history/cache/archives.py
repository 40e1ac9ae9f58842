"""An archive as a History. It is read once, and again only when it or the reader has changed."""

import hashlib
import json
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import numpy as np

from bot.history.cache.files import read_arrays, write_arrays
from bot.history.cache.packing import PackedHistory, pack
from bot.history.corpus import SNAPSHOT_FORMAT
from bot.history.digest import digest_version
from bot.history.embeddings import ADAPTER, Embedder, sha256_of
from bot.history.history import Each, History, one_by_one
from bot.tracker.archive import MAX_ARCHIVE, Archive, read_archive
from bot.tracker.records import Comment, Item

# Raise it with any change to packing.py, or to the items that an archive's lines give.
_FORMAT = 1

log = logging.getLogger(__name__)


class CachedArchive:
    repo: str | None
    """`owner/name`, where its lines carry URLs."""
    web_url: str
    size: int
    """How many items it holds."""

    def __init__(self, path: Path, warn: Callable[[str], object] = log.warning) -> None:
        """Raises InputError."""
        self._path, self._warn, self._stamp = path, warn, _stamp_of(path)
        self._arrays = read_arrays(str(path.resolve()), self._stamp) if self._stamp else None
        if self._arrays:
            self.repo, self.web_url, self.size, self._read_as = json.loads(self._arrays["about"].item())
        else:
            self.repo, self.web_url, self.size = self._whole.repo, self._whole.web_url, len(self._whole.items)

    @cached_property
    def _whole(self) -> Archive:
        return read_archive(self._path)

    def history(self, repo: str | None, embedder: Embedder | None, each: Each = one_by_one) -> History:
        """As the tracker of `repo`. Items are embedded when a search or `History.embed` asks for them."""
        if not self._arrays or self._read_as != repo:
            whole = self._whole
            about = np.array(json.dumps([whole.repo, whole.web_url, len(whole.items), repo]))
            self._arrays, self._read_as = pack(whole.items, repo, each) | {"about": about}, repo
            if self._stamp:
                del self._whole, whole
                try:
                    write_arrays(str(self._path.resolve()), self._stamp, self._arrays)
                except OSError as error:
                    self._warn(f"Nothing is cached ({error}). Set DEJABUG_CACHE_DIR to a folder with room.")
        return PackedHistory(self._arrays, repo, self.web_url, embedder)


def _stamp_of(path: Path) -> str | None:
    """None for a pipe, which can be read only once, and for what `read_archive` is to refuse."""
    with suppress(OSError):
        if path.is_file() and path.stat().st_size <= MAX_ARCHIVE:
            formats = _FORMAT, SNAPSHOT_FORMAT, Item.__match_args__, Comment.__match_args__
            # The text to embed changes only with the adapter.
            parts = sha256_of(path), digest_version(), sha256_of(ADAPTER), formats
            return hashlib.sha256(repr(parts).encode()).hexdigest()
    return None
