"""The CSV of the games that the page shows.

Our button fetches it from web/export.py, which streams it. On a host without that route, it presses
a hidden Streamlit button instead, which has to hold the whole file in memory.
"""

import threading
from html import escape
from urllib.parse import urlencode

import streamlit as st

from sonharf.analytics.export import csv_pieces
from sonharf.analytics.overview import Overview
from sonharf.analytics.selection import Selection
from sonharf.store.database import Database
from sonharf.ui.scores.cards import paragraph
from sonharf.ui.scores.spelling import counted, number
from sonharf.ui.texts import text

MAX_GAMES_IN_MEMORY = 100_000

_exporting = threading.Lock()  # one at a time, or a few clicks could fill the memory


def show_download(database: Database, figures: Overview) -> None:
    selection, is_over = figures.selection, figures.games > MAX_GAMES_IN_MEMORY
    label = escape(text("scores.download", games=counted(figures.games, "games")))
    limit = escape(text("scores.download_limit", games=number(MAX_GAMES_IN_MEMORY)))
    with st.container(key="download"):
        st.html(
            '<div class="sh stack"><button class="button" data-testid="download" '
            f'data-query="{escape(urlencode(selection.link))}">{label}</button>'
            '<p class="notice" role="alert" data-testid="download-limit" hidden '
            f'data-is-over="{is_over}">{limit}</p></div>'
        )
        if figures.has_todays_chain:
            st.html(paragraph(text("scores.download_secret"), "download-secret", "note centre"))
    if not is_over:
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
        return b"".join(piece.encode() for piece in csv_pieces(database, selection))
