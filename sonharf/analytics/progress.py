"""Whether a player is improving, by measures that the computer's luck does not touch.

A score depends on when the computer gives up. The share of turns answered, and the time that an
answer takes, do not.
"""

from dataclasses import dataclass
from math import hypot, inf, sqrt

import pandas as pd

from sonharf.store.games import KIND_COLUMNS, Kind

_GAMES_SHOWN = 60
_WINDOW = 5
_CLEAR_ERRORS = 2.3  # a change of fewer standard errors may well be chance
_LEAST_SHARE, _LEAST_SECONDS = 0.01, 0.1  # a smaller change would be rounded away


@dataclass(frozen=True)
class Change:
    """From the earlier half of the games to the later half."""

    before: float
    after: float
    is_clear: bool


@dataclass(frozen=True)
class Progress:
    kind: Kind
    games: pd.DataFrame  # number; answered and pace, each over that game and the four before it
    answered: Change
    pace: Change  # seconds an answer


def progress(history: pd.DataFrame) -> Progress | None:
    """In the kind of ranked game that the player plays most. None with fewer than two of them."""
    kinds = history[history["ranked"]].groupby(list(KIND_COLUMNS))
    if not len(kinds) or len(played := max((group for _, group in kinds), key=len)) < 2:
        return None
    played = played.assign(
        number=range(1, len(played) + 1), turns=played["answers"] + played["lost"]
    ).tail(_GAMES_SHOWN)
    sums = played[["answers", "turns", "seconds"]].rolling(_WINDOW, min_periods=1).sum()
    games = played[["number"]].assign(
        answered=sums["answers"] / sums["turns"], pace=sums["seconds"] / sums["answers"]
    )
    return Progress(
        Kind(*played.iloc[0][list(KIND_COLUMNS)]),
        games,
        answered=_change(played["answers"], played["turns"], _LEAST_SHARE),
        pace=_change(played["seconds"], played["answers"], _LEAST_SECONDS),
    )


def _change(amounts: "pd.Series[float]", counts: "pd.Series[int]", least: float) -> Change:
    half = len(amounts) // 2
    before, early_error = _ratio(amounts.iloc[:half], counts.iloc[:half])
    after, late_error = _ratio(amounts.iloc[half:], counts.iloc[half:])
    noise = max(least, _CLEAR_ERRORS * hypot(early_error, late_error))
    return Change(before, after, is_clear=abs(after - before) > noise)


def _ratio(amounts: "pd.Series[float]", counts: "pd.Series[int]") -> tuple[float, float]:
    """The ratio of the sums and its standard error, by games: one game's turns are alike."""
    games, ratio = len(counts), float(amounts.sum() / counts.sum())
    if games < 2:
        return ratio, inf
    squares = ((amounts - ratio * counts) ** 2).sum()
    return ratio, sqrt(squares * games / (games - 1)) / float(counts.sum())
