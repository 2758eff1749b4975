"""The cards on the visitor's own play."""

from dataclasses import replace

import pandas as pd

from sonharf.analytics.measures import dangerous_letters, loss_rates
from sonharf.analytics.overview import Overview
from sonharf.analytics.own_games import turns_of
from sonharf.analytics.progress import Progress, progress
from sonharf.ui.scores import specs
from sonharf.ui.scores.cards import Card, Waiting
from sonharf.ui.scores.specs import GREY, TEAL
from sonharf.ui.scores.spelling import number, percent
from sonharf.ui.scores.word_cards import losing_letters
from sonharf.ui.texts import text

_VERDICTS = {1: "better", 0: "unclear", -1: "worse"}


def cards(history: pd.DataFrame, figures: Overview) -> list[Card | Waiting]:
    """`history` is the visitor's recent games in the selection."""
    turns = turns_of(history)
    if not (found := progress(history, turns, figures.loss_rates, figures.answer_times)):
        return [Waiting("trend")]
    if not dangerous_letters(rates := loss_rates(turns)):
        return [trend(found)]
    letters = losing_letters("own_letters", rates, figures.selection.kind)
    if isinstance(letters, Card):
        note = f"{text('scores.note_own', games=len(history))} {letters.note}"
        letters = replace(letters, note=note)
    return [trend(found), letters]


def trend(found: Progress) -> Card:
    (before, usual_before), (after, usual_after) = found.halves.map(percent).to_numpy()
    sentences = [
        text(f"scores.verdict_{_VERDICTS[found.direction]}"),
        text("scores.answer_trend", before=before, after=after),
        text("scores.answer_trend_usual", before=usual_before, after=usual_after),
    ]
    if found.pace:
        early, late = (number(each, 1) for each in found.pace)
        sentences.append(text("scores.answer_pace", before=early, after=late))
    names = {"answered": text("scores.who_me"), "usual": text("scores.who_everyone")}
    rows = found.games.rename(columns=names).melt("number", var_name="who", value_name="answered")
    me, everyone = names.values()
    line = specs.layer(
        {"type": "line", "strokeWidth": 2.5},
        *("number", "who", "answered"),
        x=specs.quantity("number", len(found.games), 1, grid=False),
        y=specs.quantity("answered", 1, min(0.75, rows["answered"].min() // 0.25 * 0.25)),
        color=specs.series("who", {me: TEAL, everyone: GREY}),
        strokeDash=specs.series("who", {me: [1, 0], everyone: [5, 4]}),
    )
    note = f"{text('scores.note_own', games=len(found.games))} {text('scores.note_trend')}"
    return Card("trend", " ".join(sentences), rows, specs.chart(line), note)
