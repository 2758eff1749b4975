"""The bar on top of Skorlar: its filters and tabs. The other end is browser/scores/."""

from collections.abc import Mapping, Set

import streamlit as st
from pydantic import TypeAdapter

from sonharf.analytics.selection import FILTER_VALUES
from sonharf.play.services import services
from sonharf.play.session import Model
from sonharf.store.database import Trouble
from sonharf.ui.component import Panel
from sonharf.ui.scores.link import Choice, Choose, choose
from sonharf.ui.scores.spelling import shown_period
from sonharf.ui.texts import text

_RETRY_SECONDS = 5.0


class FilterView(Model):
    name: str
    label: str
    options: list[tuple[str, str]]  # each value and its label
    is_offered: bool  # false when all games have the same value, so there is nothing to choose


class BarView(Model):
    link: dict[str, str]
    filters: list[FilterView]
    tabs: list[str]  # none when there is no game, and the page shows everything in one column
    is_temporary: bool = False
    trouble: Trouble | None = None


BAR = Panel("scores", BarView, TypeAdapter(Choose))


def handle_actions() -> None:
    for message in BAR.receive():
        choose(message)


def show(choice: Choice, played: Mapping[str, Set[str]], tabs: list[str]) -> None:
    """`played` has the values that each filter has among all games."""
    filters = [
        _filter(name, len(played[name]) > 1 or name in choice.link)
        for name in FILTER_VALUES
        if played
    ]
    is_temporary = services().settings.forgets_scores
    _draw(BarView(link=choice.link, filters=filters, tabs=tabs, is_temporary=is_temporary))


def show_trouble(trouble: Trouble) -> None:
    _draw(BarView(link={}, filters=[], tabs=[], trouble=trouble))


def _draw(view: BarView) -> None:
    with st.container(key="filter-bar"):
        BAR.draw(view, poll=_RETRY_SECONDS if view.trouble else None)


def _filter(name: str, is_offered: bool) -> FilterView:
    options = [
        (value, shown_period(value) if name == "period" else text(f"shared.{value}"))
        for value in FILTER_VALUES[name]
    ]
    label = text(f"scores.filter_{name}")
    return FilterView(name=name, label=label, options=options, is_offered=is_offered)
