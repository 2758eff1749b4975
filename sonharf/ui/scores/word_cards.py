"""The cards on everyone's letters and words."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from sonharf.analytics.overview import Overview
from sonharf.ui.scores import specs
from sonharf.ui.scores.cards import ENOUGH_GAMES, Card
from sonharf.ui.scores.specs import CORAL, GOLD, TEAL
from sonharf.ui.scores.spelling import counted, number, percent, shown_letter, shown_word
from sonharf.ui.texts import text
from sonharf.words.alphabet import alphabetical

_ENOUGH_TURNS = 20  # with fewer, one unlucky game would put a rare letter on top
_LETTERS_SHOWN = 10


def deadly_letters(figures: Overview, kind: Mapping[str, str]) -> Card:
    rates = figures.loss_rates
    sample = counted(rates["turns"].sum(), "turns")
    if not rates["losses"].any():
        is_told = figures.games >= ENOUGH_GAMES
        return Card("letters", text("scores.answer_no_losses") if is_told else None, sample)
    lost = rates[rates["losses"] > 0]
    common = lost[lost["turns"] >= _ENOUGH_TURNS]
    rows = (
        _lettered(common if len(common) else lost, kind).head(_LETTERS_SHOWN).assign(colour=CORAL)
    )
    spec = specs.columns(rows, "letter", "rate", "losses", "turns")
    answer = None
    if len(common) and figures.games >= ENOUGH_GAMES:
        worst, usual = rows.iloc[0], rates["losses"].sum() / rates["turns"].sum()
        shares = {"rate": percent(worst["rate"]), "usual": percent(usual)}
        turns = number(worst["turns"])
        answer = text("scores.answer_letters", letter=worst["letter"], turns=turns, **shares)
    return Card("letters", answer, sample, rows, spec)


def answer_times(figures: Overview, kind: Mapping[str, str]) -> Card:
    times = figures.answer_times
    sample = counted(times["answers"].sum(), "answers")
    if times.empty:
        return Card("times", None, sample)
    common = times[times["answers"] >= _ENOUGH_TURNS]
    is_told = len(common) > 1 and figures.games >= ENOUGH_GAMES
    shown = common if is_told else times
    rows = _lettered(shown.loc[sorted(shown.index, key=alphabetical)], kind)
    slowest, quickest = (rows.iloc[pick(rows["seconds"])] for pick in (np.argmax, np.argmin))
    rows = rows.assign(colour=np.where(rows["letter"] == slowest["letter"], GOLD, TEAL))
    answer = text(
        "scores.answer_times",
        slowest=slowest["letter"],
        slow=number(slowest["seconds"], 1),
        quickest=quickest["letter"],
        quick=number(quickest["seconds"], 1),
    )
    spec = specs.columns(rows, "letter", "seconds", "answers", labelFontSize=10)
    return Card("times", answer if is_told else None, sample, rows, spec)


def most_played(figures: Overview, kind: Mapping[str, str]) -> Card:
    found, rates = figures.most_played, figures.loss_rates
    sample = counted((rates["turns"] - rates["losses"]).sum(), "answers")
    if found.empty:
        return Card("words", None, sample)
    rows = found.assign(word=[shown_word(word, kind) for word in found["word"]], colour=TEAL)
    plays = rows["plays"].iloc[0]
    leaders = rows.loc[rows["plays"] == plays, "word"]
    answer = text("scores.answer_words", words=", ".join(leaders), plays=number(plays))
    is_told = figures.games >= ENOUGH_GAMES and plays > 1 and len(leaders) <= 3
    return Card(
        "words", answer if is_told else None, sample, rows, specs.bars(rows, "word", "plays")
    )


def _lettered(rows: pd.DataFrame, kind: Mapping[str, str]) -> pd.DataFrame:
    return rows.rename(index=lambda letter: shown_letter(letter, kind)).reset_index()
