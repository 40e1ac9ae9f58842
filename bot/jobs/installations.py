"""Which repositories the App is installed on. Events only prompt us to ask GitHub, as they may be stale."""

from asyncio import to_thread
from dataclasses import asdict
from datetime import UTC, datetime

from bot.github.errors import NotFound
from bot.github.repo import RemoteRepo
from bot.jobs.deletion import note_absence
from bot.jobs.job import Dropped, Job, Unconfirmed
from bot.jobs.presence import installation_of, listed_repositories
from bot.jobs.runtime import Runtime
from bot.store.service.absences import is_absent
from bot.store.tracker.repositories import RepoFacts, StoredRepo


async def review_installation(runtime: Runtime, job: Job) -> None:
    """Import the repositories that it has gained, and pause those that it seems to have lost.

    When catching up, or after a suspension, sync the others too.
    """
    repositories = runtime.store.repositories
    before = {repo.id: repo for repo in await to_thread(repositories.all, job.installation)}
    seen_at = datetime.now(UTC)
    listed = await listed_repositories(runtime, job)
    for facts in listed.values():
        if facts.id not in before or _differs(facts, before[facts.id]):
            await to_thread(repositories.put, facts, seen_at, job.installation)
    current = {repo.id for repo in before.values() if repo.imported_at and not repo.suspended}
    behind = [repo_id for repo_id in listed if job.kind == "catch_up" or repo_id not in current]
    await runtime.add([job.then("sync", repo_id) for repo_id in behind])
    for repo_id in before.keys() - listed.keys():
        if await installation_of(runtime, job, before[repo_id]) is None:
            await note_absence(runtime, job.then("forget", repo_id))


async def ensure_repository(runtime: Runtime, job: Job) -> StoredRepo:
    """The job's repository as stored. One that is new to us is added, and its import begun."""
    repositories = runtime.store.repositories
    stored = await to_thread(repositories.get, job.repo)
    is_its = stored and stored.installation_id == job.installation
    if stored and is_its and not (stored.suspended or await to_thread(is_absent, runtime.database, stored)):
        return stored
    seen_at = datetime.now(UTC)
    # Being able to read it proves nothing: any token can read a public repository.
    listed = await listed_repositories(runtime, job)
    if job.repo not in listed:
        if stored and stored.installation_id not in (None, job.installation):
            await runtime.add([job.model_copy(update={"installation": stored.installation_id})])
            raise Dropped("the repository has moved to another installation")
        raise Unconfirmed("the repository is not in this installation")
    # Before it is stored, or a crash between the two would leave it waiting for an import that never comes.
    if job.kind != "sync":
        await runtime.add([job.then("sync", job.repo)])
    await to_thread(repositories.put, listed[job.repo], seen_at, job.installation)
    stored = await to_thread(repositories.get, job.repo)
    if stored is None:
        raise Dropped("the repository was removed")
    return stored


async def locate(runtime: Runtime, job: Job, stored: StoredRepo) -> RemoteRepo:
    """Asked for each job, since after a rename the stored name may be another repository's."""
    try:
        remote = await RemoteRepo.find(runtime.github.installation(job.installation), stored.name, stored.id)
    except NotFound:
        await runtime.add([job.then("installation")])
        raise Unconfirmed("the repository is gone") from None
    if _differs(remote.facts, stored):
        await to_thread(runtime.store.repositories.put, remote.facts, remote.seen_at)
    return remote


def _differs(facts: RepoFacts, stored: StoredRepo) -> bool:
    return any(getattr(stored, name) != value for name, value in asdict(facts).items())
