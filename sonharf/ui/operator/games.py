"""Finding games, removing them one by one or many at once, and blocking nicknames."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

import streamlit as st

from sonharf.analytics.search import FoundGame, find_games
from sonharf.games.daily.days import TURKEY
from sonharf.play.services import services
from sonharf.store.database import StoreError
from sonharf.store.games import delete_game, delete_games_of, remove_nickname
from sonharf.store.moderation import GameFilter, block_nickname, count_matching, delete_matching
from sonharf.store.nicknames import blocked_nicknames, remove_block
from sonharf.ui.texts import text

_SHOWN_WORDS = 12


def show_games() -> None:
    _offer_span_removal()
    _offer_unblocking()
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
    at = f"{datetime.fromtimestamp(game.finished_at, TURKEY):%Y-%m-%d %H:%M}"
    facts = text("operator.game", score=game.score, seconds=round(game.seconds), time=at)
    more = ["…"] if len(game.words) > _SHOWN_WORDS else []
    return f"{nickname}\n{facts}\n{' → '.join([*game.words[:_SHOWN_WORDS], *more])}"


def _offer_removals(game: FoundGame) -> None:
    database = services().database
    choices: dict[str, Callable[[], int]] = {
        "delete_game": partial(delete_game, database, game.id),
        "delete_player": partial(delete_games_of, database, game.player),
    }
    if game.nickname:
        choices |= {
            "delete_nickname": partial(delete_matching, database, GameFilter(game.nickname)),
            "remove_nickname": partial(remove_nickname, database, game.nickname),
            "block_nickname": partial(block_nickname, database, game.nickname),
        }
    # With a key, an open menu does not pass to the game that takes a deleted one's place.
    with st.popover(text("operator.remove"), key=f"menu-{game.id}"):
        st.caption(text("operator.for_good"))
        for name, change in choices.items():
            label, key = text(f"operator.{name}"), f"{name}-{game.id}"
            st.button(label, key=key, on_click=_apply, args=(change,), width="stretch")


def _offer_span_removal() -> None:
    with st.expander(text("operator.by_time")):
        since, until = (
            st.datetime_input(text(f"operator.{end}"), None, key=f"operator-{end}", step=60)
            for end in ("since", "until")
        )
        if since and until:
            span = GameFilter(None, since.replace(tzinfo=TURKEY), until.replace(tzinfo=TURKEY))
            count = count_matching(services().database, span)
            st.caption(text("operator.for_good"))
            st.button(
                text("operator.delete_span", count=count),
                key="delete-span",
                on_click=_apply,
                args=(partial(delete_matching, services().database, span),),
                disabled=not count,
            )


def _offer_unblocking() -> None:
    with st.expander(text("operator.blocked")):
        blocked = blocked_nicknames(services().database)
        chosen = st.selectbox(text("operator.nickname"), blocked, index=None, placeholder="")
        if st.button(text("operator.unblock"), disabled=not chosen) and chosen:
            remove_block(services().database, chosen)
            st.rerun()


def _apply(change: Callable[[], int]) -> None:
    try:
        count = change()
    except StoreError as error:
        st.toast(text(f"shared.store_{error.trouble.value}"))
    else:
        st.toast(text("operator.changed", count=int(count)))
