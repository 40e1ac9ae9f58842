"""Checks of this machine's files and of the database."""

import os
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from bot.cli.checks.finding import Finding
from bot.cli.support.remote import database_errors
from bot.files import InputError
from bot.jobs.queue import SCHEMA, JobQueue
from bot.settings.service import ENV_FILE
from bot.store.database import Database
from bot.store.service.health import check_pages, postgres_setup, try_database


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
        mend = "Mend that, restore a backup, or point DATABASE_URL at another database."
        return Finding("fail", "database", str(error), mend)
    finally:
        database.engine.dispose()


def _check_sqlite(database: Database, url: str) -> Finding:
    path = Path(str(database.url.database)).resolve()
    if not os.access(path.parent, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        mend = f"Create {path.parent} and let this user write there, or change DATABASE_URL."
        return Finding("fail", "database", f"{path} cannot be written", mend)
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
        mend = "Make this user the database's owner: ALTER DATABASE name OWNER TO user."
        return Finding("fail", "database", "this user may not create tables and schemas", mend)
    if encoding != "UTF8":
        mend = "Create it again with `createdb --encoding UTF8 --template template0`."
        return Finding("fail", "database", f"its encoding is {encoding}, which cannot hold every issue", mend)
    return Finding("ok", "database", f"PostgreSQL, {database.url.database}, {_tables(database)}")


def _tables(database: Database) -> str:
    try_database(database, keep=False)
    return "up to date" if database.is_migrated() else "migrated at next start"
