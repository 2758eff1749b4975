"""Everyone's figures and cards. Visitors who ask for the same ones share them for a moment."""

import time
from dataclasses import dataclass
from html import escape

import streamlit as st

from sonharf.analytics.overview import Overview, overview
from sonharf.analytics.selection import Selection
from sonharf.store.database import Database
from sonharf.ui.scores import game_cards, word_cards
from sonharf.ui.scores.cards import Card
from sonharf.ui.scores.spelling import number
from sonharf.ui.texts import language, text

_SHARED_SECONDS = 2


@dataclass(frozen=True)
class Everyone:
    read_at: float
    figures: Overview | None
    cards: tuple[Card, ...] = ()  # all but the chain lengths, which mark the visitor's own


def read(database: Database, selection: Selection, *, since: float) -> Everyone:
    """`since` is when the visitor's games last changed: nobody is shown figures older than that."""
    key = database.name, repr(selection), language().value
    if (shared := _shared(key, database, selection)).read_at >= since:
        return shared
    _shared.clear(key, database, selection)
    return _shared(key, database, selection)


def show_headline(figures: Overview | None) -> None:
    names = ("games", "players", "median", "record")
    values = {name: getattr(figures, name, 0 if name in names[:2] else None) for name in names}
    cells = "".join(
        f"<p><strong>{'–' if value is None else number(value)}</strong> "
        f"<span>{escape(text(f'scores.headline_{name}'))}</span></p>"
        for name, value in values.items()
    )
    st.html(f'<div class="sh figures headline" data-testid="headline">{cells}</div>')


@st.cache_resource(ttl=_SHARED_SECONDS, max_entries=64, show_spinner=False)
def _shared(key: tuple[str, ...], _database: Database, _selection: Selection) -> Everyone:
    read_at, kind = time.time(), _selection.kind
    if not (figures := overview(_database, _selection)):
        return Everyone(read_at, None)
    cards = (
        game_cards.survival(figures),
        game_cards.voice_or_typing(figures),
        game_cards.endings(figures),
        word_cards.deadly_letters(figures, kind),
        word_cards.answer_times(figures, kind),
        word_cards.most_played(figures, kind),
        game_cards.days(figures),
    )
    return Everyone(read_at, figures, cards)
