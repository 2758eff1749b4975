"""What the visitor has chosen on Skorlar. It is kept in the address, so a copy shows the same."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import streamlit as st
from pydantic import Field

from sonharf.analytics.selection import Selection, filters_in
from sonharf.play.session import Message


class Choose(Message):
    """Replace the query of the address."""

    kind: Literal["choose"]
    link: dict[str, str] = Field(max_length=10)


@dataclass(frozen=True)
class Choice:
    link: dict[str, str]
    selection: Selection

    @classmethod
    def from_link(cls, query: Mapping[str, str]) -> "Choice":
        rows = {"rows": "every"} if query.get("rows") == "every" else {}
        return cls(filters_in(query) | rows, Selection.from_link(query))

    @property
    def best_only(self) -> bool:
        return "rows" not in self.link


def chosen() -> Choice:
    return Choice.from_link(st.query_params.to_dict())


def choose(message: Choose) -> None:
    if (link := Choice.from_link(message.link).link) != chosen().link:
        st.query_params.from_dict(link)
