"""The tables as they are now. A change here needs a migration in migrations/versions/."""

from datetime import UTC, datetime

import sqlalchemy as sa

metadata = sa.MetaData()

FOREVER = datetime(9999, 1, 1, tzinfo=UTC)


class Time(sa.TypeDecorator[datetime]):
    """An aware time, kept as UTC without a zone so that both databases compare it alike."""

    impl = sa.DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value.astimezone(UTC).replace(tzinfo=None) if value else None

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        # Three times as quick as `replace`, and a load reads several for each item.
        return datetime.combine(value, value.time(), UTC) if value else None


def repo_key() -> sa.Column[int]:
    """The first column of a table whose rows go when their repository does."""
    return sa.Column(
        "repo_id", sa.BigInteger, sa.ForeignKey("repositories.id", ondelete="CASCADE"), primary_key=True
    )


installations = sa.Table(
    "installations",
    metadata,
    sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("account", sa.Text, nullable=False),
    sa.Column("suspended", sa.Boolean, nullable=False),
    sa.Column("seen_at", Time, nullable=False),
)

repositories = sa.Table(
    "repositories",
    metadata,
    sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column(
        "installation_id", sa.BigInteger, sa.ForeignKey("installations.id", ondelete="CASCADE"), index=True
    ),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("web_url", sa.Text, nullable=False),
    sa.Column("private", sa.Boolean, nullable=False),
    sa.Column("archived", sa.Boolean, nullable=False),
    sa.Column("added_at", Time, nullable=False),
    sa.Column("seen_at", Time, nullable=False),
    # Tells a repository that was removed and added again from the one a replica has loaded.
    sa.Column("epoch", sa.Text, nullable=False),
    sa.Column("revision", sa.BigInteger, nullable=False),
    sa.Column("progress", sa.JSON),
    sa.Column("imported_at", Time),
    sa.Column("synced_at", Time),
    sa.Column("labels_seen_at", Time),
    sa.Column("releases_seen_at", Time),
    sa.Column("sync_error", sa.Text),
    sa.Column("has_older_releases", sa.Boolean),
    # Stored text is masked by the rules of this version: all of it, or the items up to `masked_to`.
    sa.Column("mask_version", sa.Integer),
    sa.Column("masked_to", sa.BigInteger),
)

# Ids of removed installations and repositories. What was seen before `until` may not bring one back.
removals = sa.Table(
    "removals",
    metadata,
    sa.Column("kind", sa.Text, primary_key=True),
    sa.Column("id", sa.BigInteger, primary_key=True),
    sa.Column("until", Time, nullable=False),
)


def _written() -> list[sa.schema.SchemaItem]:
    return [
        sa.Column("author", sa.Text, nullable=False),
        sa.Column("association", sa.Text, nullable=False),
        sa.Column("is_bot", sa.Boolean, nullable=False),
        sa.Column("created_at", Time, nullable=False),
        sa.Column("seen_at", Time, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    ]


items = sa.Table(
    "items",
    metadata,
    repo_key(),
    sa.Column("number", sa.BigInteger, primary_key=True),
    sa.Column("revision", sa.BigInteger, nullable=False),
    sa.Column("is_pull", sa.Boolean, nullable=False),
    sa.Column("updated_at", Time),
    sa.Column("closed_at", Time),
    sa.Column("merged_at", Time),
    sa.Column("state_reason", sa.Text),
    sa.Column("locked", sa.Boolean, nullable=False),
    # When the whole thread was last listed: a comment seen before then, and not listed, was deleted.
    sa.Column("thread_seen_at", Time),
    sa.Column("title", sa.Text, nullable=False),
    *_written(),
    sa.Column("type", sa.Text),
    # Null until GitHub is asked, and 0 if it named none.
    sa.Column("duplicate_of", sa.BigInteger),
    sa.Column("attachments", sa.JSON(none_as_null=True)),
    # As a list of changed items gave it, until the stored comments have been counted against it.
    sa.Column("comment_count", sa.Integer),
    sa.Index("ix_items_revision", "repo_id", "revision"),
    sa.Index("ix_items_author", "repo_id", "author"),
)

# A comment may arrive before its item, so it has no key to one.
comments = sa.Table(
    "comments",
    metadata,
    repo_key(),
    sa.Column("id", sa.BigInteger, primary_key=True),
    sa.Column("number", sa.BigInteger, nullable=False),
    sa.Column("thumbs_up", sa.Integer, nullable=False),
    *_written(),
    sa.Column("hidden", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Index("ix_comments_number", "repo_id", "number"),
    sa.Index("ix_comments_author", "repo_id", "author"),
)

# Ours are no part of history, but GitHub counts them.
own_comments = sa.Table(
    "own_comments",
    metadata,
    repo_key(),
    sa.Column("number", sa.BigInteger, primary_key=True),
    sa.Column("id", sa.BigInteger, primary_key=True),
)

pins = sa.Table(
    "pins",
    metadata,
    repo_key(),
    sa.Column("number", sa.BigInteger, primary_key=True),
    sa.Column("command", sa.Text, primary_key=True),
    sa.Column("pin", sa.Text, nullable=False),
)

permissions = sa.Table(
    "permissions",
    metadata,
    repo_key(),
    sa.Column("login", sa.Text, primary_key=True),
    sa.Column("can_triage", sa.Boolean, nullable=False),
    sa.Column("seen_at", Time, nullable=False),
)

item_labels = sa.Table(
    "item_labels",
    metadata,
    repo_key(),
    sa.Column("number", sa.BigInteger, primary_key=True),
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("since", Time, nullable=False),
)

# Derived, and deleted whenever its item's text changes.
digests = sa.Table(
    "digests",
    metadata,
    repo_key(),
    sa.Column("number", sa.BigInteger, primary_key=True),
    sa.Column("version", sa.Text, nullable=False),
    sa.Column("data", sa.LargeBinary, nullable=False),
)

# The sentence model's vector of an item, which goes when its digest does.
vectors = sa.Table(
    "vectors",
    metadata,
    sa.Column("repo_id", sa.BigInteger, primary_key=True),
    sa.Column("number", sa.BigInteger, primary_key=True),
    sa.Column("version", sa.Text, nullable=False),
    sa.Column("data", sa.LargeBinary, nullable=False),
    sa.ForeignKeyConstraint(["repo_id", "number"], ["digests.repo_id", "digests.number"], ondelete="CASCADE"),
)

# Derived too. One without a version is still being written.
snapshots = sa.Table(
    "snapshots",
    metadata,
    repo_key(),
    sa.Column("id", sa.Text, nullable=False, unique=True),
    sa.Column("begun_at", Time, nullable=False),
    sa.Column("version", sa.Text),
    sa.Column("revision", sa.BigInteger),
    sa.Column("layout", sa.JSON),
)

snapshot_parts = sa.Table(
    "snapshot_parts",
    metadata,
    sa.Column("snapshot_id", sa.Text, sa.ForeignKey("snapshots.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("position", sa.Integer, primary_key=True),
    sa.Column("data", sa.LargeBinary, nullable=False),
)

deleted_items = sa.Table(
    "deleted_items",
    metadata,
    repo_key(),
    sa.Column("number", sa.BigInteger, primary_key=True),
    sa.Column("revision", sa.BigInteger, nullable=False),
    sa.Column("until", Time, nullable=False),
)

deleted_comments = sa.Table(
    "deleted_comments", metadata, repo_key(), sa.Column("id", sa.BigInteger, primary_key=True)
)

labels = sa.Table(
    "labels",
    metadata,
    repo_key(),
    sa.Column("id", sa.BigInteger, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("archived", sa.Boolean, nullable=False),
)

releases = sa.Table(
    "releases",
    metadata,
    repo_key(),
    sa.Column("tag", sa.Text, primary_key=True),
    sa.Column("published_at", Time, nullable=False),
    sa.Column("prerelease", sa.Boolean, nullable=False),
)

# One row for each answer of the compare API, so that no question is asked twice.
release_proofs = sa.Table(
    "shipments",
    metadata,
    repo_key(),
    sa.Column("number", sa.BigInteger, primary_key=True),
    sa.Column("tag", sa.Text, primary_key=True),
    sa.Column("holds", sa.Boolean, nullable=False),
    sa.Column("is_first", sa.Boolean, nullable=False),
)

# Which installations search a repository as `related`. It is read with their tokens, and kept for them.
related_uses = sa.Table(
    "related_uses",
    metadata,
    repo_key(),
    sa.Column("installation_id", sa.BigInteger, primary_key=True),
    sa.Column("used_at", Time, nullable=False),
)

# When each installation may next write, and call GitHub at all. In seconds since the epoch, so that either
# database can add to them.
call_waits = sa.Table(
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
    sa.Column("paused_at", sa.Double, key="written_at", nullable=False, server_default="0"),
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
