"""Keep only a count of each word's reports, and let the operator block nicknames.

A report's row held a digest of its browser, which could be matched against the stored games.
"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "reported_words",
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("language", "category", "word")),
        sa.Column("reports", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.execute(
        """INSERT INTO reported_words SELECT language, category, word, count(*)
        FROM word_reports GROUP BY language, category, word"""
    )
    if op.get_bind().dialect.name == "sqlite":
        op.execute(
            "PRAGMA secure_delete = ON"
        )  # or the digests would stay in the file's free pages
    op.drop_table("word_reports")
    op.create_table(
        "blocked_nicknames",
        sa.Column("folded", sa.Text, primary_key=True),
        sa.Column("nickname", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
