"""The statistics on Skorlar, worked out from the frames that chains.py reads."""

from itertools import count

import numpy as np
import pandas as pd

from sonharf.analytics.significance import is_rate_higher
from sonharf.games.chain.rules import Ending

ENOUGH_TURNS = 10  # a letter that was faced less often is not judged
_MAX_BINS = 15
_BINNED_SHARE = 0.95  # chains longer than this quantile share the last bin


def games_by_length(outcomes: pd.DataFrame) -> "pd.Series[int]":
    return outcomes.groupby("length")["games"].sum()


def median(counts: "pd.Series[int]") -> float:
    """The median of a histogram: `counts` says how often each value of its sorted index occurs."""
    size = counts.sum()
    middle = np.searchsorted(counts.cumsum(), [(size + 1) // 2, size // 2 + 1])
    return float(counts.index.to_numpy()[middle].mean())


def quantile(counts: "pd.Series[int]", share: float) -> int:
    """The smallest value that at least this share of all values are at or below."""
    return int(counts.index.to_numpy()[np.searchsorted(counts.cumsum(), share * counts.sum())])


def length_bins(counts: "pd.Series[int]") -> pd.DataFrame:
    """Rows of first, last and games, for bins of a round width. An open-ended bin has no `last`."""
    usual = quantile(counts, _BINNED_SHARE)
    widths = (step * 10**power for power in count() for step in (1, 2, 5))
    width = next(each for each in widths if usual <= each * _MAX_BINS)
    closed = -(-usual // width)
    places = np.minimum((counts.index.to_numpy() - 1) // width, closed)
    games = np.bincount(places, weights=counts.to_numpy()).astype(int)
    first = np.arange(len(games)) * width + 1
    last = np.where(first <= usual, first + width - 1, np.nan)
    return pd.DataFrame({"first": first, "last": last, "games": games})


def survival(outcomes: pd.DataFrame) -> "pd.Series[float]":
    """For each length, the chance of reaching it if only a player's miss could end a game.

    This is the Kaplan-Meier estimate. A game that the computer gave up, or that its player left,
    is censored: it counts as running for as long as it ran, and never as an end.
    """
    lengths, games = outcomes["length"].to_numpy(), outcomes["games"].to_numpy()
    is_lost = ~outcomes["won"].to_numpy() & (outcomes["ending"] != Ending.LEFT.value).to_numpy()
    ended = np.bincount(lengths, weights=games)
    lost = np.bincount(lengths, weights=games * is_lost)
    running = ended[::-1].cumsum()[::-1]
    shares = np.cumprod(1 - lost / running)  # at n, the chance of getting past n words
    return pd.Series(shares, pd.RangeIndex(1, len(shares) + 1, name="length"), name="share")


def loss_rates(turns: pd.DataFrame) -> pd.DataFrame:
    """By letter: the turns faced, the losses and their rate. The highest rate comes first."""
    sums = turns.groupby("letter")[["answers", "losses"]].sum()
    faced = sums["answers"] + sums["losses"]
    rates = pd.DataFrame({"turns": faced, "losses": sums["losses"], "rate": sums["losses"] / faced})
    return rates.sort_values(["rate", "turns"], ascending=False)


def dangerous_letters(rates: pd.DataFrame) -> list[str]:
    """The letters that are lost clearly more often than all the others together."""
    judged = rates[rates["turns"] >= ENOUGH_TURNS]
    all_losses, all_turns = rates["losses"].sum(), rates["turns"].sum()
    return [
        letter
        for letter, losses, turns in judged[["losses", "turns"]].itertuples()
        if is_rate_higher(losses, turns, all_losses - losses, all_turns - turns, len(judged))
    ]


def is_deadliest(letter: str, rates: pd.DataFrame) -> bool:
    """Whether it is lost clearly more often than each other letter that can be judged."""
    counts = rates.loc[rates["turns"] >= ENOUGH_TURNS, ["losses", "turns"]]
    losses, turns = counts.loc[[letter]].to_numpy()[0]
    others = counts.drop(letter).to_numpy()
    return len(others) > 0 and all(is_rate_higher(losses, turns, *other) for other in others)


def answer_times(turns: pd.DataFrame) -> "pd.Series[float]":
    """An answer's mean seconds, by input. Only ranked games count: the others may have no clock."""
    timed = turns[turns["ranked"] & (turns["answers"] > 0)]
    sums = timed.groupby("input")[["answers", "milliseconds"]].sum()
    return sums["milliseconds"] / sums["answers"] / 1000
