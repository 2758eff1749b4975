"""Tests that keep Skorlar from presenting chance as a finding. Each is two-sided, at 5%."""

from math import hypot, log, sqrt
from statistics import NormalDist

import numpy as np
import pandas as pd

_LEVEL = 0.05
_Z = NormalDist().inv_cdf(1 - _LEVEL / 2)
_T_FOR_TEN_GAMES = 2.3  # Student's t with 8 degrees of freedom


def is_rate_higher(
    events: float, exposure: float, other_events: float, other_exposure: float, among: int = 1
) -> bool:
    """Whether the first rate is clearly the higher, by the likelihood-ratio test for two counts.

    `among` is the number of candidates from which the first was picked (Bonferroni's correction).
    """
    if events * other_exposure <= other_events * exposure or not exposure:
        return False
    pooled = (events + other_events) / (exposure + other_exposure)
    samples = (events, exposure), (other_events, other_exposure)
    statistic = 2 * sum(count * log(count / (pooled * size)) for count, size in samples if count)
    return bool(statistic > NormalDist().inv_cdf(1 - _LEVEL / 2 / among) ** 2)


def is_larger(counts: "pd.Series[int]", other_counts: "pd.Series[int]") -> bool:
    """Whether the first values are clearly the larger, by the Mann-Whitney test.

    Each series says how often the values in its index occur.
    """
    both = pd.concat([counts, other_counts], axis=1).fillna(0).sort_index()
    first, second = both.to_numpy(float).T
    pairs, size = first.sum() * second.sum(), first.sum() + second.sum()
    wins = first @ (second.cumsum() - second / 2)
    ties = ((first + second) ** 3 - (first + second)).sum() / (size * (size - 1))
    return bool(wins - pairs / 2 > _Z * sqrt(max(0, pairs * (size + 1 - ties) / 12)))


def ratios_differ(first: pd.DataFrame, second: pd.DataFrame) -> bool:
    """Whether sum(actual) / sum(expected) clearly differs between two sets of five games or more.

    The standard errors are taken over games, since the turns of one game are not independent.
    """
    ratios, errors = [], []
    for games in (first, second):
        actual, expected, size = games["actual"], games["expected"], len(games)
        ratios.append(actual.sum() / expected.sum())
        squares = ((actual - ratios[-1] * expected) ** 2).sum()
        errors.append(sqrt(squares * size / (size - 1)) / expected.sum())
    return bool(abs(ratios[0] - ratios[1]) > _T_FOR_TEN_GAMES * hypot(*errors))


def wilson_interval(events: "pd.Series[int]", trials: "pd.Series[int]") -> pd.DataFrame:
    """The columns low and high: a 95% interval for each share."""
    centre = events + _Z**2 / 2
    reach = _Z * np.sqrt(events * (trials - events) / trials + _Z**2 / 4)
    ends = pd.DataFrame({"low": centre - reach, "high": centre + reach})
    return ends.div(trials + _Z**2, axis=0).clip(0, 1)
