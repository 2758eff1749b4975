from collections import Counter
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from random import Random

from benchmarks.made_up_games import fill
from sonharf.analytics.chains import count_plays, filter_choices
from sonharf.analytics.leaders import leaders
from sonharf.analytics.overview import overview
from sonharf.analytics.own_games import own_game_ids, own_history, own_names, own_totals
from sonharf.analytics.ranking import standing_of
from sonharf.analytics.selection import Selection
from sonharf.store.database import Database
from sonharf.store.games import remove_nickname
from sonharf.store.periods import Period
from tests.records import FRIDAY, record, store
from tests.store.effort import statements_of

EVERYTHING = Selection({}, today=FRIDAY.date())


def table(database, player="me", selection=EVERYTHING, best_only=True, **kind):
    selection = replace(selection, kind=kind)
    return leaders(database, selection, [player], variant="", best_only=best_only)


def names(database, **options):
    return [row.nickname for row in table(database, **options).rows]


def test_ties_go_to_the_quicker_and_then_to_the_earlier(database):
    later = record(nickname="later", at=FRIDAY + timedelta(hours=1))
    store(database, later, record(nickname="slow", seconds=5), record(nickname="earlier"))
    store(database, record(nickname="best", score=9, seconds=7))
    assert names(database) == ["best", "earlier", "later", "slow"]
    assert standing_of(database, later).place == 3


def test_on_a_table_of_one_kind_a_rank_is_known_below_the_listed_rows(database, monkeypatch):
    monkeypatch.setattr("sonharf.analytics.leaders.DEPTH", 3)
    store(database, *(record(score=100 + number) for number in range(6)))
    store(database, *(record(player="me", score=score) for score in (3, 7)))
    found = table(database)
    assert (len(found.rows), found.size, found.own[0], found.own[1].score) == (3, 7, 7, 7)
    assert table(database, best_only=False).size == 8
    store(database, record(kind={"input": "typed"}))
    assert (table(database).size, table(database).own) == (None, None)


def test_a_mixed_table_has_a_browser_three_times_at_most(database, monkeypatch):
    monkeypatch.setattr("sonharf.analytics.leaders.DEPTH", 6)
    random, kinds = Random(2), [{}, {"input": "typed"}, {"difficulty": "hard"}]
    played = [
        record(
            player=random.choice("aaabcd"), nickname=random.choice("vwxyz"), score=score, kind=kind
        )
        for score, kind in zip(random.sample(range(99), 45), kinds * 15, strict=True)
    ]
    store(database, *played)
    for best_only in (True, False):
        expected, seen, rows = [], set(), Counter()
        for game in sorted(played, key=lambda game: -game.score):
            if rows[game.player] < 3 and not (best_only and (game.player, game.nickname) in seen):
                expected.append(game.id)
                seen.add((game.player, game.nickname))
                rows[game.player] += 1
        assert [row.id for row in table(database, best_only=best_only).rows] == expected[:6]


def test_rivals_daily_chains_and_other_settings_are_never_mixed_in(database):
    kinds = {"usual": {}, "hard": {"difficulty": "hard"}, "variant": {"variant": "ab12"}}
    kinds |= {"first": {"difficulty": "rival-1"}, "second": {"difficulty": "rival-2"}}
    for score, (name, kind) in enumerate(kinds.items()):
        store(database, record(nickname=name, kind=kind, score=score))
    store(database, record(nickname="daily", daily=166))
    assert names(database) == ["hard", "usual"]
    assert names(database, difficulty="hard") == ["hard"]
    assert names(database, difficulty="rival") == ["second", "first"]
    assert names(database, difficulty="daily") == ["daily"]


def test_the_daily_table_is_in_the_chosen_language_or_else_the_most_played(database):
    store(database, record(daily=166), record(daily=166))
    store(database, record(daily=166, player="me", kind={"language": "en"}))
    assert table(database, difficulty="daily").kinds == [{"language": "tr"}]
    assert table(database, difficulty="daily", language="en").own[0] == 1


def test_periods_turn_at_midnight_in_turkey(database):
    midnight, second = FRIDAY.replace(hour=0), timedelta(seconds=1)
    monday = midnight - timedelta(days=4)
    times = monday - second, monday, midnight - second, midnight - 2 * second, midnight
    store(database, *(record(at=at, player=str(at)) for at in times))
    today = replace(EVERYTHING, period=Period.TODAY)
    selections = today, replace(today, is_yesterday=True), replace(today, period=Period.WEEK)
    for selection, count in zip((*selections, EVERYTHING), (1, 2, 4, 5), strict=True):
        figures = overview(database, selection)
        assert len(names(database, selection=selection)) == count
        assert len(own_history(database, selection, list(map(str, times)))) == count
        assert (figures.games, figures.players, *figures.most_played["plays"]) == (count,) * 3


def test_an_operator_removes_a_nickname(database):
    store(database, record(nickname="x'; DROP TABLE games; --", score=5), record(nickname="Ada"))
    assert remove_nickname(database, "x'; DROP TABLE games; --") == 1
    assert names(database) == ["", "Ada"]


def test_no_query_of_the_page_scans_a_table_that_grows_with_the_games(tmp_path):
    def read_page(selection):
        overview(database, selection)
        filter_choices(database, selection.today)
        count_plays(database, selection, "ali")
        leaders(database, selection, ["me", "old"], variant="", best_only=True)
        own_totals(database, ["me"]), own_names(database, ["me"])
        own_history(database, selection, ["me", "old"]), own_game_ids(database, ["me"], 0)

    fill(url := f"sqlite:///{tmp_path / 'games.db'}", 200)
    one_kind = {"difficulty": "medium", "rules": "relaxed", "input": "voice"}
    links = {}, {"period": "week"}, {"input": "typed"}, one_kind, {"table": "daily"}
    with closing(Database(url)) as database:
        database.migrate()
        statements = statements_of(lambda: [read_page(Selection.from_link(each)) for each in links])
        with database.begin() as connection:
            plans = [
                connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", given)
                for sql, given in statements
            ]
            steps = {row.detail for plan in plans for row in plan}
    large = [step for step in steps if {"games", "moves", "rankings"} & set(step.split()[1:2])]
    # Each is a look-up by id, by player or by length, or reads one board.
    keys = ("(id=?", "(game_id=?", "(player=?", "(length=?", "(period=? AND kind=? AND best_only=?")
    assert len(large) > 5
    assert [step for step in large if not any(key in step for key in keys)] == []
