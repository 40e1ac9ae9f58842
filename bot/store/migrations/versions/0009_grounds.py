"""What known issues match, what our comments rest on, and the counts that show a deleted comment."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def _table(name: str, *columns: sa.schema.SchemaItem) -> None:
    repository = sa.ForeignKey("repositories.id", ondelete="CASCADE")
    op.create_table(
        name,
        sa.Column("repo_id", sa.BigInteger(), repository, primary_key=True),
        sa.Column("number", sa.BigInteger(), primary_key=True),
        *columns,
    )


def upgrade() -> None:
    op.add_column("items", sa.Column("comment_count", sa.Integer()))
    _table("own_comments", sa.Column("id", sa.BigInteger(), primary_key=True))
    _table(
        "pins", sa.Column("command", sa.Text(), primary_key=True), sa.Column("pin", sa.Text(), nullable=False)
    )
    _table(
        "grounds",
        sa.Column("source_repo_id", sa.BigInteger(), primary_key=True),
        sa.Column("source_number", sa.BigInteger(), primary_key=True),
        sa.Column("comment_id", sa.BigInteger(), primary_key=True),
        sa.Column("claim", sa.Text(), primary_key=True),
        sa.Index("ix_grounds_source", "source_repo_id", "source_number"),
    )
