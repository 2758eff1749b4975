"""What a page keeps from one run to the next."""

from collections.abc import Callable
from typing import TypeVar

import streamlit as st

Value = TypeVar("Value")


def kept(key: str, make: Callable[[], Value]) -> Value:
    """The session's value under this key, made on first use."""
    value: Value | None = st.session_state.get(key)
    if value is None:
        value = st.session_state[key] = make()
    return value
