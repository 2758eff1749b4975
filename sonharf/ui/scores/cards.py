"""A card of the dashboard: a question, its answer in a sentence, and the chart behind it."""

from dataclasses import dataclass
from html import escape

import pandas as pd
import streamlit as st

from sonharf.ui.scores.specs import Spec
from sonharf.ui.texts import text

ENOUGH_GAMES = 10


@dataclass(frozen=True)
class Card:
    name: str
    answer: str | None = None  # None when there are too few games to tell
    sample: str = ""
    rows: pd.DataFrame | None = None
    spec: Spec | None = None


def show_card(card: Card) -> None:
    question, answer = text(f"scores.chart_{card.name}"), card.answer or text("scores.too_few")
    with st.container(key=f"card-{card.name}"):
        st.html(
            f'<div class="sh"><h2 class="question">{escape(question)}</h2>'
            f'<p data-testid="answer-{card.name}">{escape(answer)} '
            f'<span class="sample">{escape(card.sample)}</span></p></div>'
        )
        if card.spec and card.rows is not None and not card.rows.empty:
            st.vega_lite_chart(
                card.rows, card.spec, width="stretch", height="stretch", alt=question
            )
