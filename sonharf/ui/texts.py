"""Every text that a player sees, from browser/texts/, which the components read too."""

import json
from functools import cache
from pathlib import Path

import streamlit as st

from sonharf.ui.session import kept
from sonharf.words.alphabet import Language

BROWSER_DIR = Path(__file__).with_name("browser")
_CHOICE = "interface-language"


def language() -> Language:
    """The player's choice, or else the browser's language."""
    return kept(_CHOICE, _browser_language)


def choose_language(choice: Language) -> None:
    st.session_state[_CHOICE] = choice


def text(key: str, /, **values: object) -> str:
    """`text("scores.title")` is the entry "title" of scores.json, with its {places} filled."""
    area, _, name = key.partition(".")
    return _area(area)[name][language()].format(**values)


def _browser_language() -> Language:
    locale = (st.context.locale or "tr").lower()
    return Language.TURKISH if locale.startswith("tr") else Language.ENGLISH


@cache
def _area(name: str) -> dict[str, dict[str, str]]:
    path = BROWSER_DIR / "texts" / f"{name}.json"
    texts: dict[str, dict[str, str]] = json.loads(path.read_text(encoding="utf-8"))
    return texts
