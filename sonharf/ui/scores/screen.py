"""Skorlar: filters, headline figures, the leaders, and a grid of cards.

browser/scores/style.css lays the cards out by their keys, and sorts them into tabs on a phone.
"""

from collections.abc import Iterable

import streamlit as st

from sonharf.analytics.chains import has_games
from sonharf.analytics.selection import FILTER_VALUES, Selection
from sonharf.play.chain.setup import variant_of
from sonharf.play.services import services
from sonharf.store.database import StoreError, Trouble
from sonharf.ui.component import draw, receive
from sonharf.ui.daily.today import show_today
from sonharf.ui.scores import everyone, game_cards, leaders, link, mine
from sonharf.ui.scores.cards import Card, show_card
from sonharf.ui.scores.download import show_download
from sonharf.ui.session import on_leaving
from sonharf.ui.texts import text
from sonharf.ui.visitor import player_id

_RETRY_SECONDS = 5.0


def show() -> None:
    on_leaving(_forget)
    if player := player_id():
        services().results.wait_for(player)  # they may have left a game to come here
        _dashboard(player)


def _forget() -> None:
    leaders.forget()
    mine.forget()


@st.fragment
def _dashboard(player: str) -> None:
    database, variant = services().database, variant_of(services().settings.chain)
    for action in receive("scores"):
        link.choose(action)
    leaders.handle_actions()
    choice = link.chosen()
    selection = choice.selection
    try:
        mine.handle_actions(database, player)
        own = mine.read(database, selection, player)
        shared = everyone.read(database, selection, since=own.changed_at)
        is_empty = not shared.figures and not has_games(database)
        table = leaders.read(database, choice, player, variant)
    except StoreError as error:
        _draw_bar(None, error.trouble)
        return
    _draw_bar(None if is_empty else selection, None)
    # Each component keeps its place whatever else is shown, or it would start afresh.
    with st.container(key="dashboard"):
        summary, leading, lengths, others, daily, personal, listed, foot = (
            st.container(key=f"part-{name}")
            for name in ("headline", "leaders", "lengths", "all", "daily", "own", "mine", "foot")
        )
    if not is_empty:
        with summary:
            everyone.show_headline(shared.figures)
        with leading:
            leaders.show(table)
    if figures := shared.figures:
        with lengths:
            show_card(game_cards.lengths(figures, own.last_length))
        with others:
            _show_cards(shared.cards)
        with personal:
            _show_cards(mine.cards(own, figures.loss_rates, selection))
        with foot:
            show_download(database, selection, figures.games)
    elif not is_empty:  # for a phone's tabs of charts
        foot.html(f'<p class="sh card none-match">{text("leaders.none_match")}</p>')
    if services().settings.forgets_scores:
        notice = f'<p class="notice small" data-testid="temporary">{text("shared.temporary")}</p>'
        foot.html(f'<div class="sh">{notice}</div>')
    with daily:
        show_today()
    if not is_empty:
        with listed:
            mine.show(own)


def _show_cards(cards: Iterable[Card]) -> None:
    for card in cards:
        show_card(card)


def _draw_bar(selection: Selection | None, trouble: Trouble | None) -> None:
    """With no selection there is nothing to filter."""
    view = {
        "filters": selection and FILTER_VALUES,
        "link": selection.link if selection else {},
        "trouble": trouble,
        "hasFailedToDelete": mine.has_failed_to_delete(),
    }
    with st.container(key="filter-bar"):
        draw("scores", view, poll=_RETRY_SECONDS if trouble else None)
