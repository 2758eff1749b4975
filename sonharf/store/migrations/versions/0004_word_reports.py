"""Words that players say are missing from a list, and what the operator decided about them."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    def key(*names: str) -> list[sa.Column[str]]:
        return [sa.Column(name, sa.Text, primary_key=True) for name in names]

    op.create_table(
        "word_reports", *key("language", "category", "word", "reporter"), sqlite_with_rowid=False
    )
    op.create_table(
        "word_decisions",
        *key("language", "category", "word"),
        sa.Column("spelling", sa.Text, nullable=False),
        sa.Column("accepted", sa.Boolean, nullable=False),
        sqlite_with_rowid=False,
    )
