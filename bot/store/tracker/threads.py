"""Issues and pull requests with their comments. Writes raise UnknownRepository once it is deleted."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime

import sqlalchemy as sa

from bot.store.database import Database, upsert
from bot.store.index.snapshots import erased
from bot.store.tables import (
    FOREVER,
    comments,
    deleted_comments,
    items,
)
from bot.store.tracker.merge import Merge, Row, outranks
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
from bot.tracker.records import Attachment, Comment, Item

_IS_DUPLICATE = (items.c.state_reason == "duplicate") & ~items.c.is_pull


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
            write = Merge(connection, repo_id, revision, seen_at)
            write.items([(item, row)])
            for batch in batches(listed):
                write.comments(batch)
            write.drop_unlisted_comments(item.number, {comment["id"] for comment in listed})
            if known := _permissions_in(item):
                put_permissions(connection, repo_id, revision, known, seen_at)
            earlier = items.c.thread_seen_at.is_(None) | ~outranks(items.c.thread_seen_at, seen_at)
            connection.execute(items.update().where(this, earlier).values(thread_seen_at=seen_at))

    def put_items(self, repo_id: int, page: Iterable[Item], seen_at: datetime) -> None:
        """Items as GitHub lists them, without comments. Their stored comments stay."""
        for batch in batches(list({item.number: (item, item_row(item)) for item in page}.values())):
            with changing(self._database, repo_id) as (connection, revision):
                Merge(connection, repo_id, revision, seen_at).items(batch)

    def put_comments(self, repo_id: int, page: Iterable[tuple[int, Comment]], seen_at: datetime) -> None:
        """Comments, each with the number of its item."""
        for batch in batches(_comment_rows(page)):
            with changing(self._database, repo_id) as (connection, revision):
                Merge(connection, repo_id, revision, seen_at).comments(batch)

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
            can_triage=stored.can_triage,
            comments=tuple(replace(each, can_triage=can_triage.get(each.author)) for each in item.comments),
        )

    def delete(self, repo_id: int, number: int, until: datetime = FOREVER) -> None:
        """With its comments, labels and digest. Nothing seen before `until` brings it back."""
        with changing(self._database, repo_id) as (connection, revision):
            Merge(connection, repo_id, revision, until).delete(number)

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
                Merge(connection, repo_id, revision, since).delete(number)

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


def _comment_rows(page: Iterable[tuple[int, Comment]]) -> list[Row]:
    kept = {c.id: comment_row(number, c) for number, c in page if c.id is not None and not is_ours(c)}
    return list(kept.values())
