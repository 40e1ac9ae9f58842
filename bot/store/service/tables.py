"""The service's own tables. A change here needs a migration in bot/store/migrations/versions/."""

import sqlalchemy as sa

from bot.store.tables import Time, metadata, repo_key

# Which installations search a repository as `related`. It is read with their tokens, and kept for them.
related_uses = sa.Table(
    "related_uses",
    metadata,
    repo_key(),
    sa.Column("installation_id", sa.BigInteger, primary_key=True),
    sa.Column("used_at", Time, nullable=False),
)

# In seconds since the epoch, so that either database can add to them.
paces = sa.Table(
    "paces",
    metadata,
    sa.Column(
        "installation_id",
        sa.BigInteger,
        sa.ForeignKey("installations.id", ondelete="CASCADE"),
        primary_key=True,
        autoincrement=False,
    ),
    sa.Column("next_write", sa.Double, nullable=False, server_default="0"),
    sa.Column("paused_until", sa.Double, nullable=False, server_default="0"),
    sa.Column("paused_at", sa.Double, nullable=False, server_default="0"),
)

replicas = sa.Table(
    "replicas",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("seen_at", Time, nullable=False),
)

bookmarks = sa.Table(
    "bookmarks",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("at", Time, nullable=False),
)

# The deliveries that we have asked GitHub to send again.
redeliveries = sa.Table(
    "redeliveries",
    metadata,
    sa.Column("guid", sa.Text, primary_key=True),
    sa.Column("attempts", sa.Integer, nullable=False),
    sa.Column("asked_at", Time, nullable=False),
)

# One row: the App that this database belongs to.
owner = sa.Table(
    "owner",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("app_id", sa.BigInteger, nullable=False),
)


def _absent(table: str) -> sa.Table:
    key = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Table(
        f"absent_{table}",
        metadata,
        sa.Column("id", sa.BigInteger, key, primary_key=True, autoincrement=False),
        sa.Column("since", Time, nullable=False),
    )


absent_installations = _absent("installations")
absent_repositories = _absent("repositories")
