"""History in SQLite or PostgreSQL. Every call blocks, so async callers use a thread.

Writes carry `seen_at`, the time at which GitHub was asked, so that a late write cannot undo a newer one.
"""

from bot.store.database import Database
from bot.store.index.changes import Feed
from bot.store.index.snapshots import Snapshots
from bot.store.service.installations import Installations
from bot.store.tracker.labels import Labels
from bot.store.tracker.permissions import Permissions
from bot.store.tracker.releases import Releases
from bot.store.tracker.repositories import Repositories, UnknownRepository
from bot.store.tracker.threads import Threads
from bot.tracker.records import Repository


class Store:
    """Connects and migrates. Raises InputError for a bad URL, SQLAlchemyError for a database that is down."""

    def __init__(self, url: str) -> None:
        self.database = Database(url)
        try:
            self.database.migrate()
        except BaseException:
            self.close()
            raise
        self.installations = Installations(self.database)
        self.repositories = Repositories(self.database)
        self.threads = Threads(self.database)
        self.permissions = Permissions(self.database)
        self.labels = Labels(self.database)
        self.releases = Releases(self.database)
        self.snapshots = Snapshots(self.database)
        self.feed = Feed(self.database)

    def repository(self, repo_id: int) -> Repository:
        """What deciding needs besides the History. Raises UnknownRepository."""
        if (repo := self.repositories.get(repo_id)) is None:
            raise UnknownRepository(repo_id)
        return Repository(
            name=repo.name,
            web_url=repo.web_url,
            labels=self.labels.get(repo_id),
            releases=self.releases.get(repo_id),
            release_proofs=self.releases.release_proofs(repo_id),
        )

    def close(self) -> None:
        self.database.engine.dispose()
