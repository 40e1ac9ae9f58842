"""Vectors by a hash of their text and of the model, so that they outlast an archive and a reader."""

import hashlib
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, suppress
from zlib import crc32

import numpy as np

from bot.cache_folder import cache_folder
from bot.history.embeddings import Embedder
from bot.history.history import Each
from bot.history.term_arrays import Array

MOST_VECTORS = 1_000_000

_TABLE = "CREATE TABLE IF NOT EXISTS vectors (key BLOB UNIQUE, vector BLOB, checksum INTEGER)"
_READ_AT_ONCE = 500
# An interruption loses no more than this many.
_WRITTEN_AT_ONCE = 100
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class CachedEmbedder:
    def __init__(self, model: Embedder) -> None:
        self._model, self.version = model, model.version

    def embed(self, text: str) -> Array:
        """It stores nothing, since the text may be someone's query."""
        key = self._key(text)
        known = _read([key])
        return known[key] if known else self._model.embed(text)

    def embed_all(self, texts: Sequence[str], each: Each) -> list[Array]:
        """Those that are new are stored as they come."""
        keys = list(map(self._key, texts))
        known, new = _read(keys), {}
        lacking = {key: text for key, text in zip(keys, texts, strict=True) if key not in known}
        made = each(self._model.embed, list(lacking.values()), "Embedding")
        try:
            for key, vector in zip(lacking, made, strict=True):
                known[key] = new[key] = vector
                if len(new) == _WRITTEN_AT_ONCE:
                    _write(new)
                    new = {}
        finally:
            _write(new)
        return [known[key] for key in keys]

    def _key(self, text: str) -> bytes:
        return hashlib.sha256(f"{self.version}\n{text}".encode(errors="replace")).digest()[:16]


def _read(keys: Sequence[bytes]) -> dict[bytes, Array]:
    def rows() -> Iterator[tuple[bytes, bytes, int]]:
        for start in range(0, len(keys), _READ_AT_ONCE):
            some = keys[start : start + _READ_AT_ONCE]
            yield from _execute((f"SELECT * FROM vectors WHERE key IN ({','.join('?' * len(some))})", some))

    return {
        key: np.frombuffer(data, np.int8)
        for key, data, checksum in rows()
        if isinstance(data, bytes) and crc32(key + data) == checksum
    }


def _write(vectors: Mapping[bytes, Array]) -> None:
    """The oldest make room."""
    if vectors:
        rows = ((key, each.tobytes(), crc32(key + each.tobytes())) for key, each in vectors.items())
        _execute(
            *(("REPLACE INTO vectors VALUES (?, ?, ?)", row) for row in rows),
            ("DELETE FROM vectors WHERE rowid <= (SELECT max(rowid) FROM vectors) - ?", [MOST_VECTORS]),
        )


def _execute(*statements: tuple[str, Sequence[object]]) -> list[tuple[bytes, bytes, int]]:
    """The rows, or none if the cache fails. Each call connects anew, so it is safe in threads and forks."""
    with suppress(OSError):
        path = cache_folder("vectors") / "vectors.sqlite"
        try:
            with closing(sqlite3.connect(path)) as database, database:
                database.execute(_TABLE)
                return [row for statement in statements for row in database.execute(*statement)]
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGED:
                path.unlink()
    return []
