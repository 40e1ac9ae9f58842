"""Who dismissed a comment, label ids, follow-ups and known issues, and what a command said."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    for column in (
        sa.Column("label_ids", sa.JSON(), nullable=False, server_default="{}"),
        sa.Column("dismissed_by", sa.Text(), nullable=False, server_default=""),
        sa.Column("deletions", sa.Integer(), nullable=False, server_default="0"),
        sa.Column("waiting", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("follow_up_id", sa.BigInteger()),
        sa.Column("follow_up_written", sa.JSON(), nullable=False, server_default="[]"),
        sa.Column("announced", sa.Text(), nullable=False, server_default=""),
        sa.Column("answered_in", sa.Text(), nullable=False, server_default=""),
        sa.Column("known", sa.BigInteger()),
        sa.Column("known_digest", sa.Text(), nullable=False, server_default=""),
    ):
        op.add_column("ledger", column)
    op.add_column("commands", sa.Column("digest", sa.Text()))
