"""The job that follows any event on an issue or pull request."""

from asyncio import to_thread

from bot.apply.triage import handle_issue
from bot.jobs.conduct import as_job, setup_for
from bot.jobs.follow_up import add_follow_ups
from bot.jobs.job import Job
from bot.jobs.runtime import Runtime


async def look_at_item(runtime: Runtime, job: Job) -> None:
    setup = await setup_for(runtime, job)
    if job.moved_from:
        await to_thread(runtime.ledger.move, job.moved_from, (job.repo, job.number))
    with as_job(runtime, job):
        item, _ = await handle_issue(setup, job.number, opened=job.opened, overruled=job.overruled)
    await add_follow_ups(runtime, job, setup, item)
