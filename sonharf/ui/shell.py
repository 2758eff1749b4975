"""What all pages share: the theme, the header and the way from one to another."""

import time
from collections.abc import Callable
from copy import copy
from functools import cache, wraps
from typing import Literal, ParamSpec

import streamlit as st
from pydantic import Field, TypeAdapter

from sonharf.play.session import Message, Model
from sonharf.play.wording import translated
from sonharf.resources import BROWSER_DIR
from sonharf.ui.component import Panel
from sonharf.ui.startup import start_services
from sonharf.ui.texts import choose_language, language, text
from sonharf.ui.visitor import admission, identify, player_id
from sonharf.web.pages import ALL_PATHS, PAGE_PATHS, page_of_link
from sonharf.words.alphabet import Language

Arguments = ParamSpec("Arguments")

_PAGE, _FAREWELLS = "page", "farewells"
_WAITING_POLL_SECONDS = 10.0
_ALWAYS_OPEN = {"privacy", "operator"}  # even when the server is full


class Hello(Message):
    """The browser says who it is, and which language its player chose."""

    kind: Literal["hello"]
    player: str = Field(min_length=1, repr=False)
    former: list[str] = Field([], repr=False)  # its ids from before a backup was imported
    language: Language | None = None


class HeaderView(Model):
    page: str  # the link to mark as current
    path: str  # of the page that was drawn
    paths: dict[str, str]
    full: bool
    forward: str | None  # the path that the browser is to go on to


HEADER = Panel("shell", HeaderView, TypeAdapter(Hello))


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
    _handle_greetings()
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
    view = HeaderView(
        page="chain" if linked == "friends" else linked,
        path=page.url_path,
        paths=PAGE_PATHS,
        full=not is_admitted and bool(player_id()),
        # Only after the greeting is answered, since that answer would bring the browser back here.
        forward=ALL_PATHS[linked] if linked != current and player_id() else None,
    )
    HEADER.draw(view, poll=None if is_admitted else _WAITING_POLL_SECONDS)
    if is_admitted and linked == current:
        page.run()
        link = f'<a href="./privacy" data-page="privacy">{text("shell.privacy")}</a>'
        st.html(f'<p class="sh page-foot">{link}</p>')


def show_error(_: Exception) -> bool:
    """Streamlit has logged the traceback; the player gets a sentence."""
    st.error(text("shell.error"))
    return True


def _handle_greetings() -> None:
    for hello in HEADER.receive():
        identify(hello.player)
        if hello.language:
            choose_language(hello.language)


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
