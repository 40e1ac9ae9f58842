"""What every job works with."""

import time
from collections.abc import Callable

from bot.files import MIB
from bot.github.client import GitHub
from bot.history.embeddings import Embedder
from bot.jobs.backpressure import Rush
from bot.jobs.history_threads import Ranking
from bot.jobs.intake import Intake
from bot.jobs.job import QueueName
from bot.jobs.pacing import Pace
from bot.jobs.queue import Backlog, with_timeouts
from bot.settings.service import Settings
from bot.store import Store
from bot.store.history_cache import Histories
from bot.store.ledger import Ledger

_LOGIN_SECONDS = 600


class Runtime:
    """Making one connects and migrates, so it blocks, and raises SQLAlchemyError if the database is down."""

    def __init__(
        self, settings: Settings, embedder: Embedder | None, wake: Callable[[QueueName], None]
    ) -> None:
        self.settings = settings
        self.store = Store(with_timeouts(settings.database_url))
        self.database = self.store.database
        self.backlog = Backlog(settings.database_url)
        self.add = Intake(self.backlog, wake).add
        self.rush = Rush()
        self.ledger = Ledger(self.database)
        self.pace = Pace(self.database, settings.dejabug_write_seconds)
        self.ranking = Ranking(Histories(self.store, embedder, settings.dejabug_history_mib * MIB))
        self.github = GitHub(
            settings.github_api_url,
            settings.app_id(),
            settings.private_key(),
            timeout=settings.dejabug_timeout_seconds,
        )
        self.known_login: str | None = None
        """The App's login, once a job has asked for it."""
        self._login_until = 0.0

    async def login(self) -> str:
        """The name under which GitHub shows our writes. It changes if the App is renamed."""
        if self.known_login is None or time.monotonic() > self._login_until:
            self.known_login = f"{(await self.github.app.get('/app'))['slug']}[bot]"
            self._login_until = time.monotonic() + _LOGIN_SECONDS
        return self.known_login
