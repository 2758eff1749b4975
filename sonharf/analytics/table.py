"""The leaderboard. Ties go to the quicker answers, then to the earlier game."""

from dataclasses import dataclass
from typing import Any

import pandas as pd
import sqlalchemy as sa

from sonharf.analytics.selection import Selection, frame
from sonharf.store.database import Database
from sonharf.store.games import KIND_COLUMNS, Kind, games

PAGE_SIZE = 10


@dataclass(frozen=True)
class Ranking:
    """Rows of rank, nickname, score, length, seconds, day and mine."""

    top_five: pd.DataFrame
    page: pd.DataFrame
    own: pd.DataFrame
    total: int


def ranking(
    database: Database, selection: Selection, player: str, *, page: int = 0, best_only: bool = True
) -> Ranking:
    """With `best_only`, one row for each nickname on each browser: a family may share a phone."""
    columns = games.c["id", "player", "score", "seconds", "finished_at"]
    entries = sa.select(*columns).where(selection.games, games.c.ranked).subquery()
    if best_only:
        owner = games.c.player, games.c.nickname
        own_place = sa.func.row_number().over(partition_by=owner, order_by=_order(games))
        numbered = (
            sa.select(*columns, own_place.label("nth"))
            .where(selection.games, games.c.ranked)
            .subquery()
        )
        entries = sa.select(numbered).where(numbered.c.nth == 1).subquery()
    rank = sa.func.row_number().over(order_by=_order(entries)).label("rank")
    ranked = sa.select(entries.c.id, rank, (entries.c.player == player).label("mine")).cte()

    first = page * PAGE_SIZE + 1
    own_rank = sa.select(sa.func.min(ranked.c.rank)).where(ranked.c.mine).scalar_subquery()
    total = sa.select(sa.func.count()).select_from(ranked).scalar_subquery()
    on_page = ranked.c.rank.between(first, first + PAGE_SIZE - 1)
    rows = frame(
        database,
        sa.select(ranked.c.rank, ranked.c.mine, total.label("total"))
        .add_columns(*games.c["nickname", "score", "length", "seconds", "day"])
        .join_from(ranked, games, ranked.c.id == games.c.id)
        .where((ranked.c.rank <= 5) | on_page | (ranked.c.rank == own_rank))
        .order_by(ranked.c.rank),
    ).astype({"mine": bool})
    return Ranking(
        top_five=rows[rows["rank"] <= 5],
        page=rows[rows["rank"].between(first, first + PAGE_SIZE - 1)],
        own=rows[rows["mine"]].head(1),
        total=int(rows["total"].iloc[0]) if len(rows) else 0,
    )


def latest_kind(database: Database, player: str) -> Kind | None:
    """The kind of the player's last game, or else of anyone's; None when there are no games."""
    kinds = sa.select(*games.c[KIND_COLUMNS]).order_by(games.c.finished_at.desc()).limit(1)
    last_day = sa.select(sa.func.max(games.c.day)).scalar_subquery()
    with database.begin() as connection:
        row = connection.execute(kinds.where(games.c.player == player)).first()
        row = row or connection.execute(kinds.where(games.c.day == last_day)).first()
    return Kind(*row) if row else None


def _order(table: sa.FromClause) -> tuple[sa.ColumnElement[Any], ...]:
    return table.c.score.desc(), table.c.seconds, table.c.finished_at
