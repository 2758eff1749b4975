"""The page's sections, in order."""

import io
import time
from functools import partial

import streamlit as st

from sonharf.analytics.search import count_games
from sonharf.play.services import Services, services
from sonharf.store.backup import write_backup
from sonharf.store.database import StoreError
from sonharf.store.periods import day_in_turkey
from sonharf.ui.operator.games import show_games
from sonharf.ui.operator.login import log_in
from sonharf.ui.operator.reports import show_reports
from sonharf.ui.texts import text
from sonharf.web.monitoring import SOUND_STATES, part_states

MAX_GAMES_IN_A_DOWNLOAD = 50_000  # Streamlit holds a download in memory


def show() -> None:
    st.html(f'<div class="sh"><h1>{text("shell.operator")}</h1></div>')
    if not log_in():
        return
    for name, show_section in _SECTIONS.items():
        st.html(f'<div class="sh"><h2>{text(f"operator.{name}")}</h2></div>')
        try:
            show_section()
        except StoreError as error:
            st.warning(text(f"shared.store_{error.trouble.value}"))


def _show_state() -> None:
    with st.container(horizontal=True, gap="small"):
        st.badge(text("operator.players", count=services().visitors.count(time.time())))
        for part, state in part_states(services()).items():
            label = f"{text(f'operator.part_{part}')}: {text(f'operator.state_{state}')}"
            st.badge(label, color="green" if state in SOUND_STATES else "red")
    if services().settings.forgets_scores:
        st.warning(text("operator.forgets"))


def _offer_backup() -> None:
    if count_games(services().database) > MAX_GAMES_IN_A_DOWNLOAD:
        st.info(text("operator.too_large"))
        return
    st.download_button(
        text("operator.download"),
        partial(_backup_of, services()),
        file_name=f"sonharf-{day_in_turkey(time.time())}.db",
        mime="application/vnd.sqlite3",
        on_click="ignore",
    )


def _backup_of(running: Services) -> bytes:
    write_backup(running.database, file := io.BytesIO(), running.results.waiting_games())
    return file.getvalue()


_SECTIONS = {
    "state": _show_state,
    "backup": _offer_backup,
    "reports": show_reports,
    "games": show_games,
}
