"""Whether a database can be read and written. Every call blocks."""

import shutil
import sqlite3
from datetime import UTC, datetime
from pathlib import Path

import sqlalchemy as sa

from bot.files import MIB, InputError
from bot.store.database import Database, upsert
from bot.store.tables import bookmarks

# SQLite reuses its log, so a small write can succeed on a disk with no room for the next import.
_LEAST_FREE = 16 * MIB


def try_database(database: Database, *, keep: bool) -> None:
    """Read from each table, and write. Raises SQLAlchemyError, or InputError for a full disk.

    Without `keep`, the write is rolled back.
    """
    if database.is_sqlite:
        path = Path(str(database.url.database))
        if shutil.disk_usage(path.resolve().parent).free < _LEAST_FREE:
            raise InputError(str(path), f"its disk is full: under {_LEAST_FREE // MIB} MiB are free")
    with database.read() as connection:
        present = sa.inspect(connection).get_table_names()
        for name in bookmarks.metadata.tables.keys() & present:
            # Every column, or an index could answer for the table.
            connection.execute(sa.select(sa.text("*")).select_from(sa.table(name)).limit(1)).all()
    if bookmarks.name in present:
        with database.write() as connection, connection.begin_nested() as attempt:
            upsert(connection, bookmarks, [{"name": "checked", "at": datetime.now(UTC)}])
            if not keep:
                attempt.rollback()


def check_pages(database: Database) -> None:
    """Read the whole of a SQLite file. Raises InputError or SQLAlchemyError if it is damaged."""
    with database.read() as connection:
        found = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
    if found != "ok":
        raise InputError(str(database.url.database), f"the file is damaged ({found.splitlines()[-1]})")


def check_values(database: Database) -> None:
    """As `check_pages`, and decode every value. One that is damaged raises ValueError or TypeError."""
    check_pages(database)
    with database.read() as connection:
        for table in bookmarks.metadata.tables.values():
            for _ in connection.execute(table.select()):
                pass


def is_damage(error: sa.exc.DBAPIError) -> bool:
    """Whether it tells of a damaged file, which waiting will not mend."""
    if getattr(error.orig, "sqlstate", None) in ("XX001", "XX002"):
        return True
    # The low byte of an extended code is its kind.
    return getattr(error.orig, "sqlite_errorcode", 0) & 0xFF in (
        sqlite3.SQLITE_CORRUPT,
        sqlite3.SQLITE_NOTADB,
    )


def postgres_setup(database: Database, schema: str) -> tuple[bool, str]:
    """Whether this user may create our tables and `schema`, and the database's encoding."""
    query = sa.text(
        "SELECT has_schema_privilege(current_schema(), 'CREATE') AND (to_regnamespace(:schema) IS NOT NULL"
        " OR has_database_privilege(current_database(), 'CREATE')), current_setting('server_encoding')"
    )
    with database.read() as connection:
        may_create, encoding = connection.execute(query, {"schema": schema}).one()
    return bool(may_create), encoding
