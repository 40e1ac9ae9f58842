"""Connecting to either database, transactions, and migrating."""

import re
import sqlite3
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from tenacity import retry, retry_if_exception, stop_after_delay, wait_random

from bot.files import InputError

VERSION_TABLE = "dejabug_version"

_BUSY_SECONDS = 30
# So that a server which goes silent is an error within a minute, and not a hang.
_LIBPQ = {"connect_timeout": 5, "keepalives_idle": 15, "keepalives_interval": 5, "tcp_user_timeout": 30_000}
_MIGRATION_LOCK = int.from_bytes(b"dejabug")
_MIGRATIONS = Path(__file__).parent / "migrations"
# Alembic keeps the running migration in module globals.
_ALEMBIC = threading.Lock()


def parse_url(text: str) -> sa.URL:
    """DATABASE_URL as hosting services write it, with our driver. An error never repeats the password."""
    try:
        url = sa.make_url(text.strip())
    except (sa.exc.ArgumentError, ValueError):
        raise InputError(
            "DATABASE_URL", "expected sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME"
        ) from None
    backend = url.get_backend_name().lower()
    if backend == "sqlite":
        if url.database in (None, "", ":memory:"):
            raise InputError("DATABASE_URL", "SQLite needs a file, as in sqlite:///dejabug.sqlite")
        return url.set(drivername="sqlite", database=str(Path(str(url.database)).expanduser()))
    if backend not in ("postgres", "postgresql"):
        raise InputError("DATABASE_URL", f"{backend} is not supported: use sqlite or postgresql")
    url = url.set(drivername="postgresql+psycopg")
    # Cloud SQL's samples name the socket itself, where libpq wants its folder.
    if isinstance(socket := url.query.get("unix_sock"), str):
        folder = re.sub(r"/\.s\.PGSQL\.\d+$", "", socket)
        url = url.difference_update_query(["unix_sock"]).update_query_dict({"host": folder})
    return url


def with_timeouts(url: str | sa.URL) -> str:
    """The URL to connect to, password included. Timeouts that it sets itself are kept."""
    parsed = parse_url(url) if isinstance(url, str) else url
    if parsed.get_backend_name() != "sqlite":
        unset = {name: str(value) for name, value in _LIBPQ.items() if name not in parsed.query}
        parsed = parsed.update_query_dict(unset)
    return parsed.render_as_string(hide_password=False)


class Database:
    def __init__(self, url: str, connections: int = 4) -> None:
        """No more than `connections` to PostgreSQL are ever open, so no caller may hold two at once."""
        self.url = parse_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        # Parameters hold issue text, which must not reach a log through an error's message.
        if self.is_sqlite:
            self.engine = sa.create_engine(
                self.url,
                hide_parameters=True,
                max_overflow=-1,
                connect_args={"timeout": _BUSY_SECONDS, "isolation_level": None},
            )
            sa.event.listen(self.engine, "connect", _set_up_sqlite)
        else:
            self.engine = sa.create_engine(
                with_timeouts(self.url),
                hide_parameters=True,
                pool_pre_ping=True,
                pool_size=connections,
                max_overflow=0,
            )

    def read(self) -> AbstractContextManager[sa.Connection]:
        """A connection on which each statement sees what was committed before it."""
        return self.engine.connect()

    @contextmanager
    def write(self) -> Iterator[sa.Connection]:
        """A transaction, committed unless the block raises."""
        with self.engine.begin() as connection:
            if self.is_sqlite:
                # A transaction that reads first and then writes fails at once instead of waiting its turn.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                # A replica that vanishes without closing its socket would keep its locks for hours.
                connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '60s'")
            yield connection

    def is_migrated(self) -> bool:
        with self.read() as connection:
            return _is_at_head(connection)

    def migrate(self) -> None:
        """Bring the tables up to date. Replicas that start together take turns."""
        if self.is_migrated():
            return
        # Late, because it is slow to load and seldom needed.
        from alembic import command
        from alembic.config import Config

        with _ALEMBIC, self.write() as connection:
            if not self.is_sqlite:
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "head")


def _is_at_head(connection: sa.Connection) -> bool:
    """A migration's file is named for its revision."""
    known = sorted(path.name.partition("_")[0] for path in _MIGRATIONS.glob("versions/[0-9]*.py"))
    if not sa.inspect(connection).has_table(VERSION_TABLE):
        return False
    current: str | None = connection.scalar(sa.text(f"SELECT version_num FROM {VERSION_TABLE}"))
    if current not in (None, *known):
        raise InputError("DATABASE_URL", "a newer dejabug has migrated this database: upgrade this one")
    return current == known[-1]


def upsert(connection: sa.Connection, table: sa.Table, rows: Sequence[Mapping[str, Any]]) -> None:
    """Insert `rows`. Where the primary key is taken, set the other columns that they give."""
    if not rows:
        return
    insert = (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(table)
    key = [column.name for column in table.primary_key]
    others = {name: insert.excluded[name] for name in rows[0] if name not in key}
    connection.execute(
        insert.on_conflict_do_update(index_elements=key, set_=others)
        if others
        else insert.on_conflict_do_nothing(),
        rows,
    )


# Switching a new file to WAL ignores the busy timeout, so two processes that start together can collide.
@retry(
    retry=retry_if_exception(lambda error: getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY),
    stop=stop_after_delay(_BUSY_SECONDS),
    wait=wait_random(0.01, 0.1),
    reraise=True,
)
def _set_up_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in ("journal_mode = WAL", "foreign_keys = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}").close()


def empty_log(database: Database) -> None:
    """Until this, SQLite's write-ahead log still holds text that was deleted."""
    if database.is_sqlite:
        with database.read() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def leave_checkpoints_to_others(database: Database) -> None:
    """The commit that fills SQLite's log copies it back, slowly. Spare this pool's commits that."""
    if database.is_sqlite:
        sa.event.listen(
            database.engine, "connect", lambda new, _: new.execute("PRAGMA wal_autocheckpoint = 0").close()
        )
