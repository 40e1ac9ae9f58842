"""A repository that dejabug works on: its GitHub, its ledger and its history."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Protocol, TypeVar

from bot.history.history import History
from bot.review.stage import Review
from bot.store.activity.ledger import Ledger
from bot.tracker.records import Item

if TYPE_CHECKING:  # So that this package can be imported without an HTTP client.
    from bot.github.synced_repo import SyncedRepo

Result = TypeVar("Result")

# As long as GitHub keeps a delivery. An issue or a command that we missed for longer has moved on without us.
LATEST_TRIAGE = timedelta(days=3)


class NotYet(Exception):
    """Call again after `seconds`. A job frees its worker meanwhile, and uses up no try."""

    def __init__(self, reason: str, seconds: float) -> None:
        super().__init__(reason)
        self.seconds = seconds


class Missing(Exception):
    """GitHub does not show the issue or the command. It may be gone, or newer than the API knows."""


class Search(Protocol):
    async def __call__(
        self, repo_id: int, work: Callable[[Mapping[int, History]], Result], related: Iterable[int] = ()
    ) -> Result:
        """`work` of these repositories' current histories, by id."""


@dataclass(frozen=True)
class WatchedRepo:
    github: "SyncedRepo"
    ledger: Ledger
    search: Search
    login: str
    """The name under which GitHub shows our writes."""
    watch_from: datetime
    """Issues opened before it are triaged only on command."""
    is_cached: bool = False
    """It is a workflow's run. The ledger and the history are a copy, which lacks what other runs did and were
    told. Other workflows write under the same login, so only a stamp shows what is ours."""
    read_attachments: Callable[[int, Item, bool], Awaitable[Item]] | None = None
    """Takes the repository's id, the issue, and whether to try unreadable files again."""
    review: Review | None = None
    retry_seconds: float = 5
    timeout_seconds: float = 20
    """Of a request to GitHub."""
    commands_per_hour: int = 10
    on_post: Callable[[], None] = lambda: None
    on_broken_config: Callable[[], None] = lambda: None
