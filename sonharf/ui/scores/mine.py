"""What this browser has played, and a way to delete it. The other end is browser/mine/."""

import time
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

import pandas as pd
import streamlit as st

from sonharf.analytics import own_games
from sonharf.analytics.own_games import PAGE_SIZE, OwnTotals
from sonharf.analytics.progress import progress
from sonharf.analytics.selection import Selection
from sonharf.store.database import Database
from sonharf.store.games import delete_games_of
from sonharf.ui.component import draw, receive
from sonharf.ui.scores import own_cards
from sonharf.ui.scores.cards import Card
from sonharf.ui.scores.rows import chain_links
from sonharf.ui.session import kept

_STATE = "own-games"


@dataclass
class _State:
    page: int = 0
    deleted_at: float = 0
    has_failed: bool = False  # to delete


@dataclass(frozen=True)
class Mine:
    totals: OwnTotals
    changed_at: float
    history: pd.DataFrame | None = None  # in the selection; None when that has no game of theirs
    loss_rates: pd.DataFrame | None = None
    chains: tuple[dict[str, object], ...] = ()

    @property
    def last_length(self) -> int | None:
        return None if self.history is None else int(self.history["length"].iloc[-1])


def handle_actions(database: Database, player: str) -> None:
    """Call it before anything is read, so that deleted games leave at once. Raises `StoreError`."""
    state = kept(_STATE, _State)
    for action in receive("mine"):
        state.page, state.has_failed = max(0, int(action.number("page"))), False
        if action.kind == "delete":
            state.has_failed = True  # it stays so if the next line raises
            delete_games_of(database, player)
            state.has_failed, state.deleted_at = False, time.time()


def has_failed_to_delete() -> bool:
    return kept(_STATE, _State).has_failed


def forget() -> None:
    state = kept(_STATE, _State)
    state.page, state.has_failed = 0, False


def read(database: Database, selection: Selection, player: str) -> Mine:
    state, totals = kept(_STATE, _State), own_games.own_totals(database, player)
    changed_at = max(totals.last_played, state.deleted_at)
    state.page = min(state.page, max(0, totals.games - 1) // PAGE_SIZE)
    if not totals.games:
        return Mine(totals, changed_at)
    moves = own_games.own_chains(database, player, state.page).to_dict("records")
    facts = ("id", "finished_at", "language", "difficulty", "score", "won")
    chains = tuple(
        {name: game[0][name] for name in facts} | {"links": chain_links(game)}
        for game in (list(group) for _, group in groupby(moves, itemgetter("id")))
    )
    if (history := own_games.own_history(database, selection, player)).empty:
        return Mine(totals, changed_at, chains=chains)
    rates = own_games.own_loss_rates(database, selection, player)
    return Mine(totals, changed_at, history, rates, chains)


def cards(mine: Mine, everyone: pd.DataFrame, selection: Selection) -> list[Card]:
    """`everyone` is everyone's loss rates."""
    if mine.history is None or mine.loss_rates is None:
        return []
    letters = own_cards.own_letters(mine.loss_rates, everyone, len(mine.history), selection.kind)
    return [*own_cards.trends(progress(mine.history)), letters]


def show(mine: Mine) -> None:
    state, totals = kept(_STATE, _State), mine.totals
    view = {"best": totals.best, "wins": totals.wins, "names": totals.names, "chains": mine.chains}
    paging = {"total": totals.games, "page": state.page, "pageSize": PAGE_SIZE}
    with st.container(key="card-mine"):
        draw("mine", view | paging | {"hasFailed": state.has_failed})
