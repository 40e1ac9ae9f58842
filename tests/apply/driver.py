"""Runs bot/apply in this process against the fake GitHub, as the service or a workflow would."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, datetime

import pytest

from bot.apply.commands import handle_command
from bot.apply.events import Payload, Task, tasks_for
from bot.apply.follow_ups import due_follow_ups, send_follow_up
from bot.apply.recovery import recover_ledger
from bot.apply.triage import handle_issue
from bot.apply.watched_repo import NotYet, WatchedRepo
from bot.github.client import GitHub
from bot.github.errors import Unavailable
from bot.github.repo import RemoteRepo
from bot.github.sync import sync_slice
from bot.github.synced_repo import SyncedRepo
from bot.store import Store
from bot.store.activity import tables as ledger_tables
from bot.store.activity.ledger import Ledger
from bot.store.index.history_cache import Histories
from bot.store.service.installations import Installation
from tests.fake_github import FakeGitHub
from tests.fake_github.model import BOT, now
from tests.service.reports import CRASH, TITLE, after_installation, days_ago, tracker, writes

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

    def __init__(self, world, in_workflow, forgets=False):
        self.world, self.fake, self.store, self.in_workflow = world, world.fake, world.store, in_workflow
        self.forgets, self.limit, self.installed_at = in_workflow or forgets, 1000, now()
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

    def deliver(self, comment, action="created", sender=None, **more):
        """Gives a command's outcome, or else the Verdict."""
        data = self.fake.webhooks.event("issue_comment", action, comment, sender, **more).payload
        task = tasks_for("issue_comment", Payload.model_validate(data), BOT)[-1]
        handled = self.handle(comment.issue.repo, task)
        return handled.outcome if task.kind == "command" else handled.verdict

    def rewrite(self, comment, body):
        before, editor = comment.body, "maintainer" if comment.author == BOT else comment.author
        comment.edit(body)
        self.deliver(comment, "edited", editor, changes={"body": {"from": before}})

    def delete(self, comment):
        comment.delete()
        self.deliver(comment, "deleted", "maintainer")

    def transfer(self, issue, repo):
        moved = issue.transfer(repo)
        moved.reactions = issue.reactions
        self.watched(repo).ledger.move_here((issue.repo.id, issue.number), moved.number)
        self.tell(moved, opened=True)
        return moved

    def tell(self, issue, **event):
        return self.handle(issue.repo, Task(kind="issue", number=issue.number, **event)).verdict

    def handle(self, repo, task):
        handled = self.run(repo, handle_command if task.kind == "command" else handle_issue, task)
        self.follow_up(repo, handled.issue)
        return handled

    def sync(self):
        self.wait(sync_slice(self.store, self._remote(self.repo)))
        self.follow_up(self.repo, None)

    def follow_up(self, repo, changed):
        if self.forgets:
            self.run(repo, recover_ledger, self.comments(repo), forget=False)
        for due in self.run(repo, due_follow_ups, changed, forget=False):
            self.run(repo, send_follow_up, due.number, forget=False)

    def comments(self, repo):
        return self.run(repo, lambda it: it.github.comments_since(days_ago(1), 10), forget=False)

    def run(self, repo, function, *arguments, forget=True, **keywords):
        """Tries again after a failure, as a job or a workflow run does."""
        if self.forgets and forget:
            self.forget(repo)
        for _ in range(TRIES):
            try:
                return self.wait(function(self.watched(repo), *arguments, **keywords))
            except (NotYet, Unavailable):
                self.wait(asyncio.sleep(0.01))
        raise AssertionError("it never finished")

    def run_once(self, issue):
        """Up to the failure that the test has arranged."""
        with pytest.raises(Unavailable):
            self.wait(
                handle_issue(self.watched(issue.repo), Task(kind="issue", number=issue.number, opened=True))
            )

    def forget(self, repo):
        with self.store.database.write() as connection:
            for table in (ledger_tables.ledger, ledger_tables.commands, ledger_tables.pointers):
                connection.execute(table.delete().filter_by(repo_id=repo.id))

    def lose_history(self):
        """All that is stored of the repository, which is then imported again."""
        self.store.repositories.delete(self.repo.id)
        self._histories, self._remotes = Histories(self.store), {}
        self.run(self.repo, recover_ledger, self.comments(self.repo))

    def wait(self, awaitable):
        return self.world.loop.run_until_complete(awaitable)

    def watched(self, repo, **changes):
        async def search(repo_id, work, related=()):
            with self._histories.borrow_all([repo_id, *related]) as histories:
                return work(histories)

        is_restored = self.forgets and not self.in_workflow
        given = {
            "github": SyncedRepo(self.store, self._remote(repo), _at_once),
            "ledger": Ledger(self.store.database, repo.id),
            "search": search,
            "login": BOT,
            "watch_from": after_installation() if is_restored else self.installed_at,
            "is_cached": self.in_workflow,
            "retry_seconds": 0.01,
            "timeout_seconds": 0.01,
            "commands_per_hour": self.limit,
        }
        return WatchedRepo(**given | changes)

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
