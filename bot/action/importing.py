"""Importing history into the cache, as far as one run's share of the quota goes."""

import time
from datetime import UTC, datetime, timedelta
from functools import partial

from bot.action.cached_repo import CachedRepo
from bot.action.session import Session
from bot.github.errors import Invalid, NotFound, Unavailable
from bot.github.paging import Progress
from bot.github.sync import start_over, sync_slice

# The share of the hourly quota that an import leaves to triage and to the repository's other workflows.
_RESERVE = 0.4
# For a server that states no quota.
_MOST_PAGES = 600
# The workflow's time limit would end a run without saving.
_MOST_SECONDS = 15 * 60
# No list shows deletions, and the run that hears of one cannot save, so everything is listed again.
_SWEEP_EVERY = timedelta(days=7)


async def import_history(session: Session, repos: list[CachedRepo]) -> None:
    deadline = time.monotonic() + _MOST_SECONDS
    for repo in repos:
        is_whole = await _sync(session, repo, deadline)
        # A sync goes from the oldest change on, and the newest items matter most.
        await session.persist(repo.catch_up)
        while session.histories.prepare(repo.repo_id):
            pass
        items, comments = session.store.threads.count(repo.repo_id)
        standing = "It is up to date." if is_whole else "The next scheduled or manual run imports more."
        session.output.note(
            f"History of `{repo.name}`: {items:,} issues and pull requests, {comments:,} comments. {standing}"
        )


async def _sync(session: Session, repo: CachedRepo, deadline: float) -> bool:
    store, began = session.store, datetime.now(UTC)
    stored = store.repositories.get(repo.repo_id)
    is_resumed = Progress.model_validate((stored and stored.progress) or {}).stage != "labels"
    if (swept := repo.bookmarks.get("swept")) is None:
        repo.bookmarks.put("swept", began)
    elif not is_resumed and began - swept > _SWEEP_EVERY:
        start_over(store, repo.repo_id)
        repo.bookmarks.put("swept", began)
    for _ in range(_MOST_PAGES):
        if time.monotonic() > deadline or session.is_down_to(_RESERVE):
            break
        try:
            is_finished = await session.persist(partial(sync_slice, store, repo.remote, 1, 0))
        except (Invalid, NotFound, Unavailable) as error:
            session.output.warn(f"The import stopped, and the next scheduled run takes it up: {error}")
            if isinstance(error, Invalid):
                start_over(store, repo.repo_id)  # GitHub may never again accept the place that was saved.
            break
        if is_finished and not is_resumed:
            repo.note_current(began)
            return True
        # A pass that was resumed read some of its lists in an earlier run, so another follows.
        is_resumed &= not is_finished
    return False
