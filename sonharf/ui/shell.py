"""What all pages share: the theme, the header and the visitor's random id."""

import hashlib
from functools import cache

import streamlit as st

from sonharf.ui.component import draw, receive
from sonharf.ui.links import PAGE_OF_QUERY, PAGE_PATHS
from sonharf.ui.texts import BROWSER_DIR, choose_language, text
from sonharf.words.alphabet import Language

_PLAYER = "player"


def player_id() -> str | None:
    """A hash of the browser's random id; None in the moment before the browser has told it."""
    return st.session_state.get(_PLAYER)


def show_app() -> None:
    wanted = _hear_header()
    pages = {
        name: st.Page(
            f"pages/{name}.py", title=text(f"shell.{name}"), url_path=path, default=not path
        )
        for name, path in PAGE_PATHS.items()
    }
    page = st.navigation(list(pages.values()), position="hidden")
    current = next(name for name, path in PAGE_PATHS.items() if path == page.url_path)
    st.set_page_config(page_title=page.title, page_icon=str(BROWSER_DIR / "shell" / "icon.svg"))
    if wanted in pages and wanted != current:
        st.switch_page(pages[wanted])
    for query, name in PAGE_OF_QUERY.items():
        if current == "chain" and query in st.query_params:
            st.switch_page(pages[name], query_params=st.query_params.to_dict())
    st.html(f"<style>{_theme()}</style>")
    draw("shell", {"page": current, "paths": PAGE_PATHS})
    page.run()


def show_error(_: Exception) -> bool:
    """Streamlit has logged the traceback; the player gets a sentence."""
    st.error(text("shell.error"))
    return True


def _hear_header() -> str | None:
    """Note who is here, and return the page that they asked for, if any."""
    wanted = None
    for action in receive("shell"):
        if action.kind == "open":
            wanted = action.text("page")
        if secret := action.text("id"):
            st.session_state[_PLAYER] = hashlib.sha256(secret.encode()).hexdigest()[:32]
        if action.text("language") in tuple(Language):
            choose_language(Language(action.text("language")))
    return wanted


@cache
def _theme() -> str:
    sheets = ("theme.css", "streamlit.css")
    return "".join((BROWSER_DIR / "shared" / name).read_text(encoding="utf-8") for name in sheets)
