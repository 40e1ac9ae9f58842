"""A run for an event on an issue: triage it or carry out its command. Such a run cannot save the cache."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime

from bot.action.environment import Environment
from bot.action.follow_ups import send_follow_ups
from bot.action.session import LATEST_TRIAGE, Session
from bot.action.summary import show_verdict
from bot.apply.commands import Outcome, handle_command
from bot.apply.interfaces import Missing
from bot.apply.recovery import overruled_author, recover_record
from bot.apply.triage import handle_issue
from bot.jobs.job import Job
from bot.service.handlers import jobs_for
from bot.service.payload import Identified, Payload
from bot.tracker.records import Item
from bot.tracker.slash_commands import parse_commands
from bot.triage.verdict import Verdict

_OUTCOMES: dict[Outcome, str] = {
    "done": "was carried out",
    "repeated": "had already been carried out",
    "limited": "was ignored: its author has given too many this hour",
    "refused": "was ignored: its author may not give it",
    "read_only": "changed nothing: dejabug only observes, the issue is locked, or the App has it",
}


def job_of(environment: Environment) -> Job | None:
    """What the App would do about the event, apart from erasing a comment, which fetching its issue does."""
    payload = environment.payload
    if payload.issue is None or payload.issue.pull_request:
        return None
    # A workflow's event names no installation, and the run has one repository.
    placed = payload.model_copy(update=dict.fromkeys(("installation", "repository"), Identified(id=1)))
    return next(reversed(jobs_for(environment.event, placed, "", environment.login)), None)


async def run_for_issue(session: Session, job: Job) -> None:
    output, payload = session.output, session.environment.payload
    if job.kind == "forget":
        session.store.threads.delete(session.home.repo_id, job.number)
        return output.note(f"Issue {job.number} is gone.")
    if job.opened:
        # Before the thread is fetched, so that little time passes between reading it and posting.
        await session.persist(session.load_history)
    try:
        item, verdict = await _handle_when_shown(session, job)
    except Missing as missing:
        return output.note(f"Nothing to do: {missing}.")
    if verdict:
        output.set("verdict", verdict.to_json())
        show_verdict(output, verdict, (await session.config()).config)
    elif session.home.has_read_config:
        await session.config()
    if verdict is None and job.kind == "issue":
        output.note(f"Issue {job.number} needs no triage.")
    if _concerns_other_issues(payload):
        await session.persist(session.home.catch_up)
        await session.persist(lambda: recover_record(session.setup(), session.unread_since))
        await send_follow_ups(session, item)
    return None


async def _handle_when_shown(session: Session, job: Job) -> tuple[Item, Verdict | None]:
    """An event can come before the API shows what it tells of."""
    try:
        return await session.persist(lambda: _handle(session, job))
    except Missing:
        if not job.opened and job.kind != "command":
            raise
    await asyncio.sleep(session.environment.settings.dejabug_retry_seconds)
    return await session.persist(lambda: _handle(session, job))


async def _handle(session: Session, job: Job) -> tuple[Item, Verdict | None]:
    setup, payload = session.setup(), session.environment.payload
    if job.kind == "command":
        result = await handle_command(setup, job.number, job.comment, edited=job.edited)
        session.output.note(f"The command on issue {job.number} {_OUTCOMES[result.outcome]}.")
        return result.issue, result.verdict
    if not session.had_cache:
        # Installing saves a cache, so this one was lost, and with it the day of installing.
        setup = replace(setup, watch_from=datetime.now(UTC) - LATEST_TRIAGE)
    added = payload.comment.id if payload.comment and payload.action == "created" else 0
    return await handle_issue(
        setup, job.number, opened=job.opened, comment=added, overruled=_overruled(payload)
    )


def _overruled(payload: Payload) -> str:
    author = payload.comment and payload.comment.user
    if not author or not payload.by_person:
        return ""
    return overruled_author(author.login, author.type == "Bot", _text_before(payload))


def _concerns_other_issues(payload: Payload) -> bool:
    """Whether it may have fixed an issue, or given, changed or withdrawn a known issue's answer."""
    texts = ((payload.comment and payload.comment.body) or "", _text_before(payload))
    names = {command.name for text in texts for command in parse_commands(text)}
    return payload.action == "closed" or bool(payload.by_person and names & {"known", "known_off"})


def _text_before(payload: Payload) -> str:
    """Of a comment that was deleted or edited."""
    if payload.comment and payload.action == "deleted":
        return payload.comment.body or ""
    return (payload.comment and payload.changes and payload.changes.body and payload.changes.body.text) or ""
