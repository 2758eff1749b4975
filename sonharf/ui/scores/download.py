"""The CSV of the chosen games.

Our button fetches it from web/export.py, which streams it. On a host without that route it presses
Streamlit's own button, out of sight, which has to hold the whole file in memory.
"""

import threading
from html import escape

import streamlit as st

from sonharf.analytics.export import csv_pieces
from sonharf.analytics.selection import Selection
from sonharf.games.daily.days import day_of
from sonharf.store.database import Database
from sonharf.ui.scores.spelling import counted, number
from sonharf.ui.texts import text

MAX_GAMES_IN_MEMORY = 100_000

_exporting = threading.Lock()  # one at a time, or a few clicks could fill the memory


def show_download(database: Database, selection: Selection, games: int) -> None:
    label = escape(text("scores.download", games=counted(games, "games")))
    limit = escape(text("scores.download_limit", games=number(MAX_GAMES_IN_MEMORY)))
    with st.container(key="download"):
        st.html(
            f'<div class="sh stack"><button class="button" data-testid="download">{label}</button>'
            f'<p class="notice" role="alert" data-testid="download-limit" hidden '
            f'data-is-over="{games > MAX_GAMES_IN_MEMORY}">{limit}</p></div>'
        )
    if games <= MAX_GAMES_IN_MEMORY:
        st.download_button(
            "CSV",
            lambda: _csv(database, selection),
            "sonharf.csv",
            "text/csv",
            key="csv-in-memory",
            on_click="ignore",
        )


def _csv(database: Database, selection: Selection) -> bytes:
    with _exporting:
        pieces = csv_pieces(database, selection, secret_day=day_of(selection.today))
        return b"".join(piece.encode() for piece in pieces)
