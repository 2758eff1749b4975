"""Each folder of released/ was written by the commit that it is named after.

It has a dump of each database, the CSV of their games, and games that were still pending.
c88fa5c's backup was made from its PostgreSQL database.
"""

import gzip
import io
import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import psycopg
import pytest

from sonharf.analytics.daily import day_counts
from sonharf.analytics.export import write_csv
from sonharf.play.chain.results import Results
from sonharf.store.backup import restore_backup
from sonharf.store.database import Database
from sonharf.store.games import delete_games_of, has_tried_daily, save_game
from sonharf.store.pending import PendingGames
from sonharf.store.word_reports import accepted_spellings, open_reports
from tests.records import FRIDAY, record
from tests.servers import wait_until
from tests.store.recount import assert_totals_are_right

RELEASED = Path(__file__).with_name("released")
ADA = "0" * 32
WAITING = (
    "2026-12-25T13:00:00+03:00,Bekleyen,1,0,tr,names,medium,relaxed,voice,out_of_time,e,3,2.0,"
)


def load(release, database, database_url):
    folder = RELEASED / release
    if database.is_sqlite:
        with closing(sqlite3.connect(database.name)) as connection:
            connection.executescript((folder / "sqlite.sql").read_text(encoding="utf-8"))
    else:
        with psycopg.connect(database_url) as connection:
            connection.execute((folder / "postgresql.sql").read_text(encoding="utf-8"))


def exported(database):
    file = io.StringIO(newline="")
    write_csv(database, file)
    return file.getvalue()


def assert_has_the_games_of(release, database):
    """The released CSVs lack the last column, `ranked`."""
    lines = [line.rpartition(",")[0] for line in exported(database).splitlines()]
    assert lines == (RELEASED / release / "export.csv").read_text(encoding="utf-8").splitlines()


def assert_is_whole(release, database):
    assert_has_the_games_of(release, database)
    assert day_counts(database, 166).by_score["timed"][19] == 1
    assert_totals_are_right(database, FRIDAY.date())


@pytest.mark.parametrize("release", ["db4c00a", "c88fa5c"])
def test_a_released_database_opens_whole_and_its_totals_stay_right(release, database, database_url):
    load(release, database, database_url)
    assert_is_whole(release, database)
    save_game(database, record(player=ADA, nickname="New", score=4, at=FRIDAY + timedelta(hours=1)))
    assert_totals_are_right(database, FRIDAY.date())
    assert delete_games_of(database, ADA) > 1
    assert_totals_are_right(database, FRIDAY.date())


def test_a_released_backup_is_restored_whole(database):
    with gzip.open(RELEASED / "c88fa5c/backup.db.gz") as file:
        restore_backup(database, file, replace=False)
    assert_is_whole("c88fa5c", database)
    assert "".join(line[-1] for line in exported(database).splitlines()[1:]) == "10111111110001011"
    assert [(each.word, count) for each, count in open_reports(database)] == [("zırtapoz", 1)]
    assert list(accepted_spellings(database).values()) == [("Ülgenay",)]
    delete_games_of(database, ADA)
    assert has_tried_daily(database, ADA, 166)


@pytest.mark.parametrize(
    ("release", "later"),
    # c88fa5c also left a second try at the daily chain, and a game with no clock.
    [("db4c00a", []), ("c88fa5c", ["hasan > nil > lale,0"] * 2)],
)
def test_games_that_a_release_left_pending_are_stored(
    release, later, database, database_url, tmp_path
):
    load(release, database, database_url)
    folder = shutil.copytree(RELEASED / release / "pending", tmp_path / "pending")
    with closing(Results(database, PendingGames(folder))):
        wait_until(lambda: not list(folder.glob("*.json")))
    lines = exported(database).partition(WAITING)[2].splitlines()
    assert [line.partition("default,")[2] for line in lines] == ["hakkı > ışıl > lale,1", *later]
    assert_totals_are_right(database, FRIDAY.date())


def test_an_upgrade_leaves_no_trace_of_who_reported_a_word(tmp_path):
    path, reporter = tmp_path / "sonharf.db", b"d42d3a440568f710"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((RELEASED / "c88fa5c/sqlite.sql").read_text(encoding="utf-8"))
        connection.execute("PRAGMA journal_mode=WAL")
    assert reporter in path.read_bytes()
    with closing(Database.at(path)) as database:
        assert [count for _, count in open_reports(database)] == [1]
        assert not [each for each in tmp_path.iterdir() if reporter in each.read_bytes()]
