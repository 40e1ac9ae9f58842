"""Checks of this machine's files and of the database."""

import os
from collections.abc import Iterator
from pathlib import Path

from bot.cli.checks.finding import Finding
from bot.cli.support.remote import database_errors
from bot.files import InputError
from bot.settings.service import ENV_FILE
from bot.store.database import Database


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
            return _check_sqlite(database) if database.is_sqlite else _check_postgres(database)
    except InputError as error:
        return Finding(
            "fail", "database", str(error), "Mend that, or point DATABASE_URL at another database."
        )
    finally:
        database.engine.dispose()


def _check_sqlite(database: Database) -> Finding:
    path = Path(str(database.url.database)).resolve()
    if not os.access(path.parent, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        mend = f"Create {path.parent} and let this user write there, or change DATABASE_URL."
        return Finding("fail", "database", f"{path} cannot be written", mend)
    return Finding(
        "ok", "database", f"SQLite, {path}, {_tables(database) if path.exists() else 'made at first start'}"
    )


def _check_postgres(database: Database) -> Finding:
    with database.read() as connection:
        # DBOS keeps its jobs in a schema of its own, which it makes at first start.
        may_create, encoding = connection.exec_driver_sql(
            "SELECT has_schema_privilege(current_schema(), 'CREATE') AND (to_regnamespace('dbos') IS NOT NULL"
            " OR has_database_privilege(current_database(), 'CREATE')), current_setting('server_encoding')"
        ).one()
    if not may_create:
        mend = "Make this user the database's owner: ALTER DATABASE name OWNER TO user."
        return Finding("fail", "database", "this user may not create tables and schemas", mend)
    if encoding != "UTF8":
        mend = "Create it again with `createdb --encoding UTF8 --template template0`."
        return Finding("fail", "database", f"its encoding is {encoding}, which cannot hold every issue", mend)
    return Finding("ok", "database", f"PostgreSQL, {database.url.database}, {_tables(database)}")


def _tables(database: Database) -> str:
    return "up to date" if database.is_migrated() else "migrated at next start"
