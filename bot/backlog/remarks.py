"""People's own words, as the evidence of a row."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime

from bot.backlog.findings import Remark
from bot.history.history import History
from bot.report.secrets import redact
from bot.report.text.markdown import own_words
from bot.report.text.references import references_in
from bot.tracker.records import Comment, Item
from bot.triage.answers import comment_url

_SENTENCE_END = re.compile(r"(?<=[.!?])\s|[\n。！？]")
_MAX_QUOTED = 400


def comments_until(item: Item, as_of: datetime) -> list[Comment]:
    """What people wrote in its thread."""
    return [each for each in item.comments if each.created_at <= as_of and not (each.is_bot or each.hidden)]


def remark(history: History, item: Item, post: Comment | Item, text: str) -> Remark:
    """`post` is a comment on the item, or the item itself for its description."""
    url = history.url_of(item) if history.repo else ""
    words = redact(" ".join(text.split()))
    return Remark(
        words if len(words) <= _MAX_QUOTED else f"{words[: _MAX_QUOTED - 1]}…",
        post.author,
        "maintainer" if post.by_maintainer else "author" if post.author == item.author != "" else "other",
        item.number,
        post.created_at,
        comment_url(url, post.id if isinstance(post, Comment) else None),
    )


def last_comment(history: History, item: Item, since: datetime, as_of: datetime) -> Remark | None:
    later = [each for each in comments_until(item, as_of) if each.created_at > since]
    return remark(history, item, later[-1], own_words(later[-1].body) or later[-1].body) if later else None


def remarks_naming(history: History, item: Item, other: int, as_of: datetime) -> list[Remark]:
    """The sentences of the item's thread that name the other, oldest first."""
    posts: Iterable[tuple[Comment | Item, str]] = (
        (item, f"{item.title}\n\n{item.body}"),
        *((each, each.body) for each in comments_until(item, as_of)),
    )
    return [remark(history, item, post, each) for post, text in posts for each in _naming(text, other)]


def last_tie(history: History, one: Item, other: Item, as_of: datetime) -> Remark | None:
    said = remarks_naming(history, one, other.number, as_of) + remarks_naming(
        history, other, one.number, as_of
    )
    return max(said, key=lambda each: each.created_at, default=None)


def _naming(text: str, number: int) -> Iterator[str]:
    for sentence in _SENTENCE_END.split(own_words(text)) if str(number) in text else ():
        if any(each.number == number for each in references_in(sentence)):
            yield sentence
