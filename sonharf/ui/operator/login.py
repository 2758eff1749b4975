"""Lets in whoever knows the operator's password, until their tab is closed or reloaded."""

import hmac

import streamlit as st

from sonharf.play.services import services
from sonharf.shares import PASSWORD_TRIES, Visitor
from sonharf.ui.texts import text
from sonharf.ui.visitor import visitor

_IS_OPERATOR = "is-operator"


def log_in() -> bool:
    """Whether this session is the operator's. If it is not, draw the way in."""
    if not (password := services().settings.operator_password):
        st.info(text("operator.off"))
        return False
    if st.session_state.get(_IS_OPERATOR):
        return True
    with st.form("login", clear_on_submit=True):
        given = st.text_input(text("operator.password"), type="password", max_chars=1000)
        is_sent = st.form_submit_button(text("operator.log_in"), type="primary")
    if not is_sent:
        return False
    # Where a host hides addresses, everyone shares one count, or guessing would have no limit.
    guesser = Visitor(visitor().browser, visitor().address or "hidden")
    if not services().rates.take(PASSWORD_TRIES, guesser):
        st.error(text("operator.too_many_tries"))
    elif hmac.compare_digest(given.encode(), password.get_secret_value().encode()):
        st.session_state[_IS_OPERATOR] = True
        st.rerun()
    else:
        st.error(text("operator.wrong_password"))
    return False
