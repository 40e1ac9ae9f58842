"""Items and comments as rows, and back."""

import sys
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import fields, replace
from datetime import datetime
from typing import Any, TypeVar

import sqlalchemy as sa

from bot.history.items import COMMAND_WORD
from bot.report.secrets import redact
from bot.store.tables import comments, digests, item_labels, items, permissions, pins
from bot.tracker.pins import read_pin
from bot.tracker.records import MARKER, Attachment, Comment, Item, ItemLabel
from bot.tracker.thread_facts import has_commands

T = TypeVar("T")

_BATCH = 500
_ITEM_COLUMNS = [field.name for field in fields(Item) if field.name in items.c]
_OUTLINE_COLUMNS = [name for name in _ITEM_COLUMNS if name not in ("body", "attachments")]
_COMMENT_FIELDS = [field.name for field in fields(Comment)]
_COMMENT_COLUMNS = [name for name in _COMMENT_FIELDS if name in comments.c]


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
    row = {name: getattr(item, name) for name in _ITEM_COLUMNS}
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
    return tuple(
        Attachment(row["url"], row["name"], datetime.fromisoformat(row["since"]), row["excerpt"])
        for row in rows or ()
    )


def comment_row(number: int, comment: Comment) -> dict[str, Any]:
    row = {name: getattr(comment, name) for name in _COMMENT_COLUMNS}
    return row | {"number": number, "body": redact(comment.body)}


def announce(connection: sa.Connection, repo_id: int, numbers: Collection[int], revision: int) -> None:
    """Put items on the feed after a change that their digests do not depend on."""
    for batch in batches(list(numbers)):
        connection.execute(items.update().where(of(items, repo_id, batch)).values(revision=revision))


def touch(connection: sa.Connection, repo_id: int, numbers: Collection[int], revision: int) -> None:
    """Put changed items on the feed, and delete what was derived from their old text."""
    announce(connection, repo_id, numbers, revision)
    for batch in batches(list(numbers)):
        connection.execute(digests.delete().where(of(digests, repo_id, batch)))


def outdate(connection: sa.Connection, repo_id: int, numbers: Collection[int], revision: int) -> None:
    """Put items on the feed whose text is unchanged. Their digests serve until they are made again."""
    announce(connection, repo_id, numbers, revision)
    for batch in batches(list(numbers)):
        connection.execute(
            digests.update().where(of(digests, repo_id, batch)).values(version="~" + digests.c.version)
        )


def read_items(
    connection: sa.Connection, repo_id: int, numbers: Collection[int], outlined: bool = False
) -> list[Item]:
    """Those of one batch that exist, in order of number.

    `outlined` leaves out all text but titles, and all comments but those that may be commands.
    """
    wanted = {"repo_id": repo_id, "numbers": list(numbers)}
    item_query, comment_query = (_OUTLINES, _OUTLINE_COMMENTS) if outlined else (_ITEMS, _COMMENTS)
    threads, labels = defaultdict(list), defaultdict(list)
    for number, *values in map(tuple, connection.execute(comment_query, wanted).all()):
        threads[number].append(Comment(*values))
    for number, name, since in sorted(map(tuple, connection.execute(_LABELS, wanted).all())):
        labels[number].append(ItemLabel(sys.intern(name), since))
    found = connection.execute(item_query, wanted)
    # Not the result's own keys, which are slow to match as keyword arguments.
    names = [*(_OUTLINE_COLUMNS if outlined else _ITEM_COLUMNS), "can_triage"]
    read = [_item(dict(zip(names, row, strict=True)), threads, labels) for row in found.all()]
    return [_pinned(connection, repo_id, item) if has_commands(item) else item for item in read]


def _pinned(connection: sa.Connection, repo_id: int, item: Item) -> Item:
    stored = connection.scalars(_PINS, {"repo_id": repo_id, "numbers": [item.number]})
    return replace(item, pins=tuple(map(read_pin, stored)))


def _item(
    row: dict[str, Any], threads: Mapping[int, list[Comment]], labels: Mapping[int, list[ItemLabel]]
) -> Item:
    row["comments"], row["labels"] = (
        tuple(threads.get(row["number"], ())),
        tuple(labels.get(row["number"], ())),
    )
    row["author"], row["association"] = sys.intern(row["author"]), sys.intern(row["association"])
    row["duplicate_of"] = row["duplicate_of"] or None
    row["attachments"] = attachments_in(row["attachments"]) if row.get("attachments") else ()
    row.setdefault("body", "")
    return Item(**row)


def _select(table: sa.Table, *names: str) -> sa.Select[Any]:
    """Built once, since building a query takes longer than reading one item."""
    numbers = table.c.number.in_(sa.bindparam("numbers", expanding=True))
    query = sa.select(*(table.c.get(name, permissions.c.can_triage) for name in names))
    if "can_triage" in names:
        of_author = (permissions.c.repo_id == table.c.repo_id) & (permissions.c.login == table.c.author)
        query = query.outerjoin_from(table, permissions, of_author)
    return query.where(table.c.repo_id == sa.bindparam("repo_id"), numbers)


_ITEMS = _select(items, *_ITEM_COLUMNS, "can_triage").order_by(items.c.number)
_OUTLINES = _select(items, *_OUTLINE_COLUMNS, "can_triage").order_by(items.c.number)
_COMMENTS = _select(comments, "number", *_COMMENT_FIELDS).order_by(comments.c.created_at, comments.c.id)
_OUTLINE_COMMENTS = _COMMENTS.where(comments.c.body.icontains(COMMAND_WORD))
_PINS = _select(pins, "pin").order_by(pins.c.command)
_LABELS = _select(item_labels, "number", "name", "since")
