import csv
import io
from datetime import timedelta

import pytest

from sonharf.analytics.export import write_csv
from sonharf.analytics.overview import overview
from sonharf.analytics.own_games import own_chains, own_games
from sonharf.analytics.selection import Selection
from sonharf.analytics.table import latest_kind, ranking
from sonharf.store.games import delete_games_of, remove_nickname, save_game
from sonharf.store.periods import Period
from tests.records import FRIDAY, KIND, record

USUAL = Selection(vars(KIND), today=FRIDAY.date())


def store(database, *records):
    for each in records:
        save_game(database, each)


def names(database, selection=USUAL, **options):
    return list(ranking(database, selection, "", **options).page["nickname"])


def rows(frame):
    return list(frame.itertuples(index=False, name=None))


def test_ties_go_to_the_quicker_and_then_to_the_earlier(database):
    later = record(nickname="later", at=FRIDAY + timedelta(hours=1))
    store(database, later, record(nickname="slow", seconds=5), record(nickname="earlier"))
    store(database, record(nickname="best", score=9, seconds=7))
    assert names(database) == ["best", "earlier", "later", "slow"]


def test_each_player_is_ranked_by_their_best_and_finds_their_rank(database):
    store(database, *(record(score=100 + number) for number in range(12)))
    store(database, *(record(player="me", score=score) for score in (3, 7)))
    table = ranking(database, USUAL, "me")
    assert (table.total, rows(table.own[["rank", "score"]])) == (13, [(13, 7)])
    assert list(table.top_five["score"]) == [111, 110, 109, 108, 107]
    second_page = ranking(database, USUAL, "me", page=1, best_only=False).page
    assert list(second_page["score"]) == [101, 100, 7, 3]


def test_like_is_ranked_with_like(database):
    others = {"variant": "ab12", "language": "en", "category": "places", "input": "typed"}
    others |= {"difficulty": "hard", "rules": "classic"}
    store(database, record(nickname="usual", player="me", at=FRIDAY - timedelta(hours=1)))
    store(database, *(record(nickname=name, kind={name: value}) for name, value in others.items()))
    assert names(database) == ["usual"]
    assert names(database, USUAL.of_any("rules")) == ["usual", "rules"]
    assert latest_kind(database, "me") == KIND


def test_periods_turn_at_midnight_in_turkey(database):
    midnight, second = FRIDAY.replace(hour=0), timedelta(seconds=1)
    monday = midnight - timedelta(days=4)
    moments = {"sunday": monday - second, "monday": monday, "thursday": midnight - second}
    for name, at in (moments | {"friday": midnight}).items():
        store(database, record(nickname=name, at=at))
    for period, count in ((Period.TODAY, 1), (Period.WEEK, 3), (Period.ALL, 4)):
        selection = Selection({}, period, FRIDAY.date())
        assert len(names(database, selection)) == count
        assert rows(overview(database, selection).most_played) == [("niyazi", count)]


def test_the_charts_count_what_was_played(database):
    store(
        database,
        record("hasan niyazi ibrahim", seconds=2, at=FRIDAY - timedelta(days=2)),
        record("hasan nil lale", seconds=4),
        record("hakkı ışıl", seconds=1, won=True, ending="computer_forgot"),
        record("hasan niyazi ibrahim mert tuna", kind={"difficulty": "hard"}),
    )
    figures = overview(database, USUAL)
    assert rows(figures.lengths) == [(2, 1), (3, 2)]
    assert rows(figures.endings) == [("computer_forgot", True, 1), ("out_of_time", False, 2)]
    assert rows(figures.losing_letters) == [("e", 1), ("m", 1)]
    assert sorted(rows(figures.answer_times[["first", "seconds"]])) == [("n", 3), ("ı", 1)]
    assert sorted(rows(figures.letter_pairs[["first", "last"]])) == [
        ("n", "i"),
        ("n", "l"),
        ("ı", "l"),
    ]
    assert list(figures.games_a_day["games"]) == [1, 0, 2]
    alive = figures.survival.set_index(["difficulty", "length"])["share"]
    assert (alive["medium", 3], alive["medium", 4], alive["hard", 5]) == (
        pytest.approx(2 / 3),
        0,
        1,
    )


def test_no_games_give_empty_charts(database):
    assert latest_kind(database, "me") is None
    assert all(frame.empty for frame in vars(overview(database, USUAL)).values())


def test_a_player_sees_and_deletes_their_own_games_alone(database):
    store(database, record("hasan nil lale", nickname="other"), record(player="me"))
    store(
        database, record("ali ipek", player="me", won=True, score=6, at=FRIDAY + timedelta(hours=1))
    )
    own = own_games(database, "me")
    assert (own.count, own.wins, own.best, rows(own.weakest)) == (2, 1, 6, [("m", "tr", 1)])
    assert list(own_chains(database, "me")["word"]) == ["ali", "ipek", "hasan", "niyazi", "ibrahim"]
    assert delete_games_of(database, "me") == 2
    assert names(database) == ["other"]
    assert rows(overview(database, USUAL).most_played) == [("nil", 1)]


def test_an_operator_removes_a_nickname(database):
    store(database, record(nickname="x'; DROP TABLE games; --", score=5), record(nickname="Ada"))
    assert remove_nickname(database, "x'; DROP TABLE games; --") == 1
    assert names(database) == ["", "Ada"]


@pytest.mark.parametrize("nickname", ["=1+1", "+1", "-1", "@a", "a;=1+1"])
def test_the_export_opens_in_excel_and_holds_no_formula_or_id(database, nickname):
    game, file = record("hakkı ışıl", nickname=nickname), io.StringIO()
    store(database, game, record(at=FRIDAY + timedelta(hours=1)))
    write_csv(database, file)
    assert file.getvalue().startswith("\ufefffinished_at,")
    assert game.player not in file.getvalue()
    first, second = csv.DictReader(io.StringIO(file.getvalue()))
    assert (first["chain"], second["nickname"]) == ("hakkı > ışıl", "anonymous")
    assert first["nickname"].replace("'", "") == nickname
    assert not any(part[0] in "=+-@" for part in first["nickname"].split(";"))
