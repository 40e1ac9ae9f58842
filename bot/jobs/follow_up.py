"""The jobs that tell open issues of a fix or an answer that came later."""

from asyncio import to_thread
from dataclasses import replace
from datetime import UTC, datetime

from bot.apply.follow_ups import due_follow_ups, send_follow_up
from bot.apply.interfaces import Setup
from bot.apply.live_issue import soon
from bot.github.repo import RemoteRepo
from bot.jobs.conduct import as_job, make_setup, setup_for
from bot.jobs.job import Job
from bot.jobs.runtime import Runtime
from bot.tracker.records import Item


async def add_follow_ups(runtime: Runtime, job: Job, setup: Setup, changed: Item | None) -> None:
    due = await due_follow_ups(setup, changed)
    await runtime.add(
        [job.then("follow_up", repo, number, installation=owner) for owner, repo, number in due]
    )


async def find_follow_ups(runtime: Runtime, job: Job, target: int | None = None) -> None:
    """After a sync of the job's repository, which may be a related one, or after a change to `target`."""
    if (stored := await to_thread(runtime.store.repositories.get, job.repo)) is None:
        return
    changed = await to_thread(runtime.store.threads.get, job.repo, target) if target else None
    # The sync has just confirmed its name.
    job = job.model_copy(update={"installation": stored.installation_id or job.installation})
    remote = RemoteRepo(runtime.github.installation(job.installation), stored, datetime.now(UTC))
    setup = make_setup(runtime, job, stored, remote, login="")
    if stored.installation_id is None:
        setup = replace(setup, watch_from=soon())  # Its own issues are not ours to tell.
    await add_follow_ups(runtime, job, setup, changed)


async def follow_up(runtime: Runtime, job: Job) -> None:
    setup = await setup_for(runtime, job)
    with as_job(runtime, job):
        await send_follow_up(setup, job.number)
