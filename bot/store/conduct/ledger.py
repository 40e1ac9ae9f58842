"""What dejabug has done on each issue, and what people have told it there. It holds no issue text."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from datetime import datetime

import sqlalchemy as sa

from bot.store.conduct.tables import commands, feedback, ledger, of_issue, pointers
from bot.store.database import Database, upsert
from bot.store.tables import items, repositories

_SHARED = ("posts", "unsure_until", "announced", "known", "known_digest")


@dataclass(slots=True)
class Entry:
    repo_id: int
    number: int
    watched: bool = False
    """It is triaged unasked: it was opened after the installation, or a command has triaged it."""
    digest: str = ""
    """Of the text that was last triaged, so that a repeated or late event changes nothing."""
    explain: bool = False
    dismissed: bool = False
    last_command: int = 0
    """The comment that last set `explain` and `dismissed`. An earlier one that arrives late has no say."""
    comment_id: int | None = None
    written: list[str] = field(default_factory=list)
    """Digests of what our comment may say. If it says anything else, a person has edited it."""
    followed_up: bool = False
    added_labels: list[str] = field(default_factory=list)
    removed_labels: list[str] = field(default_factory=list)
    """Labels of ours that a person took off."""
    posts: int = 0
    """How many times posting a comment was begun."""
    unsure_until: datetime | None = None
    """Until then, a comment whose answer we never got may still appear."""
    label_ids: dict[str, int] = field(default_factory=dict)
    """By each name that a label of the issue has had, so that a rename can be followed."""
    dismissed_by: str = ""
    """`maintainer` or `reporter`."""
    deletions: int = 0
    """How many signs of a deleted comment the issue bore when we last looked."""
    waiting: bool = False
    """A broken config kept it from being triaged."""
    follow_up_id: int | None = None
    follow_up_written: list[str] = field(default_factory=list)
    announced: str = ""
    """Of a closed item: `fix` once the open reports of what it fixed are in line to hear, or `no fix`."""
    answered_in: str = ""
    """Where a known issue's answer was given: `comment` or `follow_up`."""
    known: int | None = None
    """The known issue that it is a report of."""
    known_digest: str = ""
    """Of that issue's answer and fix, as they stood when we last brought this one up to date."""


class Ledger:
    """Every call blocks."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, repo_id: int, number: int) -> Entry | None:
        with self._database.read() as connection:
            row = connection.execute(ledger.select().where(of_issue(ledger, repo_id, number))).first()
        return Entry(**row._asdict()) if row else None

    def save(self, entry: Entry) -> None:
        """All but the fields that other jobs write too, which a stale entry must not wind back."""
        row = {name: value for name, value in asdict(entry).items() if name not in _SHARED}
        with self._database.write() as connection:
            upsert(connection, ledger, [row])

    def claim_post(self, entry: Entry, unsure_until: datetime) -> bool:
        """False if anyone has begun to post since `entry` was read, as a replica given up for dead may."""
        unchanged = of_issue(ledger, entry.repo_id, entry.number) & (ledger.c.posts == entry.posts)
        claim = ledger.update().where(unchanged).values(posts=entry.posts + 1, unsure_until=unsure_until)
        with self._database.write() as connection:
            claimed = bool(connection.execute(claim).rowcount)
        entry.posts += claimed
        return claimed

    def settle_post(self, entry: Entry, unsure_until: datetime) -> None:
        ours = of_issue(ledger, entry.repo_id, entry.number) & (ledger.c.posts == entry.posts)
        with self._database.write() as connection:
            connection.execute(ledger.update().where(ours).values(unsure_until=unsure_until))

    def unmet(self, repo_id: int, since: datetime) -> Sequence[int]:
        """The open issues in history, opened after `since`, that are not watched yet or wait for a config."""
        watched = sa.exists().where(
            ledger.c.repo_id == repo_id,
            ledger.c.number == items.c.number,
            ledger.c.watched,
            ~ledger.c.waiting,
        )
        query = sa.select(items.c.number).where(
            items.c.repo_id == repo_id,
            items.c.created_at >= since,
            items.c.closed_at.is_(None),
            ~items.c.is_pull,
            ~watched,
        )
        with self._database.read() as connection:
            return connection.scalars(query).all()

    def move(self, source: tuple[int, int], target: tuple[int, int]) -> None:
        """Carry an entry along with its transferred issue, within one installation. Keys are (id, number).

        What people told us moves. What we said is decided again, from the other repository's history.
        """
        owners = sa.select(repositories.c.installation_id).where(
            repositories.c.id.in_((source[0], target[0]))
        )
        with self._database.write() as connection:
            installed = connection.scalars(owners).all()
            if len(installed) != 2 or installed[0] != installed[1] or installed[0] is None:
                return
            old = connection.execute(
                ledger.delete().where(of_issue(ledger, *source)).returning(ledger)
            ).first()
            new = connection.execute(ledger.select().where(of_issue(ledger, *target))).first()
            if old is None or (new and not old.dismissed):
                return
            key = {"repo_id": target[0], "number": target[1]}
            if new:
                row = new._asdict() | {"dismissed": True, "dismissed_by": old.dismissed_by}
            else:
                row = old._asdict() | key | {"digest": "", "label_ids": {}, "added_labels": [], "known": None}
                connection.execute(feedback.update().where(of_issue(feedback, *source)).values(key))
            upsert(connection, ledger, [row])

    def forget_command(self, repo_id: int, number: int, comment_id: int) -> None:
        given = of_issue(commands, repo_id, number) & (commands.c.comment_id == comment_id)
        with self._database.write() as connection:
            connection.execute(commands.delete().where(given))

    def forget(self, repo_id: int, number: int) -> None:
        """Delete all that the service's own tables hold of an issue."""
        to_it = (pointers.c.target_repo_id == repo_id) & (pointers.c.target_number == number)
        with self._database.write() as connection:
            for table in (ledger, feedback, pointers, commands):
                connection.execute(table.delete().where(of_issue(table, repo_id, number)))
            connection.execute(pointers.delete().where(to_it))
