"""Merging one answer from GitHub into the stored items and comments, in whatever order answers come."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from bot.store.clock import is_after, latest_credible, still_bars
from bot.store.database import upsert
from bot.store.index.snapshots import drop_snapshot, erased
from bot.store.tables import (
    comments,
    deleted_comments,
    deleted_items,
    digests,
    item_labels,
    items,
)
from bot.store.tracker.rows import (
    of,
    touch,
)
from bot.tracker.records import Item

Row = dict[str, Any]


class Merge:
    """Only a real change reaches the feed."""

    def __init__(self, connection: sa.Connection, repo_id: int, revision: int, seen_at: datetime) -> None:
        self._connection = connection
        self._repo_id = repo_id
        self._revision = revision
        self._seen_at = seen_at
        self._stamp = {"repo_id": repo_id, "seen_at": seen_at}

    def items(self, batch: Sequence[tuple[Item, Row]]) -> None:
        numbers = [item.number for item, _ in batch]
        deleted = self._deleted(numbers)
        stored = {row.number: row for row in self._select(items, numbers)}
        labelled: dict[int, set[str]] = {number: set() for number in numbers}
        for label in self._select(item_labels, numbers):
            labelled[label.number].add(label.name)
        rows, changed, added = [], [], []
        for item, row in batch:
            old, had = stored.get(item.number), labelled[item.number]
            if item.number in deleted or (old and self._is_older(item, old)):
                continue
            row = row | _kept(row, old) if old else row
            rows.append(row | self._stamp | {"revision": old.revision if old else self._revision})
            since = {label.name: self._seen_at if old else label.since for label in item.labels}
            if old and (_differs(row, old) or since.keys() != had):
                changed.append(item.number)
            if dropped := had - since.keys():
                mine = of(item_labels, self._repo_id, [item.number])
                self._connection.execute(item_labels.delete().where(mine, item_labels.c.name.in_(dropped)))
            key = {"repo_id": self._repo_id, "number": item.number}
            added += [key | {"name": name, "since": since[name]} for name in since.keys() - had]
        upsert(self._connection, items, rows)
        upsert(self._connection, item_labels, added)
        touch(self._connection, self._repo_id, changed, self._revision)

    def comments(self, batch: Sequence[Row]) -> None:
        numbers, ids = {row["number"] for row in batch}, [row["id"] for row in batch]
        listed_later = sa.select(items.c.number).where(
            of(items, self._repo_id, numbers), outranks(items.c.thread_seen_at, self._seen_at)
        )
        settled = self._deleted(numbers) | set(self._connection.scalars(listed_later))
        deleted = {row.id for row in self._select(deleted_comments, ids, "id")}
        stored = {row.id: row for row in self._select(comments, ids, "id")}
        rows, changed = [], set()
        for row in batch:
            old = stored.get(row["id"])
            if (
                row["number"] in settled
                or row["id"] in deleted
                or (old and is_after(old.seen_at, self._seen_at))
            ):
                continue
            rows.append(row | self._stamp)
            if old is None or _differs(row, old):
                changed.add(row["number"])
        upsert(self._connection, comments, rows)
        touch(self._connection, self._repo_id, changed, self._revision)

    def drop_unlisted_comments(self, number: int, listed: Collection[int]) -> None:
        earlier = of(comments, self._repo_id, [number]) & ~outranks(comments.c.seen_at, self._seen_at)
        stored = self._connection.scalars(sa.select(comments.c.id).where(earlier))
        if unlisted := [comment_id for comment_id in stored if comment_id not in listed]:
            self._connection.execute(comments.delete().where(earlier, comments.c.id.in_(unlisted)))
            erased(self._connection, self._repo_id, [number], self._revision)

    def delete(self, number: int) -> None:
        if self._select(items, [number]):
            drop_snapshot(self._connection, self._repo_id)
        for table in (items, comments, item_labels, digests):
            self._connection.execute(table.delete().where(of(table, self._repo_id, [number])))
        until = max([self._seen_at, *(row.until for row in self._select(deleted_items, [number]))])
        row = {"repo_id": self._repo_id, "number": number, "revision": self._revision, "until": until}
        upsert(self._connection, deleted_items, [row])

    def _is_older(self, item: Item, old: sa.Row[Any]) -> bool:
        # GitHub's times are whole seconds, so two edits can share one.
        if item.updated_at and old.updated_at and item.updated_at != old.updated_at:
            return bool(item.updated_at < old.updated_at)
        return is_after(old.seen_at, self._seen_at)

    def _deleted(self, numbers: Collection[int]) -> set[int]:
        return {
            row.number for row in self._select(deleted_items, numbers) if still_bars(row.until, self._seen_at)
        }

    def _select(
        self, table: sa.Table, keys: Collection[int], column: str = "number"
    ) -> Sequence[sa.Row[Any]]:
        query = table.select().where(table.c.repo_id == self._repo_id, table.c[column].in_(keys))
        return self._connection.execute(query).all()


def outranks(column: sa.Column[datetime], seen_at: datetime) -> sa.ColumnElement[bool]:
    """`is_after`, as SQL."""
    return (column > seen_at) & (column <= latest_credible())


def _kept(row: Row, old: sa.Row[Any]) -> Row:
    """What the REST API does not tell, for as long as its grounds stand: the same close, the same link."""
    same_close = (row["closed_at"], row["state_reason"]) == (old.closed_at, old.state_reason)
    linked = [
        each for each in old.attachments or () if each["url"] in row["body"] or each["url"] not in old.body
    ]
    return {
        "duplicate_of": row["duplicate_of"] or (old.duplicate_of if same_close else None),
        "attachments": row["attachments"] or linked or None,
    }


def _differs(row: Row, old: sa.Row[Any]) -> bool:
    return any(getattr(old, name) != value for name, value in row.items())
