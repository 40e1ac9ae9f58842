"""Who looks after a tracker, where GitHub does not say.

A private member of an organisation shows as a contributor, and an archive may hold no roles at all.
"""

from datetime import datetime

from bot.history.history import History
from bot.tracker.records import Comment

MIN_CLOSED = 5


def closers_of(history: History, as_of: datetime) -> frozenset[str]:
    """Those who have written the closing comment of several other people's issues."""
    return history.closers.of_at_least(MIN_CLOSED, as_of)


def speaks_for_project(comment: Comment, closers: frozenset[str]) -> bool:
    """What the API says of someone's permission outranks their habits."""
    return comment.by_maintainer or (comment.can_triage is None and comment.author in closers)
