"""Whether a player is improving, over games of any kind.

A score depends on when the computer gives up, so it is not used. Instead, each turn is compared
with everyone's turns on the same letter, and each answer time with everyone's by the same input.
"""

from dataclasses import dataclass

import pandas as pd

from sonharf.analytics.significance import is_rate_higher, ratios_differ

ENOUGH_GAMES = 10
_WINDOW = 5
_PRIOR_TURNS = 10  # a letter's loss rate is shrunk towards the overall rate by this many turns
_LEAST_PACE_CHANGE = 0.1  # a smaller one would be rounded away


@dataclass(frozen=True)
class Progress:
    # In both frames, `answered` is the share of their turns that the player answered, and `usual`
    # is the share that everyone answers on the same letters.
    games: pd.DataFrame  # a row for each game's `number`, over it and the four games before it
    halves: pd.DataFrame  # a row for the earlier half of the games, and one for the later
    answers_change: int  # +1 if clearly more turns are answered, -1 if clearly fewer, else 0
    pace: tuple[float, float] | None  # answer time over everyone's in each half, if it changed

    @property
    def direction(self) -> int:
        """+1 for better, -1 for worse, 0 if nothing changed or the two measures disagree."""
        pace_change = 0 if self.pace is None else 1 if self.pace[1] < self.pace[0] else -1
        return max(-1, min(1, self.answers_change + pace_change))


def progress(
    history: pd.DataFrame, turns: pd.DataFrame, rates: pd.DataFrame, times: "pd.Series[float]"
) -> Progress | None:
    """`history` and `turns` are the player's. `rates` (by letter) and `times` are everyone's."""
    if len(history) < ENOUGH_GAMES:
        return None
    overall = rates["losses"].sum() / rates["turns"].sum()
    shrunk = (rates["losses"] + _PRIOR_TURNS * overall) / (rates["turns"] + _PRIOR_TURNS)
    turns = turns.assign(turns=1, expected=turns["letter"].map(shrunk).fillna(overall))
    games = turns.groupby(level=0)[["turns", "losses", "expected"]].sum()
    halves = games.groupby(games.index >= len(games) // 2).sum()
    early, late = halves[["losses", "expected"]].to_numpy()
    rolling = _shares(games.rolling(_WINDOW, min_periods=1).sum())
    return Progress(
        rolling.assign(number=rolling.index + 1),
        _shares(halves),
        answers_change=is_rate_higher(*early, *late) - is_rate_higher(*late, *early),
        pace=_pace(history, times),
    )


def _shares(sums: pd.DataFrame) -> pd.DataFrame:
    """The share of turns that the player answered, and that everyone does on the same letters."""
    missed = sums[["losses", "expected"]].div(sums["turns"], axis=0)
    return 1 - missed.set_axis(["answered", "usual"], axis=1)


def _pace(history: pd.DataFrame, times: "pd.Series[float]") -> tuple[float, float] | None:
    """Of the ranked games, since the others may have had no clock."""
    expected = history["answers"] * history["input"].map(times)
    games = pd.DataFrame({"actual": history["seconds"], "expected": expected})
    games = games[history["ranked"] & (expected > 0)]
    if len(games) < ENOUGH_GAMES:
        return None
    halves = games.iloc[: len(games) // 2], games.iloc[len(games) // 2 :]
    before, after = (float(half["actual"].sum() / half["expected"].sum()) for half in halves)
    has_changed = abs(after - before) > _LEAST_PACE_CHANGE and ratios_differ(*halves)
    return (before, after) if has_changed else None
