"""What all pages share: the theme, the header and the way from one to another."""

import time
from collections.abc import Callable
from copy import copy
from functools import cache, wraps
from typing import ParamSpec

import streamlit as st

from sonharf.play.wording import translated
from sonharf.resources import BROWSER_DIR
from sonharf.ui.component import draw, receive
from sonharf.ui.startup import start_services
from sonharf.ui.texts import choose_language, language, text
from sonharf.ui.visitor import admission, identify, player_id
from sonharf.web.pages import ALL_PATHS, PAGE_PATHS, page_of_link
from sonharf.words.alphabet import Language

Arguments = ParamSpec("Arguments")

_PAGE, _FAREWELLS = "page", "farewells"
_WAITING_POLL_SECONDS = 10.0
_ALWAYS_OPEN = {"privacy", "operator"}  # even when the server is full


def on_leaving(farewell: Callable[[], None]) -> None:
    """Have it called when the player goes from this page to another, once for each caller."""
    st.session_state.setdefault(_FAREWELLS, {})[farewell.__qualname__] = farewell


def within_shell(show: Callable[Arguments, None]) -> Callable[Arguments, None]:
    """Mark a page's entry, so that it never runs without the shell and the services.

    Without st.App, Streamlit runs the file in pages/ alone for a server's first deep link.
    """

    @wraps(show)
    def entry(*arguments: Arguments.args, **options: Arguments.kwargs) -> None:
        if _PAGE in st.session_state:
            show(*arguments, **options)
        else:
            show_app()

    return entry


def show_app() -> None:
    start_services()
    _hear_header()
    # Copies, since st.navigation marks the page that it chooses.
    page = st.navigation([copy(each) for each in _pages(language())], position="hidden")
    current = next(name for name, path in ALL_PATHS.items() if path == page.url_path)
    st.set_page_config(page_title=page.title, page_icon=str(BROWSER_DIR / "shell" / "icon.svg"))
    linked = page_of_link(st.query_params) if current == "chain" else current
    if st.session_state.get(_PAGE) != current:
        for farewell in st.session_state.pop(_FAREWELLS, {}).values():
            farewell()
        st.session_state[_PAGE] = current
    admit = admission(may_speak=linked == "chain")
    is_admitted = bool(player_id()) and (
        linked in _ALWAYS_OPEN or admit("room" in st.query_params, time.time())
    )
    st.html(f"<style>{_theme()}</style>")
    view = {
        "page": "chain" if linked == "friends" else linked,
        "path": page.url_path,
        "paths": PAGE_PATHS,
        "full": not is_admitted and bool(player_id()),
        # The browser goes on by itself. It waits until its greeting is answered, or that answer
        # would bring it back here.
        "forward": ALL_PATHS[linked] if linked != current and player_id() else None,
    }
    draw("shell", view, poll=None if is_admitted else _WAITING_POLL_SECONDS)
    if is_admitted and linked == current:
        page.run()
        link = f'<a href="./privacy" data-page="privacy">{text("shell.privacy")}</a>'
        st.html(f'<p class="sh page-foot">{link}</p>')


def show_error(_: Exception) -> bool:
    """Streamlit has logged the traceback; the player gets a sentence."""
    st.error(text("shell.error"))
    return True


def _hear_header() -> None:
    """Note who is here, and in which language."""
    for action in receive("shell"):
        if secret := action.text("id"):
            identify(secret)
        if action.text("language") in tuple(Language):
            choose_language(Language(action.text("language")))


@cache
def _pages(spoken: Language) -> list[st.Page]:
    """Made once, since each looks for its file."""
    titles = {name: translated(spoken, f"shell.{name}") for name in ALL_PATHS}
    return [
        st.Page(f"pages/{name}.py", title=titles[name], url_path=path, default=not path)
        for name, path in ALL_PATHS.items()
    ]


@cache
def _theme() -> str:
    sheets = ("theme.css", "streamlit.css")
    css = "".join((BROWSER_DIR / "shared" / name).read_text(encoding="utf-8") for name in sheets)
    return " ".join(css.split())  # Streamlit goes through its lines at every run
