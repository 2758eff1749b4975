"""The player's language, and texts in it. They are in browser/texts/, for the components too."""

import streamlit as st

from sonharf.play.wording import translated
from sonharf.resources import BROWSER_DIR as BROWSER_DIR
from sonharf.ui.session import kept
from sonharf.web.wording import language_of
from sonharf.words.alphabet import Language

_CHOICE = "interface-language"


def language() -> Language:
    """The player's choice, or else the browser's language."""
    return kept(_CHOICE, lambda: language_of(st.context.locale))


def choose_language(choice: Language) -> None:
    st.session_state[_CHOICE] = choice


def text(key: str, /, **values: object) -> str:
    """`text("scores.title")` is the entry "title" of scores.json, with its {places} filled."""
    return translated(language(), key, **values)
