"""What the visitor has chosen on Skorlar. The page's address holds it, and nothing else does."""

from dataclasses import dataclass

import streamlit as st

from sonharf.analytics.selection import FILTER_VALUES, Selection
from sonharf.ui.component import Action

_TABLE_VALUES = {"table": ("usual", "daily", "yesterday"), "rows": ("every",)}
_VALUES = {**FILTER_VALUES, **_TABLE_VALUES}


@dataclass(frozen=True)
class Choice:
    selection: Selection
    table: str | None  # None leaves it to the page
    best_only: bool


def chosen() -> Choice:
    link = _link()
    return Choice(Selection.from_link(link), link.get("table"), best_only="rows" not in link)


def choose(action: Action) -> None:
    """Follow a "choose" or a "reset". A value that is not one of the name's takes the name out."""
    link, name, value = _link(), action.text("name"), action.text("value")
    link.pop(name, None)
    if value in _VALUES.get(name, ()):
        link[name] = value
    if action.kind == "reset":
        link = {}
    if link != _link():
        st.query_params.from_dict(link)


def _link() -> dict[str, str]:
    query = st.query_params
    return {name: query[name] for name, values in _VALUES.items() if query.get(name) in values}
