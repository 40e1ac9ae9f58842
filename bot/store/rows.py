"""Items and comments as rows, and back."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import fields
from datetime import datetime
from typing import Any, TypeVar

import sqlalchemy as sa

from bot.report.secrets import redact
from bot.store.tables import comments, digests, item_labels, items, permissions
from bot.tracker.records import MARKER, Attachment, Comment, Item, ItemLabel

T = TypeVar("T")

_BATCH = 500
_ITEM_FIELDS = [field.name for field in fields(Item) if field.name in items.c]
_COMMENT_FIELDS = [field.name for field in fields(Comment) if field.name in comments.c]


def batches(values: Sequence[T]) -> Iterator[Sequence[T]]:
    """Parts small enough for one statement, and for a transaction that others wait on."""
    return (values[start : start + _BATCH] for start in range(0, len(values), _BATCH))


def of(table: sa.Table, repo_id: int, numbers: Collection[int]) -> sa.ColumnElement[bool]:
    """The rows of `table` that belong to these items."""
    return (table.c.repo_id == repo_id) & table.c.number.in_(numbers)


def is_ours(comment: Comment) -> bool:
    """A person who quotes our comment copies its marker too, and what they add is history."""
    return comment.is_bot and MARKER in comment.body


def item_row(item: Item) -> dict[str, Any]:
    row = {name: getattr(item, name) for name in _ITEM_FIELDS}
    masked = {"title": redact(item.title), "body": redact(item.body)}
    return row | masked | {"attachments": attachment_rows(item.attachments)}


def attachment_rows(attachments: Sequence[Attachment]) -> list[dict[str, Any]] | None:
    return [
        {
            "url": redact(each.url),
            "name": redact(each.name),
            "since": each.since.isoformat(),
            "excerpt": each.excerpt and redact(each.excerpt),
        }
        for each in attachments
    ] or None


def attachments_in(rows: list[dict[str, Any]] | None) -> tuple[Attachment, ...]:
    return tuple(Attachment(**row | {"since": datetime.fromisoformat(row["since"])}) for row in rows or ())


def comment_row(number: int, comment: Comment) -> dict[str, Any]:
    row = {name: getattr(comment, name) for name in _COMMENT_FIELDS}
    return row | {"number": number, "body": redact(comment.body)}


def touch(connection: sa.Connection, repo_id: int, numbers: Collection[int], revision: int) -> None:
    """Put changed items on the feed, and delete what was derived from their old text."""
    for batch in batches(list(numbers)):
        connection.execute(items.update().where(of(items, repo_id, batch)).values(revision=revision))
        connection.execute(digests.delete().where(of(digests, repo_id, batch)))


def outdate(connection: sa.Connection, repo_id: int, numbers: Collection[int], revision: int) -> None:
    """Put items on the feed whose text is unchanged. Their digests serve until they are made again."""
    for batch in batches(list(numbers)):
        connection.execute(items.update().where(of(items, repo_id, batch)).values(revision=revision))
        connection.execute(digests.update().where(of(digests, repo_id, batch)).values(version=""))


def read_items(connection: sa.Connection, repo_id: int, numbers: Collection[int]) -> list[Item]:
    """Those of one batch that exist, whole and in order of number."""

    def rows(table: sa.Table, names: Sequence[str], *order: str) -> Iterator[tuple[int, dict[str, Any]]]:
        query = sa.select(table.c.number, *(table.c[name] for name in names))
        if "author" in names:
            of_author = (permissions.c.repo_id == repo_id) & (permissions.c.login == table.c.author)
            query = query.add_columns(permissions.c.can_triage).outerjoin_from(table, permissions, of_author)
            names = [*names, "can_triage"]
        for number, *values in connection.execute(query.where(of(table, repo_id, numbers)).order_by(*order)):
            yield number, dict(zip(names, values, strict=True))

    threads, labels = defaultdict(list), defaultdict(list)
    for number, values in rows(comments, _COMMENT_FIELDS, "created_at", "id"):
        threads[number].append(Comment(**values))
    for number, values in rows(item_labels, ["name", "since"]):
        labels[number].append(ItemLabel(**values))
    return [
        Item(
            **values
            | {
                "duplicate_of": values["duplicate_of"] or None,
                "attachments": attachments_in(values["attachments"]),
            },
            comments=tuple(threads[number]),
            labels=tuple(sorted(labels[number], key=lambda label: label.name)),
        )
        for number, values in rows(items, _ITEM_FIELDS, "number")
    ]
