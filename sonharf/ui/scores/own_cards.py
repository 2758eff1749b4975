"""The cards on the visitor's own play."""

from collections.abc import Callable, Mapping
from functools import partial

import pandas as pd

from sonharf.analytics.progress import Change, Progress
from sonharf.ui.scores import specs
from sonharf.ui.scores.cards import ENOUGH_GAMES, Card
from sonharf.ui.scores.specs import GOLD, GREY, TEAL, Spec
from sonharf.ui.scores.spelling import counted, number, percent, shown_kind, shown_letter
from sonharf.ui.texts import text

_ENOUGH_TURNS, _ENOUGH_LOSSES = 5, 2  # on one letter
_LETTERS_SHOWN = 6


def trends(progress: Progress | None) -> list[Card]:
    if progress is None:
        return [Card("trend", text("scores.play_more", n=ENOUGH_GAMES))]
    rows = progress.games
    sample = f"{counted(len(rows), 'games')} · {shown_kind(vars(progress.kind))}"
    answered = _verdict("trend", progress.answered, percent, is_rise_good=True)
    pace = _verdict("pace", progress.pace, partial(number, decimals=1), is_rise_good=False)
    is_told = len(rows) >= ENOUGH_GAMES
    lowest = min(0.75, rows["answered"].min() // 0.25 * 0.25)
    shares, seconds = (
        _line(rows, "answered", 1, lowest),
        _line(rows, "pace", rows["pace"].max() + 1),
    )
    return [
        Card("trend", answered if is_told else None, sample, rows, shares),
        Card("pace", pace if is_told else None, sample, rows, seconds),
    ]


def own_letters(
    own: pd.DataFrame, everyone: pd.DataFrame, games: int, kind: Mapping[str, str]
) -> Card:
    """Both frames are loss rates by letter."""
    sample, lost = counted(own["turns"].sum(), "turns"), own[own["losses"] > 0]
    if lost.empty:
        answer = text("scores.answer_no_own_losses") if games >= ENOUGH_GAMES else None
        return Card("own_letters", answer, sample)
    is_clear = (lost["turns"] >= _ENOUGH_TURNS) & (lost["losses"] >= _ENOUGH_LOSSES)
    mine = (lost[is_clear] if is_clear.any() else lost).head(_LETTERS_SHOWN)
    theirs = everyone.reindex(mine.index, fill_value=0)
    colours = {text("scores.who_me"): GOLD, text("scores.who_everyone"): GREY}
    rows = pd.concat(dict(zip(colours, (mine, theirs), strict=True)), names=["who"]).reset_index()
    rows["letter"] = [shown_letter(letter, kind) for letter in rows["letter"]]
    bars = specs.layer(
        specs.bar(),
        *("letter", "who", "rate", "losses", "turns"),
        x=specs.labels("letter", rows["letter"]),
        xOffset={"field": "who", "scale": {"domain": list(colours)}},
        y=specs.quantity("rate", min(1, rows["rate"].max() * 1.1)),
        color=specs.series("who", colours),
    )
    answer = text(
        "scores.answer_own_letters",
        letter=rows["letter"].iloc[0],
        turns=mine["turns"].iloc[0],
        losses=mine["losses"].iloc[0],
        rate=percent(mine["rate"].iloc[0]),
        usual=percent(theirs["rate"].iloc[0]),
    )
    is_told = is_clear.any() and games >= ENOUGH_GAMES
    return Card("own_letters", answer if is_told else None, sample, rows, specs.chart(bars))


def _verdict(name: str, change: Change, shown: Callable[[float], str], is_rise_good: bool) -> str:
    is_better = (change.after > change.before) == is_rise_good
    verdict = "unclear" if not change.is_clear else "better" if is_better else "worse"
    figures = text(f"scores.answer_{name}", before=shown(change.before), after=shown(change.after))
    return f"{text(f'scores.verdict_{verdict}')} {figures}"


def _line(rows: pd.DataFrame, value: str, top: float, bottom: float = 0) -> Spec:
    mark = {"type": "line", "color": TEAL, "point": {"color": TEAL, "size": 25}}
    x = specs.quantity("number", rows["number"].max(), rows["number"].min(), grid=False)
    y = specs.quantity(value, top, bottom)
    return specs.chart(specs.layer(mark, "number", value, x=x, y=y))
