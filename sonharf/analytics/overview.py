"""Everything that Skorlar shows about everyone's games in a selection."""

from dataclasses import dataclass, replace

import pandas as pd

from sonharf.analytics import chains, measures
from sonharf.analytics.selection import Selection
from sonharf.store.database import Database
from sonharf.store.games import DAILY
from sonharf.store.periods import Period


@dataclass(frozen=True)
class Overview:
    selection: Selection
    games: int
    players: int
    outcomes: pd.DataFrame  # see `chains.outcomes`
    lengths: "pd.Series[int]"  # the number of games of each length
    # The length and id of the longest ranked chain. A game with no clock could go on for ever.
    record: tuple[int, str] | None
    loss_rates: pd.DataFrame
    answer_times: "pd.Series[float]"
    most_played: pd.DataFrame
    games_a_day: pd.DataFrame
    has_todays_chain: bool

    def games_on(self, difficulty: str) -> int:
        return int(self.outcomes["games"][self.outcomes["difficulty"] == difficulty].sum())


def overview(database: Database, selection: Selection) -> Overview | None:
    """None when the selection has no game."""
    outcomes = chains.outcomes(database, selection)
    if outcomes.empty:
        return None
    turns, lengths = chains.turns(database, selection), measures.games_by_length(outcomes)
    longest = max(outcomes["length"][outcomes["ranked"]], default=0)
    record_id = chains.first_ranked_game(database, selection, length=longest)
    return Overview(
        selection,
        games=int(lengths.sum()),
        players=chains.count_players(database, selection),
        outcomes=outcomes,
        lengths=lengths,
        record=(longest, record_id) if record_id else None,
        loss_rates=measures.loss_rates(turns),
        answer_times=measures.answer_times(turns),
        most_played=chains.most_played(database, selection),
        games_a_day=chains.games_a_day(database, selection),
        has_todays_chain=_has_todays_chain(database, selection),
    )


def _has_todays_chain(database: Database, selection: Selection) -> bool:
    if selection.is_yesterday or selection.kind.get("difficulty", DAILY) != DAILY:
        return False
    tries = replace(selection, kind={**selection.kind, "difficulty": DAILY}, period=Period.TODAY)
    return chains.count_players(database, tries) > 0
