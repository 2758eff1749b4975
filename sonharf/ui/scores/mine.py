"""What this browser has played, and a way to delete it. The other end is browser/mine/."""

import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

import pandas as pd
import streamlit as st
from pydantic import Field, TypeAdapter

from sonharf.analytics import own_games
from sonharf.analytics.own_games import PAGE_SIZE
from sonharf.analytics.replay import games_with_moves
from sonharf.analytics.selection import Selection
from sonharf.play.session import Message, Model
from sonharf.store.database import Database, StoreError
from sonharf.store.games import delete_games_of
from sonharf.ui.component import Panel
from sonharf.ui.scores.replay import Replay, replay_of
from sonharf.ui.session import kept
from sonharf.words.alphabet import Language
from sonharf.words.lists import word_list

_STATE = "own-games"


class TurnPage(Message):
    kind: Literal["turn"]
    page: int = Field(ge=0, le=1_000_000)


class DeleteGames(Message):
    kind: Literal["delete"]


class OwnRecord(Model):
    """A player's best score, longest chain and different names. The browser keeps one too."""

    best: int
    longest: int
    names: dict[str, list[str]]  # by language, spelled as they are shown


class MineView(Model):
    record: OwnRecord
    total: int
    page: int
    page_size: int
    games: list[Replay]
    has_failed_to_delete: bool


MINE: Panel[MineView, TurnPage | DeleteGames] = Panel(
    "mine", MineView, TypeAdapter(Annotated[TurnPage | DeleteGames, Field(discriminator="kind")])
)


@dataclass
class _State:
    page: int = 0
    deleted_at: float = 0
    has_failed_to_delete: bool = False


@dataclass(frozen=True)
class Mine:
    view: MineView
    changed_at: float  # when the browser last finished or deleted a game
    history: pd.DataFrame  # see `own_games.own_history`

    @property
    def last_length(self) -> int | None:
        return None if self.history.empty else int(self.history["length"].iloc[-1])


def handle_actions(database: Database, players: Sequence[str]) -> None:
    """Call it before anything is read, so that deleted games leave the page at once."""
    state = kept(_STATE, _State)
    for message in MINE.receive():
        state.has_failed_to_delete = False
        if isinstance(message, TurnPage):
            state.page = message.page
            continue
        try:
            for player in players:
                delete_games_of(database, player)
        except StoreError:
            state.has_failed_to_delete = True
        state.deleted_at = time.time()


def forget() -> None:
    state = kept(_STATE, _State)
    state.page, state.has_failed_to_delete = 0, False


def read(database: Database, selection: Selection, players: Sequence[str]) -> Mine:
    state, totals = kept(_STATE, _State), own_games.own_totals(database, players)
    state.page = min(state.page, max(0, totals.games - 1) // PAGE_SIZE)
    names = defaultdict(list)
    for spoken, word in own_games.own_names(database, players):
        names[spoken].append(word_list(Language(spoken)).shown(word))
    ids = own_games.own_game_ids(database, players, state.page)
    view = MineView(
        record=OwnRecord(best=totals.best, longest=totals.longest, names=names),
        total=totals.games,
        page=state.page,
        page_size=PAGE_SIZE,
        games=[replay_of(*each) for each in games_with_moves(database, ids)],
        has_failed_to_delete=state.has_failed_to_delete,
    )
    changed_at = max(totals.last_played, state.deleted_at)
    return Mine(view, changed_at, own_games.own_history(database, selection, players))


def show(mine: Mine) -> None:
    with st.container(key="card-mine"):
        MINE.draw(mine.view)
