"""Asking GitHub whether an installation or a repository is still there. One that is back is resumed."""

from asyncio import to_thread
from datetime import UTC, datetime
from typing import Any

from bot.github.errors import Moved, NotFound, Suspended, Uninstalled
from bot.github.repo import RemoteRepo, installed_repos
from bot.jobs.job import Job
from bot.jobs.runtime import Runtime
from bot.store.service.absences import Absences
from bot.store.service.installations import Installation
from bot.store.tracker.repositories import RepoFacts, StoredRepo


async def fetch_installation(runtime: Runtime, installation_id: int) -> Installation | None:
    await runtime.login()  # With a wrong GH_APP_ID this fails, where the call below would look uninstalled.
    try:
        data = await runtime.github.app.get("/app/installations/{id}", id=installation_id)
    except NotFound:
        return None
    account = data.get("account") or {}
    return Installation(installation_id, account.get("login", ""), bool(data.get("suspended_at")))


async def listed_repositories(runtime: Runtime, job: Job) -> dict[int, RepoFacts]:
    """Those of the job's installation, by id. Raises Suspended or Uninstalled.

    A list that changes between two pages skips an entry, so ask `installation_of` about one that is missing.
    """
    seen_at = datetime.now(UTC)
    installation = await fetch_installation(runtime, job.installation)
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


async def installation_of(runtime: Runtime, job: Job, stored: StoredRepo) -> int | None:
    """The installation that has this repository now. If it is not the job's, it is sent to take it over."""
    try:
        owner: int = (await _installation_by_name(runtime, stored.name))["id"]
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


async def _installation_by_name(runtime: Runtime, name: str) -> Any:
    try:
        return await runtime.github.app.get("/repos/{+name}/installation", name=name)
    except Moved as renamed:
        return await runtime.github.app.get(renamed.location)


async def _resume(runtime: Runtime, absences: Absences, catch_ups: dict[int, Job]) -> None:
    if back := await to_thread(absences.among, catch_ups):
        await runtime.add([catch_ups[key] for key in back])
        await to_thread(absences.end, back)
