"""SQLite's write-ahead log. On PostgreSQL these do nothing."""

import sqlalchemy as sa

from bot.store.database import Database


def empty_log(database: Database) -> None:
    """Until this, the log still holds text that was deleted."""
    if database.is_sqlite:
        with database.read() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def leave_checkpoints_to_others(database: Database) -> None:
    """The commit that fills the log copies it back, which is slow. Spare this pool's commits that."""
    if database.is_sqlite:
        sa.event.listen(
            database.engine, "connect", lambda new, _: new.execute("PRAGMA wal_autocheckpoint = 0").close()
        )
