"""Trying again after what may pass, and naming the remedy for what will not."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.action.output import log
from bot.apply.watched_repo import NotYet
from bot.github.errors import Forbidden, GitHubError, NotFound, RateLimited, Unauthorized, Unavailable

Result = TypeVar("Result")

_TRIES = 8
_OUTAGE_TRIES = 3
# A runner is paid for by the minute, so a longer wait is left to the next scheduled run.
_LONGEST_WAIT = 60

_PERMISSIONS = "`issues: write`, `contents: read` and `pull-requests: read`"


async def persist(attempt: Callable[[], Awaitable[Result]], retry_seconds: float) -> Result:
    """`attempt` must be safe to repeat, as every call into bot/apply is."""
    outages = limits = 0
    for _ in range(_TRIES - 1):
        try:
            return await attempt()
        except NotYet as wait:
            reason, seconds = str(wait), wait.seconds
        except RateLimited as limit:
            limits += 1
            if limit.seconds > _LONGEST_WAIT or limits > 1:
                raise
            reason, seconds = str(limit), limit.seconds
        except Unavailable as outage:
            outages += 1
            if outages == _OUTAGE_TRIES:
                raise
            reason, seconds = str(outage), retry_seconds
        if seconds > 0:
            log(f"Trying again in {seconds:.0f} s: {reason}")
            await asyncio.sleep(seconds)
    return await attempt()


def with_remedy(error: GitHubError | NotYet) -> str:
    later = "or leave it to the next scheduled run, which makes up for this one"
    match error:
        case RateLimited():
            remedy = (
                "All of a repository's workflows share one quota. "
                f"Re-run this job after {error.resume_at:%H:%M} UTC, when it resets, {later}."
            )
        case Forbidden():
            remedy = f"Give the workflow these under `permissions:`: {_PERMISSIONS}."
        case Unauthorized():
            remedy = "GitHub does not accept GITHUB_TOKEN: leave the action's `token` input at its default."
        case NotFound():
            remedy = f"Check GITHUB_REPOSITORY, and that the workflow has the permissions {_PERMISSIONS}."
        case _:
            remedy = f"Re-run this job, {later}."
    return f"{str(error).rstrip('.')}. {remedy}"
