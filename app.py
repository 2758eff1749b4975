"""Son Harf. Start it with `streamlit run app.py`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st

from sonharf.play.services import running
from sonharf.settings import load_settings
from sonharf.ui.bell_route import bell_route
from sonharf.ui.shell import show_app, show_error


@asynccontextmanager
async def lifespan(_: st.App) -> AsyncIterator[None]:
    # Not at import: secrets.toml reaches the environment only now.
    with running(load_settings()):
        yield


def main() -> None:
    """Streamlit looks for pages/ beside the file that defines this function."""
    show_app()


app = st.App(main, lifespan=lifespan, routes=[bell_route], on_script_error=show_error)
