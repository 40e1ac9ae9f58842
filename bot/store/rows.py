"""Items and comments as rows, and back."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import fields
from typing import Any, TypeVar

import sqlalchemy as sa

from bot.report.secrets import redact
from bot.store.tables import comments, digests, item_labels, items
from bot.tracker.records import MARKER, Comment, Item, ItemLabel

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
    return row | {"title": redact(item.title), "body": redact(item.body)}


def comment_row(number: int, comment: Comment) -> dict[str, Any]:
    row = {name: getattr(comment, name) for name in _COMMENT_FIELDS}
    return row | {"number": number, "body": redact(comment.body)}


def touch(connection: sa.Connection, repo_id: int, numbers: Collection[int], revision: int) -> None:
    """Put changed items on the feed, and delete what was derived from their old text."""
    for batch in batches(list(numbers)):
        connection.execute(items.update().where(of(items, repo_id, batch)).values(revision=revision))
        connection.execute(digests.delete().where(of(digests, repo_id, batch)))


def read_items(connection: sa.Connection, repo_id: int, numbers: Collection[int]) -> list[Item]:
    """Those of one batch that exist, whole and in order of number."""

    def rows(table: sa.Table, names: Sequence[str], *order: str) -> Iterator[tuple[int, dict[str, Any]]]:
        query = sa.select(table.c.number, *(table.c[name] for name in names))
        for number, *values in connection.execute(query.where(of(table, repo_id, numbers)).order_by(*order)):
            yield number, dict(zip(names, values, strict=True))

    threads, labels = defaultdict(list), defaultdict(list)
    for number, values in rows(comments, _COMMENT_FIELDS, "created_at", "id"):
        threads[number].append(Comment(**values))
    for number, values in rows(item_labels, ["name", "since"]):
        labels[number].append(ItemLabel(**values))
    return [
        Item(
            **values,
            comments=tuple(threads[number]),
            labels=tuple(sorted(labels[number], key=lambda label: label.name)),
        )
        for number, values in rows(items, _ITEM_FIELDS, "number")
    ]
