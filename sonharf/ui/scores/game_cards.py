"""The cards on how everyone's games go."""

import numpy as np
import pandas as pd

from sonharf.analytics.measures import quantile
from sonharf.analytics.overview import Overview
from sonharf.analytics.selection import FILTER_VALUES
from sonharf.ui.scores import specs
from sonharf.ui.scores.cards import ENOUGH_GAMES, Card
from sonharf.ui.scores.specs import CORAL, GOLD, GREY, TEAL, VIOLET, Spec
from sonharf.ui.scores.spelling import counted, number, percent, shown_ending
from sonharf.ui.texts import language, text
from sonharf.words.alphabet import Language

_LINES = ((TEAL, [1, 0]), (GOLD, [7, 3]), (CORAL, [2, 2]), (VIOLET, [9, 3, 2, 3]), (GREY, [12, 5]))
_CURVED_SHARE = 0.97  # too few games run past it for a curve to mean anything
_LEAST_LENGTHS = 6  # the axis of the first few games


def lengths(figures: Overview, own: int | None) -> Card:
    """`own` is the length of the visitor's last chain."""
    bins, median = figures.bins, number(figures.median)
    first = bins["first"].to_numpy()
    width = int(bins["last"].iloc[0])
    names = [
        f"{low}+" if np.isnan(high) else f"{low}–{high:.0f}" if high > low else str(low)
        for low, high in zip(first, bins["last"], strict=True)
    ]
    edges = {"length": first - 0.5 + width * 0.04, "end": first - 0.5 + width * 0.96}
    rows = pd.DataFrame({"bin": names, "games": bins["games"], **edges})
    end = max(first[-1] + width - 1, _LEAST_LENGTHS) + 0.5
    ticks = bins["last"].dropna().tolist()
    is_open = len(ticks) < len(bins)
    label = (
        f"datum.value >= {first[-1]} ? '{names[-1]}' : datum.label" if is_open else "datum.label"
    )
    ticks += [end - 0.5] * is_open
    axis = {"values": ticks, "tickCount": 99, "tickMinStep": 0, "labelExpr": label, "grid": False}
    x = specs.quantity("length", end, 0.5, **axis, labelOverlap="greedy", labelSeparation=6)
    y = specs.quantity("games", rows["games"].max() * 1.22)
    span = {"x": x, "x2": {"field": "end"}, "y": y, "y2": {"datum": 0}}
    markers = [specs.Marker(figures.median, text("scores.mark_median", n=median), VIOLET)]
    answer = text("scores.answer_lengths", median=median)
    if own is not None:
        place = min(own, end - width / 2)
        markers.append(specs.Marker(place, text("scores.mark_you", n=own), GOLD))
        shorter = figures.lengths[figures.lengths.index < own].sum() / figures.games
        answer += " " + text("scores.answer_own_length", n=own, share=percent(shorter))
    layers = specs.layer(specs.bar(), "bin", "games", **span), *specs.marked(markers, end)
    return _card("lengths", figures, answer, rows, specs.chart(*layers))


def survival(figures: Overview) -> Card:
    end = max(quantile(figures.lengths, _CURVED_SHARE) + 1, _LEAST_LENGTHS)
    styles = dict(zip(FILTER_VALUES["difficulty"], _LINES, strict=True))
    curves = {
        text(f"shared.{name}"): (figures.survival_by_difficulty[name].loc[:end], *style)
        for name, style in styles.items()
        if name in figures.survival_by_difficulty
    }
    shares = {name: curve for name, (curve, _, _) in curves.items()}
    rows = pd.concat(shares, names=["difficulty"]).reset_index()
    line = specs.layer(
        {"type": "line", "interpolate": "step-after", "strokeWidth": 2.5},
        "difficulty",
        "length",
        "share",
        x=specs.quantity("length", end, 1, grid=False),
        y=specs.quantity("share", 1),
        color=specs.series("difficulty", {name: each[1] for name, each in curves.items()}),
        strokeDash=specs.series("difficulty", {name: each[2] for name, each in curves.items()}),
    )
    overall = figures.survival
    reached = overall[overall >= 0.5 - 1e-9].index.max()
    if reached < overall.index.max():
        answer = text("scores.answer_survival", n=reached)
    else:
        answer = text("scores.answer_survival_beyond", n=reached - 1)
    return _card("survival", figures, answer, rows, specs.chart(line))


def endings(figures: Overview) -> Card:
    found = figures.endings
    names = list(map(shown_ending, found["ending"], found["won"]))
    rows = found.assign(ending=names, colour=np.where(found["won"], TEAL, CORAL))
    won = percent(found.loc[found["won"], "games"].sum() / figures.games)
    usual = percent(found["games"].iloc[0] / figures.games)
    answer = text("scores.answer_endings", won=won, ending=names[0], share=usual)
    return _card("endings", figures, answer, rows, specs.bars(rows, "ending", "games"))


def voice_or_typing(figures: Overview) -> Card:
    """The two measures have different units, so each bar carries its figure, with no axis."""
    table = figures.voice_and_typing
    inputs = {"voice": TEAL, "typed": VIOLET}
    rows = pd.DataFrame(
        {
            "measure": text(f"scores.measure_{measure}"),
            "input": text(f"shared.{name}"),
            "height": value / (table[measure].max() or 1),
            "value": text(f"scores.unit_{measure}", n=number(value, decimals)),
        }
        for measure, decimals in (("length", None), ("seconds", 1))
        for name, value in table[measure].items()
    )
    games = {name: int(table["games"].get(name, 0)) for name in inputs}
    sample = text("scores.sample_input", **{k: counted(n, "games") for k, n in games.items()})
    if rows.empty:
        return Card("input", None, sample)
    colours = {text(f"shared.{name}"): colour for name, colour in inputs.items()}
    place = {
        "x": specs.labels("measure", rows["measure"]),
        "xOffset": {"field": "input", "scale": {"domain": list(colours), "paddingInner": 0.08}},
        "y": specs.quantity("height", 1.15) | {"axis": None},
        "color": specs.series("input", colours),
    }
    place["x"]["scale"]["paddingOuter"] = 0.1
    figure = {"type": "text", "dy": -9, "fontSize": 13, "fontWeight": 700, "aria": False}
    spec = specs.chart(
        specs.layer(specs.bar(), "input", "measure", "value", **place),
        specs.layer(figure, **place, text={"field": "value"}),
    )
    if min(games.values()) < ENOUGH_GAMES:
        return Card("input", None, sample, rows, spec)
    values = {f"{name}_length": number(table["length"][name]) for name in inputs}
    values |= {f"{name}_seconds": number(table["seconds"][name], 1) for name in inputs}
    return Card("input", text("scores.answer_input", **values), sample, rows, spec)


def days(figures: Overview) -> Card:
    found = figures.games_a_day
    games = int(found["games"].sum())
    if not games:
        return Card("days", text("scores.answer_no_days"), counted(0, "games"))
    pattern = "%d.%m" if language() is Language.TURKISH else "%d %b"
    rows = found.assign(day=[day.strftime(pattern) for day in found["day"]], colour=TEAL)
    mean, today = number(round(games / len(rows), 1)), number(rows["games"].iloc[-1])
    key = "scores.answer_days" if len(rows) > 1 else "scores.answer_one_day"
    answer = text(key, days=len(rows), mean=mean, today=today)
    spec = specs.columns(rows, "day", "games", labelOverlap="parity", labelSeparation=8)
    return Card("days", answer, counted(games, "games"), rows, spec)


def _card(name: str, figures: Overview, answer: str, rows: pd.DataFrame, spec: Spec) -> Card:
    told = answer if figures.games >= ENOUGH_GAMES else None
    return Card(name, told, counted(figures.games, "games"), rows, spec)
