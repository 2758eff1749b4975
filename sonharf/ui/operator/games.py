"""Finding a game, and removing it, its player's games or its nickname."""

from collections.abc import Callable

import streamlit as st

from sonharf.analytics.search import FoundGame, find_games
from sonharf.play.services import services
from sonharf.store.database import Database, StoreError
from sonharf.store.games import delete_game, delete_games_of, remove_nickname
from sonharf.ui.texts import text

_SHOWN_WORDS = 12


def show_games() -> None:

    wanted = st.text_input(text("operator.search"), key="operator-search", max_chars=100)
    newest = st.toggle(text("operator.newest"), key="operator-newest")
    found = find_games(services().database, wanted, newest=newest)
    if not found:
        st.caption(text("operator.no_games"))
    for game in found:
        with st.container(key=f"card-{game.id}", horizontal=True, vertical_alignment="center"):
            st.text(_described(game), width="stretch")  # never Markdown: a player wrote it
            _offer_removals(game)


def _described(game: FoundGame) -> str:
    nickname = game.nickname or text("operator.anonymous")
    facts = text("operator.game", score=game.score, seconds=round(game.seconds), day=game.day)
    more = ["…"] if len(game.words) > _SHOWN_WORDS else []
    return f"{nickname}\n{facts}\n{' → '.join([*game.words[:_SHOWN_WORDS], *more])}"


def _offer_removals(game: FoundGame) -> None:
    choices = {
        "delete_game": (delete_game, game.id),
        "delete_player": (delete_games_of, game.player),
        "remove_nickname": (remove_nickname, game.nickname),
    }
    with st.popover(text("operator.remove")):
        st.caption(text("operator.for_good"))
        for name, (remove, target) in choices.items():
            if target:
                st.button(
                    text(f"operator.{name}"),
                    key=f"{name}-{game.id}",
                    on_click=_remove,
                    args=(remove, target),
                    width="stretch",
                )


def _remove(remove: Callable[[Database, str], int], target: str) -> None:
    try:
        count = remove(services().database, target)
    except StoreError as error:
        st.toast(text(f"shared.store_{error.trouble.value}"))
    else:
        st.toast(text("operator.changed", count=int(count)))
