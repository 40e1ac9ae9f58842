"""Named moments of one repository or of the App, such as how far a list has been read. Every call blocks."""

from datetime import datetime

import sqlalchemy as sa

from bot.store.clock import has_passed
from bot.store.database import Database, upsert
from bot.store.tables import bookmarks


class Bookmarks:
    def __init__(self, database: Database, repo_id: int | None = None) -> None:
        self._database, self._prefix = database, "" if repo_id is None else f"{repo_id} "

    def get(self, name: str) -> datetime | None:
        query = sa.select(bookmarks.c.at).filter_by(name=self._prefix + name)
        with self._database.read() as connection:
            at: datetime | None = connection.scalar(query.where(has_passed(bookmarks.c.at)))
        return at

    def names(self, start: str) -> list[str]:
        """What follows `start` in each name that begins with it."""
        start = self._prefix + start
        query = sa.select(bookmarks.c.name).where(bookmarks.c.name.startswith(start, autoescape=True))
        with self._database.read() as connection:
            return [name.removeprefix(start) for name in connection.scalars(query)]

    def put(self, name: str, at: datetime) -> None:
        with self._database.write() as connection:
            upsert(connection, bookmarks, [{"name": self._prefix + name, "at": at}])


def clear_bookmarks(connection: sa.Connection, repo_id: int) -> None:
    """They have no foreign key, so they do not go with their repository by themselves."""
    connection.execute(bookmarks.delete().where(bookmarks.c.name.startswith(f"{repo_id} ")))
