"""Issues and pull requests with their comments. Writes raise UnknownRepository once it is deleted."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from bot.store.clock import is_after, outranks, still_bars
from bot.store.database import Database, upsert
from bot.store.index.snapshots import drop_snapshot, erased
from bot.store.tables import (
    FOREVER,
    comments,
    deleted_comments,
    deleted_items,
    digests,
    item_labels,
    items,
    own_comments,
    pins,
)
from bot.store.tracker.permissions import put_permissions
from bot.store.tracker.repositories import changing
from bot.store.tracker.rows import (
    announce,
    attachment_rows,
    batches,
    comment_row,
    is_ours,
    item_row,
    of,
    read_items,
    touch,
)
from bot.tracker.pins import pin_json, pins_in
from bot.tracker.records import Attachment, Comment, Item, Pin
from bot.tracker.thread_facts import has_commands

_IS_DUPLICATE = (items.c.state_reason == "duplicate") & ~items.c.is_pull

Row = dict[str, Any]


class Threads:
    def __init__(self, database: Database) -> None:
        self._database = database

    def put(self, repo_id: int, item: Item, seen_at: datetime) -> None:
        """One item with all of its comments. Stored comments that it lacks have been deleted.

        Where it lacks what the REST API does not tell (`duplicate_of`, `attachments`, `can_triage`), what is
        stored stays.
        """
        row, listed = item_row(item), _comment_rows((item.number, comment) for comment in item.comments)
        this = of(items, repo_id, [item.number])
        with changing(self._database, repo_id) as (connection, revision):
            write = _Merge(connection, repo_id, revision, seen_at)
            write.items([(item, row)])
            for batch in batches(listed):
                write.comments(batch)
            write.drop_unlisted_comments(item.number, {comment["id"] for comment in listed})
            connection.execute(own_comments.delete().where(of(own_comments, repo_id, [item.number])))
            write.own_comments([(item.number, comment) for comment in item.comments])
            if not has_commands(item):
                stale = sa.exists().where(this, outranks(items.c.thread_seen_at, seen_at))
                connection.execute(pins.delete().where(of(pins, repo_id, [item.number]), ~stale))
            if known := _permissions_in(item):
                put_permissions(connection, repo_id, revision, known, seen_at)
            earlier = items.c.thread_seen_at.is_(None) | ~outranks(items.c.thread_seen_at, seen_at)
            connection.execute(
                items.update().where(this, earlier).values(thread_seen_at=seen_at, comment_count=None)
            )

    def put_items(self, repo_id: int, page: Iterable[Item], seen_at: datetime) -> None:
        """Items as GitHub lists them, without comments. Their stored comments stay."""
        for batch in batches(list({item.number: (item, item_row(item)) for item in page}.values())):
            with changing(self._database, repo_id) as (connection, revision):
                _Merge(connection, repo_id, revision, seen_at).items(batch)

    def put_comments(self, repo_id: int, page: Iterable[tuple[int, Comment]], seen_at: datetime) -> None:
        """Comments, each with the number of its item."""
        for batch in batches(list(page)):
            rows = _comment_rows(batch)
            with changing(self._database, repo_id) as (connection, revision):
                write = _Merge(connection, repo_id, revision, seen_at)
                write.comments(rows)
                write.own_comments(batch)

    def put_pin(self, repo_id: int, number: int, pin: Pin) -> None:
        with changing(self._database, repo_id) as (connection, revision):
            _put_pin(connection, repo_id, revision, number, pin)

    def note_counts(self, repo_id: int, counts: Mapping[int, int]) -> None:
        """How many comments GitHub says that these items have. One that is not stored yet has lost none."""
        this = (items.c.repo_id == repo_id) & (items.c.number == sa.bindparam("item"))
        if rows := [{"item": number, "comment_count": count} for number, count in counts.items()]:
            with self._database.write() as connection:
                connection.execute(items.update().where(this), rows)

    def doubtful(self, repo_id: int, listed_since: datetime | None) -> Sequence[int]:
        """The items that may have lost a comment, or that a whole list lacked. Ask after listing comments."""
        theirs, ours = (
            sa.select(sa.func.count())
            .where(table.c.repo_id == repo_id, table.c.number == items.c.number)
            .scalar_subquery()
            for table in (comments, own_comments)
        )
        noted = (items.c.repo_id == repo_id) & items.c.comment_count.is_not(None)
        unlisted: sa.ColumnElement[bool] = sa.false()
        if listed_since:
            unfetched = items.c.thread_seen_at.is_(None) | (items.c.thread_seen_at < listed_since)
            unlisted = (items.c.repo_id == repo_id) & (items.c.seen_at < listed_since) & unfetched
        right = items.update().where(noted, items.c.comment_count == theirs + ours)
        with self._database.write() as connection:
            connection.execute(right.values(comment_count=None))
            return connection.scalars(sa.select(items.c.number).where(noted | unlisted)).all()

    def put_attachments(self, repo_id: int, number: int, attachments: Sequence[Attachment]) -> None:
        """Replace a stored item's attachments."""
        rows, this = attachment_rows(attachments), of(items, repo_id, [number])
        with changing(self._database, repo_id) as (connection, revision):
            if connection.scalar(sa.select(items.c.attachments).where(this)) != rows:
                connection.execute(items.update().where(this).values(attachments=rows))
                touch(connection, repo_id, [number], revision)

    def unexplained_duplicates(self, repo_id: int, number: int | None = None) -> Sequence[int]:
        """The issues closed as duplicates whose original GitHub has not been asked for: all, or just one."""
        wanted = items.c.repo_id == repo_id if number is None else of(items, repo_id, [number])
        query = sa.select(items.c.number).where(wanted, _IS_DUPLICATE, items.c.duplicate_of.is_(None))
        with self._database.read() as connection:
            return sorted(connection.scalars(query))

    def put_originals(self, repo_id: int, originals: Mapping[int, int | None]) -> None:
        """By the number of an issue closed as a duplicate, its original. None where GitHub names none."""
        with changing(self._database, repo_id) as (connection, revision):
            for number, original in originals.items():
                this = items.update().where(of(items, repo_id, [number]), _IS_DUPLICATE)
                connection.execute(this.values(duplicate_of=original or 0))
            announce(connection, repo_id, [number for number in originals if originals[number]], revision)

    def completed(self, repo_id: int, item: Item) -> Item:
        """An item fresh from the REST API, with the stored facts that the API does not tell."""
        if (stored := self.get(repo_id, item.number)) is None:
            return item
        can_triage = _permissions_in(stored)
        return replace(
            item,
            duplicate_of=stored.duplicate_of,
            attachments=stored.attachments,
            pins=stored.pins,
            can_triage=stored.can_triage,
            comments=tuple(replace(each, can_triage=can_triage.get(each.author)) for each in item.comments),
        )

    def delete(self, repo_id: int, number: int, until: datetime = FOREVER) -> None:
        """With its comments, labels and digest. Nothing seen before `until` brings it back."""
        with changing(self._database, repo_id) as (connection, revision):
            _Merge(connection, repo_id, revision, until).delete(number)

    def delete_comment(self, repo_id: int, comment_id: int) -> None:
        with changing(self._database, repo_id) as (connection, revision):
            upsert(connection, deleted_comments, [{"repo_id": repo_id, "id": comment_id}])
            gone = comments.delete().where(comments.c.repo_id == repo_id, comments.c.id == comment_id)
            erased(connection, repo_id, connection.scalars(gone.returning(comments.c.number)).all(), revision)

    def drop_unseen(self, repo_id: int, since: datetime) -> None:
        """Delete the items and comments that GitHub has not shown since then."""
        with changing(self._database, repo_id) as (connection, revision):
            gone = comments.delete().where(comments.c.repo_id == repo_id, comments.c.seen_at < since)
            erased(connection, repo_id, set(connection.scalars(gone.returning(comments.c.number))), revision)
            unseen = sa.select(items.c.number).where(items.c.repo_id == repo_id, items.c.seen_at < since)
            for number in connection.scalars(unseen).all():
                _Merge(connection, repo_id, revision, since).delete(number)

    def get(self, repo_id: int, number: int) -> Item | None:
        with self._database.read() as connection:
            return next(iter(read_items(connection, repo_id, [number])), None)

    def all(self, repo_id: int) -> Iterator[Item]:
        """In order of number, read a batch at a time."""
        query = sa.select(items.c.number).where(items.c.repo_id == repo_id).order_by(items.c.number)
        with self._database.read() as connection:
            stored = connection.scalars(query).all()
        for numbers in batches(stored):
            with self._database.read() as connection:
                batch = read_items(connection, repo_id, numbers)
            yield from batch

    def count(self, repo_id: int) -> tuple[int, int]:
        """How many items and how many comments are stored."""
        counts = (
            sa.select(sa.func.count()).where(table.c.repo_id == repo_id).scalar_subquery()
            for table in (items, comments)
        )
        with self._database.read() as connection:
            item_count, comment_count = connection.execute(sa.select(*counts)).one()
        return item_count, comment_count


def _permissions_in(item: Item) -> dict[str, bool]:
    written: list[Item | Comment] = [item, *item.comments]
    return {each.author: each.can_triage for each in written if each.can_triage is not None}


def _put_pin(connection: sa.Connection, repo_id: int, revision: int, number: int, pin: Pin) -> None:
    """The first for a command stays."""
    key = {"repo_id": repo_id, "number": number, "command": pin.command}
    if connection.execute(pins.select().filter_by(**key)).first() is None:
        connection.execute(pins.insert().values(key | {"pin": pin_json(pin)}))
        announce(connection, repo_id, [number], revision)


def _comment_rows(page: Iterable[tuple[int, Comment]]) -> list[Row]:
    kept = {c.id: comment_row(number, c) for number, c in page if c.id is not None and not is_ours(c)}
    return list(kept.values())


class _Merge:
    """Merges one answer from GitHub into what is stored, in whatever order answers come.

    Only a real change reaches the feed.
    """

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

    def own_comments(self, batch: Sequence[tuple[int, Comment]]) -> None:
        """Of ours among them, only the ids and the pins are kept."""
        ours = [(number, each) for number, each in batch if each.id is not None and is_ours(each)]
        for number, comment in ours:
            if not self._deleted([number]):
                row = {"repo_id": self._repo_id, "number": number, "id": comment.id}
                upsert(self._connection, own_comments, [row])
                for pin in pins_in(comment.body):
                    _put_pin(self._connection, self._repo_id, self._revision, number, pin)

    def drop_unlisted_comments(self, number: int, listed: Collection[int]) -> None:
        earlier = of(comments, self._repo_id, [number]) & ~outranks(comments.c.seen_at, self._seen_at)
        stored = self._connection.scalars(sa.select(comments.c.id).where(earlier))
        if unlisted := [comment_id for comment_id in stored if comment_id not in listed]:
            self._connection.execute(comments.delete().where(earlier, comments.c.id.in_(unlisted)))
            erased(self._connection, self._repo_id, [number], self._revision)

    def delete(self, number: int) -> None:
        if self._select(items, [number]):
            drop_snapshot(self._connection, self._repo_id)
        for table in (items, comments, own_comments, pins, item_labels, digests):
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
