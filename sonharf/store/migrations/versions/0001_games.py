"""Finished chain games, their moves, and running totals of the words played."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

KIND = ("variant", "language", "category", "difficulty", "rules", "input")


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, nullable=False),
        sa.Column("nickname", sa.Text, nullable=False),
        sa.Column("finished_at", sa.Double, nullable=False),
        sa.Column("day", sa.Date, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in KIND),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("ending", sa.Text, nullable=False),
        sa.Column("letter", sa.Text, nullable=False),
        sa.Column("length", sa.Integer, nullable=False),
        sa.Column("answers", sa.Integer, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("seconds", sa.Double, nullable=False),
    )
    op.create_index("games_by_player", "games", ["player", "finished_at"])
    op.create_index("games_by_day", "games", ["day"])
    op.create_table(
        "moves",
        sa.Column("game_id", sa.Text, sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("word", sa.Text, nullable=False),
        sa.Column("source", sa.Text, nullable=False),
        sa.Column("seconds", sa.Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "word_totals",
        sa.Column("period", sa.Text, primary_key=True),
        *(sa.Column(name, sa.Text, primary_key=True) for name in KIND),
        sa.Column("word", sa.Text, primary_key=True),
        sa.Column("plays", sa.Integer, nullable=False),
        sa.Column("seconds", sa.Double, nullable=False),
        sqlite_with_rowid=False,
    )
