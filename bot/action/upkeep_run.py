"""A scheduled, push or manual run: import, make up for dropped runs, follow up, and report."""

from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

from bot.action.cached_repo import OVERLAP, CachedRepo
from bot.action.importing import embed_history, import_history
from bot.action.last_week import report_last_week
from bot.action.session import RESERVE, Session
from bot.apply.commands import handle_command, missed_commands
from bot.apply.events import Task
from bot.apply.recovery import BEFORE_GITHUB, recover_ledger, recover_own_labels
from bot.apply.stamps import digest_of, split_stamp
from bot.apply.triage import handle_issue
from bot.apply.watched_repo import LATEST_TRIAGE
from bot.backlog.markdown import as_markdown
from bot.backlog.survey import survey
from bot.github.errors import Invalid, Unavailable
from bot.store.activity.ledger import prune_commands
from bot.store.service.health import check_pages
from bot.tracker.rest import comment_from_rest, item_from_rest, timestamp
from bot.triage.config import Config
from bot.triage.context import Context

_MOST_CHANGED = 100


async def run_upkeep(session: Session) -> None:
    check_pages(session.store.database)  # or damage would be saved again and again
    loaded = await session.config()
    related = await session.persist(lambda: session.related(loaded.config))
    if not loaded.error:
        _drop_other_repositories(session, [session.home, *related])
    prune_commands(session.store.database)
    session.output.set("save-cache", True)
    await import_history(session, [session.home, *related])
    embed_history(session, [session.home, *related])
    if not loaded.error:
        await _make_up_for_dropped_runs(session, loaded.config)
        try:
            await _note_own_labels(session)
        except (Invalid, Unavailable) as error:
            session.output.warn(f"The next scheduled run reads who added the latest labels: {error}")
        await session.send_follow_ups(None)
        await report_last_week(session, loaded.config)
        _report_backlog(session, loaded.config)


def _report_backlog(session: Session, config: Config) -> None:
    repo_id = session.home.repo_id
    with session.histories.borrow(repo_id) as history:
        context = Context(session.store.repository(repo_id), history, config=config, live=True)
        session.output.add_markdown(as_markdown(survey(context, datetime.now(UTC))))


def _drop_other_repositories(session: Session, kept: list[CachedRepo]) -> None:
    for repo_id in {repo.id for repo in session.store.repositories.all()} - {repo.repo_id for repo in kept}:
        session.store.repositories.delete(repo_id)


async def _make_up_for_dropped_runs(session: Session, config: Config) -> None:
    """Runs that did take place saved nothing, so their issues are looked at too, and found to be in order."""
    began, since = datetime.now(UTC), session.unread_since
    comments = await session.unread_comments()
    _date_installation(session, comments)
    repo = session.watched_repo()
    await recover_ledger(repo, comments)
    earliest = max(session.watch_from, began - LATEST_TRIAGE)
    obeying = [partial(handle_command, repo, task) for task in missed_commands(comments, earliest)]
    results, all_obeyed = await session.work_through("commands", obeying)
    unmet = sorted(repo.ledger.unmet(earliest))
    changed = await session.persist(partial(_changed_issues, session, max(since, earliest)))
    numbers = dict.fromkeys([*unmet, *changed])
    looking = [partial(handle_issue, repo, Task(kind="issue", number=each)) for each in numbers]
    triaged, all_triaged = await session.work_through("issues", looking)
    if all_obeyed and all_triaged:
        session.home.bookmarks.put("recovered", began)
    for verdict in filter(None, (each.verdict for each in (*results, *triaged))):
        session.output.show_verdict(verdict, config)


async def _note_own_labels(session: Session) -> None:
    """The runs that added them saved nothing."""
    began, bookmarks = datetime.now(UTC), session.home.bookmarks
    since = (bookmarks.get("events read") or BEFORE_GITHUB) - OVERLAP
    if await recover_own_labels(session.watched_repo(), since, lambda: session.is_down_to(RESERVE)):
        bookmarks.put("events read", began)


def _date_installation(session: Session, comments: list[dict[str, Any]]) -> None:
    """A lost cache takes the time of the first run with it, but each comment of ours proves a run."""
    for comment in map(comment_from_rest, comments):
        stamp, text = split_stamp(comment.body)
        if comment.author == session.environment.login and stamp and stamp.text == digest_of(text):
            session.note_installed_by(comment.created_at)


async def _changed_issues(session: Session, since: datetime) -> list[int]:
    """The open ones from after the installation, as an edit or a reply may have had no run either."""
    path = "/issues?state=open&sort=updated&direction=desc{&since}"
    listed = session.home.remote.each(path, _MOST_CHANGED, since=timestamp(since - timedelta(seconds=1)))
    items = [item_from_rest(data, since) async for data in listed]
    return [item.number for item in items if not item.is_pull and item.created_at >= session.watch_from]
