"""All that Skorlar shows about a selection of games, in one call."""

from dataclasses import dataclass

import pandas as pd

from sonharf.analytics import chains
from sonharf.analytics.selection import Selection
from sonharf.store.database import Database


@dataclass(frozen=True)
class Overview:
    lengths: pd.DataFrame
    survival: pd.DataFrame
    endings: pd.DataFrame
    losing_letters: pd.DataFrame
    most_played: pd.DataFrame
    answer_times: pd.DataFrame
    letter_pairs: pd.DataFrame
    games_a_day: pd.DataFrame


def overview(database: Database, selection: Selection) -> Overview:
    pairs = chains.letter_pairs(database, selection)
    return Overview(
        chains.lengths(database, selection),
        chains.survival(database, selection),
        chains.endings(database, selection),
        chains.losing_letters(database, selection),
        chains.most_played(database, selection),
        chains.answer_times(database, selection),
        pairs,
        chains.games_a_day(database, selection),
    )
