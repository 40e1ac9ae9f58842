"""Which installations search which `related` repositories. Every call blocks."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from bot.store import Store
from bot.store.database import Database, upsert
from bot.store.tables import installations, related_uses, repositories

_KEPT_UNUSED = timedelta(days=90)


def note_use(database: Database, installation_id: int, repo_id: int, at: datetime) -> bool:
    """True the first time."""
    key = {"repo_id": repo_id, "installation_id": installation_id}
    with database.write() as connection:
        earlier = connection.execute(sa.select(related_uses).filter_by(**key)).first()
        upsert(connection, related_uses, [key | {"used_at": at}])
    return earlier is None


def kept_for(database: Database, installation_id: int) -> Sequence[int]:
    """The repositories that this installation searches and that get no events of their own."""
    query = (
        sa.select(related_uses.c.repo_id)
        .join(repositories)
        .where(related_uses.c.installation_id == installation_id, repositories.c.installation_id.is_(None))
    )
    with database.read() as connection:
        return connection.scalars(query).all()


def end_use(store: Store, installation_id: int, name: str) -> None:
    """Other installations' uses go on."""
    if stored := store.repositories.named(name):
        its = (related_uses.c.repo_id == stored.id) & (related_uses.c.installation_id == installation_id)
        _end_uses(store, its)


def prune_related(store: Store) -> None:
    idle = related_uses.c.used_at < datetime.now(UTC) - _KEPT_UNUSED
    _end_uses(store, idle | related_uses.c.installation_id.not_in(sa.select(installations.c.id)))


def _end_uses(store: Store, ended: sa.ColumnElement[bool]) -> None:
    """With the repositories that were stored for those uses alone."""
    with store.database.write() as connection:
        used = set(connection.scalars(related_uses.delete().where(ended).returning(related_uses.c.repo_id)))
        connection.execute(
            repositories.delete().where(
                repositories.c.id.in_(used),
                repositories.c.installation_id.is_(None),
                repositories.c.id.not_in(sa.select(related_uses.c.repo_id)),
            )
        )
