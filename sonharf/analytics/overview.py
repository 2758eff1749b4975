"""All that Skorlar shows about everyone's games in a selection."""

from dataclasses import dataclass

import pandas as pd

from sonharf.analytics import chains, measures
from sonharf.analytics.selection import Selection
from sonharf.store.database import Database


@dataclass(frozen=True)
class Overview:
    games: int
    players: int
    median: float
    record: int | None  # of the ranked games, since one with no clock could go on for ever
    lengths: "pd.Series[int]"
    bins: pd.DataFrame
    survival: "pd.Series[float]"
    survival_by_difficulty: "dict[str, pd.Series[float]]"
    endings: pd.DataFrame  # ending, won, games; the commonest first
    loss_rates: pd.DataFrame
    answer_times: pd.DataFrame  # by letter
    voice_and_typing: pd.DataFrame
    most_played: pd.DataFrame
    games_a_day: pd.DataFrame


def overview(database: Database, selection: Selection) -> Overview | None:
    """None when the selection has no game."""
    outcomes = chains.outcomes(database, selection)
    if outcomes.empty:
        return None
    turns, lengths = chains.turns(database, selection), measures.games_by_length(outcomes)
    endings = outcomes.groupby(["ending", "won"])["games"].sum().reset_index()
    return Overview(
        games=int(lengths.sum()),
        players=chains.count_players(database, selection),
        median=measures.median(lengths),
        record=max(outcomes.loc[outcomes["ranked"], "length"], default=None),
        lengths=lengths,
        bins=measures.length_bins(lengths),
        survival=measures.survival(outcomes),
        survival_by_difficulty={
            str(name): measures.survival(group) for name, group in outcomes.groupby("difficulty")
        },
        endings=endings.sort_values("games", ascending=False, kind="stable"),
        loss_rates=measures.loss_rates(turns),
        answer_times=measures.answer_times(turns, "letter"),
        voice_and_typing=measures.voice_and_typing(outcomes, turns),
        most_played=chains.most_played(database, selection),
        games_a_day=chains.games_a_day(database, selection),
    )
