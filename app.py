"""Son Harf. Start it with `streamlit run app.py`."""

import os
import sys
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager

import streamlit as st

from sonharf.play.services import running
from sonharf.settings import SettingsError, load_settings
from sonharf.ui.bell_route import bell_route
from sonharf.ui.hangups import keep_hangups_out_of_the_log
from sonharf.ui.prompt_replies import send_without_delay
from sonharf.ui.shell import show_app, show_error


@asynccontextmanager
async def lifespan(_: st.App) -> AsyncIterator[None]:
    keep_hangups_out_of_the_log()
    send_without_delay(st.get_option("server.port"))
    with ExitStack() as stack:
        try:
            # Not at import: secrets.toml reaches the environment only now.
            stack.enter_context(running(load_settings()))
        except SettingsError as error:
            print(error, file=sys.stderr, flush=True)
            os._exit(2)  # the server would bury any exception's message in a traceback
        yield


def main() -> None:
    """Streamlit looks for pages/ beside the file that defines this function."""
    show_app()


app = st.App(main, lifespan=lifespan, routes=[bell_route], on_script_error=show_error)
