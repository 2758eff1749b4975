"""Today's 21 Kelime on the Skorlar page."""

import streamlit as st

from sonharf.ui.daily.exchange import serve, today


@st.fragment
def show_today() -> None:
    """A component, because the player's own score is known to the browser alone."""
    serve({"screen": "summary"}, today())
