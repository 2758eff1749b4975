"""The cards on how everyone's games go."""

import numpy as np
import pandas as pd

from sonharf.analytics import measures
from sonharf.analytics.overview import Overview
from sonharf.analytics.significance import is_larger
from sonharf.store.periods import Period
from sonharf.ui.scores import specs
from sonharf.ui.scores.cards import ENOUGH_GAMES, Card, Waiting
from sonharf.ui.scores.specs import CORAL, GOLD, TEAL, VIOLET
from sonharf.ui.scores.spelling import counted, number, shown_ending
from sonharf.ui.texts import language, text
from sonharf.words.alphabet import Language

_CURVED_SHARE = 0.97  # the curve stops here, since too few games run longer
_LEAST_LENGTHS = 6  # on an axis
_ENOUGH_LOSSES, _ENOUGH_DAYS = 5, 3
_INPUTS = {"voice": TEAL, "typed": VIOLET}


def cards(figures: Overview) -> list[Card | Waiting]:
    """All that the selection could ever show, except `lengths`, which differs by visitor."""
    selection = figures.selection
    return [
        survival(figures),
        endings(figures),
        *([] if "input" in selection.kind else [voice_or_typing(figures)]),
        *([] if selection.period is Period.TODAY else [days(figures)]),
    ]


def lengths(figures: Overview, own: int | None) -> Card | Waiting:
    """`own` is the length of the visitor's last chain."""
    if figures.games < ENOUGH_GAMES:
        return Waiting("lengths")
    bins, median = measures.length_bins(figures.lengths), measures.median(figures.lengths)
    first, width = bins["first"].to_numpy(), int(bins["last"].iloc[0])
    names = [
        f"{low}+" if np.isnan(high) else f"{low}–{high:.0f}" if high > low else str(low)
        for low, high in zip(first, bins["last"], strict=True)
    ]
    edges = {"length": first - 0.5 + width * 0.04, "end": first - 0.5 + width * 0.96}
    rows = pd.DataFrame({"bin": names, "games": bins["games"], **edges})
    end = max(first[-1] + width - 1, _LEAST_LENGTHS) + 0.5
    ticks, label = bins["last"].dropna().tolist(), "datum.label"
    if len(ticks) < len(bins):  # the last bin is open-ended
        ticks, label = [*ticks, end - 0.5], f"datum.value >= {first[-1]} ? '{names[-1]}' : {label}"
    axis = {"values": ticks, "tickCount": 99, "tickMinStep": 0, "labelExpr": label, "grid": False}
    x = specs.quantity("length", end, 0.5, **axis, labelOverlap="greedy", labelSeparation=6)
    y = specs.quantity("games", rows["games"].max() * 1.3)
    span = {"x": x, "x2": {"field": "end"}, "y": y, "y2": {"datum": 0}}
    markers = [specs.Marker(median, text("scores.mark_median", n=number(median)), VIOLET)]
    answer = text("scores.answer_lengths", median=number(median))
    if own is not None:
        markers.append(
            specs.Marker(min(own, end - width / 2), text("scores.mark_you", n=own), GOLD)
        )
        answer += " " + text("scores.answer_own_length", n=own)
        if shorter := figures.lengths[figures.lengths.index < own].sum():
            counts = {"games": number(figures.games), "shorter": number(shorter)}
            answer += " " + text("scores.answer_own_beats", **counts)
    layers = specs.layer(specs.bar(), "bin", "games", **span), *specs.marked(markers, end)
    return Card("lengths", answer, rows, specs.chart(*layers), text("scores.note_lengths"))


def survival(figures: Overview) -> Card | Waiting:
    if figures.games < ENOUGH_GAMES or figures.loss_rates["losses"].sum() < _ENOUGH_LOSSES:
        return Waiting("survival")
    shares = measures.survival(figures.outcomes)
    reached = shares[shares >= 0.5 - 1e-9].index.max()
    if reached < shares.index.max():
        answer = text("scores.answer_survival", n=reached)
    else:
        answer = text("scores.answer_survival_beyond", n=reached - 1)
    end = max(measures.quantile(figures.lengths, _CURVED_SHARE) + 1, reached, _LEAST_LENGTHS)
    x, y = specs.quantity("length", end, 1, grid=False), specs.quantity("share", 1)
    steps = {"interpolate": "step-after", "color": TEAL}
    spec = specs.chart(
        specs.layer({"type": "area", "opacity": 0.15, "aria": False, **steps}, x=x, y=y),
        specs.layer({"type": "line", "strokeWidth": 2.5, **steps}, "length", "share", x=x, y=y),
    )
    return Card("survival", answer, shares.loc[:end].reset_index(), spec)


def endings(figures: Overview) -> Card | Waiting:
    found = figures.outcomes.groupby(["ending", "won"])["games"].sum().reset_index()
    if figures.games < ENOUGH_GAMES or len(found) < 2:
        return Waiting("endings")
    found = found.sort_values("games", ascending=False, kind="stable")
    names = list(map(shown_ending, found["ending"], found["won"]))
    rows = found.assign(ending=names, colour=np.where(found["won"], TEAL, CORAL))
    won = number(found.loc[found["won"], "games"].sum())
    answer = text("scores.answer_endings", games=number(figures.games), won=won)
    return Card("endings", answer, rows, specs.bars(rows, "ending", "games"))


def voice_or_typing(figures: Overview) -> Card | Waiting:
    outcomes, times = figures.outcomes, figures.answer_times
    counts = {
        name: measures.games_by_length(outcomes[outcomes["input"] == name]) for name in _INPUTS
    }
    if min(each.sum() for each in counts.values()) < ENOUGH_GAMES:
        return Waiting("input")
    medians = {name: measures.median(each) for name, each in counts.items()}
    shorter, longer = sorted(medians, key=medians.__getitem__)
    is_clear = medians[longer] > medians[shorter] and is_larger(counts[longer], counts[shorter])
    sentences = [
        text(f"scores.answer_input_{longer if is_clear else 'alike'}"),
        text("scores.answer_input", **{name: number(each) for name, each in medians.items()}),
    ]
    if len(times) == len(_INPUTS):
        seconds = {name: number(times[name], 1) for name in _INPUTS}
        sentences.append(text("scores.answer_input_times", **seconds))
    rows = pd.DataFrame(
        {"input": text(f"shared.{name}"), "median": medians[name], "colour": colour}
        for name, colour in _INPUTS.items()
    )
    note = text(
        "scores.note_input", **{name: counted(n.sum(), "games") for name, n in counts.items()}
    )
    return Card("input", " ".join(sentences), rows, specs.bars(rows, "input", "median"), note)


def days(figures: Overview) -> Card | Waiting:
    found = figures.games_a_day
    games = found["games"].sum()
    if games < ENOUGH_GAMES or len(found) < _ENOUGH_DAYS:
        return Waiting("days")
    pattern = "%d.%m" if language() is Language.TURKISH else "%d %b"
    rows = found.assign(day=[day.strftime(pattern) for day in found["day"]])
    today = number(rows["games"].iloc[-1])
    answer = text("scores.answer_days", days=len(rows), games=number(games), today=today)
    x = specs.labels("day", rows["day"], labelOverlap="parity", labelSeparation=8)
    y = specs.quantity("games", rows["games"].max() * 1.05)
    return Card(
        "days", answer, rows, specs.chart(specs.layer(specs.bar(), "day", "games", x=x, y=y))
    )
