"""Setting the conduct (bot/apply) up for one job."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from bot.apply.interfaces import Missing, NotYet, Setup
from bot.github.repo import RemoteRepo
from bot.github.synced_repo import SyncedRepo
from bot.jobs.installations import ensure_repository, locate
from bot.jobs.job import Dropped, Job, Later
from bot.jobs.metrics import BROKEN_CONFIGS, TIME_TO_COMMENT
from bot.jobs.related import use_related
from bot.jobs.runtime import Runtime
from bot.store.conduct.record import StoredRecord
from bot.store.tracker.repositories import StoredRepo
from bot.triage.config import Config

_RELATED_PATIENCE_SECONDS = 30


async def setup_for(runtime: Runtime, job: Job) -> Setup:
    stored = await ensure_repository(runtime, job)
    if stored.imported_at is None:
        raise Later("history is being imported", min(job.age / 4, 60))
    login = await runtime.login()
    return make_setup(runtime, job, stored, await locate(runtime, job, stored), login)


def make_setup(runtime: Runtime, job: Job, stored: StoredRepo, remote: RemoteRepo, login: str) -> Setup:
    settings = runtime.settings

    async def find_related(config: Config) -> Sequence[RemoteRepo]:
        related, importing = await use_related(runtime, job, remote, config)
        if importing and job.age < _RELATED_PATIENCE_SECONDS:
            raise Later("a related repository is being imported", settings.dejabug_retry_seconds)
        return related

    return Setup(
        SyncedRepo(runtime.store, remote, partial(runtime.pace.take_turn, job.installation), find_related),
        StoredRecord(runtime.database, job.repo),
        runtime.ranking.run,
        login,
        stored.added_at,
        read_attachments=runtime.read_attachments,
        review=runtime.review,
        retry_seconds=settings.dejabug_retry_seconds,
        timeout_seconds=settings.dejabug_timeout_seconds,
        commands_per_hour=settings.dejabug_commands_per_hour,
        on_post=lambda: TIME_TO_COMMENT.observe(job.age),
        on_broken_config=BROKEN_CONFIGS.inc,
    )


@contextmanager
def as_job(runtime: Runtime, job: Job) -> Iterator[None]:
    """Turns the conduct's exceptions into the queue's."""
    try:
        yield
    except NotYet as wait:
        raise Later(str(wait), wait.seconds) from None
    except Missing as missing:
        if job.opened or job.kind == "command":
            wait_for_github(runtime, job)
        raise Dropped(str(missing)) from None


def wait_for_github(runtime: Runtime, job: Job) -> None:
    """Raises Later at first, because a webhook can arrive before the API shows what it tells of."""
    if job.age < (seconds := runtime.settings.dejabug_retry_seconds):
        raise Later("GitHub does not show it yet", seconds)
