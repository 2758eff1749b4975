"""The cards on everyone's letters and words."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from sonharf.analytics.measures import ENOUGH_TURNS, dangerous_letters, is_deadliest
from sonharf.analytics.overview import Overview
from sonharf.analytics.significance import wilson_interval
from sonharf.ui.scores import specs
from sonharf.ui.scores.cards import ENOUGH_GAMES, Card, Waiting
from sonharf.ui.scores.specs import CORAL, GREY, TEAL
from sonharf.ui.scores.spelling import number, percent, shown_letter, shown_word
from sonharf.ui.texts import text

_LEAST_BARS, _MOST_LETTERS = 3, 8


def cards(figures: Overview) -> list[Card | Waiting]:
    if figures.games < ENOUGH_GAMES:
        return [Waiting("letters"), Waiting("words")]
    return [
        losing_letters("letters", figures.loss_rates, figures.selection.kind),
        most_played(figures),
    ]


def losing_letters(name: str, rates: pd.DataFrame, kind: Mapping[str, str]) -> Card | Waiting:
    """It names a letter only if that one is clearly lost more often than the others."""
    judged = rates[rates["turns"] >= ENOUGH_TURNS]
    dangerous = dangerous_letters(rates)
    if len(judged) < 2 or not (dangerous or (judged["losses"] > 0).sum() >= _LEAST_BARS):
        return Waiting(name)
    usual = rates["losses"].sum() / rates["turns"].sum()
    if not dangerous:
        verdict = text("scores.answer_letters_alike")
    else:
        has_winner = is_deadliest(dangerous[0], rates)
        named = (
            f"{shown_letter(letter, kind)} ({percent(judged['rate'][letter])})"
            for letter in dangerous[: 1 if has_winner else _LEAST_BARS]
        )
        key = "scores.answer_letters_worst" if has_winner else "scores.answer_letters"
        verdict = text(key, letters=", ".join(named))
    rows = judged.join(wilson_interval(judged["losses"], judged["turns"]))
    rows = rows.assign(colour=np.where(rows.index.isin(dangerous), CORAL, GREY))
    rows = rows[rows.index.isin(rows["low"].nlargest(_MOST_LETTERS).index.union(dangerous))]
    rows = rows.rename(index=lambda letter: shown_letter(letter, kind)).reset_index()
    x, y = specs.labels("letter", rows["letter"]), specs.quantity("rate", rows["high"].max())
    point = {"type": "point", "filled": True, "size": 110, "opacity": 1}
    interval = {"x": x, "y": y | {"field": "low"}, "y2": {"field": "high"}}
    spec = specs.chart(
        specs.level(usual),
        specs.layer({"type": "rule", "strokeWidth": 2, "aria": False}, **interval, color=specs.OWN),
        specs.layer(point, "letter", "rate", "losses", "turns", x=x, y=y, color=specs.OWN),
    )
    answer = f"{verdict} {text('scores.answer_letters_usual', usual=percent(usual))}"
    return Card(name, answer, rows, spec, text("scores.note_letters"))


def most_played(figures: Overview) -> Card | Waiting:
    found, kind = figures.most_played[figures.most_played["plays"] > 1], figures.selection.kind
    if len(found) < _LEAST_BARS:
        return Waiting("words")
    rows = found.assign(word=[shown_word(word, kind) for word in found["word"]], colour=TEAL)
    most, second = rows["plays"].iloc[:2]
    key = "scores.answer_words" if most > second else "scores.answer_words_tied"
    answer = text(key, word=rows["word"].iloc[0], plays=number(most))
    return Card("words", answer, rows, specs.bars(rows, "word", "plays"))
