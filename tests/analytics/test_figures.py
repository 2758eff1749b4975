"""The figures on both databases, against ones worked out from the six games below."""

from dataclasses import replace
from datetime import timedelta

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sonharf.analytics import chains, measures, own_games
from sonharf.analytics.overview import overview
from sonharf.analytics.selection import Selection
from sonharf.analytics.significance import is_larger, wilson_interval
from tests.records import FRIDAY, record, store

EVERYTHING = Selection({}, today=FRIDAY.date())
RIVAL_TYPED = {"difficulty": "rival-2", "input": "typed"}
GAMES = [
    record("hasan niyazi ibrahim", seconds=2, player="a", at=FRIDAY - timedelta(days=2)),
    record("hasan nil lale", seconds=4, player="a", at=FRIDAY - timedelta(hours=1)),
    record("hakkı ışıl", seconds=1, player="b", won=True, ending="computer_forgot", score=6),
    record("hasan niyazi ibrahim mert tuna", seconds=3, player="a", kind=RIVAL_TYPED),
    record("kerem", player="c"),  # no answer, so it is in no figure
    record("hasan niyazi ibrahim mert tuna ali ipek", seconds=20, ending="left", ranked=False),
]


def rows(frame):
    return list(frame.itertuples(name=None))


def test_everyones_figures(database):
    store(database, GAMES[4])
    assert (overview(database, EVERYTHING), chains.filter_choices(database, FRIDAY)) == (None, {})
    store(database, *GAMES)
    figures = overview(database, EVERYTHING)
    assert (figures.games, figures.players, figures.record) == (5, 3, (5, GAMES[3].id))
    # Two of four are lost at word 3, and one of two at word 5. The win at word 2 and the game that
    # was left only shrink the number at risk.
    assert list(measures.survival(figures.outcomes)) == [1, 1, 1, 0.5, 0.5, 0.25, 0.25, 0.25]
    assert rows(figures.loss_rates)[:3] == [("e", 1, 1, 1), ("a", 2, 1, 0.5), ("m", 3, 1, 1 / 3)]
    assert figures.answer_times.to_dict() == {"typed": 3, "voice": pytest.approx(7 / 3)}
    assert figures.most_played.to_numpy().tolist()[:2] == [["niyazi", 3], ["mert", 2]]
    assert list(figures.games_a_day["games"]) == [1, 0, 4]
    choices = chains.filter_choices(database, FRIDAY.date())
    assert (choices["difficulty"], choices["rules"]) == ({"medium", "rival"}, {"relaxed"})

    medium, rivals = (
        replace(EVERYTHING, kind={"difficulty": each}) for each in ("medium", "rival")
    )
    assert overview(database, medium).record == (3, GAMES[0].id)
    assert overview(database, rivals).record == (5, GAMES[3].id)
    assert chains.count_plays(database, medium, "niyazi") == 2


def test_a_players_own_games_under_all_their_ids(database):
    store(database, *GAMES)
    players = ["a", "b", "c"]
    assert own_games.own_totals(database, players) == own_games.OwnTotals(
        5, 6, 5, FRIDAY.timestamp()
    )
    assert {word for _, word in own_games.own_names(database, ["a"])} == {"niyazi", "nil", "mert"}
    assert own_games.own_game_ids(database, players, page=0)[-1] == GAMES[0].id
    turns = own_games.turns_of(own_games.own_history(database, EVERYTHING, ["a", "c"]))
    assert "".join(turns["letter"]) == "nmnenma"
    assert list(turns["losses"]) == [0, 1, 0, 1, 0, 0, 1]


def test_chance_alone_seldom_makes_a_letter_dangerous_or_an_input_better():
    random, trials, letters, inputs = np.random.default_rng(3), 200, 0, 0
    for _ in range(trials):
        turns = pd.Series(random.integers(1, 80, 25))
        losses = random.binomial(turns, 0.11)
        rates = pd.DataFrame({"turns": turns, "losses": losses})
        letters += bool(measures.dangerous_letters(rates))
        first, second = (pd.Series(random.geometric(0.15, 20)).value_counts() for _ in "ab")
        inputs += is_larger(first, second)
    assert letters / trials < 0.05
    assert 0 < inputs / trials < 0.05


def test_the_interval_is_wilsons():
    found = wilson_interval(pd.Series([0, 5]), pd.Series([10, 10])).round(3)
    assert found.to_numpy().tolist() == [[0, 0.278], [0.237, 0.763]]


def test_one_very_long_chain_does_not_thin_the_bins():
    bins = measures.length_bins(pd.Series({1: 10, 2: 5, 9: 20, 20: 4, 157: 1}))
    assert list(bins["first"]) == list(range(1, 22, 2))
    assert list(bins["games"]) == [15, 0, 0, 0, 20, 0, 0, 0, 0, 4, 1]
    assert list(bins["last"].isna()) == [False] * 10 + [True]


@given(st.lists(st.integers(1, 400), min_size=1, max_size=60))
def test_the_median_and_the_bins_agree_with_the_plain_list(lengths):
    counts = pd.Series(lengths).value_counts().sort_index()
    assert measures.median(counts) == pd.Series(lengths).median()
    bins = measures.length_bins(counts).fillna(400)
    assert bins["games"].sum() == len(lengths)
    for first, last, games in bins.itertuples(index=False):
        assert games == sum(first <= length <= last for length in lengths)
