"""The 21 Kelime page."""

from dataclasses import asdict

import streamlit as st

from sonharf.games.daily.challenge import Challenge, LinkFault, read_link
from sonharf.ui.daily.exchange import serve, today


@st.fragment
def show() -> None:
    day = today()
    link = read_link(st.query_params.to_dict(), today=day)
    view = {
        "screen": "game",
        "challenge": asdict(link) if isinstance(link, Challenge) else None,
        "linkFault": link if isinstance(link, LinkFault) else None,
    }
    serve(view, day)
