"""The leaderboard, the charts and the player's own games."""

import io
import threading
import time
from dataclasses import dataclass, field

import streamlit as st

from sonharf.analytics.export import write_csv
from sonharf.analytics.overview import overview
from sonharf.analytics.selection import Selection
from sonharf.analytics.table import PAGE_SIZE, latest_kind, ranking
from sonharf.games.chain.rules import Difficulty, RuleSet
from sonharf.play.chain.setup import variant_of
from sonharf.play.services import services
from sonharf.store.database import Database, StoreError, Trouble
from sonharf.store.periods import Period, day_in_turkey
from sonharf.ui.component import Action, draw, receive
from sonharf.ui.daily.today import show_today
from sonharf.ui.scores import mine
from sonharf.ui.scores.charts import show_charts
from sonharf.ui.scores.rows import rank_rows
from sonharf.ui.shell import on_leaving
from sonharf.ui.texts import text
from sonharf.ui.visitor import player_id
from sonharf.words.alphabet import Language
from sonharf.words.lists import BUILT_IN

_FILTERS: dict[str, tuple[str, ...]] = {
    "language": tuple(Language),
    "category": BUILT_IN,
    "difficulty": tuple(Difficulty),
    "rules": tuple(RuleSet),
    "input": ("voice", "typed"),
}
_RETRY_SECONDS = 5.0

_exporting = threading.Lock()  # one at a time, or a few clicks could fill the memory


@dataclass
class _Choice:
    kind: dict[str, str] = field(default_factory=dict)  # a filter that is left out lets all through
    period: Period = Period.ALL
    best_only: bool = True
    page: int = 0


def show() -> None:
    on_leaving(lambda: st.session_state.pop("scores", None))
    if player := player_id():
        _chains(player)
        show_today()


@st.fragment
def _chains(player: str) -> None:
    database, settings = services().database, services().settings
    try:
        mine.hear(database, player)
        kind = latest_kind(database, player)
        if kind is None:
            _draw_without_games(None)
            return
        latest = {name: getattr(kind, name) for name in _FILTERS}
        choice: _Choice = st.session_state.setdefault("scores", _Choice(latest))
        for action in receive("scores"):
            _choose(choice, action)
        variant = variant_of(settings.chain)
        today = day_in_turkey(time.time())
        selection = Selection(choice.kind | {"variant": variant}, choice.period, today)
        table = _table(database, selection, choice, player) | {"hasOwnSettings": bool(variant)}
        figures, own = overview(database, selection), mine.read(database, player)
    except StoreError as error:
        _draw_without_games(error.trouble)
        return
    draw("scores", {"trouble": None, "table": table, "temporary": settings.forgets_scores})
    show_charts(figures, choice.kind)
    mine.show(own)
    st.download_button(
        text("scores.download"),
        lambda: _csv(database),
        "sonharf.csv",
        "text/csv",
        key="download",
        on_click="ignore",
        width="stretch",
    )


def _draw_without_games(trouble: Trouble | None) -> None:
    list(receive("scores"))  # unanswered, the browser would take the server for gone
    view = {"trouble": trouble, "table": None, "temporary": services().settings.forgets_scores}
    draw("scores", view, poll=_RETRY_SECONDS if trouble else None)


def _choose(choice: _Choice, action: Action) -> None:
    name, value = action.text("name"), action.text("value")
    choice.page = max(0, min(10**6, int(action.number("page"))))
    if name == "period" and value in tuple(Period):
        choice.period = Period(value)
    elif name == "rows":
        choice.best_only = value == "best"
    elif value in _FILTERS.get(name, ()):
        choice.kind[name] = value
    else:
        choice.kind.pop(name, None)


def _table(
    database: Database, selection: Selection, choice: _Choice, player: str
) -> dict[str, object]:
    table = ranking(database, selection, player, page=choice.page, best_only=choice.best_only)
    return {
        "filters": _FILTERS,
        "kind": choice.kind,
        "period": choice.period,
        "bestOnly": choice.best_only,
        "page": choice.page,
        "pageSize": PAGE_SIZE,
        "total": table.total,
        "top": rank_rows(table.top_five),
        "rows": rank_rows(table.page),
        "own": next(iter(rank_rows(table.own)), None),
    }


def _csv(database: Database) -> bytes:
    with _exporting, io.TextIOWrapper(io.BytesIO(), encoding="utf-8", newline="") as file:
        write_csv(database, file)
        file.flush()
        return file.buffer.getvalue()
