"""Commit db4c00a wrote the files in released/: two dumps, their CSV, and a game that waited."""

import io
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from sonharf.analytics.daily import day_counts
from sonharf.analytics.export import write_csv
from sonharf.play.chain.results import Results
from sonharf.store.games import delete_games_of, games
from sonharf.store.pending import PendingGames
from tests.records import FRIDAY
from tests.servers import wait_until
from tests.store.recount import assert_totals_are_right

RELEASED = Path(__file__).with_name("released")


@pytest.fixture
def released(database, database_url):
    if database.is_sqlite:
        with closing(sqlite3.connect(database.name)) as connection:
            connection.executescript((RELEASED / "sqlite.sql").read_text(encoding="utf-8"))
    else:
        with psycopg.connect(database_url) as connection:
            connection.execute((RELEASED / "postgresql.sql").read_text(encoding="utf-8"))
    return database


def exported(database):
    file = io.StringIO(newline="")
    write_csv(database, file)
    return file.getvalue()


def test_a_released_database_opens_whole_and_its_totals_stay_right(released):
    assert exported(released).encode().splitlines() == (
        (RELEASED / "export.csv").read_bytes().splitlines()
    )
    assert day_counts(released, 166).by_score["timed"][19] == 1
    with released.begin() as connection:
        unranked = connection.execute(games.select().where(~games.c.ranked)).all()
    assert {game.answers for game in unranked} == {0}
    assert_totals_are_right(released, FRIDAY.date())
    assert delete_games_of(released, "0" * 32) > 0
    assert_totals_are_right(released, FRIDAY.date())


def test_a_game_that_the_released_version_left_waiting_is_stored(released, tmp_path):
    folder = shutil.copytree(RELEASED / "pending", tmp_path / "pending")
    with closing(Results(released, PendingGames(folder))):
        wait_until(lambda: not list(folder.iterdir()))
    assert exported(released).endswith(
        "2026-12-25T13:00:00+03:00,Bekleyen,1,0,tr,names,medium,relaxed,voice,out_of_time,e,3,2.0,"
        "default,hakkı > ışıl > lale\r\n"
    )
    assert_totals_are_right(released, FRIDAY.date())
