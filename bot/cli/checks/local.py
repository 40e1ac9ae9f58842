"""Checks of what the operator runs: this machine's files, the database, jobs and the language model."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from bot.cli.checks import Finding
from bot.cli.inputs.databases import database_errors
from bot.files import InputError
from bot.github.client import GitHub
from bot.jobs.ownership import check_owner
from bot.jobs.queue import SCHEMA, JobQueue, StoredJob
from bot.review.client import configured_model
from bot.review.prompt import Candidate, ReviewError, write_prompt
from bot.settings.review import ReviewSettings
from bot.settings.sources import ENV_FILE
from bot.store.database import Database
from bot.store.service.absences import is_absent
from bot.store.service.health import check_pages, postgres_setup, try_database
from bot.store.tracker.repositories import Repositories

_ISSUE = {
    "title": "Export stops on an empty table",
    "error": "IndexError: no first row to take the header from",
    "text": "Exporting a table that has no rows to CSV crashes.",
}
_REPEAT = _ISSUE | {"title": "CSV export crashes when there are no rows"}
_UNRELATED = ("Add a dark theme", "Translate the manual", "Sign in with a passkey", "Sort tags by colour")
_PADDING = "Several of our users have asked for this, and it would make daily work more pleasant. " * 100


def check_env_file() -> Iterator[Finding]:
    if os.name == "posix" and ENV_FILE.is_file() and ENV_FILE.stat().st_mode & 0o077:
        yield Finding("warn", "settings", f"other users can open {ENV_FILE}", f"Run `chmod 600 {ENV_FILE}`.")


def check_database(url: str) -> Finding:
    try:
        database = Database(url)
    except InputError as error:
        return Finding("fail", "database", str(error), "Correct DATABASE_URL, or unset it to use SQLite.")
    try:
        with database_errors(url):
            return _check_sqlite(database, url) if database.is_sqlite else _check_postgres(database)
    except InputError as error:
        advice = "Mend that, restore a backup, or point DATABASE_URL at another database."
        return Finding("fail", "database", str(error), advice)
    finally:
        database.engine.dispose()


def _check_sqlite(database: Database, url: str) -> Finding:
    path = Path(str(database.url.database)).resolve()
    if not os.access(path.parent, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        advice = f"Create {path.parent} and let this user write there, or change DATABASE_URL."
        return Finding("fail", "database", f"{path} cannot be written", advice)
    if not path.exists():
        return Finding("ok", "database", f"SQLite, {path}, made at first start")
    check_pages(database)
    with closing(JobQueue(url)) as queue, database_errors(queue.url):
        if queue.exists():
            check_pages(queue.database)
    return Finding("ok", "database", f"SQLite, {path}, {_tables(database)}")


def _check_postgres(database: Database) -> Finding:
    may_create, encoding = postgres_setup(database, SCHEMA)
    if not may_create:
        advice = "Make this user the database's owner: ALTER DATABASE name OWNER TO user."
        return Finding("fail", "database", "this user may not create tables and schemas", advice)
    if encoding != "UTF8":
        advice = "Create it again with `createdb --encoding UTF8 --template template0`."
        return Finding(
            "fail", "database", f"its encoding is {encoding}, which cannot hold every issue", advice
        )
    return Finding("ok", "database", f"PostgreSQL, {database.url.database}, {_tables(database)}")


def _tables(database: Database) -> str:
    try_database(database, keep=False)
    return "up to date" if database.is_migrated() else "migrated at next start"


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
    advice = "See `dejabug jobs list --failed`, mend the cause, and run `dejabug jobs retry --all`."
    return Finding("warn", "jobs", f"{len(failed):,} failed, the latest with {failed[-1].error}", advice)


def _check_history(database: Database, name: str) -> Finding:
    stored = Repositories(database).named(name)
    if stored is None:
        advice = "Install the App on it and start `dejabug serve`, which imports it."
        return Finding("warn", "history", f"the service has not imported {name}", advice)
    if is_absent(database, stored):
        advice = "Once GitHub shows it again, restart the service or wait for its next catch-up."
        return Finding("warn", "history", "paused, as GitHub stopped showing it. Three days erase it", advice)
    if stored.sync_error:
        effect = "history is falling behind" if stored.imported_at else "new issues wait for the import"
        advice = "The service keeps trying. Once the cause is gone, a restart makes it try at once."
        return Finding("fail", "history", f"{effect}, as syncing fails: {stored.sync_error}", advice)
    if stored.synced_at is None:
        return Finding(
            "warn", "history", "new issues wait until the import ends", "Keep the service running."
        )
    return Finding("ok", "history", f"synced at {stored.synced_at:%Y-%m-%d %H:%M} UTC")


async def check_review(settings: ReviewSettings) -> Finding | None:
    """None if no endpoint is set. It sends an invented issue, and no repository's text."""
    if (model := configured_model(settings)) is None:
        return None
    summaries = [_REPEAT, *({"title": title, "text": _PADDING} for title in _UNRELATED)]
    candidates = tuple(Candidate(f"#{k}", {"issue": f"#{k}"}, each) for k, each in enumerate(summaries, 1))
    started = time.monotonic()
    try:
        grades = await model.grade(write_prompt(_ISSUE, candidates, model.tokens))
    except ReviewError as error:
        advice = "Until it answers, issues get the ordinary verdict. Unset DEJABUG_REVIEW_URL to turn it off."
        return Finding("fail", "review", str(error), advice)
    # The issue and its repeat come first, which is the part that Ollama drops from a long request.
    if [key for key, grade in grades.items() if grade] != ["#1"]:
        advice = "Use a stronger model. If the server cuts long requests, lower DEJABUG_REVIEW_TOKENS."
        return Finding("warn", "review", f"{model.name} answers, but graded an easy example wrongly", advice)
    return Finding("ok", "review", f"{model.name} graded an example in {time.monotonic() - started:.1f} s")
