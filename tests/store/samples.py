from datetime import UTC, datetime, timedelta

from bot.tracker.records import Comment, Item, ItemLabel

REPO = 5_000_000_000


def at(minute):
    return datetime(2025, 3, 1, tzinfo=UTC) + timedelta(minutes=minute)


def item(number=1, title="Crash on start", body="It stops.", updated=0, labels=(), **more):
    named = tuple(ItemLabel(name, at(0)) for name in labels)
    return Item(number, title, body, at(0), author="ana", updated_at=at(updated), labels=named, **more)


def comment(comment_id=1, body="Same here.", **more):
    return Comment(comment_id, "ben", at(comment_id % 1000), body, **more)
