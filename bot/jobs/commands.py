"""Carrying out a slash command: who may give one, how often, and what each does."""

from asyncio import to_thread
from datetime import UTC, datetime, timedelta
from typing import Literal

import sqlalchemy as sa
import structlog

from bot.files import InputError
from bot.jobs.comments import add_notice, delete_comments, review_comment
from bot.jobs.configs import fetch_config
from bot.jobs.job import Dropped, Job
from bot.jobs.labels import review_labels
from bot.jobs.metrics import COMMANDS
from bot.jobs.runtime import Runtime
from bot.jobs.triage import triage
from bot.jobs.visit import Visit, wait_for_github
from bot.store.database import Database, upsert
from bot.store.feedback import note_dismissal
from bot.store.service_tables import command_times, commands
from bot.tracker.records import MARKER
from bot.tracker.slash_commands import Command, find_command
from bot.triage.config import Config
from bot.triage.text.notices import broken_config_notice, help_notice, nothing_found_notice

log = structlog.get_logger(__name__)

Outcome = Literal["done", "repeated", "limited", "refused", "read_only"]

_WINDOW = timedelta(hours=1)


async def run_command(runtime: Runtime, job: Job) -> None:
    visit = await Visit.begin(runtime, job)
    comment = next((each for each in visit.issue.comments if each.id == job.comment), None)
    if comment is None:
        wait_for_github(runtime, job)
    command = await to_thread(find_command, comment.body) if comment and not comment.is_bot else None
    if comment is None or command is None:
        raise Dropped("the command was deleted or edited away")
    limit = runtime.settings.dejabug_commands_per_hour
    outcome = await to_thread(_admit, runtime.database, job, comment.author, limit)
    if outcome is None:
        outcome = await _answer(visit, command, comment.author)
        await to_thread(_finish, runtime.database, job)
    COMMANDS.labels(outcome).inc()
    log.info("command", command=command, user=comment.author, outcome=outcome)


async def _answer(visit: Visit, command: Command, author: str) -> Outcome:
    if author != visit.issue.author and not await visit.remote.can_triage(author):
        return "refused"
    if not visit.is_writable:
        return "read_only"
    config: Config | InputError
    try:
        config = await fetch_config(visit.remote)
    except InputError as error:
        config = error
    if isinstance(config, Config) and config.mode == "observe":
        if command in ("run", "explain"):
            await triage(visit, config)
        return "read_only"
    await review_comment(visit)
    await review_labels(visit)
    if command == "help":
        await add_notice(visit, help_notice())
    elif visit.job.comment >= visit.entry.last_command:
        await _obey(visit, command, config)
    await visit.writer.acknowledge(visit.job.comment)
    return "done"


async def _obey(visit: Visit, command: Command, config: Config | InputError) -> None:
    entry = visit.entry
    entry.last_command = visit.job.comment
    entry.dismissed, entry.explain = command == "dismiss", command == "explain"
    await visit.save()
    if command == "dismiss":
        await to_thread(note_dismissal, visit.runtime.database, entry.repo_id, entry.number)
        await delete_comments(visit)
    elif isinstance(config, InputError):
        await add_notice(visit, broken_config_notice(config))
    else:
        await triage(visit, config, f"{nothing_found_notice()}\n{MARKER}" if config.post.comment else None)


def _admit(database: Database, job: Job, login: str, limit: int) -> Outcome | None:
    """None if the command is to be carried out. It counts once, however often its job runs."""
    now, key = datetime.now(UTC), _key(job)
    with database.write() as connection:
        done = connection.scalar(sa.select(commands.c.done).filter_by(**key))
        if done is not None:
            return "repeated" if done else None
        recent = (command_times.c.login == login) & (command_times.c.at > now - _WINDOW)
        limited = connection.execute(sa.select(sa.func.count()).where(recent)).scalar_one() >= limit
        if not limited:
            upsert(connection, command_times, [{"login": login, "at": now}])
        connection.execute(commands.insert(), key | {"done": limited})
    return "limited" if limited else None


def prune_commands(database: Database) -> None:
    with database.write() as connection:
        connection.execute(command_times.delete().where(command_times.c.at < datetime.now(UTC) - _WINDOW))


def _finish(database: Database, job: Job) -> None:
    with database.write() as connection:
        connection.execute(commands.update().filter_by(**_key(job)).values(done=True))


def _key(job: Job) -> dict[str, int]:
    return {"repo_id": job.repo, "number": job.number, "comment_id": job.comment}
