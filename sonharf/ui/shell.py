"""What all pages share: the theme, the header and the way from one to another."""

import time
from copy import copy
from functools import cache, partial
from typing import Literal

import streamlit as st
from pydantic import Field, TypeAdapter

from sonharf.play.catalog import Page
from sonharf.play.session import Message, Model
from sonharf.play.wording import translated
from sonharf.resources import BROWSER_DIR
from sonharf.ui.component import Panel
from sonharf.ui.session import enter_page
from sonharf.ui.startup import start_services
from sonharf.ui.texts import choose_language, language, text
from sonharf.ui.visitor import identify, player_id, visitor_place
from sonharf.web.pages import OPERATOR, PRIVACY, page_at, pages
from sonharf.words.alphabet import Language

_WAITING_POLL_SECONDS = 10.0
_OPEN_WHEN_FULL = (PRIVACY, OPERATOR)


class Hello(Message):
    """The browser says who it is, and which language its player chose."""

    kind: Literal["hello"]
    player: str = Field(min_length=1, repr=False)
    former: list[str] = Field([], max_length=100, repr=False)  # its ids before it took a backup's
    language: Language | None = None


class TabView(Model):
    name: str
    path: str
    title: str
    icon: str


class HeaderView(Model):
    page: str  # the tab to mark as current
    path: str  # of the page that was drawn
    tabs: list[TabView]
    full: bool
    forward: str | None  # the path that the browser is to go on to


HEADER = Panel("shell", HeaderView, TypeAdapter(Hello))


def show_app() -> None:
    start_services()
    _handle_greetings()
    # Copies, since st.navigation marks the page that it chooses.
    chosen = st.navigation([copy(each) for each in _streamlit_pages(language())], position="hidden")
    current, meant = pages()[chosen.url_path], page_at(chosen.url_path, st.query_params.to_dict())
    st.set_page_config(page_title=chosen.title, page_icon=str(BROWSER_DIR / "shell" / "icon.svg"))
    enter_page(current.name)
    place = visitor_place(may_speak=meant.listens)
    is_admitted = bool(player_id()) and (
        meant in _OPEN_WHEN_FULL or place.take(time.time(), is_invited="room" in st.query_params)
    )
    st.html(f"<style>{_theme()}</style>")
    view = HeaderView(
        page=meant.parent or meant.name,
        path=current.path,
        tabs=[
            TabView(name=page.name, path=page.path, title=text(page.title), icon=page.tab.icon)
            for page in pages().values()
            if page.tab
        ],
        full=not is_admitted and bool(player_id()),
        # Redirect only once the browser has sent its id, since that rerun would undo a redirect.
        forward=meant.path if meant is not current and player_id() else None,
    )
    HEADER.draw(view, poll=None if is_admitted else _WAITING_POLL_SECONDS)
    if is_admitted and meant is current:
        chosen.run()
        link = f'<a href="./privacy" data-page="privacy">{text(PRIVACY.title)}</a>'
        st.html(f'<p class="sh page-foot">{link}</p>')


def show_error(_: Exception) -> bool:
    """Streamlit has logged the traceback; the player gets a sentence."""
    st.error(text("shell.error"))
    return True


def _handle_greetings() -> None:
    for hello in HEADER.receive():
        identify(hello.player, *hello.former)
        if hello.language:
            choose_language(hello.language)


@cache
def _streamlit_pages(spoken: Language) -> list[st.Page]:
    return [
        st.Page(
            partial(_show, page),
            title=translated(spoken, page.title),
            url_path=page.path or page.name,
            default=not page.path,
        )
        for page in pages().values()
    ]


def _show(page: Page) -> None:
    # Imported here, since streamlit-webrtc registers its frame only if imported in a script run.
    from sonharf.ui.screens import show_screen

    show_screen(page)


@cache
def _theme() -> str:
    sheets = ("shared/theme.css", "own/style.css", "shared/streamlit.css")
    css = "".join((BROWSER_DIR / name).read_text(encoding="utf-8") for name in sheets)
    return " ".join(css.split())  # one line, since Streamlit dedents every line at every run
