"""A repository's releases, and which of them hold a merged pull request."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import datetime

import sqlalchemy as sa

from bot.store.database import Database, upsert
from bot.store.tables import release_proofs, releases, repositories
from bot.store.tracker.repositories import changing, is_latest
from bot.store.tracker.rows import of
from bot.tracker.records import Release, ReleaseProof


class Releases:
    def __init__(self, database: Database) -> None:
        self._database = database

    def put(
        self, repo_id: int, listed: Sequence[Release], seen_at: datetime, has_older: bool = False
    ) -> None:
        """The whole list, or with `has_older` all that GitHub lists. A release's proofs go with it."""
        with changing(self._database, repo_id) as (connection, _):
            if not is_latest(connection, repo_id, repositories.c.releases_seen_at, seen_at):
                return
            this = repositories.update().where(repositories.c.id == repo_id)
            connection.execute(this.values(has_older_releases=has_older))
            mine = releases.c.repo_id == repo_id
            connection.execute(releases.delete().where(mine))
            upsert(connection, releases, [{"repo_id": repo_id, **asdict(release)} for release in listed])
            unlisted = release_proofs.c.tag.not_in(sa.select(releases.c.tag).where(mine))
            connection.execute(release_proofs.delete().where(release_proofs.c.repo_id == repo_id, unlisted))

    def get(self, repo_id: int) -> tuple[Release, ...]:
        """Oldest first."""
        query = releases.select().where(releases.c.repo_id == repo_id).order_by("published_at", "tag")
        with self._database.read() as connection:
            return tuple(
                Release(row.tag, row.published_at, row.prerelease) for row in connection.execute(query)
            )

    def has_older(self, repo_id: int) -> bool:
        """Whether there are releases before the stored ones."""
        query = sa.select(repositories.c.has_older_releases).where(repositories.c.id == repo_id)
        with self._database.read() as connection:
            return bool(connection.scalar(query))

    def put_proofs(self, repo_id: int, number: int, holds: Mapping[str, bool], first: str | None) -> None:
        """For each tag, whether it holds the merge commit of pull request `number`."""
        key = {"repo_id": repo_id, "number": number}
        rows = [key | {"tag": tag, "holds": held, "is_first": tag == first} for tag, held in holds.items()]
        with changing(self._database, repo_id) as (connection, _):
            connection.execute(
                release_proofs.update().where(of(release_proofs, repo_id, [number])).values(is_first=False)
            )
            upsert(connection, release_proofs, rows)

    def proofs(self, repo_id: int, number: int) -> dict[str, bool]:
        with self._database.read() as connection:
            rows = connection.execute(release_proofs.select().where(of(release_proofs, repo_id, [number])))
            return {row.tag: row.holds for row in rows}

    def release_proofs(self, repo_id: int) -> dict[int, ReleaseProof]:
        """By pull request number, for those that were looked into."""
        proved = defaultdict(list)
        with self._database.read() as connection:
            for row in connection.execute(release_proofs.select().where(release_proofs.c.repo_id == repo_id)):
                proved[row.number].append(row)
        return {
            number: ReleaseProof(
                first_release=next((row.tag for row in rows if row.is_first), None),
                held_by=frozenset(row.tag for row in rows if row.holds),
            )
            for number, rows in proved.items()
        }
