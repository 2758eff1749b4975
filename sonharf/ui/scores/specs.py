"""Pieces of Vega-Lite specs. They are plain dictionaries, since Altair's validation is slow.

Every quantity states its domain and is not stacked. Streamlit draws a chart once before it adds
the data, and Vega warns whenever it has to compute a domain from no rows.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import pandas as pd

from sonharf.ui.texts import language, text
from sonharf.words.alphabet import Language

Spec = dict[str, Any]

# Each stands out from a card in the light theme and in the dark one.
TEAL, CORAL, GOLD, VIOLET, GREY = "#14968c", "#e2603f", "#bf8711", "#8577e6", "#8a88a0"
OWN: Spec = {"field": "colour", "type": "nominal", "scale": None}  # each row has its own colour
_FEW_BARS = 4  # fewer get a margin, so that no bar fills its chart
_COMPACT = {"labelPadding": 6, "titlePadding": 6}
_TURKISH_NUMBERS = {"decimal": ",", "thousands": ".", "grouping": [3], "currency": ["%", ""]}
_LABEL_SHARE = 0.35  # a marker's label takes this share of a chart's width on a phone
_LABEL_PIXELS = 16  # its height
_COUNTS = {"games", "plays", "turns", "losses", "words", "length", "number"}


class Marker(NamedTuple):
    place: float
    label: str
    colour: str


def chart(*layers: Spec) -> Spec:
    config: Spec = {"background": "transparent", "padding": {"bottom": 4}}
    config |= {"axis": _COMPACT, "axisX": _COMPACT, "axisY": _COMPACT}
    if language() is Language.TURKISH:
        config["locale"] = {"number": _TURKISH_NUMBERS}
    return {"layer": list(layers), "config": config}


def layer(mark: Spec, *tips: str, **encoding: Spec) -> Spec:
    """`tips` are the fields that a tooltip shows."""
    tooltip = {"tooltip": [_tip(name) for name in tips]} if tips else {}
    return {"mark": mark, "encoding": encoding | tooltip}


def bar(colour: str = TEAL) -> Spec:
    return {"type": "bar", "color": colour, "cornerRadiusEnd": 3}


def quantity(name: str, top: float, bottom: float = 0, **axis: object) -> Spec:
    ticks = {"tickMinStep": 1} if _format(name) == ",d" else {}
    return _field(name, "quantitative") | {
        "scale": {"domain": [float(bottom), float(top) or 1], "nice": False},
        "axis": {"format": _format(name), "tickCount": 4, **ticks, **axis},
        "stack": None,
    }


def labels(name: str, order: Iterable[str], **axis: object) -> Spec:
    domain = list(dict.fromkeys(order))
    return _field(name, "nominal") | {
        "scale": {"domain": domain, "paddingOuter": max(0.1, (_FEW_BARS - len(domain)) / 2)},
        "axis": {"title": None, "labelAngle": 0, "labelOverlap": False, **axis},
    }


def series(name: str, values: dict[str, Any]) -> Spec:
    """A colour or a dash for each label, with a legend on top."""
    compact = {"columns": 4, "columnPadding": 6, "labelFontSize": 12, "labelOffset": 2}
    return _field(name, "nominal") | {
        "scale": {"domain": list(values), "range": list(values.values())},
        "legend": {"orient": "top", "title": None, "offset": 6, "padding": 0, **compact},
    }


def bars(rows: pd.DataFrame, name: str, value: str) -> Spec:
    """Horizontal bars in the order of the rows, coloured by their column "colour"."""
    x = quantity(value, rows[value].max() * 1.05, tickCount=3)
    y = labels(name, rows[name], labelLimit=170)
    return chart(layer(bar(), name, value, x=x, y=y, color=OWN))


def level(value: float) -> Spec:
    """A dashed horizontal line."""
    mark = {"type": "rule", "color": GREY, "strokeDash": [4, 4], "aria": False}
    y = {"datum": float(value), "type": "quantitative"}
    return {"data": {"values": [{}]}, "encoding": {"y": y}, "mark": mark}


def marked(markers: Sequence[Marker], end: float) -> Iterator[Spec]:
    """Labelled vertical lines. Each starts lower than the last, so that no label crosses a line."""
    is_leftwards = any(marker.place > (1 - _LABEL_SHARE) * end for marker in markers)
    for row, (place, label, colour) in enumerate(sorted(markers, reverse=is_leftwards)):
        goes_left = is_leftwards and place > _LABEL_SHARE * end
        words = {"type": "text", "text": label, "baseline": "top", "fontSize": 13}
        words |= {"fontWeight": 700, "align": "right" if goes_left else "left"}
        line = {"type": "rule", "strokeWidth": 2, "y2": "height", "aria": False}
        x = {"datum": place, "type": "quantitative"}
        for mark in (line, words | {"dx": -5 if goes_left else 5}):
            placed = mark | {"color": colour, "y": row * _LABEL_PIXELS}
            yield {"data": {"values": [{}]}, "encoding": {"x": x}, "mark": placed}


def _tip(name: str) -> Spec:
    if number_format := _format(name):
        return _field(name, "quantitative") | {"format": number_format}
    return _field(name, "nominal")


def _field(name: str, kind: str) -> Spec:
    return {"field": name, "type": kind, "title": text(f"scores.axis_{name}")}


def _format(name: str) -> str | None:
    if name in {"share", "rate", "answered"}:
        # Turkish puts the sign first, which a chart can do only for a currency.
        return "$.1~%" if language() is Language.TURKISH else ".1~%"
    return ",d" if name in _COUNTS else ".1~f" if name == "median" else None
