""" "My games": what this browser has played, and a way to delete it."""

from dataclasses import dataclass
from html import escape

import pandas as pd
import streamlit as st

from sonharf.analytics.own_games import PAGE_SIZE, OwnGames, own_chains, own_games
from sonharf.store.database import Database
from sonharf.store.games import delete_games_of
from sonharf.ui.component import draw, receive
from sonharf.ui.scores.charts import show_trend
from sonharf.ui.scores.spelling import shown_letter, shown_word
from sonharf.ui.texts import text

_PAGE = "own-games-page"


@dataclass(frozen=True)
class Mine:
    games: OwnGames
    chains: pd.DataFrame
    page: int


def hear(database: Database, player: str) -> None:
    """Call it before anything is read, so that deleted games leave the whole page at once."""
    for action in receive("mine"):
        st.session_state[_PAGE] = max(0, min(10**6, int(action.number("page"))))
        if action.kind == "delete":
            delete_games_of(database, player)


def read(database: Database, player: str) -> Mine:
    page = st.session_state.get(_PAGE, 0)
    return Mine(own_games(database, player), own_chains(database, player, page), page)


def show(mine: Mine) -> None:
    games = mine.games
    figures = {"own_best": games.best, "own_games": games.count, "own_wins": games.wins}
    cells = "".join(
        f"<p><strong>{value}</strong><span>{escape(text(f'scores.{name}'))}</span></p>"
        for name, value in figures.items()
    )
    with st.container(key="card-mine"):
        heading = f"<h2>{escape(text('scores.mine'))}</h2>"
        summary = f'<div class="figures">{cells}</div>' if games.count else ""
        st.html(f'<div class="sh stack">{heading}{summary}</div>')
        with st.container():  # always there, so that the component below keeps its place
            if games.count > 1:
                show_trend(games.trend)
        draw("mine", _view(mine))


def _view(mine: Mine) -> dict[str, object]:
    weakest = [
        {
            "letter": shown_letter(row["letter"], {"language": row["language"]}),
            "games": row["games"],
        }
        for row in mine.games.weakest.to_dict("records")
    ]
    chains = []
    for _, moves in mine.chains.groupby("id", sort=False):
        rows = moves.to_dict("records")
        kind = {name: rows[0][name] for name in ("language", "category")}
        facts = {name: rows[0][name] for name in ("finished_at", "difficulty", "score", "won")}
        links = [{"word": shown_word(row["word"], kind), "source": row["source"]} for row in rows]
        chains.append(facts | {"language": kind["language"], "links": links})
    paging = {"total": mine.games.count, "page": mine.page, "pageSize": PAGE_SIZE}
    return paging | {"weakest": weakest, "chains": chains}
