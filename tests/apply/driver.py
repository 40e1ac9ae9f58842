"""Runs the conduct in this process against the fake GitHub, as the service or a workflow would."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import pytest

from bot.apply.commands import handle_command
from bot.apply.follow_ups import due_follow_ups, send_follow_up
from bot.apply.interfaces import NotYet, Setup
from bot.apply.recovery import recover_record
from bot.apply.triage import handle_issue
from bot.github.client import GitHub
from bot.github.errors import Unavailable
from bot.github.repo import RemoteRepo
from bot.github.sync import sync_slice
from bot.github.synced_repo import SyncedRepo
from bot.store import Store
from bot.store.conduct import tables as conduct_tables
from bot.store.conduct.ledger import Ledger
from bot.store.conduct.record import StoredRecord
from bot.store.index.history_cache import Histories
from bot.store.service.installations import Installation
from bot.tracker.records import MARKER
from bot.tracker.slash_commands import parse_commands
from tests.fake_github import FakeGitHub
from tests.fake_github.model import BOT, now
from tests.service.reports import CRASH, TITLE, tracker, writes

TRIES = 20


@dataclass
class World:
    fake: FakeGitHub
    store: Store
    client: GitHub
    loop: asyncio.AbstractEventLoop


async def _at_once():
    pass


class Driver:
    """Each method is something that a person does, with all that follows from its event."""

    def __init__(self, world, in_workflow):
        self.world, self.fake, self.store, self.in_workflow = world, world.fake, world.store, in_workflow
        self.forgets, self.limit, self.installed_at = in_workflow, 1000, now()
        self._histories, self._remotes = Histories(world.store), {}
        self.repo = tracker(world.fake)

    def configure(self, text):
        self.repo.files[".github/dejabug.yml"] = text

    def report(self, title=TITLE, body=CRASH, **more):
        issue = self.repo.open_issue(title, body, **more)
        self.tell(issue, opened=True)
        return issue

    def edit(self, issue, title=None, body=None):
        issue.edit(title=title or issue.title, body=body or f"{issue.body}\n\nMore detail.")
        self.tell(issue)

    def say(self, issue, body, author=None, **more):
        comment = issue.comment(body, author or issue.author, **more)
        self.deliver(comment)
        return comment

    def deliver(self, comment, edited=False):
        if not parse_commands(comment.body):
            return self.tell(comment.issue, comment=0 if edited else comment.id)
        issue = comment.issue
        result = self.run(issue.repo, handle_command, issue.number, comment.id, edited=edited)
        self.follow_up(issue.repo, result.issue)
        return result.outcome

    def rewrite(self, comment, body):
        before = comment.body
        comment.edit(body)
        if comment.author == BOT:
            self.tell(comment.issue, overruled=BOT if self.in_workflow and MARKER in before else "")
        elif parse_commands(body) == parse_commands(before):
            self.tell(comment.issue)
        else:
            self.deliver(comment, edited=True)

    def delete(self, comment):
        comment.delete()
        self.tell(comment.issue, overruled=BOT if comment.author == BOT and MARKER in comment.body else "")

    def transfer(self, issue, repo):
        moved = issue.transfer(repo)
        moved.reactions = issue.reactions
        self.setup(repo)
        Ledger(self.store.database).move((issue.repo.id, issue.number), (repo.id, moved.number))
        self.tell(moved, opened=True)
        return moved

    def tell(self, issue, **event):
        item, verdict = self.run(issue.repo, handle_issue, issue.number, **event)
        self.follow_up(issue.repo, item)
        return verdict

    def sync(self):
        self.wait(sync_slice(self.store, self._remote(self.repo)))
        self.follow_up(self.repo, None)

    def follow_up(self, repo, changed):
        if self.in_workflow:
            self.run(repo, recover_record, self.installed_at - timedelta(seconds=1), forget=False)
        for due in self.run(repo, due_follow_ups, changed, forget=False):
            self.run(repo, send_follow_up, due.number, forget=False)

    def run(self, repo, function, *arguments, forget=True, **keywords):
        """Tries again after a failure, as a job or a workflow run does."""
        if self.forgets and forget:
            self.forget(repo)
        for _ in range(TRIES):
            try:
                return self.wait(function(self.setup(repo), *arguments, **keywords))
            except (NotYet, Unavailable):
                self.wait(asyncio.sleep(0.01))
        raise AssertionError("it never finished")

    def run_once(self, issue):
        """Up to the failure that the test has arranged."""
        with pytest.raises(Unavailable):
            self.wait(handle_issue(self.setup(issue.repo), issue.number, opened=True))

    def forget(self, repo):
        with self.store.database.write() as connection:
            for table in (conduct_tables.ledger, conduct_tables.commands, conduct_tables.pointers):
                connection.execute(table.delete().filter_by(repo_id=repo.id))

    def wait(self, awaitable):
        return self.world.loop.run_until_complete(awaitable)

    def setup(self, repo, **changes):
        async def search(repo_id, work, related=()):
            with self._histories.borrow_all([repo_id, *related]) as histories:
                return work(histories)

        given = {
            "github": SyncedRepo(self.store, self._remote(repo), _at_once),
            "record": StoredRecord(self.store.database, repo.id),
            "search": search,
            "login": BOT,
            "watch_from": self.installed_at,
            "shared_login": self.in_workflow,
            "retry_seconds": 0.01,
            "timeout_seconds": 0.01,
            "commands_per_hour": self.limit,
        }
        return Setup(**given | changes)

    def writes(self):
        return writes(self.fake, self.repo)

    def _remote(self, repo):
        if repo.id not in self._remotes:
            installation = repo.installation
            remote = self.wait(RemoteRepo.find(self.world.client.installation(installation.id), repo.name))
            self.store.installations.put(
                Installation(installation.id, installation.account), datetime.now(UTC)
            )
            self.store.repositories.put(remote.facts, remote.seen_at, installation.id)
            assert self.wait(sync_slice(self.store, remote))
            self._remotes[repo.id] = remote
        return self._remotes[repo.id]


def reactions(comment):
    return [reaction.content for reaction in comment.reactions if reaction.user == BOT]
