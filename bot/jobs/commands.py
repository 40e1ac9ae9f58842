"""The job that carries out a slash command."""

from bot.apply.commands import handle_command
from bot.jobs.conduct import as_job, setup_for
from bot.jobs.follow_up import add_follow_ups
from bot.jobs.job import Job
from bot.jobs.metrics import COMMANDS
from bot.jobs.runtime import Runtime
from bot.store.conduct.record import prune_commands

__all__ = ["prune_commands", "run_command"]


async def run_command(runtime: Runtime, job: Job) -> None:
    setup = await setup_for(runtime, job)
    with as_job(runtime, job):
        result = await handle_command(setup, job.number, job.comment, edited=job.edited)
    COMMANDS.labels(result.outcome).inc()
    await add_follow_ups(runtime, job, setup, result.issue)
