"""The sentence model's vectors."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "vectors",
        sa.Column("repo_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("version", sa.Text(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["repo_id", "number"], ["digests.repo_id", "digests.number"], ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("repo_id", "number"),
    )
