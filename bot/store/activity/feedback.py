"""Counting what people made of our comments and labels: thumbs, dismissals and removals."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa

from bot.store.activity.tables import feedback, ledger
from bot.store.database import Database
from bot.store.tables import repositories

# Reactions send no webhook, so they are polled, for as long as most of them come.
_POLLED_FOR = timedelta(days=30)


@dataclass(slots=True)
class CommentCounts:
    comments: int = 0
    thumbs_up: int = 0
    thumbs_down: int = 0
    dismissed: int = 0


@dataclass(slots=True)
class LabelCounts:
    added: int = 0
    removed: int = 0


@dataclass(slots=True)
class KnownIssueCounts:
    reports: int = 0


@dataclass(slots=True)
class Stats:
    """`dejabug stats --json` prints these fields, so they may be added to but never renamed."""

    total: CommentCounts = field(default_factory=CommentCounts)
    signatures: dict[str, CommentCounts] = field(default_factory=dict)
    labels: dict[str, LabelCounts] = field(default_factory=dict)
    known_issues: dict[str, KnownIssueCounts] = field(default_factory=dict)
    """By `owner/name#number`, the most reported first."""


def uncounted(database: Database, installation_id: int) -> Sequence[int]:
    """Its repositories that have comments to poll."""
    query = _polled(feedback.c.repo_id).join(repositories, repositories.c.id == feedback.c.repo_id)
    with database.read() as connection:
        return connection.scalars(
            query.where(repositories.c.installation_id == installation_id).distinct()
        ).all()


def comments_to_poll(database: Database, repo_id: int, limit: int) -> Sequence[sa.Row[int, int]]:
    """Issue numbers with the ids of our comments, those counted longest ago first."""
    query = _polled(feedback.c.number, ledger.c.comment_id).where(feedback.c.repo_id == repo_id)
    with database.read() as connection:
        return connection.execute(query.order_by(feedback.c.counted_at).limit(limit)).all()


def gather_stats(database: Database, repo_id: int | None) -> Stats:
    """Of one repository or of all, the most disliked first. A comment counts for each of its signatures."""
    total = CommentCounts()
    signatures: dict[str, CommentCounts] = defaultdict(CommentCounts)
    labels: dict[str, LabelCounts] = defaultdict(LabelCounts)
    only = {} if repo_id is None else {"repo_id": repo_id}
    with database.read() as connection:
        for row in connection.execute(feedback.select().filter_by(**only)):
            for counts in (total, *(signatures[name] for name in row.signatures)):
                counts.comments += 1
                counts.thumbs_up += row.thumbs_up
                counts.thumbs_down += row.thumbs_down
                counts.dismissed += row.dismissed
        for row in connection.execute(ledger.select().filter_by(**only)):
            for name in {*row.added_labels, *row.removed_labels}:
                labels[name].added += 1
                labels[name].removed += name in row.removed_labels
    return Stats(
        total,
        dict(
            sorted(signatures.items(), key=lambda pair: (-pair[1].thumbs_down - pair[1].dismissed, pair[0]))
        ),
        dict(sorted(labels.items(), key=lambda pair: (-pair[1].removed, pair[0]))),
        _known_issues(database, repo_id),
    )


def _known_issues(database: Database, repo_id: int | None) -> dict[str, KnownIssueCounts]:
    reports = sa.func.count()
    query = (
        sa.select(repositories.c.name, ledger.c.known, reports)
        .join_from(ledger, repositories)
        .where(ledger.c.known.is_not(None), sa.true() if repo_id is None else ledger.c.repo_id == repo_id)
        .group_by(repositories.c.name, ledger.c.known)
        .order_by(reports.desc(), repositories.c.name, ledger.c.known)
    )
    with database.read() as connection:
        return {
            f"{name}#{known}": KnownIssueCounts(count) for name, known, count in connection.execute(query)
        }


def _polled(*columns: sa.Column[int]) -> sa.Select[*tuple[Any, ...]]:
    same_issue = (ledger.c.repo_id == feedback.c.repo_id) & (ledger.c.number == feedback.c.number)
    recent = feedback.c.commented_at > datetime.now(UTC) - _POLLED_FOR
    query = sa.select(*columns).select_from(feedback).join(ledger, same_issue)
    return query.where(recent, ledger.c.comment_id.is_not(None))
