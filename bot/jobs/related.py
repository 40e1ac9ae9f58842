"""The public repositories that a config names in `related`, whether or not the App is installed on them."""

from asyncio import to_thread
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa
import structlog

from bot.github.errors import Forbidden, NotFound
from bot.github.repo import RemoteRepo
from bot.jobs.job import Job
from bot.jobs.runtime import Runtime
from bot.store import Store
from bot.store.database import Database, upsert
from bot.store.service_tables import related_uses
from bot.store.tables import installations, repositories
from bot.triage.config import Config

log = structlog.get_logger(__name__)

_KEPT_UNUSED = timedelta(days=90)


async def use_related(
    runtime: Runtime, job: Job, home: RemoteRepo, config: Config
) -> tuple[list[RemoteRepo], bool]:
    """Those that are public now and imported, and whether others are still being imported."""
    ready: dict[int, RemoteRepo] = {}
    importing = False
    for name in config.related:
        remote = await find_public(runtime, job, name)
        if remote is None or remote.id == home.id:
            continue
        is_new = await to_thread(_note_use, runtime.store, job.installation, remote)
        stored = await to_thread(runtime.store.repositories.get, remote.id)
        if stored and is_new and stored.installation_id is None:
            await runtime.add([job.then("sync_related", remote.id)])
        if stored and stored.imported_at:
            ready[remote.id] = remote
        else:
            importing = True
    return list(ready.values()), importing


async def find_public(runtime: Runtime, job: Job, name: str) -> RemoteRepo | None:
    """Always asked of GitHub: what we stored may since have been made private."""
    try:
        remote = await RemoteRepo.find(runtime.github.installation(job.installation), name)
    except (NotFound, Forbidden):
        remote = None
    if remote and not remote.facts.private:
        return remote
    log.warning("related repository is not public", related=name)
    await to_thread(_drop_uses, runtime.store, name)
    return None


def kept_for(database: Database, installation_id: int) -> Sequence[int]:
    """The repositories that this installation searches and that get no events of their own."""
    query = (
        sa.select(related_uses.c.repo_id)
        .join(repositories)
        .where(related_uses.c.installation_id == installation_id, repositories.c.installation_id.is_(None))
    )
    with database.read() as connection:
        return connection.scalars(query).all()


def prune_related(store: Store) -> None:
    idle = related_uses.c.used_at < datetime.now(UTC) - _KEPT_UNUSED
    _end_uses(store, idle | related_uses.c.installation_id.not_in(sa.select(installations.c.id)))


def _note_use(store: Store, installation_id: int, remote: RemoteRepo) -> bool:
    """True the first time."""
    if not store.repositories.put(remote.facts, remote.seen_at):
        return False
    key = {"repo_id": remote.id, "installation_id": installation_id}
    with store.database.write() as connection:
        earlier = connection.execute(sa.select(related_uses).filter_by(**key)).first()
        upsert(connection, related_uses, [key | {"used_at": remote.seen_at}])
    return earlier is None


def _drop_uses(store: Store, name: str) -> None:
    if stored := store.repositories.named(name):
        _end_uses(store, related_uses.c.repo_id == stored.id)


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
