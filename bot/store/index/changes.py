"""What changed in a repository since a reader last looked, and the digests and vectors derived from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from bot.history.embeddings import DIMENSIONS
from bot.store.database import Database, upsert
from bot.store.tables import deleted_items, digests, items, repositories, vectors
from bot.store.tracker.repositories import UnknownRepository, changing
from bot.store.tracker.rows import of, read_items
from bot.tracker.records import Item


@dataclass(frozen=True, slots=True)
class Position:
    epoch: str
    revision: int


@dataclass(frozen=True, slots=True)
class Changes:
    position: Position
    """Where to ask from next time."""
    from_scratch: bool
    """`changed` is everything: drop what was loaded before."""
    changed: Sequence[int]
    deleted: Sequence[int]


class Feed:
    def __init__(self, database: Database) -> None:
        self._database = database

    def since(self, repo_id: int, position: Position | None) -> Changes:
        """The items changed or deleted after `position`. One may come twice, but none is missed."""
        head = sa.select(repositories.c.epoch, repositories.c.revision).where(repositories.c.id == repo_id)
        with self._database.read() as connection:
            # Read first: whatever commits during the reads below has a later revision.
            if (row := connection.execute(head).first()) is None:
                raise UnknownRepository(repo_id)
            now = Position(*row)
            if now == position:
                return Changes(now, False, (), ())

            def after(table: sa.Table, revision: int) -> Sequence[int]:
                newer = (table.c.repo_id == repo_id) & (table.c.revision > revision)
                return sorted(connection.scalars(sa.select(table.c.number).where(newer)).all())

            # A revision that went backwards is a database restored from a backup.
            if position is None or position.epoch != now.epoch or position.revision > now.revision:
                return Changes(now, True, after(items, 0), ())
            return Changes(
                now, False, after(items, position.revision), after(deleted_items, position.revision)
            )

    def entries(self, repo_id: int, numbers: Sequence[int]) -> list[tuple[Item, int]]:
        """Those of one batch of items that still exist, each with its revision."""
        with self._database.read() as connection:
            # Read first, so that an item changed meanwhile looks old and its digest is refused.
            revisions = _revisions(connection, repo_id, numbers)
            return [(item, revisions[item.number]) for item in read_items(connection, repo_id, revisions)]

    def items(self, repo_id: int, numbers: Sequence[int], outlined: bool = False) -> list[Item]:
        """Those of one batch of items that still exist, whole or as outlines."""
        with self._database.read() as connection:
            return read_items(connection, repo_id, numbers, outlined)

    def stored_digests(self, repo_id: int, numbers: Sequence[int]) -> dict[int, tuple[str, bytes]]:
        """By number, the version and the bytes of each digest that one batch of items has."""
        query = sa.select(digests.c.number, digests.c.version, digests.c.data)
        query = query.where(of(digests, repo_id, numbers))
        with self._database.read() as connection:
            return {number: (version, data) for number, version, data in connection.execute(query).all()}

    def undigested(self, repo_id: int, version: str) -> Sequence[int]:
        """The numbers of the items with no digest of this version."""
        done = sa.exists().where(
            digests.c.repo_id == repo_id, digests.c.number == items.c.number, digests.c.version == version
        )
        with self._database.read() as connection:
            return sorted(
                connection.scalars(sa.select(items.c.number).where(items.c.repo_id == repo_id, ~done))
            )

    def put_digests(self, repo_id: int, version: str, built: Mapping[int, tuple[int, bytes]]) -> None:
        """By number, the revision that was digested and the result. One that is out of date is dropped."""
        with changing(self._database, repo_id) as (connection, _):
            upsert(connection, digests, _current_rows(connection, repo_id, version, built))

    def stored_vectors(self, repo_id: int, numbers: Sequence[int], version: str) -> dict[int, bytes]:
        """By number, those that one batch of items has."""
        query = sa.select(vectors.c.number, vectors.c.data).where(of(vectors, repo_id, numbers))
        with self._database.read() as connection:
            return dict(connection.execute(query.where(_is_vector(version))).all())

    def unembedded(self, repo_id: int, version: str) -> Sequence[int]:
        """The numbers of the digested items with no vector of this version, the newest first."""
        done = sa.select(vectors.c.number).where(vectors.c.repo_id == repo_id, _is_vector(version))
        digested = sa.select(digests.c.number).where(digests.c.repo_id == repo_id)
        with self._database.read() as connection:
            return sorted(connection.scalars(digested.except_(done)), reverse=True)

    def put_vectors(self, repo_id: int, version: str, built: Mapping[int, tuple[int, bytes]]) -> None:
        """As `put_digests`, for items that have a digest."""
        with changing(self._database, repo_id) as (connection, _):
            digested = connection.scalars(sa.select(digests.c.number).where(of(digests, repo_id, built)))
            kept = {number: built[number] for number in digested}
            upsert(connection, vectors, _current_rows(connection, repo_id, version, kept))


def _is_vector(version: str) -> sa.ColumnElement[bool]:
    """Of this version, and whole."""
    return (vectors.c.version == version) & (sa.func.length(vectors.c.data) == DIMENSIONS)


def _current_rows(
    connection: sa.Connection, repo_id: int, version: str, built: Mapping[int, tuple[int, bytes]]
) -> list[dict[str, object]]:
    revisions = _revisions(connection, repo_id, list(built))
    return [
        {"repo_id": repo_id, "number": number, "version": version, "data": data}
        for number, (revision, data) in built.items()
        if revisions.get(number) == revision
    ]


def _revisions(connection: sa.Connection, repo_id: int, numbers: Sequence[int]) -> dict[int, int]:
    query = sa.select(items.c.number, items.c.revision).where(of(items, repo_id, numbers))
    return {row.number: row.revision for row in connection.execute(query)}
