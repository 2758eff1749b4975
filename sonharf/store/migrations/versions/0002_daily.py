"""Anonymous counts of 21 Kelime games."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "daily_attempts", sa.Column("id", sa.Text, primary_key=True), sqlite_with_rowid=False
    )
    for table, counted in (("daily_scores", "score"), ("daily_misses", "round")):
        op.create_table(
            table,
            sa.Column("day", sa.Integer, primary_key=True, autoincrement=False),
            sa.Column("mode", sa.Text, primary_key=True),
            sa.Column(counted, sa.Integer, primary_key=True, autoincrement=False),
            sa.Column("games", sa.Integer, nullable=False),
            sqlite_with_rowid=False,
        )
