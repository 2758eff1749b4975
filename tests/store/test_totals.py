"""The totals and rankings agree with the games, whatever happens to those."""

import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta
from random import Random

import pytest
import sqlalchemy as sa

from sonharf.analytics.ranking import standing_of
from sonharf.store.database import Database, metadata
from sonharf.store.games import (
    delete_game,
    delete_games,
    delete_games_of,
    games,
    has_tried_daily,
    remove_nickname,
    save_game,
)
from sonharf.store.rankings import rankings
from tests.records import FRIDAY, record, store
from tests.store.effort import steps_of
from tests.store.recount import assert_totals_are_right

CHAINS = ["hasan", "hakkı ışıl", "hasan niyazi ibrahim", "hasan nil lale ece emre"]
KINDS = [{}, {}, {"difficulty": "hard"}, {"input": "typed"}, {"variant": "ab12"}]
KINDS += [{}] * 4 + [{"difficulty": "rival-1"}, {"difficulty": "rival-2"}]

# It dies when the game and some of its totals are written, and the rankings are not.
KILLED_WHILE_WRITING = """
import os, pickle, sys
from sonharf.store import games, rankings
from sonharf.store.database import Database
rankings.replace_entries = lambda *_: os.kill(os.getpid(), 9)
games.save_game(Database(sys.argv[1]), pickle.load(sys.stdin.buffer))
"""


def random_game(random, at):
    won = random.random() < 0.3
    return record(
        random.choice(CHAINS),
        seconds=random.choice([0.07, 2.0, 3.35]),
        at=at,
        kind=random.choice(KINDS),
        player=random.choice("aaaabcde"),
        nickname=random.choice(["", "Ada", "Efe", "Can", "Naz"]),
        won=won,
        ending="computer_forgot" if won else random.choice(["out_of_time", "left"]),
        ranked=random.random() < 0.9,
        daily=random.choice([None, None, None, 166]),
    )


def test_through_writes_retries_late_games_and_deletes_over_two_weeks(database):
    random, written = Random(14), []
    for days in (0, 1, 2, 3, 4, 11):
        now = FRIDAY + timedelta(days=days)
        for _ in range(12):
            written.append(random_game(random, now - timedelta(days=random.choice([0, 0, 0, 2]))))
            save_game(database, written[-1])
            save_game(database, random.choice(written))
        delete_game(database, random.choice(written).id)
        if days % 2:
            delete_games_of(database, random.choice("abcde"))
        else:
            remove_nickname(database, "Efe")
        assert_totals_are_right(database, now.date())
    with database.begin() as connection:
        assert "today 2026-12-25" not in connection.scalars(sa.select(rankings.c.period)).all()
    delete_games(database, games.c.nickname == "Ada")
    assert_totals_are_right(database, now.date())
    delete_games(database, sa.true())
    with database.begin() as connection:
        assert [t.name for t in metadata.sorted_tables if connection.scalar(t.select())] == []


def test_through_writers_that_work_at_once(database):
    random = Random(1)
    played = [random_game(random, FRIDAY) for _ in range(8)]
    database.migrate()

    def work(game):
        save_game(database, game)
        if game.player == "b":
            delete_games_of(database, game.player)

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(work, played * 2))
    assert_totals_are_right(database, FRIDAY.date())


@pytest.mark.slow
def test_through_kill_9_in_the_middle_of_a_write(database, database_url):
    save_game(database, record(player="me"))
    game, command = record(player="me", score=9), [sys.executable, "-c", KILLED_WHILE_WRITING]
    assert subprocess.run([*command, database_url], input=pickle.dumps(game)).returncode == -9
    assert_totals_are_right(database, FRIDAY.date())
    save_game(database, game)
    assert_totals_are_right(database, FRIDAY.date())
    assert standing_of(database, game).games == 2


def test_a_game_with_a_longer_clock_or_no_answer_is_stored_but_not_ranked(database):
    played = [record(), record(score=50, ranked=False), record("hasan")]
    for game in played:
        save_game(database, game)
    standings = [standing_of(database, game) for game in played]
    assert [(each.place, each.games) for each in standings] == [(1, 1), (None, 1), (None, 1)]
    assert [row.id for row in standings[1].top_five] == [played[0].id]
    assert [delete_game(database, played[1].id) for _ in range(2)] == [True, False]


def test_a_browser_has_one_ranked_try_at_each_daily_chain(database):
    assert not has_tried_daily(database, "me", 166)
    played = [
        record(player="me", daily=166, score=3),
        record(player="me", daily=166, score=30, nickname="Other name"),
        record(daily=166, score=4, kind={"input": "typed"}),
        record(player="me", daily=167),
        record(player="me", score=99),
    ]
    for game in played:
        save_game(database, game)
    standings = [standing_of(database, game) for game in played]
    places = [(each.place, each.games) for each in standings]
    assert places == [(2, 2), (None, 2), (1, 2), (1, 1), (1, 1)]
    assert has_tried_daily(database, "me", 166)
    assert not has_tried_daily(database, "me", 168)


def test_practice_that_ends_first_leaves_the_running_try_its_rank(database):
    practice, first_try = (record(player="me", daily=166, ranked=each) for each in (False, True))
    store(database, practice, first_try)
    assert [standing_of(database, game).place for game in (practice, first_try)] == [None, 1]


def test_deleting_ones_games_gives_no_second_try_at_the_daily_chain(database):
    store(database, record("hasan", player="me", daily=166))
    assert not has_tried_daily(database, "me", 166)  # a try counts from its first answer
    store(database, record(player="me", daily=166))
    delete_games_of(database, "me")
    store(database, again := record(player="me", daily=166))
    assert standing_of(database, again).place is None
    delete_games_of(database, "me")
    store(database, record(at=FRIDAY + timedelta(days=2)))
    assert not has_tried_daily(database, "me", 166)  # nothing of the player is kept any longer


def test_a_browser_has_three_rows_and_the_next_best_takes_a_deleted_one(database):
    played = [record(player="me", nickname=f"n{score}", score=score) for score in (5, 9, 7, 8, 6)]
    store(database, other := record(nickname="other"), *played)
    assert [row.score for row in standing_of(database, other).top_five] == [9, 8, 7, 1]
    delete_game(database, played[1].id)
    assert [row.score for row in standing_of(database, other).top_five] == [8, 7, 6, 1]


def test_writing_and_ranking_a_game_costs_the_same_however_many_its_player_has(tmp_path):
    def play(score, **changes):
        store(database, game := record(player="me", nickname=f"n{score}", score=score, **changes))
        standing_of(database, game)

    with closing(Database.at(tmp_path / "games.db")) as database:
        costs = []
        for scores, day in ((range(5), 166), (range(10, 70), 167)):
            for score in scores:
                play(score)
            costs.append(steps_of(lambda: (play(score + 1), play(1, daily=day))))  # noqa: B023
    assert costs[1] < 1.05 * costs[0]
