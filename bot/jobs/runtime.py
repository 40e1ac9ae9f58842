"""What every job works with."""

import time
from collections.abc import Callable

from bot.files import MIB
from bot.github.attachments import StoredAttachments
from bot.github.client import GitHub
from bot.history.embeddings import Embedder
from bot.jobs.history_threads import HistoryThreads
from bot.jobs.job import QueueName
from bot.jobs.metrics import REVIEWS
from bot.jobs.queue import BatchWriter, JobQueue
from bot.jobs.throttle import Backpressure, Throttle
from bot.review.client import configured_model
from bot.review.stage import Review
from bot.review.stored import StoredReviews
from bot.settings.service import Settings
from bot.store import Store
from bot.store.activity.ledger import Ledger
from bot.store.index.history_cache import Histories
from bot.store.service.absences import Absences

_LOGIN_SECONDS = 600


class Runtime:
    """Making one connects and migrates, so it blocks, and raises SQLAlchemyError if the database is down."""

    def __init__(
        self, settings: Settings, embedder: Embedder | None, wake: Callable[[QueueName], None]
    ) -> None:
        self.settings = settings
        self.store = Store(settings.database_url)
        self.database = self.store.database
        self.queue = JobQueue(settings.database_url)
        self.add = BatchWriter(self.queue, wake).add
        self.backpressure = Backpressure()
        self.absent_installations = Absences.of_installations(self.database)
        self.absent_repositories = Absences.of_repositories(self.database)
        self.throttle = Throttle(self.database, settings.dejabug_write_seconds)
        self.ranking = HistoryThreads(Histories(self.store, embedder, settings.dejabug_history_mib * MIB))
        self.github = GitHub(
            settings.github_api_url,
            settings.app_id(),
            settings.private_key(),
            timeout=settings.dejabug_timeout_seconds,
        )
        self.read_attachments = StoredAttachments(self.store, settings.github_api_url)
        self.review: Review | None = None
        if model := configured_model(settings):
            self.review = StoredReviews(self.database, model, lambda outcome: REVIEWS.labels(outcome).inc())
        self.known_login: str | None = None
        """The App's login, once a job has asked for it."""
        self._login_until = 0.0
        self.found_damage = False
        """A damaged part of the database has been met, which a quick check may not reach again."""

    def ledger(self, repo_id: int) -> Ledger:
        return Ledger(self.database, repo_id)

    async def login(self) -> str:
        """The name under which GitHub shows our writes. It changes if the App is renamed."""
        if self.known_login is None or time.monotonic() > self._login_until:
            self.known_login = f"{(await self.github.app.get('/app'))['slug']}[bot]"
            self._login_until = time.monotonic() + _LOGIN_SECONDS
        return self.known_login
