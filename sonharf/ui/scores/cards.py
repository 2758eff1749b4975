"""A card of the dashboard: a question, its answer in a sentence, and the chart behind it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from html import escape

import pandas as pd
import streamlit as st

from sonharf.ui.scores.specs import Spec
from sonharf.ui.texts import text

ENOUGH_GAMES = 10
_CHART_HEIGHT = 220


@dataclass(frozen=True)
class Card:
    name: str
    answer: str
    rows: pd.DataFrame
    spec: Spec
    note: str = ""  # how to read it, or how its games differ from the page's


@dataclass(frozen=True)
class Waiting:
    """A card that has too little data. The page only names it, in one line at its foot."""

    name: str


def show_cards(cards: Iterable[Card | Waiting]) -> None:
    for card in cards:
        if isinstance(card, Card):
            show_card(card)


def show_card(card: Card, show_controls: Callable[[], None] = lambda: None) -> None:
    question = text(f"scores.chart_{card.name}")
    with st.container(key=f"card-{card.name}"):
        st.html(f'<div class="sh"><h2 class="question">{escape(question)}</h2></div>')
        show_controls()
        st.html(paragraph(card.answer, f"answer-{card.name}"))
        st.vega_lite_chart(
            card.rows, card.spec, width="stretch", height=_CHART_HEIGHT, alt=question
        )
        if card.note:
            st.html(paragraph(card.note, f"note-{card.name}", "note"))


def paragraph(content: str, test_id: str, style: str = "") -> str:
    return f'<div class="sh"><p class="{style}" data-testid="{test_id}">{escape(content)}</p></div>'
