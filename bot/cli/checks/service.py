"""Checks of what the service has stored: the database's owner, failed jobs, and a repository's history."""

from collections.abc import Sequence
from contextlib import closing

from bot.cli.checks.finding import Finding
from bot.cli.support.remote import database_errors
from bot.files import InputError
from bot.github.client import GitHub
from bot.jobs.ownership import check_owner
from bot.jobs.queue import JobQueue, StoredJob
from bot.store.database import Database
from bot.store.service.absences import is_absent
from bot.store.tracker.repositories import Repositories


async def check_service(url: str, github: GitHub, app_id: int, repo: str | None) -> list[Finding]:
    """Nothing where the service has never run."""
    database = Database(url)
    try:
        with database_errors(url), closing(JobQueue(url)) as queue:
            if not queue.exists():
                return []
            await check_owner(database, github, app_id)
            failed = queue.unfinished(failed_only=True)
            findings = [_check_jobs(failed)]
            if repo and database.is_migrated():
                findings.append(_check_history(database, repo))
            return findings
    except InputError as error:
        return [Finding("fail", "database", str(error), "`dejabug serve` cannot use it until then.")]
    finally:
        database.engine.dispose()


def _check_jobs(failed: Sequence[StoredJob]) -> Finding:
    if not failed:
        return Finding("ok", "jobs", "none has failed")
    mend = "See `dejabug jobs list --failed`, mend the cause, and run `dejabug jobs retry --all`."
    return Finding("warn", "jobs", f"{len(failed):,} failed, the latest with {failed[-1].error}", mend)


def _check_history(database: Database, name: str) -> Finding:
    stored = Repositories(database).named(name)
    if stored is None:
        mend = "Install the App on it and start `dejabug serve`, which imports it."
        return Finding("warn", "history", f"the service has not imported {name}", mend)
    if is_absent(database, stored):
        mend = "Once GitHub shows it again, restart the service or wait for its next catch-up."
        return Finding("warn", "history", "paused, as GitHub stopped showing it. Three days erase it", mend)
    if stored.sync_error:
        effect = "history is falling behind" if stored.imported_at else "new issues wait for the import"
        mend = "The service keeps trying. Once the cause is gone, a restart makes it try at once."
        return Finding("fail", "history", f"{effect}, as syncing fails: {stored.sync_error}", mend)
    if stored.synced_at is None:
        return Finding(
            "warn", "history", "new issues wait until the import ends", "Keep the service running."
        )
    return Finding("ok", "history", f"synced at {stored.synced_at:%Y-%m-%d %H:%M} UTC")
