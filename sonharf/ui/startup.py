"""Starts the shared services once: with the server, or else with the first page.

A host may run app.py without its lifespan, so every script run asks for them too.
"""

import atexit
import json
import os
import sys
import threading
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager

import streamlit as st

from sonharf.play.services import Services, running
from sonharf.settings import SettingsError, load_settings
from sonharf.ui import process
from sonharf.ui.hangups import keep_hangups_out_of_the_log
from sonharf.ui.plain_host import add_polyfills_to_streamlits_page

_starting = threading.Lock()
_started: list[Services] = []
_stack = ExitStack()


def start_services() -> Services:
    """Return the running services, and start them if need be. Raises `SettingsError`."""
    with _starting:
        if not _started:
            _export_secrets()
            process.never_look_up_the_external_address()
            settings = process.fit_to_open_files(load_settings())
            _started.append(_stack.enter_context(running(settings)))
            _stack.callback(_started.clear)
            atexit.register(_stack.close)
            keep_hangups_out_of_the_log()
            add_polyfills_to_streamlits_page()
            process.collect_garbage_less()
            process.switch_threads_sooner()
        return _started[0]


@asynccontextmanager
async def lifespan(_: st.App) -> AsyncIterator[None]:
    try:
        start_services()
    except SettingsError as error:
        print(error, file=sys.stderr, flush=True)
        os._exit(2)  # the server would bury any exception's message in a traceback
    process.print_addresses()
    with _stack:
        yield


def _export_secrets() -> None:
    """Export SONHARF_* secrets to the environment. Streamlit exports only strings and numbers."""
    if st.secrets.load_if_toml_exists():
        for name, value in st.secrets.to_dict().items():
            if name.upper().startswith("SONHARF_") and not isinstance(value, str):
                os.environ[name] = json.dumps(value, default=str)
