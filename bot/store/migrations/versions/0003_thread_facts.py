"""Facts of a thread beyond its text, people's permissions, and how syncing and masking stand."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("items", sa.Column("type", sa.Text()))
    op.add_column("items", sa.Column("duplicate_of", sa.BigInteger()))
    op.add_column("items", sa.Column("attachments", sa.JSON()))
    op.add_column("comments", sa.Column("hidden", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("repositories", sa.Column("sync_error", sa.Text()))
    op.add_column("repositories", sa.Column("has_older_releases", sa.Boolean()))
    op.add_column("repositories", sa.Column("mask_version", sa.Integer()))
    op.add_column("repositories", sa.Column("masked_to", sa.BigInteger()))
    op.create_index("ix_items_author", "items", ["repo_id", "author"])
    op.create_index("ix_comments_author", "comments", ["repo_id", "author"])
    op.create_table(
        "permissions",
        sa.Column("repo_id", sa.BigInteger(), nullable=False),
        sa.Column("login", sa.Text(), nullable=False),
        sa.Column("can_triage", sa.Boolean(), nullable=False),
        sa.Column("seen_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["repo_id"], ["repositories.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("repo_id", "login"),
    )
