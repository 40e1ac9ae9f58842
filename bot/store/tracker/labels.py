"""The labels that a repository has."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import datetime

import sqlalchemy as sa

from bot.store.database import Database, upsert
from bot.store.tables import item_labels, labels, repositories
from bot.store.tracker.repositories import changing, is_latest
from bot.store.tracker.rows import announce


@dataclass(frozen=True, slots=True)
class Label:
    id: int
    name: str
    archived: bool = False


class Labels:
    def __init__(self, database: Database) -> None:
        self._database = database

    def put(self, repo_id: int, listed: Sequence[Label], seen_at: datetime) -> None:
        """The whole list. Items follow a renamed or deleted label here, as no sync will list them."""
        names = {label.id: label.name for label in listed}
        mine = labels.c.repo_id == repo_id
        with changing(self._database, repo_id) as (connection, revision):
            if not is_latest(connection, repo_id, repositories.c.labels_seen_at, seen_at):
                return
            stored = connection.execute(labels.delete().where(mine).returning(labels.c.id, labels.c.name))
            renamed = {old.name: names.get(old.id) for old in stored if names.get(old.id) != old.name}
            upsert(connection, labels, [{"repo_id": repo_id, **asdict(label)} for label in listed])
            stale = (item_labels.c.repo_id == repo_id) & item_labels.c.name.in_(renamed)
            moved = connection.execute(item_labels.delete().where(stale).returning(item_labels)).all()
            kept = [row._asdict() | {"name": renamed[row.name]} for row in moved if renamed[row.name]]
            upsert(connection, item_labels, kept)
            announce(connection, repo_id, {row.number for row in moved}, revision)

    def get(self, repo_id: int) -> frozenset[str] | None:
        """The names that can be added to an issue, or None before they were first listed."""
        listed_at = sa.select(repositories.c.labels_seen_at).where(repositories.c.id == repo_id)
        usable = sa.select(labels.c.name).where(labels.c.repo_id == repo_id, ~labels.c.archived)
        with self._database.read() as connection:
            return frozenset(connection.scalars(usable)) if connection.scalar(listed_at) else None
