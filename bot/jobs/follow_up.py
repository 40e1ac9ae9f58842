"""The one follow-up: telling an open issue that an issue we showed it has since been fixed."""

import re
from asyncio import to_thread
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

import sqlalchemy as sa
import structlog

from bot.files import InputError
from bot.github.repo import RemoteRepo
from bot.history.history import History
from bot.jobs.comments import FOLLOW_UP, own_comments, post_once, review_comment
from bot.jobs.configs import fetch_config
from bot.jobs.job import Dropped, Job
from bot.jobs.related import use_related
from bot.jobs.runtime import Runtime
from bot.jobs.visit import Visit
from bot.store.database import Database, upsert
from bot.store.ledger import Entry
from bot.store.service_tables import of_issue, pointers
from bot.store.tables import items, repositories
from bot.tracker.records import MARKER, Item
from bot.triage.config import Config
from bot.triage.decide import is_skipped
from bot.triage.text.notices import follow_up_notice
from bot.triage.verdict import Verdict

log = structlog.get_logger(__name__)


def note_pointers(
    database: Database, entry: Entry, verdict: Verdict, repos: Mapping[str, RemoteRepo]
) -> None:
    """Remember the issues that our comment now shows and that have no fix yet."""
    shown = [link for link in verdict.similar if link.shown and not link.fixed_by]
    key = {"repo_id": entry.repo_id, "number": entry.number}
    rows = [
        key | {"target_repo_id": repos[link.repo].id, "target_number": link.number}
        for link in shown
        if link.repo and link.repo in repos and verdict.comment and not entry.followed_up
    ]
    with database.write() as connection:
        connection.execute(pointers.delete().filter_by(**key))
        upsert(connection, pointers, rows)


async def find_follow_ups(runtime: Runtime, job: Job, target: int | None = None) -> None:
    """Store a job for each open issue that was shown a now fixed issue of this repository, or `target`."""
    wanted = pointers.c.target_repo_id == job.repo
    if target is not None:
        wanted &= pointers.c.target_number == target
    if not (waiting := await to_thread(_open_pointers, runtime.database, wanted)):
        return

    def due(histories: Mapping[int, History]) -> set[tuple[int, int, int]]:
        fixed = (row for row in waiting if _fix_of(job.repo, row.target_number, histories))
        return {(row.installation_id, row.repo_id, row.number) for row in fixed}

    issues = await runtime.ranking.run(job.repo, due)
    await runtime.add(
        [job.then("follow_up", repo, number, installation=owner) for owner, repo, number in issues]
    )


async def follow_up(runtime: Runtime, job: Job) -> None:
    visit = await Visit.begin(runtime, job)
    entry = visit.entry
    await review_comment(visit)
    try:
        config = await fetch_config(visit.remote)
    except InputError:
        raise Dropped("the config is broken") from None
    entry.followed_up |= bool(own_comments(visit, follow_up=True))
    spent = of_issue(pointers, job.repo, job.number)
    if _is_welcome(visit, config):
        notice, settled = await _notice(visit, config)
        if notice:
            await post_once(visit, f"{notice}\n{MARKER}\n{FOLLOW_UP}")
            entry.followed_up = True
            log.info("followed up")
        else:
            spent &= sa.tuple_(pointers.c.target_repo_id, pointers.c.target_number).in_(settled)
    await visit.save()
    await to_thread(_drop_pointers, runtime.database, spent)


def _is_welcome(visit: Visit, config: Config) -> bool:
    entry, issue = visit.entry, visit.issue
    allowed = config.mode == "act" and config.post.comment and config.post.follow_up
    return (
        allowed
        and visit.is_writable
        and not (issue.closed_at or entry.dismissed or entry.followed_up or is_skipped(issue, config))
    )


async def _notice(visit: Visit, config: Config) -> tuple[str | None, list[tuple[int, int]]]:
    """What to say, if anything, and the shown issues that will never give cause to."""
    runtime, job = visit.runtime, visit.job
    related, _ = await use_related(runtime, job, visit.remote, config)
    repos = {remote.id: remote.facts for remote in (visit.remote, *related)}
    settled = []
    for row in await to_thread(_open_pointers, runtime.database, of_issue(pointers, job.repo, job.number)):
        repo_id, number = row.target_repo_id, row.target_number
        if repo_id in repos:
            pull = await runtime.ranking.run(repo_id, partial(_fix_of, repo_id, number))
            if pull is None:
                continue
            if not _is_cited(pull, visit.issue):
                facts = repos[repo_id]
                url, name = f"{facts.web_url}/{facts.name}", "" if repo_id == job.repo else facts.name
                links = config.backlinks
                return follow_up_notice(url, number, pull.number, pull.title, backlinks=links, repo=name), []
        settled.append((repo_id, number))
    return None, settled


def _fix_of(repo_id: int, number: int, histories: Mapping[int, History]) -> Item | None:
    history = histories[repo_id]
    # What GitHub calls merged is merged, even if its clock is ahead of ours.
    pulls = history.fixed_by(number, datetime.now(UTC) + timedelta(days=1)) if history.get(number) else ()
    return history[pulls[-1]] if pulls else None


def _is_cited(pull: Item, issue: Item) -> bool:
    """Whether a person has already brought it up in the thread."""
    citation = re.compile(rf"(?:#|/pull/){pull.number}\b")
    texts = (issue.body, *(comment.body for comment in issue.comments if not comment.is_bot))
    return any(map(citation.search, texts))


def _open_pointers(database: Database, wanted: sa.ColumnElement[bool]) -> Sequence[sa.Row[Any]]:
    same_issue = (items.c.repo_id == pointers.c.repo_id) & (items.c.number == pointers.c.number)
    query = (
        sa.select(pointers, repositories.c.installation_id)
        .join(items, same_issue)
        .join(repositories, repositories.c.id == pointers.c.repo_id)
        .where(wanted, items.c.closed_at.is_(None))
    )
    with database.read() as connection:
        return connection.execute(query).all()


def _drop_pointers(database: Database, spent: sa.ColumnElement[bool]) -> None:
    with database.write() as connection:
        connection.execute(pointers.delete().where(spent))
