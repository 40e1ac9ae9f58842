"""Which repositories the App is installed on. Events only prompt us to ask GitHub, as they may be stale."""

from asyncio import to_thread
from dataclasses import asdict
from datetime import UTC, datetime

from bot.github.errors import NotFound, Suspended, Uninstalled
from bot.github.repo import RemoteRepo, installed_repos
from bot.jobs.deletion import forget
from bot.jobs.job import Dropped, Job
from bot.jobs.runtime import Runtime
from bot.store.installations import Installation
from bot.store.repositories import RepoFacts, StoredRepo


async def review_installation(runtime: Runtime, job: Job) -> None:
    """Import the repositories that it has gained, and forget those that it has lost.

    When catching up, or after a suspension, sync the others too.
    """
    repositories = runtime.store.repositories
    before = {repo.id: repo for repo in await to_thread(repositories.all, job.installation)}
    seen_at = datetime.now(UTC)
    listed = await _repositories(runtime, job.installation)
    for facts in listed:
        if facts.id not in before or _differs(facts, before[facts.id]):
            await to_thread(repositories.put, facts, seen_at, job.installation)
    current = {repo.id for repo in before.values() if repo.imported_at and not repo.suspended}
    behind = [facts for facts in listed if job.kind == "catch_up" or facts.id not in current]
    await runtime.add([job.then("sync", facts.id) for facts in behind])
    for repo_id in before.keys() - {facts.id for facts in listed}:
        await forget(runtime, job.then("forget", repo_id))


async def meet(runtime: Runtime, job: Job) -> StoredRepo:
    """The job's repository as stored. One that we meet for the first time is added, and its import begun."""
    repositories = runtime.store.repositories
    stored = await to_thread(repositories.get, job.repo)
    if stored and stored.installation_id == job.installation and not stored.suspended:
        return stored
    seen_at = datetime.now(UTC)
    # Being able to read it proves nothing: any token can read a public repository.
    listed = {facts.id: facts for facts in await _repositories(runtime, job.installation)}
    if job.repo not in listed:
        if stored and stored.installation_id not in (None, job.installation):
            await runtime.add([job.model_copy(update={"installation": stored.installation_id})])
        raise Dropped("the repository is not in this installation")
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
        raise Dropped("the repository is gone") from None
    if _differs(remote.facts, stored):
        await to_thread(runtime.store.repositories.put, remote.facts, remote.seen_at)
    return remote


async def _repositories(runtime: Runtime, installation_id: int) -> list[RepoFacts]:
    """Raises Suspended or Uninstalled."""
    await runtime.login()  # With a wrong GH_APP_ID this fails, where the call below would look uninstalled.
    seen_at = datetime.now(UTC)
    try:
        data = await runtime.github.app.get("/app/installations/{id}", id=installation_id)
    except NotFound:
        raise Uninstalled("the App was uninstalled", 404) from None
    account = data.get("account") or {}
    installation = Installation(installation_id, account.get("login", ""), bool(data.get("suspended_at")))
    if not await to_thread(runtime.store.installations.put, installation, seen_at):
        raise Uninstalled("the App was uninstalled", 404)
    if installation.suspended:
        raise Suspended("the installation is suspended", 403)
    return await installed_repos(runtime.github.installation(installation_id))


def _differs(facts: RepoFacts, stored: StoredRepo) -> bool:
    return any(getattr(stored, name) != value for name, value in asdict(facts).items())
