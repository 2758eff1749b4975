"""Each game's words as one text, so that an export need not look its moves up."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("games", sa.Column("chain", sa.Text, nullable=False, server_default=""))
    joined = "group_concat" if op.get_bind().dialect.name == "sqlite" else "string_agg"
    # Before 3.44, SQLite takes an aggregate's order from a subquery alone.
    op.execute(
        f"""UPDATE games SET chain = (
            SELECT coalesce({joined}(word, ' > '), '')
            FROM (SELECT word FROM moves WHERE game_id = games.id ORDER BY number) AS words
        )"""
    )
