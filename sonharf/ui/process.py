"""Settings of the server's process that Python and Streamlit leave at unsuitable defaults."""

import gc
import logging
import sys

import streamlit as st
from streamlit import net_util
from streamlit.web.server import server_util

from sonharf.settings import Settings

# Few young collections. Full ones must not be much rarer than usual: they free closed sessions.
_COLLECTION_THRESHOLDS = 10_000, 2, 2
_THREAD_SWITCH_SECONDS = 0.001
_WANTED_OPEN_FILES = 65_536
_FILES_A_VISITOR = 5  # two sockets, those of WebRTC, and a download or a second tab
_FILES_OF_THE_SERVER = 100

_log = logging.getLogger(__name__)


def collect_garbage_less() -> None:
    """A collection pauses every game, so make it rare, and exempt what start-up has loaded."""
    gc.freeze()
    gc.set_threshold(*_COLLECTION_THRESHOLDS)


def switch_threads_sooner() -> None:
    """After each socket call, the event loop waits this long for a busy thread to yield the GIL.

    With Python's default of 5 ms, one page that keeps a thread busy would slow every game.
    """
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)


def fit_to_open_files(settings: Settings) -> Settings:
    """Raise the limit on open files. If it stays too low for `max_visitors`, lower that."""
    if sys.platform == "win32":
        return settings
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return settings
    wanted = _WANTED_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _WANTED_OPEN_FILES)
    while wanted > soft:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            soft = wanted
        except (ValueError, OSError):  # macOS allows less than its hard limit says
            wanted //= 2
    fitting = max(1, (soft - _FILES_OF_THE_SERVER) // _FILES_A_VISITOR)
    if fitting >= settings.max_visitors:
        return settings
    _log.warning("Only %d files may be open, so max_visitors is lowered to %d.", soft, fitting)
    return settings.model_copy(update={"max_visitors": fitting})


def never_look_up_the_external_address() -> None:
    """Streamlit would ask an outside service for it, to check a socket's origin."""
    net_util.get_external_ip = lambda: None  # type: ignore[assignment]


def print_addresses() -> None:
    """Replaces Streamlit's welcome message, which looks the external address up."""
    if not st.get_option("logger.hideWelcomeMessage"):
        return
    address = st.get_option("server.address")
    is_everywhere = address in (None, "", "0.0.0.0", "::")
    hosts = ["localhost", net_util.get_internal_ip()] if is_everywhere else [address]
    urls = [server_util.get_url(host) for host in hosts if host]
    print("Son Harf is running at", " and ".join(urls), flush=True)
