"""Masking stored text again, once dejabug knows more kinds of secret than when the text was stored."""

from collections.abc import Callable
from typing import Any

import sqlalchemy as sa

from bot.report.secrets import MASKING_VERSION, redact
from bot.store.database import Database
from bot.store.index.snapshots import erased
from bot.store.tables import comments, items, repositories
from bot.store.tracker.repositories import changing
from bot.store.tracker.rows import attachment_rows, attachments_in

_MASKED = {items: ("title", "body", "attachments"), comments: ("body",)}


def mask_again(
    database: Database, repo_id: int, limit: int, pause: Callable[[], object] = lambda: None
) -> int:
    """Go on for `limit` items and their comments. `pause` is called before each. Gives how many are left."""
    this = repositories.c.id == repo_id
    with database.read() as connection:
        progress = sa.select(repositories.c.mask_version, repositories.c.masked_to).where(this)
        version, reached = connection.execute(progress).first() or (MASKING_VERSION, None)
        if (version or 0) < MASKING_VERSION:
            reached = 0
        elif reached is None:
            return 0
        rest = sa.select(items.c.number).where(items.c.repo_id == repo_id, items.c.number > reached)
        numbers = connection.scalars(rest.order_by(items.c.number)).all()
        # The last stretch has no end, as a comment can be stored before its item.
        last = numbers[limit - 1] if len(numbers) > limit else None
        stored = {
            table: connection.execute(_stretch(table, repo_id, reached, last)).all() for table in _MASKED
        }
    exposed = []
    for table, rows in stored.items():
        for row in rows:
            pause()
            if _masked(table, row):
                exposed.append((table, row))
    with changing(database, repo_id) as (connection, revision):
        for table, row in exposed:
            key = [column == getattr(row, column.name) for column in table.primary_key]
            # Read again, since it may have been edited or deleted meanwhile.
            current = connection.execute(table.select().where(*key)).first()
            if current and (masked := _masked(table, current)):
                connection.execute(table.update().where(*key).values(masked))
        erased(connection, repo_id, {row.number for _, row in exposed}, revision)
        connection.execute(
            repositories.update().where(this).values(mask_version=MASKING_VERSION, masked_to=last)
        )
    return max(0, len(numbers) - limit)


def _stretch(table: sa.Table, repo_id: int, after: int, last: int | None) -> sa.Executable:
    query = table.select().where(table.c.repo_id == repo_id, table.c.number > after)
    return query if last is None else query.where(table.c.number <= last)


def _masked(table: sa.Table, row: sa.Row[Any]) -> dict[str, Any]:
    """The columns that masking changes."""
    old = {name: getattr(row, name) for name in _MASKED[table]}
    new = {
        name: attachment_rows(attachments_in(value)) if name == "attachments" else redact(value)
        for name, value in old.items()
    }
    return {name: value for name, value in new.items() if value != old[name]}
