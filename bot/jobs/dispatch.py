"""Which function does each kind of job, and what GitHub's refusals mean for any of them."""

from asyncio import to_thread
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

import sqlalchemy as sa

from bot.github.errors import RateLimited, Suspended, Uninstalled
from bot.jobs import commands, deletion, follow_up, installations, maintenance, sync, triage
from bot.jobs.job import Dropped, Job, Kind, Later
from bot.jobs.runtime import Runtime
from bot.store.repositories import UnknownRepository

_HANDLERS: Mapping[Kind, Callable[[Runtime, Job], Awaitable[None]]] = {
    "issue": triage.look_at_item,
    "command": commands.run_command,
    "follow_up": follow_up.follow_up,
    "sync": sync.sync,
    "sync_related": sync.sync_related,
    "digest": sync.digest,
    "catch_up": sync.catch_up,
    "installation": installations.review_installation,
    "forget": deletion.forget,
    "feedback": maintenance.count_reactions,
    "redeliver": maintenance.redeliver,
    "prune": maintenance.prune,
}


async def run_job(runtime: Runtime, job: Job) -> None:
    await runtime.rush.give_way()
    if job.installation and job.kind not in ("forget", "digest"):
        await to_thread(runtime.pace.check, job)
    try:
        await _HANDLERS[job.kind](runtime, job)
    except RateLimited as limit:
        # Without a status it is our own reserve, which holds back imports and nothing else.
        if limit.status_code and job.installation:
            with suppress(sa.exc.IntegrityError):  # The installation is not stored yet.
                await runtime.pace.pause(job.installation, limit.seconds)
        raise Later(str(limit), limit.seconds) from None
    except Suspended:
        # Noting the suspension is what makes its end sync the repositories and find the issues we missed.
        if job.repo:
            await runtime.add([job.then("installation")])
        raise Dropped("the installation is suspended") from None
    except Uninstalled:
        await deletion.forget(runtime, job.then("forget"))
    except UnknownRepository as error:
        # Otherwise it was a related repository, and the next try does without it.
        if error.args[0] != job.repo:
            raise
        raise Dropped("the repository was removed") from None
