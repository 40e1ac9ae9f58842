"""Trying again after what may pass, and naming the remedy for what will not."""

from collections.abc import Mapping

from bot.action.output import log
from bot.apply.watched_repo import NotYet
from bot.github.errors import Forbidden, GitHubError, NotFound, RateLimited, Unauthorized, Unavailable
from bot.github.retry import Retry

_TRIES: Mapping[type[Exception], int] = {NotYet: 8, Unavailable: 3, RateLimited: 2}
# A runner is paid for by the minute, so a longer wait is left to the next scheduled run.
_LONGEST_WAIT = 60

_PERMISSIONS = "`issues: write`, `contents: read` and `pull-requests: read`"


def run_retry(retry_seconds: float) -> Retry:
    return Retry(_TRIES, retry_seconds, _log_wait, _LONGEST_WAIT)


def _log_wait(error: Exception, seconds: float) -> None:
    if seconds > 0:
        log(f"Trying again in {seconds:.0f} s: {error}")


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
