"""One job's view of an issue: fetched afresh, stored in history, and set beside our ledger."""

from asyncio import to_thread
from dataclasses import dataclass
from functools import partial
from typing import Self

from bot.github.repo import RemoteRepo, Thread
from bot.github.sync import refresh_item
from bot.github.writes import IssueWriter
from bot.jobs.installations import locate, meet
from bot.jobs.job import Dropped, Job, Later
from bot.jobs.runtime import Runtime
from bot.store.ledger import Entry
from bot.store.repositories import StoredRepo
from bot.tracker.records import Item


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
        stored = await meet(runtime, job)
        if stored.imported_at is None:
            raise Later("history is being imported", min(job.age / 4, 60))
        login = await runtime.login()
        remote = await locate(runtime, job, stored)
        # Before the comments are listed, so that `Ledger.claim_post` notices any post that the list misses.
        entry = await to_thread(runtime.ledger.get, job.repo, job.number)
        thread = await refresh_item(runtime.store, remote, job.number)
        if thread is None:
            if job.opened:
                wait_for_github(runtime, job)
            raise Dropped("the issue is deleted, transferred or hidden")
        return cls(runtime, job, stored, remote, thread, entry or Entry(job.repo, job.number), login)

    @property
    def issue(self) -> Item:
        """As GitHub has it, with our own comments."""
        return self.thread.item

    @property
    def is_writable(self) -> bool:
        return not (self.issue.is_pull or self.issue.locked or self.remote.facts.archived)

    @property
    def writer(self) -> IssueWriter:
        take_turn = partial(self.runtime.pace.take_turn, self.job.installation)
        return IssueWriter(self.remote, self.job.number, take_turn)

    async def save(self) -> None:
        await to_thread(self.runtime.ledger.save, self.entry)


def wait_for_github(runtime: Runtime, job: Job) -> None:
    """Raises Later at first, because a webhook can arrive before the API shows what it tells of."""
    if job.age < (seconds := runtime.settings.dejabug_retry_seconds):
        raise Later("GitHub does not show it yet", seconds)
