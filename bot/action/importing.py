"""Importing history into the cache, as far as one run's share of the quota goes."""

import itertools
import time
from datetime import UTC, datetime, timedelta

from bot.action.cached_repo import CachedRepo
from bot.action.session import Session
from bot.github.errors import Invalid, NotFound, Unavailable
from bot.github.sync import look_for_deletions, progress_of, start_over, sync_fully

# The share of the hourly quota that an import leaves to triage and to the repository's other workflows.
_RESERVE = 0.4
# For a server that states no quota.
_MOST_PAGES = 600
# The workflow's time limit would end a run without saving.
_MOST_SECONDS = 15 * 60
_MOST_EMBEDDING_SECONDS = 5 * 60
# Hiding a comment changes no date and no count, so now and then the comments are listed again too.
_RELIST_EVERY = timedelta(days=7)


async def import_history(session: Session, repos: list[CachedRepo]) -> None:
    deadline = time.monotonic() + _MOST_SECONDS
    for repo in repos:
        is_whole = await _sync(session, repo, deadline)
        # A sync goes from the oldest change on, and the newest items matter most.
        await session.persist(repo.catch_up)
        while session.histories.prepare(repo.repo_id):
            pass
        items, comments = session.store.threads.count(repo.repo_id)
        status = "It is up to date." if is_whole else "The next scheduled or manual run imports more."
        session.output.note(
            f"History of `{repo.name}`: {items:,} issues and pull requests, {comments:,} comments. {status}"
        )


def embed_history(session: Session, repos: list[CachedRepo]) -> None:
    deadline = time.monotonic() + _MOST_EMBEDDING_SECONDS
    for repo in repos:
        while (left := session.histories.embed(repo.repo_id)) and time.monotonic() < deadline:
            pass
        if left:
            session.output.note(f"The next scheduled run embeds more of `{repo.name}`: {left:,} older items.")


async def _sync(session: Session, repo: CachedRepo, deadline: float) -> bool:
    store, began, pages = session.store, datetime.now(UTC), itertools.count()
    if (relisted := repo.bookmarks.get("swept")) is None:
        repo.bookmarks.put("swept", began)
    elif began - relisted > _RELIST_EVERY and not progress_of(store, repo.repo_id).is_under_way:
        start_over(store, repo.repo_id)
        repo.bookmarks.put("swept", began)
    look_for_deletions(store, repo.repo_id)

    def has_budget() -> bool:
        return next(pages) < _MOST_PAGES and time.monotonic() <= deadline and not session.is_down_to(_RESERVE)

    try:
        is_whole = await sync_fully(store, repo.remote, session.persist, 0, has_budget)
    except (Invalid, NotFound, Unavailable) as error:
        session.output.warn(f"The import stopped, and the next scheduled run takes it up: {error}")
        if isinstance(error, Invalid):
            start_over(store, repo.repo_id)  # GitHub may never again accept the place that was saved.
        return False
    if is_whole:
        repo.note_current(began)
    return is_whole
