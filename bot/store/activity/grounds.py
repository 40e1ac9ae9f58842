"""Which of our comments rest on which threads. The stamps say so too, so a row too many costs only a look."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Annotated, NamedTuple

import sqlalchemy as sa
from pydantic import Field

from bot.store.activity.tables import grounds, of_issue
from bot.store.database import Database, upsert
from bot.store.tables import comments, repositories

_Id = Annotated[int, Field(ge=0, lt=2**63)]


class Ground(NamedTuple):
    """Something that a comment of ours says of an item. Stamps hold it, so it may never change."""

    source_repo_id: _Id
    source_number: _Id
    comment_id: _Id = 0
    """The comment there that we quote or link."""
    claim: Annotated[str, Field(pattern=r"^[a-z0-9 ]{0,30}$")] = ""
    """For a comment, its digest. Otherwise `closed`, `fix`, `fixed by N`, or nothing but that it exists."""


class IssueKey(NamedTuple):
    installation: int
    """0 may stand for the asker's own."""
    repo_id: int
    number: int


_GROUND = [grounds.c[name] for name in Ground._fields]


class Grounds:
    """One repository's. Every call blocks."""

    def __init__(self, database: Database, repo_id: int) -> None:
        self._database, self._repo_id = database, repo_id

    def add(self, number: int, added: Iterable[Ground]) -> None:
        if rows := [{"repo_id": self._repo_id, "number": number} | each._asdict() for each in set(added)]:
            with self._database.write() as connection:
                upsert(connection, grounds, rows)

    def drop(self, number: int, dropped: Iterable[Ground]) -> None:
        these = of_issue(grounds, self._repo_id, number) & sa.tuple_(*_GROUND).in_(list(dropped))
        with self._database.write() as connection:
            connection.execute(grounds.delete().where(these))

    def of(self, number: int) -> set[Ground]:
        query = sa.select(*_GROUND).where(of_issue(grounds, self._repo_id, number))
        with self._database.read() as connection:
            return {Ground(*row) for row in connection.execute(query)}

    def resting_on(self, repo_id: int, number: int | None) -> Sequence[tuple[IssueKey, Ground]]:
        """The issues, of any repository, with a ground in that item, or in any item of that repository."""
        query = (
            sa.select(repositories.c.installation_id, grounds.c.repo_id, grounds.c.number, *_GROUND)
            .join_from(grounds, repositories)
            .where(grounds.c.source_repo_id == repo_id)
            .where(sa.true() if number is None else grounds.c.source_number == number)
        )
        with self._database.read() as connection:
            rows = connection.execute(query).all()
        return [(IssueKey(row[0] or 0, row[1], row[2]), Ground(*row[3:])) for row in rows]

    def unchecked(self, repo_id: int, since: datetime, most: int) -> Sequence[tuple[int, int]]:
        """The items and ids of quoted comments not seen since then, the longest unseen first."""
        quoted = sa.select(grounds.c.comment_id).where(grounds.c.source_repo_id == repo_id)
        query = (
            sa.select(comments.c.number, comments.c.id)
            .where(comments.c.repo_id == repo_id, comments.c.id.in_(quoted), comments.c.seen_at < since)
            .order_by(comments.c.seen_at)
            .limit(most)
        )
        with self._database.read() as connection:
            return [(row.number, row.id) for row in connection.execute(query)]
