"""An issue as GitHub has it at this moment, beside our ledger of it."""

from asyncio import to_thread
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import wraps
from typing import TYPE_CHECKING, Any, Self, TypeVar

from bot.apply.watched_repo import Missing, Result, WatchedRepo
from bot.github.errors import Forbidden, Gone, Moved, NotFound
from bot.github.writes import IssueEvents, IssueWriter
from bot.store.activity.ledger import Entry
from bot.tracker.records import Comment, Item

if TYPE_CHECKING:
    from bot.github.repo import Thread

Subject = TypeVar("Subject")


@dataclass
class LiveIssue:
    repo: WatchedRepo
    thread: "Thread"
    entry: Entry
    is_new: bool = False
    """The event at hand is its opening."""
    _events: IssueEvents | None = field(default=None, init=False)

    @classmethod
    async def fetch(cls, repo: WatchedRepo, number: int) -> Self:
        # Before the comments are listed, so that `claim_post` notices any post that the list misses.
        entry = await to_thread(repo.ledger.get, number)
        if (thread := await repo.github.thread(number)) is None:
            raise Missing("the issue is deleted, transferred or hidden")
        return cls(repo, thread, entry or Entry(repo.github.repo_id, number))

    @property
    def item(self) -> Item:
        """With our own comments."""
        return self.thread.item

    @property
    def number(self) -> int:
        return self.entry.number

    @property
    def is_writable(self) -> bool:
        return not (self.item.is_pull or self.item.locked or self.repo.github.archived)

    @property
    def writer(self) -> IssueWriter:
        return self.repo.github.writer(self.number)

    @property
    def now(self) -> datetime:
        """After all that the thread holds or that has just happened, as GitHub's clock may be ahead."""
        latest = max([self.item.created_at, *(comment.created_at for comment in self.item.comments)])
        return max(datetime.now(UTC), latest) + timedelta(minutes=1)

    def as_listed(self, comment: Comment) -> dict[str, Any]:
        return next(each for each in self.thread.comments if each["id"] == comment.id)

    def changed_at(self, comment: Comment) -> datetime:
        changed = self.as_listed(comment).get("updated_at")
        return datetime.fromisoformat(changed) if changed else comment.created_at

    def was_edited(self, comment: Comment) -> bool:
        return self.changed_at(comment) > comment.created_at

    async def has_our_reaction(self, comment: Comment | None, content: str) -> bool:
        """On a comment, or on the issue itself."""
        counts = (self.as_listed(comment) if comment else self.thread.data).get("reactions") or {}
        github, comment_id = self.repo.github, comment.id if comment else None
        return bool(counts.get(content)) and await github.has_reaction(
            self.number, comment_id, self.repo.login, content
        )

    async def events(self) -> IssueEvents:
        if self._events is None:
            self._events = await IssueEvents.fetch(self.repo.github.remote, self.number, self.repo.login)
        return self._events

    async def save(self) -> None:
        await to_thread(self.repo.ledger.save, self.entry)


def afresh_if_refused(
    work: Callable[[WatchedRepo, Subject], Awaitable[Result]],
) -> Callable[[WatchedRepo, Subject], Awaitable[Result]]:
    """What was fetched may be locked, archived, deleted or transferred by the time that we write.

    A second look sees that and does what is left. A missing permission fails it too.
    """

    @wraps(work)
    async def guarded(repo: WatchedRepo, subject: Subject) -> Result:
        try:
            return await work(repo, subject)
        except (Forbidden, Gone, Moved, NotFound):
            await repo.github.remote.refresh()
        return await work(repo, subject)

    return guarded


def id_of(comment: Comment) -> int:
    assert comment.id is not None  # Only archives lack it.
    return comment.id
