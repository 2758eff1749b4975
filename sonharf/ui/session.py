"""What a page keeps from one run to the next."""

from collections.abc import Callable
from typing import TypeVar

import streamlit as st

Value = TypeVar("Value")

_PAGE, _CLEANUPS = "page", "page-cleanups"


def kept(key: str, make: Callable[[], Value]) -> Value:
    """The session's value under this key, made on first use."""
    value: Value | None = st.session_state.get(key)
    if value is None:
        value = st.session_state[key] = make()
    return value


def on_leaving(cleanup: Callable[[], None]) -> None:
    """Call this when the player goes to another page. Registering it at every run is harmless."""
    st.session_state.setdefault(_CLEANUPS, {})[cleanup.__qualname__] = cleanup


def enter_page(name: str) -> None:
    """Note the page of this run, and clean up after the last one if it was another."""
    if st.session_state.get(_PAGE) != name:
        for cleanup in st.session_state.pop(_CLEANUPS, {}).values():
            cleanup()
        st.session_state[_PAGE] = name
