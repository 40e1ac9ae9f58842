"""Since when GitHub has not shown a stored installation or repository."""

from collections.abc import Collection
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from bot.store.database import Database, upsert
from bot.store.tables import absent_installations, absent_repositories, installations, repositories
from bot.store.tracker.repositories import StoredRepo


class Absences:
    """Of installations or of repositories. Every call blocks."""

    def __init__(self, database: Database, absent: sa.Table, stored: sa.Table) -> None:
        self._database, self._absent, self._stored = database, absent, stored

    @classmethod
    def of_installations(cls, database: Database) -> "Absences":
        return cls(database, absent_installations, installations)

    @classmethod
    def of_repositories(cls, database: Database) -> "Absences":
        return cls(database, absent_repositories, repositories)

    def note(self, key: int) -> timedelta:
        """It is absent now. Gives how long it has been, which is no time for one that is not stored."""
        now, stored = datetime.now(UTC), sa.select(self._stored.c.id).filter_by(id=key)
        with self._database.write() as connection:
            since: datetime | None = connection.scalar(sa.select(self._absent.c.since).filter_by(id=key))
            if since:
                return now - since
            if connection.scalar(stored.with_for_update(read=True)):
                upsert(connection, self._absent, [{"id": key, "since": now}])
        return timedelta()

    def among(self, keys: Collection[int]) -> set[int]:
        with self._database.read() as connection:
            return set(connection.scalars(sa.select(self._absent.c.id))).intersection(keys)

    def end(self, keys: Collection[int]) -> None:
        with self._database.write() as connection:
            connection.execute(self._absent.delete().where(self._absent.c.id.in_(keys)))


def is_absent(database: Database, stored: StoredRepo) -> bool:
    """Whether it or its installation is."""
    itself = sa.exists().where(absent_repositories.c.id == stored.id)
    its_installation = sa.exists().where(absent_installations.c.id == stored.installation_id)
    with database.read() as connection:
        return bool(connection.scalar(sa.select(itself | its_installation)))
