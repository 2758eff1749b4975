"""Unranked games and the daily chain; totals and rankings, filled from the games that are there.

`word_totals` goes, so a server of the previous release can no longer write a game behind the
totals' back. It keeps the game in a file instead, until it is upgraded.
"""

from datetime import date, timedelta
from itertools import product
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

FILTERS = ("language", "category", "difficulty", "rules", "input")
KIND = ", ".join(FILTERS)
KIND_KEY = " || '|' || ".join(("variant", *FILTERS))


def upgrade() -> None:
    op.add_column(
        "games", sa.Column("ranked", sa.Boolean, nullable=False, server_default=sa.true())
    )
    op.add_column("games", sa.Column("daily", sa.Integer))
    op.execute("UPDATE games SET ranked = FALSE WHERE answers = 0")
    _create_tables()
    op.execute(
        f"INSERT INTO totals_by_day SELECT day, {KIND}, count(*) FROM games GROUP BY day, {KIND}"
    )
    if last := op.get_bind().scalar(
        sa.select(sa.func.max(sa.column("day", sa.Date))).select_from(sa.table("games"))
    ):
        monday = last - timedelta(days=last.weekday())
        for period, first in (("all", date.min), ("week", monday), ("today", last)):
            _fill(f"'{period} {first}'", f"(SELECT * FROM games WHERE day >= '{first}') AS chosen")
    op.execute(
        "INSERT INTO totals_by_score SELECT period, kind, best_only, minus_score, count(*) "
        "FROM rankings GROUP BY period, kind, best_only, minus_score"
    )
    op.drop_table("word_totals")
    op.drop_index("games_by_day")
    op.create_index("games_by_time", "games", ["finished_at", "id"])
    if op.get_bind().dialect.name == "postgresql":
        op.execute("ANALYZE games, rankings, totals_by_word")


def _create_tables() -> None:
    kind = dict.fromkeys(FILTERS, sa.Text)
    part = {"period": sa.Text} | kind
    outcome = {"ranked": sa.Boolean, "length": sa.Integer, "ending": sa.Text, "won": sa.Boolean}
    letter = {"ranked": sa.Boolean, "letter": sa.Text}
    score = {"period": sa.Text, "kind": sa.Text, "best_only": sa.Boolean, "minus_score": sa.Integer}
    _create("totals_by_filter", part, "games", "players")
    _create("totals_by_length", part | outcome, "games")
    _create("totals_by_letter", part | letter, "answers", "milliseconds", "losses")
    _create("totals_by_word", part | {"word": sa.Text}, "plays")
    _create("totals_by_day", {"day": sa.Date} | kind, "games")
    _create("totals_by_score", score, "games")
    _create(
        "rankings", score | {"seconds": sa.Double, "finished_at": sa.Double, "game_id": sa.Text}
    )


def _create(name: str, keys: dict[str, Any], *sums: str) -> None:
    op.create_table(
        name,
        *(sa.Column(key, kind, primary_key=True) for key, kind in keys.items()),
        *(sa.Column(each, sa.BigInteger, nullable=False) for each in sums),
        sqlite_with_rowid=False,
    )


def _fill(label: str, games: str) -> None:
    """Fill one period. Words come from `word_totals`, which spares reading every move."""
    words = f"word_totals WHERE period = {label}"
    anything = ", ".join("'*'" for _ in FILTERS)
    order = "-score AS minus_score, seconds, finished_at, id"
    for statement in (
        f"""INSERT INTO totals_by_length
            SELECT {label}, {KIND}, ranked, length, ending, won, count(*) FROM {games}
            GROUP BY {KIND}, ranked, length, ending, won""",
        f"""INSERT INTO totals_by_letter
            SELECT {label}, {KIND}, ranked, letter, sum(answers), sum(milliseconds), sum(losses)
            FROM (
                SELECT {KIND}, TRUE AS ranked, substr(word, 1, 1) AS letter, plays AS answers,
                    round(seconds * 1000) AS milliseconds, 0 AS losses FROM {words}
                UNION ALL
                SELECT {KIND}, ranked, letter, 0, 0, 1 FROM {games}
                WHERE NOT won AND ending <> 'left'
            ) AS turns GROUP BY {KIND}, ranked, letter""",
        f"""INSERT INTO totals_by_word
            SELECT {label}, {KIND}, word, sum(plays) FROM {words} GROUP BY {KIND}, word""",
        f"""INSERT INTO totals_by_word
            SELECT {label}, {anything}, word, sum(plays) FROM {words} GROUP BY word""",
        f"""INSERT INTO rankings
            SELECT {label}, {KIND_KEY}, FALSE, {order} FROM {games} WHERE ranked
            ORDER BY 2, 4, 5, 6""",
        f"""INSERT INTO rankings
            SELECT {label}, kind, TRUE, minus_score, seconds, finished_at, id FROM (
                SELECT {KIND_KEY} AS kind, {order}, row_number() OVER (
                    PARTITION BY player, nickname, variant, {KIND}
                    ORDER BY score DESC, seconds, finished_at, id
                ) AS nth FROM {games} WHERE ranked
            ) AS numbered WHERE nth = 1 ORDER BY 2, 4, 5, 6""",
        f"""CREATE TEMPORARY TABLE played AS
            SELECT player, {KIND}, count(*) AS games FROM {games} GROUP BY player, {KIND}""",
    ):
        op.execute(statement)
    for columns in product(*((name, "'*'") for name in FILTERS)):
        grouped = ", ".join(name for name in columns if name in FILTERS)
        op.execute(
            f"INSERT INTO totals_by_filter SELECT {label}, {', '.join(columns)}, sum(games), "
            f"count(DISTINCT player) FROM played {grouped and 'GROUP BY'} {grouped}"
        )
    op.execute("DROP TABLE played")
