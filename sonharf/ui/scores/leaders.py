"""Today's chain, the table of leaders, and any chain on them. The other end is browser/leaders/."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal

import streamlit as st
from pydantic import Field, TypeAdapter

from sonharf.analytics.leaders import Table, leaders
from sonharf.analytics.ranking import RankedGame, ranked_game
from sonharf.analytics.replay import games_with_moves
from sonharf.analytics.selection import Selection
from sonharf.games.daily.days import day_of
from sonharf.play.session import Message, Model
from sonharf.store.database import Database
from sonharf.store.games import DAILY, has_tried_daily
from sonharf.store.periods import Period
from sonharf.store.totals import FILTERS, RIVAL, Row, filters_of
from sonharf.ui.component import Panel
from sonharf.ui.scores.link import Choice, Choose, choose
from sonharf.ui.scores.replay import Replay, replay_of
from sonharf.ui.scores.spelling import shown_kind, shown_period
from sonharf.ui.session import kept
from sonharf.ui.texts import text

_STATE = "leaders"
_DAILY_LEADERS, _KINDS_OFFERED = 3, 4
_DAILY_LINK = {"difficulty": DAILY, "period": Period.TODAY.value}


class OpenChain(Message):
    kind: Literal["open"]
    game: str = Field(pattern="^[0-9A-Za-z]{0,64}$")  # empty to close it


@dataclass(frozen=True)
class Leader(RankedGame):
    note: str  # what sets its kind apart from the others on the table


class TableLink(Model):
    label: str
    link: dict[str, str]
    is_shown: bool = False


class TodayView(Model):
    day: int
    top: list[RankedGame]
    has_tried: bool


class ChainView(Model):
    id: str
    replay: Replay | None = None
    refusal: Literal["gone", "secret"] | None = None


class LeadersView(Model):
    today: TodayView | None  # above the table, on the page as it opens
    tables: list[TableLink]
    title: str
    about: str
    rows: list[Leader]
    size: int | None  # None when it is not known how far the table goes on
    own: Leader | None
    kinds: list[TableLink]  # tables of one kind each, when this one mixes them
    link: dict[str, str]
    is_daily: bool
    chain: ChainView | None


LEADERS: Panel[LeadersView, Choose | OpenChain] = Panel(
    "leaders", LeadersView, TypeAdapter(Annotated[Choose | OpenChain, Field(discriminator="kind")])
)


@dataclass
class _State:
    opened: str = ""  # a game's id


def handle_actions() -> None:
    state = kept(_STATE, _State)
    for message in LEADERS.receive():
        if isinstance(message, OpenChain):
            state.opened = message.game
        else:
            choose(message)


def forget() -> None:
    st.session_state.pop(_STATE, None)


def read(database: Database, choice: Choice, players: Sequence[str], variant: str) -> LeadersView:
    """`variant` is that of the server's settings. Every visitor to a link gets one table."""

    def table_of(selection: Selection) -> Table:
        return leaders(database, selection, players, variant=variant, best_only=choice.best_only)

    selection, opened = choice.selection, kept(_STATE, _State).opened
    day, is_unfiltered = day_of(selection.today), choice.link.keys() <= {"rows"}
    has_tried = any(has_tried_daily(database, player, day) for player in players)
    tables = map(table_of, _opening_selections(selection) if is_unfiltered else [selection])
    table = next((each for each in tables if each.rows), Table(selection))
    today = None
    if is_unfiltered and table.daily is None:
        best = enumerate(table_of(_daily(selection)).rows[:_DAILY_LEADERS], 1)
        top = [ranked_game(rank, game, players) for rank, game in best]
        today = TodayView(day=day, top=top, has_tried=has_tried)
    differing = [name for name in FILTERS if len({getattr(row, name) for row in table.rows}) > 1]

    def leader(rank: int, game: Row) -> Leader:
        note = shown_kind({name: getattr(game, name) for name in differing})
        return Leader(**vars(ranked_game(rank, game, players)), note=note)

    return LeadersView(
        today=today,
        tables=_tables(table, choice),
        title=_title(table),
        about=_about(table, variant),
        rows=[leader(rank, game) for rank, game in enumerate(table.rows, 1)],
        size=table.size,
        own=leader(*table.own) if table.own else None,
        kinds=_kinds(table),
        link=choice.link,
        is_daily=table.daily is not None,
        chain=_chain(database, opened, None if has_tried else day) if opened else None,
    )


def show(view: LeadersView) -> None:
    LEADERS.draw(view)


def _opening_selections(everything: Selection) -> Iterator[Selection]:
    """With no filter, the table is the first of these that has a row."""
    yield replace(everything, period=Period.WEEK)
    yield everything
    yield _daily(everything)
    yield replace(everything, kind={"difficulty": RIVAL})


def _daily(selection: Selection) -> Selection:
    return Selection({"difficulty": DAILY}, Period.TODAY, selection.today)


def _tables(table: Table, choice: Choice) -> list[TableLink]:
    """The switch above the table. It keeps the filters that still apply."""
    is_daily, period = table.daily is not None, table.selection.period_name
    kept_link = {name: value for name, value in choice.link.items() if value != DAILY}
    spoken = {name: value for name, value in choice.link.items() if name == "language"}
    is_today = is_daily and not table.selection.is_yesterday
    week, whole = (
        TableLink(
            label=shown_period(each),
            link=kept_link | {"period": each.value},
            is_shown=period == each and not is_daily,
        )
        for each in (Period.WEEK, Period.ALL)
    )
    daily = TableLink(label=text("shared.daily"), link=spoken | _DAILY_LINK, is_shown=is_today)
    return [daily, week, whole]


def _title(table: Table) -> str:
    if table.daily is not None:
        return text("leaders.daily", day=table.daily)
    return text(f"leaders.best_{table.selection.period_name}")


def _about(table: Table, variant: str) -> str:
    selection = table.selection
    if table.daily is not None:
        return " · ".join([*map(shown_kind, table.kinds), text("leaders.first_tries")])
    parts = [
        shown_kind(table.kinds[0] if len(table.kinds) == 1 else selection.kind),
        text("leaders.mixed") if len(table.kinds) > 1 else "",
        shown_period(selection.period_name) if selection.period is Period.ALL else "",
        text("leaders.own_settings") if variant else "",
    ]
    return " · ".join(filter(None, parts))


def _kinds(table: Table) -> list[TableLink]:
    """The visitor's own kind first, then the most played."""
    if len(table.kinds) < 2:
        return []
    own = dict(zip(FILTERS, filters_of(table.own[1]), strict=True)) if table.own else None
    offered = sorted(table.kinds, key=lambda kind: kind != own)[:_KINDS_OFFERED]
    differing = [name for name in FILTERS if len({kind[name] for kind in offered}) > 1]

    def link_to(kind: Mapping[str, str]) -> TableLink:
        label = shown_kind({name: kind[name] for name in differing})
        return TableLink(label=label, link={**table.selection.link, **kind})

    return [link_to(kind) for kind in offered]


def _chain(database: Database, game_id: str, secret_day: int | None) -> ChainView:
    """Today's daily chain is the same for everyone, so it opens only after one's own try."""
    for game, moves in games_with_moves(database, [game_id]):
        if game.daily is not None and game.daily == secret_day:
            return ChainView(id=game_id, refusal="secret")
        if game.ranked:
            return ChainView(id=game_id, replay=replay_of(game, moves))
    return ChainView(id=game_id, refusal="gone")
