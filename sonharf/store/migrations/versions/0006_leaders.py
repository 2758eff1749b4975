"""Three rows a browser on a leaderboard, daily tries that outlive their games, and totals without
the games that have no answer. No game or move changes.

`totals_by_filter` loses a column, so a server of the previous release can no longer write a game
by the old rules. It keeps the game in a file instead, until it is upgraded.
"""

from datetime import date, timedelta
from itertools import product

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

FILTERS = ("language", "category", "difficulty", "rules", "input")
KIND = ", ".join(FILTERS)
KIND_KEY = " || '|' || ".join(("variant", *FILTERS))
ORDER = "minus_score, seconds, finished_at, id"
ALL_TIME = f"all {date.min}"


def upgrade() -> None:
    _create_tables()
    _run(
        """INSERT INTO daily_tries SELECT DISTINCT daily, player FROM games
            WHERE answers > 0 AND daily >= (SELECT max(daily) - 1 FROM games)""",
        f"UPDATE rankings SET period = 'every game' WHERE period = '{ALL_TIME}' AND NOT best_only",
        "DELETE FROM rankings WHERE period <> 'every game' AND period NOT LIKE 'daily %'",
        "DELETE FROM totals_by_score",
        "DELETE FROM totals_by_length",
        "DELETE FROM totals_by_day",
        # The all-time answers are right as they are, which spares reading every move.
        f"DELETE FROM totals_by_word WHERE period <> '{ALL_TIME}'",
        f"DELETE FROM totals_by_letter WHERE period <> '{ALL_TIME}' OR answers = 0",
        "UPDATE totals_by_letter SET losses = 0",
        f"""INSERT INTO totals_by_day
            SELECT day, {KIND}, count(*) FROM games WHERE answers > 0 GROUP BY day, {KIND}""",
    )
    for label, days in _periods().items():
        games = f"(SELECT * FROM games WHERE answers > 0 AND {days}) AS chosen"
        if label != ALL_TIME:
            _fill_answers(f"'{label}'", games)
        _fill_totals(f"'{label}'", games)
        _fill_boards(f"'{label}'", games)
    op.execute(
        "INSERT INTO totals_by_score SELECT period, kind, best_only, minus_score, count(*) "
        "FROM rankings GROUP BY period, kind, best_only, minus_score"
    )
    if op.get_bind().dialect.name == "postgresql":
        op.execute("ANALYZE games, rankings, listed_games, totals_by_player")


def _create_tables() -> None:
    op.drop_table("totals_by_filter")
    _create("totals_by_filter", ("period", *FILTERS), "players")
    _create("totals_by_player", ("period", "player", *FILTERS), "games")
    _create("listed_games", ("period", "player", "kind", "game_id"), "entries")
    op.create_table(
        "daily_tries",
        sa.Column("daily", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("player", sa.Text, primary_key=True),
        sqlite_with_rowid=False,
    )
    _run(
        "CREATE INDEX games_by_daily ON games (player, ranked, daily) WHERE daily IS NOT NULL",
        f"CREATE INDEX games_by_length ON games (length, {KIND}, ranked, finished_at)",
    )


def _create(name: str, keys: tuple[str, ...], total: str) -> None:
    op.create_table(
        name,
        *(sa.Column(key, sa.Text, primary_key=True) for key in keys),
        sa.Column(total, sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )


def _periods() -> dict[str, str]:
    """The label of each period that can still be shown, and the condition for its games."""
    newest = sa.select(sa.func.max(sa.column("day", sa.Date))).select_from(sa.table("games"))
    if not (last := op.get_bind().scalar(newest)):
        return {}
    monday = last - timedelta(days=last.weekday())
    days = {f"today {day}": f"day = '{day}'" for day in (last, last - timedelta(days=1))}
    return {ALL_TIME: "TRUE", f"week {monday}": f"day >= '{monday}'", **days}


def _fill_answers(label: str, games: str) -> None:
    answers = f"{games} JOIN moves ON game_id = id WHERE source <> 'computer'"
    anything = ", ".join("'*'" for _ in FILTERS)
    _run(
        f"""INSERT INTO totals_by_word
            SELECT {label}, {KIND}, word, count(*) FROM {answers} GROUP BY {KIND}, word""",
        f"""INSERT INTO totals_by_word SELECT {label}, {anything}, word, sum(plays)
            FROM totals_by_word WHERE period = {label} GROUP BY word""",
        f"""INSERT INTO totals_by_letter
            SELECT {label}, {KIND}, ranked, substr(word, 1, 1), count(*),
                sum(round(moves.seconds * 1000)), 0
            FROM {answers} GROUP BY {KIND}, ranked, substr(word, 1, 1)""",
    )


def _fill_totals(label: str, games: str) -> None:
    _run(
        f"""INSERT INTO totals_by_length
            SELECT {label}, {KIND}, ranked, length, ending, won, count(*) FROM {games}
            GROUP BY {KIND}, ranked, length, ending, won""",
        f"""INSERT INTO totals_by_letter
            SELECT {label}, {KIND}, ranked, letter, 0, 0, count(*) FROM {games}
            WHERE NOT won AND ending <> 'left' GROUP BY {KIND}, ranked, letter
            ON CONFLICT (period, {KIND}, ranked, letter) DO UPDATE SET losses = excluded.losses""",
        f"""INSERT INTO totals_by_player
            SELECT {label}, player, {KIND}, count(*) FROM {games} GROUP BY player, {KIND}""",
    )
    for columns in product(*((name, "'*'") for name in FILTERS)):
        grouped = ", ".join(("period", *(name for name in columns if name in FILTERS)))
        op.execute(
            f"""INSERT INTO totals_by_filter
                SELECT period, {", ".join(columns)}, count(DISTINCT player)
                FROM totals_by_player WHERE period = {label} GROUP BY {grouped}"""
        )


def _fill_boards(label: str, games: str) -> None:
    def first(count: int, rows: str, owner: str) -> str:
        return f"""SELECT player, nickname, kind, {ORDER} FROM (
            SELECT *, row_number() OVER (PARTITION BY {owner} ORDER BY {ORDER}) AS nth
            FROM ({rows}) AS candidates
        ) AS numbered WHERE nth <= {count}"""

    ranked = f"""SELECT player, nickname, {KIND_KEY} AS kind, -score AS minus_score, seconds,
        finished_at, id FROM {games} WHERE ranked AND daily IS NULL"""
    bests = first(1, ranked, "player, kind, nickname")
    _run(
        f"""CREATE TEMPORARY TABLE entries AS
            SELECT FALSE AS best_only, * FROM ({first(3, ranked, "player, kind")}) AS of_games
            UNION ALL SELECT TRUE, * FROM ({first(3, bests, "player, kind")}) AS of_nicknames""",
        f"""INSERT INTO rankings
            SELECT {label}, kind, best_only, {ORDER} FROM entries ORDER BY 2, 3, 4, 5, 6""",
        f"""INSERT INTO listed_games
            SELECT {label}, player, kind, id, count(*) FROM entries GROUP BY player, kind, id""",
        "DROP TABLE entries",
    )


def _run(*statements: str) -> None:
    for statement in statements:
        op.execute(statement)
