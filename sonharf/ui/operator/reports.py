"""The words that players say are missing, to accept or reject.

A decided word keeps its row and its buttons keep their places, so that the second half of a
double click lands on the button that was just used.
"""

from dataclasses import dataclass

import streamlit as st

from sonharf.play.services import services
from sonharf.store.database import StoreError
from sonharf.store.word_reports import ListedWord, decide, open_reports, reopen
from sonharf.ui.texts import text
from sonharf.words.alphabet import title

_SHOWN = 20
_ROWS = "operator-report-rows"


@dataclass
class _Row:
    word: ListedWord
    reports: int
    is_accepted: bool | None = None  # None until it is decided

    @property
    def spelling(self) -> str:
        return title(self.word.word, self.word.language)


def show_reports() -> None:
    waiting = dict(open_reports(services().database))
    if not st.session_state.get(_ROWS):
        st.session_state[_ROWS] = [_Row(*each) for each in waiting.items()][:_SHOWN]
    rows: list[_Row] = st.session_state[_ROWS]
    if not rows:
        st.caption(text("operator.no_reports"))
    for row in rows:
        _show_row(row)
    if more := len(waiting.keys() - {row.word for row in rows}):
        st.caption(text("operator.more_reports", count=more))
        st.button(text("operator.next_reports"), on_click=st.session_state.pop, args=(_ROWS, None))


def _show_row(row: _Row) -> None:
    word = row.word
    key = f"{word.language}-{word.category}-{word.word}"
    facts = (text(f"shared.{word.language}"), text(f"shared.{word.category}"))
    state = {None: "reported_by", True: "accepted", False: "rejected"}[row.is_accepted]
    status = text(f"operator.{state}", count=row.reports)
    with st.container(key=f"card-{key}", gap="xsmall"):
        st.text(f"{row.spelling} · {' · '.join(facts)}\n{status}")
        with st.container(horizontal=True, gap="xsmall"):
            for name, decision in (("accept", True), ("reject", False), ("undo", None)):
                st.button(
                    text(f"operator.{name}"),
                    key=f"{name}-{key}",
                    on_click=_decide,
                    args=(row, decision),
                    disabled=decision is row.is_accepted,
                )


def _decide(row: _Row, is_accepted: bool | None) -> None:
    try:
        if is_accepted is None:
            reopen(services().database, row.word, row.reports)
        else:
            decide(services().database, row.word, row.spelling, accepted=is_accepted)
    except StoreError as error:
        st.toast(text(f"shared.store_{error.trouble.value}"))
    else:
        row.is_accepted = is_accepted
