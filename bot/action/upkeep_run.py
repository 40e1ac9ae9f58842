"""A scheduled, push or manual run: import, make up for dropped runs, follow up, and report the backlog."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial

from bot.action.cached_repo import CachedRepo
from bot.action.follow_ups import send_follow_ups, work_through
from bot.action.importing import import_history
from bot.action.session import LATEST_TRIAGE, Session
from bot.action.summary import show_verdict
from bot.apply.commands import handle_command
from bot.apply.recovery import recover_record
from bot.apply.stamps import digest_of, split_stamp
from bot.apply.triage import handle_issue
from bot.backlog.markdown import as_markdown
from bot.backlog.survey import survey
from bot.store.conduct.bookmarks import Bookmarks
from bot.store.conduct.ledger import Ledger
from bot.store.conduct.record import prune_commands
from bot.store.service.health import check_pages
from bot.tracker.rest import comment_from_rest, item_from_rest, timestamp
from bot.triage.config import Config
from bot.triage.context import Context

_COMMENT_PAGES = 10


async def run_upkeep(session: Session) -> None:
    check_pages(session.store.database)  # or damage would be saved again and again
    loaded = await session.config()
    related = await session.persist(lambda: session.related(loaded.config))
    if not loaded.error:
        _drop_other_repositories(session, [session.home, *related])
    prune_commands(session.store.database)
    session.output.set("save-cache", True)
    await import_history(session, [session.home, *related])
    if not loaded.error:
        await _make_up_for_dropped_runs(session, loaded.config)
        await send_follow_ups(session, None)
        _report_backlog(session, loaded.config)


def _report_backlog(session: Session, config: Config) -> None:
    repo_id = session.home.repo_id
    with session.histories.borrow(repo_id) as history:
        context = Context(session.store.repository(repo_id), history, config=config, live=True)
        session.output.add_markdown(as_markdown(survey(context, datetime.now(UTC))))


def _drop_other_repositories(session: Session, kept: list[CachedRepo]) -> None:
    for repo_id in {repo.id for repo in session.store.repositories.all()} - {repo.repo_id for repo in kept}:
        session.store.repositories.delete(repo_id)
        Bookmarks(session.store.database, repo_id).clear()


async def _make_up_for_dropped_runs(session: Session, config: Config) -> None:
    """Runs that did take place saved nothing, so their issues are looked at too, and found to be in order."""
    began, since = datetime.now(UTC), session.unread_since
    await session.persist(partial(_date_installation, session, since))
    setup = session.setup()
    earliest = max(session.watch_from, began - LATEST_TRIAGE)
    recent = replace(setup, watch_from=earliest)
    commands = await session.persist(lambda: recover_record(recent, since, _COMMENT_PAGES))
    obeying = [partial(handle_command, setup, *command) for command in commands]
    results, is_done = await work_through(session, "commands", obeying)
    if is_done:
        session.home.bookmarks.put("recovered", began)
    unmet = sorted(Ledger(session.store.database).unmet(session.home.repo_id, earliest))
    changed = await session.persist(partial(_changed_issues, session, max(since, earliest)))
    looking = [partial(handle_issue, setup, number) for number in dict.fromkeys([*unmet, *changed])]
    triaged, _ = await work_through(session, "issues", looking)
    for verdict in filter(None, [*(each.verdict for each in results), *(each for _, each in triaged)]):
        show_verdict(session.output, verdict, config)


async def _date_installation(session: Session, since: datetime) -> None:
    """A lost cache takes the time of the first run with it, but each comment of ours proves a run."""
    for comment in map(comment_from_rest, await session.home.comments_since(since, _COMMENT_PAGES)):
        stamp, text = split_stamp(comment.body)
        if comment.author == session.environment.login and stamp and stamp.text == digest_of(text):
            session.note_installed_by(comment.created_at)


async def _changed_issues(session: Session, since: datetime) -> list[int]:
    """The open ones from after the installation, as an edit or a reply may have had no run either."""
    path = "/issues?state=open&sort=updated&direction=desc&per_page=100{&since}"
    listed = await session.home.remote.get(path, since=timestamp(since - timedelta(seconds=1)))
    items = (item_from_rest(data, since) for data in listed)
    return [item.number for item in items if not item.is_pull and item.created_at >= session.watch_from]
