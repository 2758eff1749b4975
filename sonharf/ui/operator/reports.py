"""The words that players say are missing, to accept or reject."""

import streamlit as st

from sonharf.play.services import services
from sonharf.store.database import StoreError
from sonharf.store.word_reports import ListedWord, decide, open_reports
from sonharf.ui.texts import text
from sonharf.words.alphabet import title

_SHOWN = 20


def show_reports() -> None:
    reports = open_reports(services().database)
    if not reports:
        st.caption(text("operator.no_reports"))
    for each, browsers in reports[:_SHOWN]:
        key = f"{each.language}-{each.category}-{each.word}"
        facts = (text(f"shared.{each.language}"), text(f"shared.{each.category}"))
        about = " · ".join([text("operator.reported_by", count=browsers), *facts])
        with st.container(key=f"card-{key}", horizontal=True, vertical_alignment="center"):
            st.text(f"{title(each.word, each.language)}\n{about}", width="stretch")
            with st.container(horizontal=True, width="content"):
                for name, accepted in (("accept", True), ("reject", False)):
                    label = text(f"operator.{name}")
                    st.button(label, key=f"{name}-{key}", on_click=_decide, args=(each, accepted))
    if len(reports) > _SHOWN:
        st.caption(text("operator.more_reports", count=len(reports) - _SHOWN))


def _decide(word: ListedWord, accepted: bool) -> None:
    try:
        decide(services().database, word, title(word.word, word.language), accepted=accepted)
    except StoreError as error:
        st.toast(text(f"shared.store_{error.trouble.value}"))
    else:
        st.toast(text("operator.accepted" if accepted else "operator.rejected"))
