"""What the conduct works with: GitHub, and the record of what we and people did. Each is one repository's."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from bot.github.writes import IssueEvents, IssueWriter
from bot.history.history import History
from bot.review.stage import Review
from bot.store.conduct.ledger import Entry
from bot.store.conduct.record import Admission, IssueKey, KnownReport
from bot.tracker.records import Comment, Item, Repository
from bot.triage.config import Config
from bot.triage.context import LabelFeedback

if TYPE_CHECKING:
    from bot.github.repo import Thread

Result = TypeVar("Result")


class NotYet(Exception):
    """Call again after `seconds`."""

    def __init__(self, reason: str, seconds: float) -> None:
        super().__init__(reason)
        self.seconds = seconds


class Missing(Exception):
    """GitHub does not show the issue or the command. It may be gone, or newer than the API knows."""


class GitHub(Protocol):
    """What it reads is also stored in history. It raises the errors in bot.github.errors."""

    @property
    def repo_id(self) -> int: ...

    @property
    def name(self) -> str: ...

    @property
    def archived(self) -> bool: ...

    @property
    def private(self) -> bool: ...

    async def config_text(self) -> str | None: ...

    async def repository(self, *, fresh_labels: bool = False) -> Repository: ...

    async def related(self, config: Config) -> Mapping[str, int]:
        """The ids, by name, of the config's related repositories that can be searched."""

    async def thread(self, number: int) -> "Thread | None": ...

    async def comments_since(self, since: datetime, pages: int) -> list[dict[str, Any]]:
        """Of the whole repository, as GitHub gives them, the last changed first."""

    async def events(self, number: int, own_login: str) -> IssueEvents: ...

    async def has_comment(self, comment_id: int) -> bool: ...

    async def has_reaction(self, number: int, comment_id: int | None, login: str, content: str) -> bool:
        """On a comment, or on the issue itself."""

    async def is_gone(self, repo_id: int, number: int) -> bool: ...

    async def with_permissions(self, item: Item, written: Sequence[Item | Comment]) -> Item:
        """The item, knowing whether the authors of `written` are maintainers."""

    async def prove_release(self, pull: int, version: str | None) -> None:
        """Find out which releases hold a merged pull request, for `repository` to tell."""

    def writer(self, number: int) -> IssueWriter: ...


class Record(Protocol):
    """Its calls block. bot.store.conduct.record describes them."""

    def get(self, number: int) -> Entry | None: ...

    def save(self, entry: Entry) -> None: ...

    def claim_post(self, entry: Entry, unsure_until: datetime) -> bool: ...

    def settle_post(self, entry: Entry, unsure_until: datetime) -> None: ...

    def admit(self, number: int, comment: Comment, digest: str, limit: int) -> Admission: ...

    def finish(self, number: int, comment: Comment) -> None: ...

    def note_comment(self, number: int, signatures: Sequence[str]) -> None: ...

    def note_dismissal(self, number: int) -> None: ...

    def note_reactions(self, number: int, comment: dict[str, Any]) -> None: ...

    def label_ids(self) -> Mapping[str, int]: ...

    def label_feedback(self) -> Mapping[str, LabelFeedback]: ...

    def awaited_by(self, number: int) -> Sequence[tuple[int, int]]: ...

    def set_awaited(self, number: int, targets: Iterable[tuple[int, int]]) -> None: ...

    def awaiting(self, target: int | None) -> Sequence[tuple[IssueKey, int]]: ...

    def await_fix(self, numbers: Sequence[int], fixed: int) -> None: ...

    def unannounced(self, since: datetime, number: int | None) -> Sequence[int]: ...

    def note_announced(self, numbers: Sequence[int], had_fix: bool) -> None: ...

    def await_answer(self, numbers: Sequence[int], known: int) -> None: ...

    def known_reports(self, known: int | None) -> Sequence[KnownReport]: ...

    def note_known(self, number: int, known: int | None, digest: str) -> None: ...


class Search(Protocol):
    async def __call__(
        self, repo_id: int, work: Callable[[Mapping[int, History]], Result], related: Iterable[int] = ()
    ) -> Result:
        """`work` of these repositories' current histories, by id."""


@dataclass(frozen=True)
class Setup:
    github: GitHub
    record: Record
    search: Search
    login: str
    """The name under which GitHub shows our writes."""
    watch_from: datetime
    """Issues opened before it are triaged only on command."""
    shared_login: bool = False
    """True in a workflow: others write under the same login, and the record may be stale or lost."""
    read_attachments: Callable[[int, Item, bool], Awaitable[Item]] | None = None
    """Takes the repository's id, the issue, and whether to try unreadable files again."""
    review: Review | None = None
    retry_seconds: float = 5
    timeout_seconds: float = 20
    """Of a request to GitHub."""
    commands_per_hour: int = 10
    on_post: Callable[[], None] = lambda: None
    on_broken_config: Callable[[], None] = lambda: None
