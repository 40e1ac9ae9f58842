"""The jobs that write to issues, which bot/apply carries out: triage, commands and follow-ups."""

from asyncio import to_thread
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from bot.apply.commands import handle_command
from bot.apply.follow_ups import due_follow_ups, send_follow_up
from bot.apply.recovery import BEFORE_GITHUB, recover_ledger, recover_own_labels
from bot.apply.triage import handle_issue
from bot.apply.watched_repo import Missing, NotYet, WatchedRepo
from bot.github.repo import RemoteRepo
from bot.github.synced_repo import SyncedRepo
from bot.jobs.installations import ensure_repository, locate
from bot.jobs.job import Dropped, Job
from bot.jobs.metrics import BROKEN_CONFIGS, COMMANDS, TIME_TO_COMMENT
from bot.jobs.related import use_related
from bot.jobs.runtime import Runtime
from bot.store.tracker.repositories import StoredRepo
from bot.tracker.moments import now_with_margin
from bot.tracker.records import Item
from bot.triage.config import Config

_RELATED_PATIENCE_SECONDS = 30
# Of a hundred comments each. An issue with an older comment is recovered at its next event.
_RECOVERED_PAGES = 50


async def handle_event(runtime: Runtime, job: Job) -> None:
    """A command, or any other event on an issue or pull request."""
    repo = await _open_repo(runtime, job)
    if job.moved_from:
        await to_thread(repo.ledger.move_here, job.moved_from, job.number)
    with _unless_missing(runtime, job):
        if job.kind == "command":
            handled = await handle_command(repo, job)
            COMMANDS.labels(handled.outcome).inc()
        else:
            handled = await handle_issue(repo, job)
    await _add_follow_ups(runtime, job, repo, handled.issue)


async def find_follow_ups(runtime: Runtime, job: Job) -> None:
    """After a sync of the job's repository, which may be a related one."""
    if (stored := await to_thread(runtime.store.repositories.get, job.repo)) is None:
        return
    if not (stored.installation_id or job.installation):
        return  # No token reads it, so this waits for its next sync.
    # The sync has just confirmed its name.
    job = job.model_copy(update={"installation": stored.installation_id or job.installation})
    remote = RemoteRepo(runtime.github.installation(job.installation), stored, datetime.now(UTC))
    repo = _watched_repo(runtime, job, stored, remote, login="")
    if stored.installation_id is None:
        repo = replace(repo, watch_from=now_with_margin())  # Its own issues are not ours to tell.
    await _add_follow_ups(runtime, job, repo, None)


async def recover(runtime: Runtime, job: Job) -> None:
    """After a first import. Comments of ours that are older than the ledger tell what it has lost."""
    repo = await _open_repo(runtime, job)
    comments = await repo.github.comments_since(BEFORE_GITHUB, _RECOVERED_PAGES)
    await recover_ledger(repo, comments)
    await _add_follow_ups(runtime, job, repo, None)
    if any((each["user"] or {}).get("login") == repo.login for each in comments):
        await recover_own_labels(repo, BEFORE_GITHUB)


async def follow_up(runtime: Runtime, job: Job) -> None:
    repo = await _open_repo(runtime, job)
    with _unless_missing(runtime, job):
        await send_follow_up(repo, job.number)


async def _add_follow_ups(runtime: Runtime, job: Job, repo: WatchedRepo, changed: Item | None) -> None:
    due = await due_follow_ups(repo, changed)
    await runtime.add(
        [job.then("follow_up", repo_id, number, installation=owner) for owner, repo_id, number in due]
    )


async def _open_repo(runtime: Runtime, job: Job) -> WatchedRepo:
    stored = await ensure_repository(runtime, job)
    if stored.imported_at is None:
        raise NotYet("history is being imported", min(job.age / 4, 60))
    login = await runtime.login()
    return _watched_repo(runtime, job, stored, await locate(runtime, job, stored), login)


def _watched_repo(
    runtime: Runtime, job: Job, stored: StoredRepo, remote: RemoteRepo, login: str
) -> WatchedRepo:
    settings = runtime.settings

    async def find_related(config: Config) -> Sequence[RemoteRepo]:
        related, importing = await use_related(runtime, job, remote, config)
        if importing and job.age < _RELATED_PATIENCE_SECONDS:
            raise NotYet("a related repository is being imported", settings.dejabug_retry_seconds)
        return related

    return WatchedRepo(
        SyncedRepo(
            runtime.store, remote, partial(runtime.throttle.take_turn, job.installation), find_related
        ),
        runtime.ledger(job.repo),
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
def _unless_missing(runtime: Runtime, job: Job) -> Iterator[None]:
    """Drops the job if GitHub does not show its issue or command."""
    try:
        yield
    except Missing as missing:
        # A webhook can arrive before the API shows what it tells of.
        seconds = runtime.settings.dejabug_retry_seconds
        if (job.opened or job.kind == "command") and job.age < seconds:
            raise NotYet("GitHub does not show it yet", seconds) from None
        raise Dropped(str(missing)) from None
