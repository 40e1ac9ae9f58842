"""The stored index of a large repository: arrays of numbers, cut into rows. Losing it costs time."""

import uuid
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import count
from zlib import crc32

import numpy as np
import sqlalchemy as sa

from bot.files import MIB
from bot.history.term_arrays import Array
from bot.store.database import Database
from bot.store.tables import items, snapshot_parts, snapshots
from bot.store.tracker.repositories import changing
from bot.store.tracker.rows import touch

# Each is written in a transaction of its own, so that no other writer waits long.
_PART = 4 * MIB
# Changed items are loaded on top of it, so it is made again only after this many, or after a day of any.
_MOST_CHANGES = 500
_OLDEST = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Snapshot:
    version: str
    """Of the digests that it was built from."""
    arrays: dict[str, Array]
    changed: frozenset[int]
    """The items that have changed since."""


class Snapshots:
    def __init__(self, database: Database) -> None:
        self._database = database

    def exists(self, repo_id: int) -> bool:
        with self._database.read() as connection:
            return connection.execute(_finished(repo_id)).first() is not None

    def is_due(self, repo_id: int, version: str) -> bool:
        """Whether there is none of this version, or one that is too far behind."""
        with self._database.read() as connection:
            head = connection.execute(snapshots.select().where(snapshots.c.repo_id == repo_id)).first()
            if head is None or head.version != version:
                return True
            changes = len(_changed(connection, repo_id, head.revision))
        return changes >= _MOST_CHANGES or (changes > 0 and datetime.now(UTC) - head.begun_at > _OLDEST)

    def begin(self, repo_id: int) -> str:
        """Call it before the history is read, so that a deletion from then on cancels what `put` stores."""
        key = uuid.uuid4().hex
        with changing(self._database, repo_id) as (connection, _):
            drop_snapshot(connection, repo_id)
            connection.execute(
                snapshots.insert(), {"repo_id": repo_id, "id": key, "begun_at": datetime.now(UTC)}
            )
        return key

    def put(self, key: str, version: str, revision: int, arrays: Iterable[tuple[str, Array]]) -> None:
        """Nothing is stored if it was cancelled, or another replica has begun one since."""
        layout, positions = [], count()
        with suppress(sa.exc.IntegrityError):
            for name, array in arrays:
                array = np.ascontiguousarray(array)
                layout.append((name, array.dtype.str, array.shape, crc32(array.data)))
                for part in _parts(array):
                    with self._database.write() as connection:
                        row = {"snapshot_id": key, "position": next(positions), "data": part.tobytes()}
                        connection.execute(snapshot_parts.insert(), row)
            with self._database.write() as connection:
                this = snapshots.update().where(snapshots.c.id == key)
                connection.execute(this.values(version=version, revision=revision, layout=layout))

    def get(self, repo_id: int) -> Snapshot | None:
        """None if there is none, or it is unfinished or damaged."""
        with self._database.read() as connection:
            if (head := connection.execute(_finished(repo_id)).first()) is None:
                return None
            query = sa.select(snapshot_parts.c.data).where(
                snapshot_parts.c.snapshot_id == head.id, snapshot_parts.c.position == sa.bindparam("at")
            )
            arrays, positions = {}, count()
            for name, dtype, shape, checksum in head.layout:
                array = arrays[name] = np.zeros(shape, dtype)
                for part in _parts(array):
                    data = connection.scalar(query, {"at": next(positions)}) or b""
                    if len(data) == len(part):
                        part[:] = np.frombuffer(data, np.uint8)
                if crc32(array.data) != checksum:
                    return None
            return Snapshot(head.version, arrays, _changed(connection, repo_id, head.revision))


def drop_snapshot(connection: sa.Connection, repo_id: int) -> None:
    """For whatever erases text, since the index holds hashes of its words."""
    connection.execute(snapshots.delete().where(snapshots.c.repo_id == repo_id))


def erased(connection: sa.Connection, repo_id: int, numbers: Collection[int], revision: int) -> None:
    """As `touch`, for items that have lost text of which no trace may stay."""
    if numbers:
        touch(connection, repo_id, numbers, revision)
        drop_snapshot(connection, repo_id)


def _finished(repo_id: int) -> sa.Executable:
    return snapshots.select().where(snapshots.c.repo_id == repo_id, snapshots.c.version.is_not(None))


def _parts(array: Array) -> Iterator[Array]:
    data = array.reshape(-1).view(np.uint8)
    return (data[start : start + _PART] for start in range(0, len(data), _PART))


def _changed(connection: sa.Connection, repo_id: int, revision: int) -> frozenset[int]:
    newer = sa.select(items.c.number).where(items.c.repo_id == repo_id, items.c.revision > revision)
    return frozenset(connection.scalars(newer))
