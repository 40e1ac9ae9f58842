"""Asking GitHub who has triage permission. `author_association` cannot tell: it hides private members."""

import re
from asyncio import to_thread
from collections.abc import Iterable
from datetime import UTC, datetime

from bot.github.errors import Forbidden, Unauthorized
from bot.github.repo import RemoteRepo
from bot.store import Store
from bot.tracker.records import Comment, Item

# Wider than the parser of commands, so that no command that it accepts goes unchecked.
_MAY_COMMAND = re.compile(r"^[^\S\n]*/triage\b", re.IGNORECASE | re.MULTILINE)


def commands_among(comments: Iterable[Comment]) -> list[Comment]:
    """The comments that may hold a `/triage` command."""
    return [comment for comment in comments if _MAY_COMMAND.search(comment.body)]


async def check_authors(store: Store, repo: RemoteRepo, written: Iterable[Item | Comment]) -> None:
    """Store the permission of each author, unless it has been read since they wrote this.

    A token without push access may not ask. Then `can_triage` stays unknown.
    """
    latest: dict[str, datetime] = {}
    for each in written:
        if each.author and not each.is_bot:
            latest[each.author] = max(each.created_at, latest.get(each.author, each.created_at))
    if not latest or repo.hides_permissions:
        return
    asked_at = await to_thread(store.permissions.asked_at, repo.id, list(latest))
    for login, written_at in latest.items():
        if login in asked_at and asked_at[login] >= written_at:
            continue
        seen_at = datetime.now(UTC)
        try:
            can_triage = await repo.can_triage(login)
        except (Forbidden, Unauthorized):
            repo.hides_permissions = True
            return
        await to_thread(store.permissions.put, repo.id, {login: can_triage}, seen_at)
