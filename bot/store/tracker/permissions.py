"""Who has triage permission in a repository, as far as GitHub's API was asked.

It is kept by login, and fills in `can_triage` on all that the person wrote.
"""

from collections.abc import Collection, Mapping
from datetime import datetime

import sqlalchemy as sa

from bot.history.items import COMMAND_WORD
from bot.store.clock import is_after
from bot.store.database import Database, upsert
from bot.store.tables import comments, items, permissions
from bot.store.tracker.repositories import changing
from bot.store.tracker.rows import outdate
from bot.tracker.records import MAINTAINERS


class Permissions:
    def __init__(self, database: Database) -> None:
        self._database = database

    def put(self, repo_id: int, can_triage: Mapping[str, bool], seen_at: datetime) -> None:
        """`can_triage` is by login."""
        with changing(self._database, repo_id) as (connection, revision):
            put_permissions(connection, repo_id, revision, can_triage, seen_at)

    def asked_at(self, repo_id: int, logins: Collection[str]) -> dict[str, datetime]:
        """When each login's permission was last read, for those that have one stored."""
        with self._database.read() as connection:
            return {row.login: row.seen_at for row in connection.execute(_of(repo_id, logins))}


def put_permissions(
    connection: sa.Connection, repo_id: int, revision: int, can_triage: Mapping[str, bool], seen_at: datetime
) -> None:
    stored = {row.login: row for row in connection.execute(_of(repo_id, list(can_triage)))}
    for login, can in can_triage.items():
        old = stored.get(login)
        if old and is_after(old.seen_at, seen_at):
            continue
        row = {"repo_id": repo_id, "login": login, "can_triage": can, "seen_at": seen_at}
        upsert(connection, permissions, [row])
        if old is None or old.can_triage != can:
            outdate(connection, repo_id, _affected(connection, repo_id, login, can, old is None), revision)


def _affected(connection: sa.Connection, repo_id: int, login: str, can: bool, is_first: bool) -> set[int]:
    """The threads that must be loaded again. A known maintainer's thousands of plain comments need not be."""
    numbers: set[int] = set()
    for table in (items, comments):
        query = sa.select(table.c.number).where(table.c.repo_id == repo_id, table.c.author == login)
        if is_first:
            is_news = table.c.association.in_(MAINTAINERS) != can
            query = query.where(is_news | table.c.body.icontains(COMMAND_WORD))
        numbers.update(connection.scalars(query))
    return numbers


def _of(repo_id: int, logins: Collection[str]) -> sa.Executable:
    return permissions.select().where(permissions.c.repo_id == repo_id, permissions.c.login.in_(logins))
