"""What dejabug has done on each issue, and what people have told it there. It holds no issue text."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from bot.store.activity.bookmarks import Bookmarks
from bot.store.activity.grounds import Grounds, IssueKey
from bot.store.activity.tables import command_times, commands, feedback, grounds, ledger, of_issue, pointers
from bot.store.database import Database, upsert
from bot.store.tables import items, labels, repositories
from bot.store.tracker.rows import batches, of
from bot.tracker.records import Comment
from bot.triage.context import LabelFeedback

_SHARED = ("posts", "unsure_until", "announced", "known", "known_digest")

Admission = Literal["new", "unfinished", "repeated", "limited"]

_COMMAND_WINDOW = timedelta(hours=1)
# Removals are forgotten in time, so that a label that was stopped gets another try.
_LABEL_WINDOW = timedelta(days=180)
_LABELLED_ISSUES = 1000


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
    """How many signs of a deleted comment the issue had when we last looked."""
    waiting: bool = False
    """A broken config, or a reviewing model that failed, kept it from being triaged."""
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


class KnownReport(NamedTuple):
    number: int
    known: int
    digest: str
    """Of the answer as it was last told. Empty if it is still to be."""


class Ledger:
    """One repository's. Every call blocks."""

    def __init__(self, database: Database, repo_id: int) -> None:
        self._database, self._repo_id = database, repo_id
        self.grounds = Grounds(database, repo_id)

    def get(self, number: int) -> Entry | None:
        with self._database.read() as connection:
            row = connection.execute(ledger.select().where(of_issue(ledger, self._repo_id, number))).first()
        return Entry(**row._asdict()) if row else None

    def save(self, entry: Entry) -> None:
        """All but the fields that other jobs write too, which a stale entry must not wind back."""
        row = {name: value for name, value in asdict(entry).items() if name not in _SHARED}
        with self._database.write() as connection:
            upsert(connection, ledger, [row])

    def claim_post(self, entry: Entry, unsure_until: datetime) -> bool:
        """False if anyone has begun to post since `entry` was read, as a replica given up for dead may."""
        unchanged = of_issue(ledger, self._repo_id, entry.number) & (ledger.c.posts == entry.posts)
        claim = ledger.update().where(unchanged).values(posts=entry.posts + 1, unsure_until=unsure_until)
        with self._database.write() as connection:
            claimed = bool(connection.execute(claim).rowcount)
        entry.posts += claimed
        return claimed

    def settle_post(self, entry: Entry, unsure_until: datetime) -> None:
        ours = of_issue(ledger, self._repo_id, entry.number) & (ledger.c.posts == entry.posts)
        with self._database.write() as connection:
            connection.execute(ledger.update().where(ours).values(unsure_until=unsure_until))

    def unmet(self, since: datetime) -> Sequence[int]:
        """The open issues in history, opened after `since`, that are not watched yet or wait for a config."""
        watched = sa.exists().where(
            ledger.c.repo_id == self._repo_id,
            ledger.c.number == items.c.number,
            ledger.c.watched,
            ~ledger.c.waiting,
        )
        query = sa.select(items.c.number).where(
            items.c.repo_id == self._repo_id,
            items.c.created_at >= since,
            items.c.closed_at.is_(None),
            ~items.c.is_pull,
            ~watched,
        )
        with self._database.read() as connection:
            return connection.scalars(query).all()

    def move_here(self, source: tuple[int, int], number: int) -> None:
        """Take over the entry of a transferred issue, from a repository id and number of this installation.

        What people told us moves. What we said is decided again, from this repository's history.
        """
        target = self._repo_id, number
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
            upsert(connection, ledger, [row])

    def forget_command(self, number: int, comment_id: int) -> None:
        given = of_issue(commands, self._repo_id, number) & (commands.c.comment_id == comment_id)
        with self._database.write() as connection:
            connection.execute(commands.delete().where(given))

    def forget(self, number: int) -> None:
        """Delete all that it holds of an issue."""
        to_it = (pointers.c.target_repo_id == self._repo_id) & (pointers.c.target_number == number)
        with self._database.write() as connection:
            for table in (ledger, feedback, pointers, grounds, commands):
                connection.execute(table.delete().where(of_issue(table, self._repo_id, number)))
            connection.execute(pointers.delete().where(to_it))

    def admit(self, number: int, comment: Comment, digest: str, limit: int) -> Admission:
        """A command counts once against its author's hourly limit, however often its job runs.

        `digest` is of what it says: a comment that is edited into another command is a new one.
        """
        now, key = datetime.now(UTC), self._command_key(number, comment)
        with self._database.write() as connection:
            earlier = connection.execute(commands.select().filter_by(**key)).first()
            if earlier and earlier.digest in (digest, None):
                return "repeated" if earlier.done else "unfinished"
            recent = (command_times.c.login == comment.author) & (command_times.c.at > now - _COMMAND_WINDOW)
            limited = connection.execute(sa.select(sa.func.count()).where(recent)).scalar_one() >= limit
            if not limited:
                upsert(connection, command_times, [{"login": comment.author, "at": now}])
            upsert(connection, commands, [key | {"done": limited, "digest": digest}])
        return "limited" if limited else "new"

    def finish(self, number: int, comment: Comment) -> None:
        key = self._command_key(number, comment)
        with self._database.write() as connection:
            connection.execute(commands.update().filter_by(**key).values(done=True))

    def label_ids(self) -> Mapping[str, int]:
        """Of the repository's labels, by name."""
        query = sa.select(labels.c.name, labels.c.id).where(labels.c.repo_id == self._repo_id)
        with self._database.read() as connection:
            return {row.name: row.id for row in connection.execute(query)}

    def dismissals_on_record(self) -> frozenset[int]:
        """The issues that release 0.1 counted as dismissed. It left no mark where its comment was deleted."""
        query = sa.select(feedback.c.number).filter_by(repo_id=self._repo_id, dismissed=True)
        with self._database.read() as connection:
            return frozenset(connection.scalars(query))

    def label_feedback(self) -> Mapping[str, LabelFeedback]:
        """How our labels have fared on recent issues, by the names that they have at present."""
        names = {label_id: name for name, label_id in self.label_ids().items()}
        query = (
            sa.select(ledger.c.added_labels, ledger.c.removed_labels, ledger.c.label_ids)
            .join(items, _same_issue(ledger))
            .where(ledger.c.repo_id == self._repo_id, items.c.created_at > datetime.now(UTC) - _LABEL_WINDOW)
            .order_by(ledger.c.number.desc())
            .limit(_LABELLED_ISSUES)
        )
        added: Counter[str] = Counter()
        removed: Counter[str] = Counter()
        with self._database.read() as connection:
            for kept, taken, ids in connection.execute(query):
                added.update({names.get(ids.get(name), name) for name in (*kept, *taken)})
                removed.update({names.get(ids.get(name), name) for name in taken})
        return {name: LabelFeedback(count, removed[name]) for name, count in added.items()}

    def note_labelled(self, number: int, label_id: int, at: datetime) -> None:
        """That our login added a label. Other workflows share it, so this gives no right to remove it."""
        Bookmarks(self._database, self._repo_id).put(f"labelled {number} {label_id}", at)

    def own_labels(self) -> Mapping[int, set[str]]:
        """By issue, every label that we put on it, whether or not it is still there, by its present name."""
        names = {label_id: name for name, label_id in self.label_ids().items()}
        own: defaultdict[int, set[str]] = defaultdict(set)
        query = sa.select(ledger.c.number, ledger.c.added_labels, ledger.c.removed_labels, ledger.c.label_ids)
        with self._database.read() as connection:
            for number, kept, taken, ids in connection.execute(query.filter_by(repo_id=self._repo_id)):
                for name in (*kept, *taken):
                    own[number].add(names.get(ids.get(name), name))
        for noted in Bookmarks(self._database, self._repo_id).names("labelled "):
            number, label_id = map(int, noted.split())
            if label_id in names:
                own[number].add(names[label_id])
        return dict(own)

    def awaited_by(self, number: int) -> Sequence[tuple[int, int]]:
        """The repository ids and numbers of the issues whose fix this one is to be told of."""
        query = pointers.select().where(of_issue(pointers, self._repo_id, number))
        with self._database.read() as connection:
            return [(row.target_repo_id, row.target_number) for row in connection.execute(query)]

    def set_awaited(self, number: int, targets: Iterable[tuple[int, int]]) -> None:
        key = {"repo_id": self._repo_id, "number": number}
        rows = [key | {"target_repo_id": repo_id, "target_number": each} for repo_id, each in set(targets)]
        with self._database.write() as connection:
            connection.execute(pointers.delete().filter_by(**key))
            upsert(connection, pointers, rows)

    def awaiting(self, target: int | None) -> Sequence[tuple[IssueKey, int]]:
        """The open issues, of any repository, that await the fix of `target`, or of any issue of this one."""
        query = (
            sa.select(repositories.c.installation_id, pointers)
            .select_from(pointers)
            .join(items, _same_issue(pointers))
            .join(repositories, repositories.c.id == pointers.c.repo_id)
            .where(pointers.c.target_repo_id == self._repo_id, items.c.closed_at.is_(None))
        )
        if target is not None:
            query = query.where(pointers.c.target_number == target)
        with self._database.read() as connection:
            rows = connection.execute(query).all()
        return [
            (IssueKey(row.installation_id or 0, row.repo_id, row.number), row.target_number) for row in rows
        ]

    def await_fix(self, numbers: Sequence[int], fixed: int) -> None:
        target = {"repo_id": self._repo_id, "target_repo_id": self._repo_id, "target_number": fixed}
        with self._database.write() as connection:
            upsert(connection, pointers, [target | {"number": number} for number in numbers])

    def unannounced(self, since: datetime, number: int | None) -> Sequence[int]:
        """The items closed since then that may bring a fix: all not yet looked at, or the one named."""
        query = (
            sa.select(items.c.number)
            .outerjoin(ledger, _same_issue(ledger))
            .where(items.c.repo_id == self._repo_id, items.c.closed_at >= since)
            .where(~items.c.is_pull | items.c.merged_at.is_not(None))
        )
        announced = sa.func.coalesce(ledger.c.announced, "")
        wanted = announced == "" if number is None else (announced != "fix") & (items.c.number == number)
        with self._database.read() as connection:
            return connection.scalars(query.where(wanted)).all()

    def note_announced(self, numbers: Sequence[int], had_fix: bool) -> None:
        self._set(numbers, sa.true(), announced="fix" if had_fix else "no fix")

    def await_answer(self, numbers: Sequence[int], known: int) -> None:
        self._set(numbers, ledger.c.known.is_distinct_from(known), known=known, known_digest="")

    def known_reports(self, known: int | None) -> Sequence[KnownReport]:
        """The reports of one known issue, or of any, newest first."""
        query = (
            sa.select(ledger.c.number, ledger.c.known, ledger.c.known_digest)
            .join(items, _same_issue(ledger))
            .where(ledger.c.repo_id == self._repo_id)
            .where(ledger.c.known.is_not(None) if known is None else ledger.c.known == known)
        )
        with self._database.read() as connection:
            return [KnownReport(*row) for row in connection.execute(query.order_by(ledger.c.number.desc()))]

    def note_known(self, number: int, known: int | None, digest: str) -> None:
        self._set([number], sa.true(), known=known, known_digest=digest)

    def _set(self, numbers: Sequence[int], only: sa.ColumnElement[bool], **values: object) -> None:
        """Write some fields of these entries, making those that are missing, and leave the rest alone."""
        insert = (sqlite if self._database.is_sqlite else postgresql).insert(ledger).on_conflict_do_nothing()
        for batch in batches(numbers):
            with self._database.write() as connection:
                connection.execute(insert, [asdict(Entry(self._repo_id, number)) for number in batch])
                connection.execute(
                    ledger.update().where(of(ledger, self._repo_id, batch), only).values(values)
                )

    def _command_key(self, number: int, comment: Comment) -> dict[str, Any]:
        return {"repo_id": self._repo_id, "number": number, "comment_id": comment.id}


def prune_commands(database: Database) -> None:
    with database.write() as connection:
        old = command_times.c.at < datetime.now(UTC) - _COMMAND_WINDOW
        connection.execute(command_times.delete().where(old))


def _same_issue(table: sa.Table) -> sa.ColumnElement[bool]:
    return (items.c.repo_id == table.c.repo_id) & (items.c.number == table.c.number)
