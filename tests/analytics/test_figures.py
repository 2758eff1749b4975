"""Each figure against one worked out from the six games below."""

from dataclasses import replace
from datetime import timedelta

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sonharf.analytics import measures, own_games
from sonharf.analytics.overview import overview
from sonharf.analytics.progress import progress
from sonharf.analytics.selection import Selection
from sonharf.store.games import delete_games_of
from tests.records import FRIDAY, KIND, record, store

EVERYTHING = Selection({}, today=FRIDAY.date())
HARD_TYPED = {"difficulty": "hard", "input": "typed"}
GAMES = [
    record("hasan niyazi ibrahim", seconds=2, player="a", at=FRIDAY - timedelta(days=2)),
    record("hasan nil lale", seconds=4, player="a"),
    record("hakkı ışıl", seconds=1, player="b", won=True, ending="computer_forgot", score=6),
    record("hasan niyazi ibrahim mert tuna", seconds=3, player="a", kind=HARD_TYPED),
    record("kerem", player="b"),  # no answer, so it is not ranked
    record("hasan niyazi ibrahim mert tuna ali ipek", seconds=20, ending="left", ranked=False),
]


def rows(frame):
    return list(frame.itertuples(name=None))


def test_everyones_figures(database):
    assert overview(database, EVERYTHING) is None
    store(database, *GAMES)
    figures = overview(database, EVERYTHING)
    assert (figures.games, figures.players, figures.median, figures.record) == (6, 3, 3, 5)
    assert list(figures.bins["games"]) == [1, 1, 2, 0, 1, 0, 1]
    # One of six is lost at word 1, two of four at word 3, one of two at word 5. The win at word 2
    # and the game that was left only shrink the number at risk.
    assert list(figures.survival) == pytest.approx([1, *[5 / 6] * 2, *[5 / 12] * 2, *[5 / 24] * 3])
    assert list(figures.survival_by_difficulty["hard"]) == [1, 1, 1, 1, 1, 0]
    assert figures.endings.to_numpy().tolist() == [
        ["out_of_time", False, 4],
        ["computer_forgot", True, 1],
        ["left", False, 1],
    ]
    assert rows(figures.loss_rates) == [  # M has the most losses, but also twice A's turns
        ("e", 1, 1, 1),
        ("m", 4, 2, 0.5),
        ("a", 2, 1, 0.5),
        ("n", 4, 0, 0),
        ("ı", 1, 0, 0),
    ]
    assert rows(figures.answer_times) == [("m", 1, 3), ("n", 3, 3), ("ı", 1, 1)]
    assert rows(figures.voice_and_typing) == [
        ("typed", 1, 5, 3),
        ("voice", 3, 3, pytest.approx(7 / 3)),
    ]
    assert figures.most_played.to_numpy().tolist()[:2] == [["niyazi", 3], ["mert", 2]]
    assert list(figures.games_a_day["games"]) == [1, 0, 5]

    medium = overview(database, replace(EVERYTHING, kind={"difficulty": "medium"}))
    assert (medium.games, medium.players, medium.record) == (5, 3, 3)
    assert medium.most_played.to_numpy().tolist()[0] == ["niyazi", 2]


def test_a_players_own_figures_and_deleting_them(database):
    store(database, *GAMES)
    assert own_games.own_totals(database, "a") == own_games.OwnTotals(
        3, 0, 2, 3, FRIDAY.timestamp()
    )
    assert own_games.own_totals(database, "b").wins == 1
    assert sorted(rows(own_games.own_loss_rates(database, EVERYTHING, "a"))) == [
        ("a", 1, 1, 1),
        ("e", 1, 1, 1),
        ("m", 2, 1, 0.5),
        ("n", 3, 0, 0),
    ]
    trend = progress(own_games.own_history(database, EVERYTHING, "a"))
    assert (trend.kind, list(trend.games["pace"]), trend.pace.is_clear) == (KIND, [2, 3], False)
    assert list(own_games.own_chains(database, "a")["word"])[-3:] == ["hasan", "niyazi", "ibrahim"]
    assert delete_games_of(database, "a") == 3
    assert own_games.own_totals(database, "a").games == 0
    assert overview(database, EVERYTHING).players == 2


def history(*games):
    """Each game is its answers, their seconds each, and whether it was lost."""
    return pd.DataFrame(
        vars(KIND) | {"ranked": True, "answers": n, "seconds": n * seconds, "lost": lost}
        for n, seconds, lost in games
    )


def test_the_computers_luck_is_no_progress():
    faultless = [(answers, 3, False) for answers in (1, 2, 1, 2, 1, 14, 19, 15, 17, 16)]
    found = progress(history(*faultless))
    assert (found.answered.before, found.answered.after, found.answered.is_clear) == (1, 1, False)
    assert not found.pace.is_clear


def test_fewer_misses_and_quicker_answers_are_progress():
    found = progress(
        history(*[(1, 5, True), (3, 4, True)] * 3, *[(9, 2, True), (10, 2, False)] * 3)
    )
    assert vars(found.answered) == {
        "before": pytest.approx(12 / 18),
        "after": 57 / 60,
        "is_clear": True,
    }
    assert vars(found.pace) == {"before": 51 / 12, "after": 2, "is_clear": True}
    assert found.games["answered"].iloc[-1] == pytest.approx(48 / 50)


def test_a_change_within_the_scatter_is_not_called_one():
    found = progress(history(*[(4, seconds, True) for seconds in (2, 6, 3, 5, 4, 2, 5, 3, 5, 2)]))
    assert (found.pace.before, found.pace.after, found.pace.is_clear) == (
        4,
        pytest.approx(3.4),
        False,
    )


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
