"""A run for an event on an issue: triage it or carry out its command. Such a run cannot save the cache."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime

from bot.action.environment import Environment, variable
from bot.action.session import Session
from bot.apply.commands import handle_command
from bot.apply.events import Task, concerns_other_issues, tasks_for
from bot.apply.recovery import recover_ledger
from bot.apply.triage import Handled, Outcome, handle_issue
from bot.apply.watched_repo import LATEST_TRIAGE, Missing

_OUTCOMES: dict[Outcome, str] = {
    "done": "was carried out",
    "repeated": "had already been carried out",
    "limited": "was ignored: its author has given too many this hour",
    "refused": "was ignored: its author may not give it",
    "read_only": "changed nothing: dejabug only observes, the issue is locked, or the App has it",
}


def task_of(environment: Environment) -> Task | None:
    """The event's last, since fetching the issue also forgets a deleted comment. None for a pull request."""
    payload = environment.payload
    if payload.issue is None or payload.issue.pull_request:
        return None
    return next(reversed(tasks_for(environment.event, payload, environment.login)), None)


async def run_for_issue(session: Session, task: Task) -> None:
    output, payload = session.output, session.environment.payload
    if task_of(session.environment) is None:
        # Unlike the workflow's own token, an App's starts a run with each write.
        return output.note("This event is dejabug's own doing.")
    if task.kind == "forget":
        session.store.threads.delete(session.home.repo_id, task.number)
        return output.note(f"Issue {task.number} is gone.")
    if task.opened:
        # Before the thread is fetched, so that little time passes between reading it and posting.
        await session.persist(session.load_history)
    try:
        handled = await _handle_when_shown(session, task)
    except Missing as missing:
        return output.note(f"Nothing to do: {missing}.")
    if verdict := handled.verdict:
        output.set("verdict", verdict.to_json())
        output.show_verdict(verdict, (await session.config()).config)
    elif session.home.has_read_config:
        await session.config()
    if verdict is None and task.kind == "issue":
        output.note(f"Issue {task.number} needs no triage.")
    if concerns_other_issues(payload):
        await session.persist(session.home.catch_up)
        await recover_ledger(session.watched_repo(), await session.unread_comments())
        await session.send_follow_ups(handled.issue)
    return None


async def _handle_when_shown(session: Session, task: Task) -> Handled:
    """An event can come before the API shows what it tells of."""
    try:
        return await session.persist(lambda: _handle(session, task))
    except Missing:
        if not task.opened and task.kind != "command":
            raise
    await asyncio.sleep(session.environment.settings.dejabug_retry_seconds)
    return await session.persist(lambda: _handle(session, task))


async def _handle(session: Session, task: Task) -> Handled:
    repo = session.watched_repo()
    if task.kind == "command":
        handled = await handle_command(repo, task)
        session.output.note(f"The command on issue {task.number} {_OUTCOMES[handled.outcome]}.")
        return handled
    if not session.had_cache:
        # Installing saves a cache, so this one was lost, and with it the day of installing.
        earliest = datetime.now(UTC) - LATEST_TRIAGE
        repo = replace(repo, watch_from=earliest if task.opened else await _added_at(session, earliest))
    return await handle_issue(repo, task)


async def _added_at(session: Session, earliest: datetime) -> datetime:
    """When the workflow's file was first committed, or `earliest` if that is later."""
    path = variable("GITHUB_WORKFLOW_REF").partition("@")[0].split("/", 2)[-1]
    commits = await session.home.remote.get("/commits?per_page=100{&path}", path=path) if path else []
    times = [datetime.fromisoformat(each["commit"]["committer"]["date"]) for each in commits]
    return max(earliest, min(times, default=earliest))
