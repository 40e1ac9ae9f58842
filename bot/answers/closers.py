"""Who looks after a tracker, where GitHub does not say.

A private member of an organisation shows as a contributor, and an archive may hold no roles at all.
"""

from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime, timedelta
from weakref import WeakKeyDictionary

from bot.history.history import History
from bot.tracker.records import Comment

MIN_CLOSED = 5
WITH_THE_CLOSE = timedelta(minutes=2)

_by_history: WeakKeyDictionary[History, tuple[int, Mapping[str, datetime]]] = WeakKeyDictionary()


def closers_of(history: History, as_of: datetime) -> frozenset[str]:
    """Those who have written the closing comment of several other people's issues."""
    size, since = _by_history.get(history, (-1, {}))
    if size != len(history):
        since = _closing_since(history)
        _by_history[history] = len(history), since
    return frozenset(login for login, time in since.items() if time <= as_of)


def speaks_for_project(comment: Comment, closers: frozenset[str]) -> bool:
    """What the API says of someone's permission outranks their habits."""
    return comment.by_maintainer or (comment.can_triage is None and comment.author in closers)


def _closing_since(history: History) -> dict[str, datetime]:
    times = defaultdict(list)
    for item in history.items():
        if item.closed_at and not item.is_pull:
            closing = (
                each for each in item.comments if abs(each.created_at - item.closed_at) <= WITH_THE_CLOSE
            )
            for login in {each.author for each in closing} - {item.author, ""}:
                times[login].append(item.closed_at + WITH_THE_CLOSE)
    return {login: sorted(each)[MIN_CLOSED - 1] for login, each in times.items() if len(each) >= MIN_CLOSED}
