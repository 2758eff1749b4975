"""The statistics on Skorlar, worked out from the frames that chains.py reads."""

from itertools import count

import numpy as np
import pandas as pd

from sonharf.games.chain.rules import Ending

_MAX_BINS = 15
_BINNED_SHARE = 0.95  # the longest chains beyond it share the last bin


def games_by_length(outcomes: pd.DataFrame) -> "pd.Series[int]":
    return outcomes.groupby("length")["games"].sum()


def median(counts: "pd.Series[int]") -> float:
    """Of the values in the sorted index, each taken as often as `counts` says."""
    size = counts.sum()
    middle = np.searchsorted(counts.cumsum(), [(size + 1) // 2, size // 2 + 1])
    return float(counts.index.to_numpy()[middle].mean())


def quantile(counts: "pd.Series[int]", share: float) -> int:
    """The least value that this share of the counts does not exceed."""
    return int(counts.index.to_numpy()[np.searchsorted(counts.cumsum(), share * counts.sum())])


def length_bins(counts: "pd.Series[int]") -> pd.DataFrame:
    """Rows of first, last and games, for bins of a round width. The last may have no `last`."""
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
    """By letter: the turns faced, the losses and their rate. The deadliest comes first."""
    sums = turns.groupby("letter")[["answers", "losses"]].sum()
    faced = sums["answers"] + sums["losses"]
    rates = pd.DataFrame({"turns": faced, "losses": sums["losses"], "rate": sums["losses"] / faced})
    return rates.sort_values(["rate", "turns"], ascending=False)


def answer_times(turns: pd.DataFrame, by: str) -> pd.DataFrame:
    """The answers and their mean seconds. Unranked games are left out: some have no clock."""
    timed = turns[turns["ranked"] & (turns["answers"] > 0)]
    sums = timed.groupby(by)[["answers", "milliseconds"]].sum()
    seconds = sums["milliseconds"] / sums["answers"] / 1000
    return pd.DataFrame({"answers": sums["answers"], "seconds": seconds})


def voice_and_typing(outcomes: pd.DataFrame, turns: pd.DataFrame) -> pd.DataFrame:
    """By input, for ranked games: how many, their median length, and an answer's mean seconds."""
    rows = {
        name: (group["games"].sum(), median(games_by_length(group)))
        for name, group in outcomes[outcomes["ranked"]].groupby("input")
    }
    table = pd.DataFrame.from_dict(rows, orient="index", columns=["games", "length"])
    return table.assign(seconds=answer_times(turns, "input")["seconds"].reindex(table.index))
