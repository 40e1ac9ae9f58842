"""Which repositories the App is installed on. Events only prompt us to ask GitHub, as they may be stale.

An installation or a repository that GitHub shows again after an absence is resumed.
"""

from asyncio import to_thread
from dataclasses import asdict
from datetime import UTC, datetime

from bot.github.errors import NotFound, Suspended, Uninstalled
from bot.github.repo import RemoteRepo, installed_repos
from bot.jobs.deletion import forget, note_absence
from bot.jobs.job import Dropped, Job, Unconfirmed
from bot.jobs.runtime import Runtime
from bot.store.service.absences import Absences, is_absent
from bot.store.service.installations import Installation
from bot.store.tracker.repositories import RepoFacts, StoredRepo


async def review_installation(runtime: Runtime, job: Job) -> None:
    """Import the repositories that it has gained, and pause those that it seems to have lost.

    When catching up, or after a suspension, sync the others too.
    """
    repositories = runtime.store.repositories
    before = {repo.id: repo for repo in await to_thread(repositories.all, job.installation)}
    seen_at = datetime.now(UTC)
    listed = await _listed_repositories(runtime, job)
    for facts in listed.values():
        if facts.id not in before or _differs(facts, before[facts.id]):
            await to_thread(repositories.put, facts, seen_at, job.installation)
    current = {repo.id for repo in before.values() if repo.imported_at and not repo.suspended}
    behind = [repo_id for repo_id in listed if job.kind == "catch_up" or repo_id not in current]
    await runtime.add([job.then("sync", repo_id) for repo_id in behind])
    for repo_id in before.keys() - listed.keys():
        if await _installation_of(runtime, job, before[repo_id]) is None:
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
    listed = await _listed_repositories(runtime, job)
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


async def forget_if_confirmed(runtime: Runtime, job: Job) -> None:
    """After a signed event, which may be stale or may have come before the API shows the change."""
    if not job.number and await _is_still_there(runtime, job):
        raise Unconfirmed("GitHub still shows it")
    await forget(runtime, job)


async def _is_still_there(runtime: Runtime, job: Job) -> bool:
    if not job.repo:
        return await _fetch_installation(runtime, job.installation) is not None
    stored = await to_thread(runtime.store.repositories.get, job.repo)
    if stored and await _installation_of(runtime, job, stored):
        return True
    return job.repo in await _listed_repositories(runtime, job)


async def _fetch_installation(runtime: Runtime, installation_id: int) -> Installation | None:
    await runtime.login()  # With a wrong GH_APP_ID this fails, where the call below would look uninstalled.
    try:
        data = await runtime.github.app.get("/app/installations/{id}", id=installation_id)
    except NotFound:
        return None
    account = data.get("account") or {}
    return Installation(installation_id, account.get("login", ""), bool(data.get("suspended_at")))


async def _listed_repositories(runtime: Runtime, job: Job) -> dict[int, RepoFacts]:
    """Those of the job's installation, by id. Raises Suspended or Uninstalled.

    A list that changes between two pages skips an entry, so ask `_installation_of` about one that is missing.
    """
    seen_at = datetime.now(UTC)
    installation = await _fetch_installation(runtime, job.installation)
    if not installation or not await to_thread(runtime.store.installations.put, installation, seen_at):
        raise Uninstalled("the App was uninstalled", 404)
    await _resume(runtime, runtime.absent_installations, {installation.id: job.then("catch_up")})
    if installation.suspended:
        raise Suspended("the installation is suspended", 403)
    listed = {
        facts.id: facts for facts in await installed_repos(runtime.github.installation(installation.id))
    }
    await _resume(runtime, runtime.absent_repositories, {key: job.then("sync", key) for key in listed})
    return listed


async def _installation_of(runtime: Runtime, job: Job, stored: StoredRepo) -> int | None:
    """The installation that has this repository now. If it is not the job's, it is sent to take it over."""
    try:
        owner: int = (await runtime.github.installation_on(stored.name))["id"]
    except NotFound:
        return None
    try:
        # Another repository may have taken the name.
        await RemoteRepo.find(runtime.github.installation(owner), stored.name, stored.id)
    except NotFound:
        return None
    except (Suspended, Uninstalled):
        pass  # It cannot be checked, and in doubt it is kept.
    if owner != job.installation:
        await runtime.add([job.then("installation", installation=owner)])
    return owner


async def _resume(runtime: Runtime, absences: Absences, catch_ups: dict[int, Job]) -> None:
    if back := await to_thread(absences.among, catch_ups):
        await runtime.add([catch_ups[key] for key in back])
        await to_thread(absences.end, back)
