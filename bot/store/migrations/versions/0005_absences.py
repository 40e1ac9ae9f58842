"""The App that owns the database, what GitHub has stopped showing, and counts of redeliveries."""

from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("paces", sa.Column("paused_at", sa.Double(), nullable=False, server_default="0"))
    op.create_table(
        "redeliveries",
        sa.Column("guid", sa.Text(), primary_key=True),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("asked_at", sa.DateTime(), nullable=False),
    )
    op.create_table(
        "owner",
        sa.Column("id", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("app_id", sa.BigInteger(), nullable=False),
    )
    for table in ("installations", "repositories"):
        key = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
        op.create_table(
            f"absent_{table}",
            sa.Column("id", sa.BigInteger(), key, primary_key=True, autoincrement=False),
            sa.Column("since", sa.DateTime(), nullable=False),
        )
    # Installations were barred for good after a single 404. One that GitHub still has may come back.
    removals = sa.table("removals", sa.column("kind"), sa.column("until", sa.DateTime()))
    now = datetime.now(UTC).replace(tzinfo=None)
    op.execute(removals.update().where(removals.c.kind == "installation").values(until=now))
