"""Replaying a tracker: each issue is decided as of the moment it was opened."""

from collections.abc import Iterable, Iterator
from datetime import datetime

from bot.history.records import Item
from bot.triage.decide import Context, decide
from bot.triage.verdict import Verdict


def issues_since(items: Iterable[Item], since: datetime | None) -> list[Item]:
    """In the order they were opened."""
    issues = (item for item in items if not item.is_pull and (since is None or item.created_at >= since))
    return sorted(issues, key=lambda issue: (issue.created_at, issue.number))


def replay(
    items: Iterable[Item], context: Context, since: datetime | None = None
) -> Iterator[tuple[Item, Verdict]]:
    """The context's history may hold the whole tracker: a decision sees nothing later than its `as_of`."""
    for issue in issues_since(items, since):
        yield issue, decide(issue, context, issue.created_at)
