"""The grades that a language model gave an issue's candidates."""

from dataclasses import asdict, dataclass, field

import sqlalchemy as sa

from bot.store.database import Database, upsert
from bot.store.tables import items, metadata

reviews = sa.Table(
    "reviews",
    metadata,
    sa.Column("repo_id", sa.BigInteger, primary_key=True),
    sa.Column("number", sa.BigInteger, primary_key=True),
    sa.Column("cause", sa.Text, nullable=False),
    sa.Column("words", sa.JSON, nullable=False),
    sa.Column("grades", sa.JSON, nullable=False),
    sa.Column("requests", sa.Integer, nullable=False),
    sa.ForeignKeyConstraint(["repo_id", "number"], [items.c.repo_id, items.c.number], ondelete="CASCADE"),
)


@dataclass(frozen=True, slots=True)
class StoredReview:
    cause: str
    """The fingerprint of the issue's root cause when it was graded."""
    words: list[int]
    """Checksums of the words that it had then."""
    grades: dict[str, int] = field(default_factory=dict)
    """By `owner/name#number`. Empty if the model gave no usable reply."""
    requests: int = 1


def get_review(database: Database, repo_id: int, number: int) -> StoredReview | None:
    query = reviews.select().where(reviews.c.repo_id == repo_id, reviews.c.number == number)
    with database.read() as connection:
        row = connection.execute(query).first()
    return StoredReview(row.cause, row.words, row.grades, row.requests) if row else None


def put_review(database: Database, repo_id: int, number: int, review: StoredReview) -> None:
    """Nothing is kept for an issue that was deleted while the model was at work."""
    issue = sa.select(items.c.number).where(items.c.repo_id == repo_id, items.c.number == number)
    with database.write() as connection:
        if connection.scalar(issue.with_for_update()) is not None:
            upsert(connection, reviews, [{"repo_id": repo_id, "number": number} | asdict(review)])
