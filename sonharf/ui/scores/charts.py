"""The charts: a pandas DataFrame and a Vega-Lite spec each, under the question that it answers.

The specs are plain dictionaries. Altair would spend longer validating them than the queries take.
"""

from collections.abc import Iterable, Mapping
from functools import partial
from html import escape
from typing import Any

import pandas as pd
import streamlit as st

from sonharf.analytics.overview import Overview
from sonharf.games.chain.rules import Difficulty
from sonharf.ui.scores.spelling import shown_letter, shown_word
from sonharf.ui.texts import language, text
from sonharf.words.alphabet import Language, alphabetical

Spec = dict[str, Any]

# Each stands out from a card in the light theme and in the dark one.
_TEAL, _CORAL, _GOLD, _VIOLET = "#14968c", "#e2603f", "#bf8711", "#8577e6"
_HEIGHT, _ROW_HEIGHT = 190, 26
_FEW_COLUMNS = 5  # these get a margin, or the first game's one column would fill its chart
_COMPACT = {"labelPadding": 6, "titlePadding": 6}
_SMALL = {"labelFontSize": 10}  # a whole alphabet on a phone
_TURKISH_NUMBERS = {"decimal": ",", "thousands": ".", "grouping": [3], "currency": ["%", ""]}


def show_charts(figures: Overview, kind: Mapping[str, str]) -> None:
    letter = partial(shown_letter, kind=kind)
    words = figures.most_played
    words = words.assign(word=words["word"].map(partial(shown_word, kind=kind)))
    letters = figures.losing_letters.sort_values("games", ascending=False).head(12)
    times = figures.answer_times.sort_values("first", key=lambda first: first.map(alphabetical))
    charts = {
        "lengths": _lengths(figures.lengths),
        "survival": _survival(figures.survival),
        "endings": _endings(figures.endings),
        "letters": _columns(letters.assign(letter=letters["letter"].map(letter)), "games", _CORAL),
        "words": _rows(words, "word", "plays"),
        "times": _columns(times.assign(letter=times["first"].map(letter)), "seconds", _TEAL),
        "pairs": _pairs(figures.letter_pairs, kind),
        "days": _days(figures.games_a_day),
    }
    with st.container(key="charts"):
        for name, (rows, spec) in charts.items() if len(figures.lengths) else ():
            with st.container(key=f"card-{name}"):
                _show(name, rows, spec, "h2")


def show_trend(trend: pd.DataFrame) -> None:
    line = {"type": "line", "color": _TEAL, "point": {"color": _TEAL, "size": 60}}
    number = _count("number") | {"scale": {"zero": False, "nice": False}}
    _show("trend", trend, _spec(line, x=number, y=_count("score")), "h3")


def _show(name: str, rows: pd.DataFrame, spec: Spec, level: str) -> None:
    question = text(f"scores.chart_{name}")
    st.html(f'<div class="sh"><{level} class="question">{escape(question)}</{level}></div>')
    if rows.empty:
        st.caption(text("scores.chart_empty"))
        return
    if (x := spec["encoding"]["x"])["type"] == "ordinal":
        x["scale"] = {"paddingOuter": 1 if rows[x["field"]].nunique() <= _FEW_COLUMNS else 0.1}
    config: Spec = {"background": "transparent", "padding": {"bottom": 4}}
    config |= {"axis": _COMPACT, "axisX": _COMPACT, "axisY": _COMPACT}
    if language() is Language.TURKISH:
        config["locale"] = {"number": _TURKISH_NUMBERS}
    st.vega_lite_chart(rows, spec | {"config": config, "description": question}, width="stretch")


def _lengths(rows: pd.DataFrame) -> tuple[pd.DataFrame, Spec]:
    every_length = pd.RangeIndex(1, max([*rows["length"], 0]) + 1, name="length")
    rows = rows.set_index("length").reindex(every_length, fill_value=0).reset_index()
    return rows, _spec(_bar(_TEAL), x=_label("length"), y=_count("games"))


def _survival(rows: pd.DataFrame) -> tuple[pd.DataFrame, Spec]:
    colours = dict(zip(Difficulty, (_TEAL, _GOLD, _CORAL, _VIOLET), strict=True))
    names = {each: text(f"shared.{each}") for each in colours if each in set(rows["difficulty"])}
    rows = rows.assign(difficulty=rows["difficulty"].map(names))
    group = _field("difficulty", "nominal") | {"legend": {"orient": "top", "title": None}}
    order = list(names.values())
    share = _field("share", "quantitative") | {"axis": {"format": _percent(), "title": None}}
    spec = _spec(
        {"type": "line", "point": {"size": 35}},
        x=_count("length") | {"scale": {"zero": False, "nice": False}},
        y=share,
        color=group | {"scale": {"domain": order, "range": [colours[each] for each in names]}},
        shape=group | {"scale": {"domain": order}},
    )
    return rows, spec | {"height": _HEIGHT + 110}


def _endings(rows: pd.DataFrame) -> tuple[pd.DataFrame, Spec]:
    labels = [
        text(
            "scores.ending_cornered"
            if end == "no_word_left" and not won
            else f"scores.ending_{end}"
        )
        for end, won in zip(rows["ending"], rows["won"], strict=True)
    ]
    rows, spec = _rows(rows.assign(ending=labels), "ending", "games")
    spec["encoding"]["color"] = {
        "condition": {"test": "datum.won", "value": _TEAL},
        "value": _CORAL,
    }
    return rows, spec


def _pairs(rows: pd.DataFrame, kind: Mapping[str, str]) -> tuple[pd.DataFrame, Spec]:
    def axis(name: str) -> Spec:
        order = [shown_letter(each, kind) for each in sorted(set(rows[name]), key=alphabetical)]
        return _label(name, order) | {"axis": {"labelAngle": 0, "labelOverlap": False, **_SMALL}}

    shade = _field("plays", "quantitative") | {"legend": None}
    spec = _spec(
        {"type": "rect", "color": _TEAL},
        x=axis("last"),
        y=axis("first"),
        opacity=shade | {"scale": {"type": "sqrt", "range": [0.15, 1], "zero": True}},
    )
    letter = partial(shown_letter, kind=kind)
    shown = rows.assign(first=rows["first"].map(letter), last=rows["last"].map(letter))
    return shown, spec | {"height": 90 + 13 * rows["first"].nunique()}


def _days(rows: pd.DataFrame) -> tuple[pd.DataFrame, Spec]:
    pattern = "%d.%m" if language() is Language.TURKISH else "%d %b"
    rows = rows.assign(day=[day.strftime(pattern) for day in rows["day"]])
    return rows, _spec(_bar(_TEAL), x=_label("day", rows["day"]), y=_count("games"))


def _columns(rows: pd.DataFrame, value: str, colour: str) -> tuple[pd.DataFrame, Spec]:
    letters = _label("letter", rows["letter"])
    letters["axis"] = {"labelAngle": 0, "labelOverlap": False} | (_SMALL if len(rows) > 20 else {})
    height = _field(value, "quantitative") if value == "seconds" else _count(value)
    return rows, _spec(_bar(colour), x=letters, y=height)


def _rows(rows: pd.DataFrame, name: str, value: str) -> tuple[pd.DataFrame, Spec]:
    label = _field(name, "nominal") | {"sort": "-x", "axis": {"title": None, "labelLimit": 170}}
    spec = _spec(_bar(_TEAL), x=_count(value), y=label)
    return rows, spec | {"height": 70 + _ROW_HEIGHT * len(rows)}


def _spec(mark: Spec, **encoding: Spec) -> Spec:
    formats = {"share": {"format": _percent()}, "seconds": {"format": ".1f"}}
    tooltips = {
        name: _field(name, channel["type"]) | formats.get(name, {})
        for channel in encoding.values()
        for name in [channel["field"]]
    }
    channels = encoding | {"tooltip": list(tooltips.values())}
    return {"mark": mark, "encoding": channels, "height": _HEIGHT}


def _percent() -> str:
    """Turkish puts the sign first, which a chart can do only for a currency."""
    return "$.0%" if language() is Language.TURKISH else ".0%"


def _bar(colour: str) -> Spec:
    return {"type": "bar", "color": colour, "cornerRadiusEnd": 3}


def _field(name: str, kind: str) -> Spec:
    return {"field": name, "type": kind, "title": text(f"scores.axis_{name}")}


def _count(name: str) -> Spec:
    return _field(name, "quantitative") | {"axis": {"tickMinStep": 1, "format": ",d"}}


def _label(name: str, order: Iterable[str] | None = None) -> Spec:
    sort = {} if order is None else {"sort": list(order)}
    axis = {"labelAngle": 0, "labelOverlap": "parity", "labelSeparation": 6}
    return _field(name, "ordinal") | sort | {"axis": axis}
