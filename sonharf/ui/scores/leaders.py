"""The table of leaders, and any chain on it. The other end is browser/leaders/."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import streamlit as st

from sonharf.analytics import ranking
from sonharf.games.daily.days import day_of
from sonharf.store.database import Database
from sonharf.store.games import DAILY, Kind, has_tried_daily
from sonharf.store.rankings import Board, daily_board
from sonharf.ui.component import draw, receive
from sonharf.ui.scores.link import Choice, choose
from sonharf.ui.scores.rows import chain_links
from sonharf.ui.scores.spelling import shown_ending, shown_kind
from sonharf.ui.session import kept
from sonharf.ui.texts import language, text

_TOP, _PAGE_SIZE = 5, 10
_STATE = "leaders"


@dataclass
class _State:
    board: Board | None = None
    page: int | None = None  # of the ranks below the top five; None while they are folded away
    opened: str = ""  # a game's id


def handle_actions() -> None:
    state = kept(_STATE, _State)
    for action in receive("leaders"):
        if action.kind == "turn":
            page = int(action.number("page", -1))
            state.page = page if page >= 0 else None
        elif action.kind == "open":
            state.opened = "".join(filter(str.isalnum, action.text("id", 64)))
        else:
            choose(action)


def forget() -> None:
    st.session_state.pop(_STATE, None)


def read(database: Database, choice: Choice, player: str, variant: str) -> dict[str, object]:
    """`variant` is that of the server's settings."""
    state, today = kept(_STATE, _State), day_of(choice.selection.today)
    table, board, about = _board(database, choice, player, variant)
    if board != state.board:
        state.board, state.page = board, None if state.page is None else 0
    view = {"table": table, "about": about, "bestOnly": choice.best_only}
    view["chain"] = _chain(database, state.opened, player, today) if state.opened else None
    if board is None:
        return view | {"total": 0, "top": [], "own": None, "rest": None}
    total, rest = ranking.size_of(database, board), None
    if state.page is not None and total > _TOP:
        page = state.page = min(state.page, (total - _TOP - 1) // _PAGE_SIZE)
        first = _TOP + 1 + page * _PAGE_SIZE
        rows = ranking.ranks(database, board, player, first=first, count=_PAGE_SIZE)
        rest = {"page": page, "pageSize": _PAGE_SIZE, "total": total - _TOP, "rows": rows}
    top = ranking.ranks(database, board, player, count=_TOP)
    own = ranking.own_rank(database, board, player)
    return view | {"total": total, "top": top, "own": own, "rest": rest}


def show(view: dict[str, object]) -> None:
    with st.container(key="card-leaders"):
        draw("leaders", view)


def _board(
    database: Database, choice: Choice, player: str, variant: str
) -> tuple[str, Board | None, str]:
    """Which table is shown, its board if it has one, and the line that says so."""
    selection = choice.selection

    def choices() -> Iterator[Counter[Kind]]:
        yield ranking.kinds_played_by(database, selection, player)
        yield ranking.kinds_played(database, selection)

    table = choice.table or ("daily" if selection.kind.get("difficulty") == DAILY else "usual")
    if table != "usual":
        day = day_of(selection.today) - (table == "yesterday")
        spoken = selection.kind.get("language") or ranking.daily_language(
            database, day, player, language().value
        )
        about = text("scores.about_daily", day=day, language=text(f"shared.{spoken}"))
        return table, daily_board(day, spoken), about
    kind = ranking.usual_kind(choices(), variant)
    parts = [shown_kind(vars(kind) if kind else selection.kind)]
    parts += [text(f"scores.period_{selection.period}"), variant and text("scores.own_settings")]
    board = ranking.board_of(kind, selection.label, best_only=choice.best_only) if kind else None
    return table, board, " · ".join(filter(None, parts))


def _chain(database: Database, game_id: str, player: str, today: int) -> dict[str, object]:
    """Today's daily chain is the same for everyone, so it opens only after one's own try."""
    if not (moves := ranking.ranked_chain(database, game_id).to_dict("records")):
        return {"id": game_id, "refusal": "gone"}
    game = moves[0]
    if game["daily"] == today and not has_tried_daily(database, player, today):
        return {"id": game_id, "refusal": "secret"}
    facts = {name: game[name] for name in ("finished_at", "language")}
    ending = shown_ending(game["ending"], game["won"])
    return {"id": game_id, "refusal": None, **facts, "ending": ending, "links": chain_links(moves)}
