"""Everyone's figures and cards. Visitors who ask for the same ones share them for two seconds."""

import time
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from html import escape

import streamlit as st

from sonharf.analytics.chains import filter_choices
from sonharf.analytics.measures import median
from sonharf.analytics.overview import Overview, overview
from sonharf.analytics.selection import Selection
from sonharf.store.database import Database
from sonharf.store.totals import FILTERS, RIVAL
from sonharf.ui.scores import game_cards, word_cards
from sonharf.ui.scores.cards import Card, Waiting, paragraph
from sonharf.ui.scores.spelling import counted, number, shown_period
from sonharf.ui.texts import language, text

_SHARED_SECONDS = 2
_WAITING_NAMED = 3


@dataclass(frozen=True)
class Everyone:
    read_at: float
    played: Mapping[str, Set[str]]  # each filter's values among all games; empty with no game
    figures: Overview | None
    game_cards: Sequence[Card | Waiting] = ()
    word_cards: Sequence[Card | Waiting] = ()

    @property
    def alike(self) -> dict[str, str]:
        """The filters in which no two games differ, with their one value."""
        return {
            name: min(self.played[name]) for name in FILTERS if len(self.played.get(name, ())) == 1
        }


def read(database: Database, selection: Selection, *, since: float) -> Everyone:
    """`since` is when the visitor's games last changed. Older figures are read again."""
    key = database.name, repr(selection), language().value
    if (shared := _shared(key, database, selection)).read_at >= since:
        return shared
    _shared.clear(key, database, selection)
    return _shared(key, database, selection)


def headline(figures: Overview) -> str:
    """The HTML of the four figures, and of the line that says which games they count."""
    values = {"games": figures.games, "players": figures.players, "median": median(figures.lengths)}
    cells = [f"<p>{_figure(name, value)}</p>" for name, value in values.items()]
    scope = [text("scores.scope", period=shown_period(figures.selection.period_name))]
    if 0 < (rivals := figures.games_on(RIVAL)) < figures.games:
        scope.append(text("scores.scope_rivals", games=counted(rivals, "games")))
    if figures.record:
        length, game_id = figures.record
        cells.append(
            f'<button data-testid="record" data-game="{escape(game_id)}" aria-haspopup="dialog">'
            f"{_figure('record', length)}</button>"
        )
        if length < figures.lengths.index.max():
            scope.append(text("scores.scope_record"))
    figures_html = f'<div class="sh figures headline" data-testid="headline">{"".join(cells)}</div>'
    return figures_html + paragraph(" ".join(scope), "scope", "note")


def to_come(cards: Sequence[Card | Waiting], *, has_hidden_filters: bool) -> str:
    """What more games will show: the first few cards that wait, and the hidden filters."""
    names = [text(f"scores.soon_{card.name}") for card in cards if isinstance(card, Waiting)]
    if len(names) > _WAITING_NAMED:
        names[_WAITING_NAMED:] = [text("scores.soon_charts")]
    if has_hidden_filters:
        names.append(text("scores.soon_filters"))
    return text("scores.soon", things=", ".join(names)) if names else ""


def _figure(name: str, value: float) -> str:
    is_one = value == 1 and name in {"games", "players"}
    label = text(f"scores.headline_{name.removesuffix('s') if is_one else name}")
    return f"<strong>{number(value)}</strong> <span>{escape(label)}</span>"


@st.cache_resource(ttl=_SHARED_SECONDS, max_entries=64, show_spinner=False)
def _shared(key: tuple[str, ...], _database: Database, _selection: Selection) -> Everyone:
    read_at, figures = time.time(), overview(_database, _selection)
    played = filter_choices(_database, _selection.today)
    if not figures:
        return Everyone(read_at, played, None)
    return Everyone(read_at, played, figures, game_cards.cards(figures), word_cards.cards(figures))
