"""Released names for the conduct, from when it was part of the service."""

from asyncio import to_thread
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from bot.apply import comments, dismissals, labels, ownership
from bot.apply.live_issue import LiveIssue
from bot.apply.verdicts import awaited_by, triage_issue
from bot.github.repo import RemoteRepo, Thread
from bot.github.writes import IssueWriter
from bot.jobs.conduct import as_job, make_setup, setup_for
from bot.jobs.installations import ensure_repository, locate
from bot.jobs.job import Job
from bot.jobs.runtime import Runtime
from bot.store.database import Database
from bot.store.ledger import Entry
from bot.store.record import StoredRecord
from bot.store.repositories import StoredRepo
from bot.tracker.records import Comment, Item
from bot.triage.config import Config
from bot.triage.verdict import Verdict


@dataclass(frozen=True)
class Visit:
    runtime: Runtime
    job: Job
    stored: StoredRepo
    remote: RemoteRepo
    thread: Thread
    entry: Entry
    login: str

    @classmethod
    async def begin(cls, runtime: Runtime, job: Job) -> Self:
        with as_job(runtime, job):
            live = await LiveIssue.fetch(await setup_for(runtime, job), job.number)
        stored = await ensure_repository(runtime, job)
        remote = await locate(runtime, job, stored)
        return cls(runtime, job, stored, remote, live.thread, live.entry, live.setup.login)

    @property
    def issue(self) -> Item:
        return self.thread.item

    @property
    def is_writable(self) -> bool:
        return _live(self).is_writable

    @property
    def writer(self) -> IssueWriter:
        return _live(self).writer

    async def save(self) -> None:
        await _live(self).save()


def _live(visit: Visit) -> LiveIssue:
    setup = make_setup(visit.runtime, visit.job, visit.stored, visit.remote, visit.login)
    return LiveIssue(setup, visit.thread, visit.entry)


def own_comments(visit: Visit, *, follow_up: bool = False) -> list[Comment]:
    return (ownership.follow_ups if follow_up else ownership.triage_comments)(_live(visit))


async def review_comment(visit: Visit) -> None:
    with as_job(visit.runtime, visit.job):
        await dismissals.review_comments(_live(visit))


def is_edited_by_person(visit: Visit) -> bool:
    return ownership.is_corrected(_live(visit))


async def set_comment(visit: Visit, body: str | None) -> None:
    with as_job(visit.runtime, visit.job):
        await comments.set_comment(_live(visit), body)


async def add_notice(visit: Visit, notice: str) -> None:
    with as_job(visit.runtime, visit.job):
        await comments.add_notice(_live(visit), notice)


async def delete_comments(visit: Visit) -> None:
    with as_job(visit.runtime, visit.job):
        await comments.delete_comments(_live(visit), even_edited=True)


async def post_once(visit: Visit, body: str) -> int:
    with as_job(visit.runtime, visit.job):
        return await comments.post_comment(_live(visit), body)


async def review_labels(visit: Visit) -> None:
    await labels.review_labels(_live(visit))


async def declined_labels(visit: Visit) -> frozenset[str]:
    return await labels.declined_labels(_live(visit), await _existing_labels(visit))


async def set_labels(visit: Visit, wanted: Sequence[str]) -> None:
    await labels.set_labels(_live(visit), wanted, await _existing_labels(visit))


def labels_to_add(visit: Visit, wanted: Sequence[str]) -> list[str]:
    return labels.labels_to_add(_live(visit), wanted)


async def _existing_labels(visit: Visit) -> frozenset[str]:
    return await to_thread(visit.runtime.store.labels.get, visit.entry.repo_id) or frozenset()


async def triage(visit: Visit, config: Config, if_silent: str | None = None) -> None:
    with as_job(visit.runtime, visit.job):
        await triage_issue(_live(visit), config, if_silent)


def note_pointers(
    database: Database, entry: Entry, verdict: Verdict, repos: Mapping[str, RemoteRepo]
) -> None:
    awaited = awaited_by(verdict, {name: remote.id for name, remote in repos.items()})
    StoredRecord(database, entry.repo_id).set_awaited(entry.number, () if entry.followed_up else awaited)
