"""Skorlar: a bar of filters, and four parts that a phone shows as tabs.

browser/scores/style.css lays the containers out by their keys.
"""

from collections.abc import Sequence

import streamlit as st

from sonharf.play.chain.setup import variant_of
from sonharf.play.services import services
from sonharf.store.database import StoreError
from sonharf.ui.backup import show_backup
from sonharf.ui.daily.today import show_today
from sonharf.ui.scores import bar, everyone, explorer, game_cards, leaders, link, mine, own_cards
from sonharf.ui.scores.cards import Card, Waiting, paragraph, show_cards
from sonharf.ui.scores.download import show_download
from sonharf.ui.session import on_leaving
from sonharf.ui.texts import text
from sonharf.ui.visitor import player_ids

_PARTS = ("leaders", "games", "words", "mine")


def show() -> None:
    on_leaving(_forget)
    if players := player_ids():
        services().results.wait_for(players[0])  # they may have left a game to come here
        _dashboard(players)


def _forget() -> None:
    leaders.forget()
    mine.forget()


@st.fragment
def _dashboard(players: Sequence[str]) -> None:
    with st.container(key="skorlar"):
        _handle_actions(players)
        try:
            _show_page(players)
        except StoreError as error:
            bar.show_trouble(error.trouble)


def _handle_actions(players: Sequence[str]) -> None:
    bar.handle_actions()
    leaders.handle_actions()
    explorer.handle_actions()
    mine.handle_actions(services().database, players)


def _show_page(players: Sequence[str]) -> None:
    """Everything is read before anything is drawn, so that a `StoreError` leaves no half page."""
    database, choice = services().database, link.chosen()
    own = mine.read(database, choice.selection, players)
    shared = everyone.read(database, choice.selection, since=own.changed_at)
    figures, has_games = shared.figures, bool(shared.played)
    table = leaders.read(database, choice, players, variant_of(services().settings.chain))
    lists = explorer.read(database, choice.selection, shared)
    lengths = [game_cards.lengths(figures, own.last_length)] if figures else []
    personal = own_cards.cards(own.history, figures) if figures else []

    has_game_cards = any(isinstance(card, Card) for card in shared.game_cards)
    tabs = [name for name in _PARTS if has_games and (name != "games" or has_game_cards)]
    bar.show(choice, shared.played, tabs)
    # Streamlit remounts a component whose position changes, so optional elements come after them.
    top, games, words, me = (st.container(key=f"part-{name}") for name in _PARTS)
    if has_games:
        with top.container(key="leaders"):
            leaders.show(table)
        with top.container(key="beside"):
            _show_summary(shared, lengths)
    with games:
        show_cards(shared.game_cards)
    with words:
        explorer.show(lists)
        show_cards(shared.word_cards)
    with me:
        mine.show(own)
        with st.container(key="backup"):
            show_backup()
        show_cards(personal)
    with st.container(key="foot"):
        if not has_games:
            show_today()
        _show_foot(shared, [*personal, *lengths, *shared.word_cards, *shared.game_cards])


def _show_summary(shared: everyone.Everyone, lengths: Sequence[Card | Waiting]) -> None:
    with st.container(key="headline"):
        if shared.figures:
            st.html(everyone.headline(shared.figures))
    with st.container():
        show_cards(lengths)
    with st.container(key="today"):
        show_today()


def _show_foot(shared: everyone.Everyone, cards: Sequence[Card | Waiting]) -> None:
    if shared.figures:
        if to_come := everyone.to_come(cards, has_hidden_filters=bool(shared.alike)):
            st.html(paragraph(to_come, "to-come", "soft small centre"))
        show_download(services().database, shared.figures)
    if services().settings.forgets_scores:
        st.html(paragraph(text("shared.temporary"), "temporary", "notice small"))
