"""Which function does each kind of job, and what GitHub's refusals mean for any of them."""

from asyncio import to_thread
from collections.abc import Awaitable, Callable, Mapping
from contextlib import nullcontext, suppress

import sqlalchemy as sa

from bot.apply.events import Urgency
from bot.apply.watched_repo import NotYet
from bot.github.errors import RateLimited, Suspended, Uninstalled
from bot.jobs import deletion, installations, issues, maintenance, sync
from bot.jobs.job import Dropped, Job, Kind, Unconfirmed
from bot.jobs.runtime import Runtime
from bot.store.service.health import is_damage
from bot.store.tracker.repositories import UnknownRepository

_HANDLERS: Mapping[Kind, Callable[[Runtime, Job], Awaitable[None]]] = {
    "issue": issues.handle_event,
    "command": issues.handle_event,
    "follow_up": issues.follow_up,
    "recover": issues.recover,
    "sync": sync.sync,
    "sync_related": sync.sync_related,
    "digest": sync.digest,
    "embed": sync.embed,
    "catch_up": sync.catch_up,
    "installation": installations.review_installation,
    "forget": installations.forget_if_confirmed,
    "feedback": maintenance.prune,  # Release 0.1 may have left some waiting.
    "redeliver": maintenance.redeliver,
    "prune": maintenance.prune,
}


async def run_job(runtime: Runtime, job: Job) -> None:
    await runtime.backpressure.give_way()
    if job.installation and job.kind not in ("forget", "digest", "embed"):
        await to_thread(runtime.throttle.check, job)
    try:
        await _handle(runtime, job)
    except RateLimited as limit:
        # Without a status it is our own reserve, which holds back only the jobs that keep it.
        if limit.status_code and job.installation:
            with suppress(sa.exc.IntegrityError):  # The installation is not stored yet.
                await runtime.throttle.pause(job.installation, limit.seconds)
        raise NotYet(str(limit), limit.seconds) from None
    except Suspended:
        # Noting the suspension is what makes its end sync the repositories and find the issues we missed.
        if job.repo:
            await runtime.add([job.then("installation")])
        raise Dropped("the installation is suspended") from None
    except Uninstalled:
        await deletion.note_absence(runtime, job.then("forget"))
        raise Unconfirmed("GitHub does not show the installation") from None
    except UnknownRepository as error:
        # Otherwise it was a related repository, and the next try does without it.
        if error.args[0] != job.repo:
            raise
        raise Dropped("the repository was removed") from None
    except sa.exc.DBAPIError as error:
        runtime.found_damage |= is_damage(error)
        raise


async def _handle(runtime: Runtime, job: Job) -> None:
    if job.urgency is not Urgency.HIGH:
        await sync.spare_quota(runtime, job)
    is_urgent = job.queue == "issues" and job.urgency is Urgency.HIGH
    with runtime.ranking.histories.ahead_of_preparing() if is_urgent else nullcontext():
        await _HANDLERS[job.kind](runtime, job)
