"""What a page keeps from one run to the next."""

from collections.abc import Callable
from typing import TypeVar

import streamlit as st

Value = TypeVar("Value")


def kept(key: str, make: Callable[[], Value]) -> Value:
    """The session's value under this key, made on first use."""
    if key not in st.session_state:
        st.session_state[key] = make()
    value: Value = st.session_state[key]
    return value
