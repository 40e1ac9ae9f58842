"""What we and people did on each issue. A change here needs a migration in migrations/versions/."""

import sqlalchemy as sa

from bot.store.tables import Time, metadata, repo_key


def _issue_key() -> list[sa.Column[int]]:
    return [repo_key(), sa.Column("number", sa.BigInteger, primary_key=True)]


def of_issue(table: sa.Table, repo_id: int, number: int) -> sa.ColumnElement[bool]:
    return (table.c.repo_id == repo_id) & (table.c.number == number)


# bot.store.activity.ledger.Entry describes the columns.
ledger = sa.Table(
    "ledger",
    metadata,
    *_issue_key(),
    sa.Column("watched", sa.Boolean, nullable=False),
    sa.Column("digest", sa.Text, nullable=False),
    sa.Column("explain", sa.Boolean, nullable=False),
    sa.Column("dismissed", sa.Boolean, nullable=False),
    sa.Column("last_command", sa.BigInteger, nullable=False),
    sa.Column("comment_id", sa.BigInteger),
    sa.Column("written", sa.JSON, nullable=False),
    sa.Column("unsure_until", Time),
    sa.Column("posts", sa.Integer, nullable=False, server_default="0"),
    sa.Column("followed_up", sa.Boolean, nullable=False),
    sa.Column("added_labels", sa.JSON, nullable=False),
    sa.Column("removed_labels", sa.JSON, nullable=False),
    sa.Column("label_ids", sa.JSON, nullable=False, server_default="{}"),
    sa.Column("dismissed_by", sa.Text, nullable=False, server_default=""),
    sa.Column("deletions", sa.Integer, nullable=False, server_default="0"),
    sa.Column("waiting", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("follow_up_id", sa.BigInteger),
    sa.Column("follow_up_written", sa.JSON, nullable=False, server_default="[]"),
    sa.Column("announced", sa.Text, nullable=False, server_default=""),
    sa.Column("answered_in", sa.Text, nullable=False, server_default=""),
    sa.Column("known", sa.BigInteger),
    sa.Column("known_digest", sa.Text, nullable=False, server_default=""),
)

# What release 0.1 counted. Nothing is added to it.
feedback = sa.Table(
    "feedback",
    metadata,
    *_issue_key(),
    sa.Column("signatures", sa.JSON, nullable=False),
    sa.Column("thumbs_up", sa.Integer, nullable=False, server_default="0"),
    sa.Column("thumbs_down", sa.Integer, nullable=False, server_default="0"),
    sa.Column("dismissed", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("commented_at", Time, nullable=False),
    sa.Column("counted_at", Time, nullable=False),
)

# The issues without a fix that our comment shows.
pointers = sa.Table(
    "pointers",
    metadata,
    *_issue_key(),
    sa.Column(
        "target_repo_id",
        sa.BigInteger,
        sa.ForeignKey("repositories.id", ondelete="CASCADE"),
        primary_key=True,
    ),
    sa.Column("target_number", sa.BigInteger, primary_key=True),
    sa.Index("ix_pointers_target", "target_repo_id"),
)

# bot.store.activity.grounds.Ground describes the last four.
grounds = sa.Table(
    "grounds",
    metadata,
    *_issue_key(),
    sa.Column("source_repo_id", sa.BigInteger, primary_key=True),
    sa.Column("source_number", sa.BigInteger, primary_key=True),
    sa.Column("comment_id", sa.BigInteger, primary_key=True),
    sa.Column("claim", sa.Text, primary_key=True),
    sa.Index("ix_grounds_source", "source_repo_id", "source_number"),
)

commands = sa.Table(
    "commands",
    metadata,
    *_issue_key(),
    sa.Column("comment_id", sa.BigInteger, primary_key=True),
    sa.Column("done", sa.Boolean, nullable=False),
    sa.Column("digest", sa.Text),
)

# Apart from `commands`, or deleting a comment would give its author the command back.
command_times = sa.Table(
    "command_times",
    metadata,
    sa.Column("login", sa.Text, primary_key=True),
    sa.Column("at", Time, primary_key=True),
)
