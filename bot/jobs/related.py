"""The public repositories that a config names in `related`, whether or not the App is installed on them."""

from asyncio import to_thread

import structlog

from bot.github.repo import RemoteRepo
from bot.jobs.job import Job
from bot.jobs.runtime import Runtime
from bot.store import Store
from bot.store.service.related import end_use, note_use
from bot.triage.config import Config

log = structlog.get_logger(__name__)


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
    """The installation's use of one that is not public ends."""
    if remote := await RemoteRepo.find_public(runtime.github.installation(job.installation), name):
        return remote
    log.warning("related repository is not public", related=name)
    await to_thread(end_use, runtime.store, job.installation, name)
    return None


def _note_use(store: Store, installation_id: int, remote: RemoteRepo) -> bool:
    """True the first time."""
    is_stored = store.repositories.put(remote.facts, remote.seen_at)
    return is_stored and note_use(store.database, installation_id, remote.id, remote.seen_at)
