import pickle
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from sonharf.analytics.overview import overview
from sonharf.analytics.selection import Selection, frame
from sonharf.play.chain.results import Results
from sonharf.settings import Settings
from sonharf.store.database import Database, Trouble
from sonharf.store.games import games, save_game
from sonharf.store.pending import PendingGames
from tests.records import FRIDAY, record
from tests.servers import wait_until

KILLED_AFTER_SUBMITTING = """
import os, pathlib, pickle, sys
from sonharf.play.chain.results import Results
from sonharf.store.database import Database
from sonharf.store.pending import PendingGames
results = Results(Database(sys.argv[1]), PendingGames(pathlib.Path(sys.argv[2])))
results.submit(pickle.load(sys.stdin.buffer))
os.kill(os.getpid(), 9)
"""


def stored(database):
    return list(frame(database, games.select())["id"])


def writer(database, folder):
    return closing(Results(database, PendingGames(folder / "pending")))


def test_a_game_is_stored_once_however_often_it_is_written(database):
    game = record()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: save_game(database, game), range(8)))
    assert stored(database) == [game.id]
    assert list(overview(database, Selection({}, today=FRIDAY.date())).most_played["plays"]) == [1]


@pytest.mark.slow
def test_a_finished_game_survives_kill_9(database, database_url, tmp_path):
    game = record()
    command = [sys.executable, "-c", KILLED_AFTER_SUBMITTING, database_url, tmp_path / "pending"]
    assert subprocess.run(command, input=pickle.dumps(game)).returncode == -9
    with writer(database, tmp_path):
        assert wait_until(lambda: stored(database)) == [game.id]
    assert not list((tmp_path / "pending").iterdir())


def test_a_game_that_fell_silent_is_stored_as_it_stood(database, tmp_path):
    game = record(finished_at=1.0, ending="left")
    with writer(database, tmp_path) as results:
        results.watch(game.id, lambda: game, until=2.0)
        assert wait_until(lambda: stored(database)) == [game.id]


def test_a_locked_database_is_told_of_and_tried_again(tmp_path):
    path = tmp_path / "games.db"
    with closing(Database(f"sqlite:///{path}")) as database, writer(database, tmp_path) as results:
        database.migrate()
        with closing(sqlite3.connect(path)) as other:
            other.execute("BEGIN EXCLUSIVE")
            receipt = results.submit(record(), notify=lambda: None)
            assert wait_until(lambda: receipt.trouble) is Trouble.UNAVAILABLE
        assert wait_until(lambda: receipt.standing).place == 1
        assert receipt.trouble is None


def test_a_game_that_the_database_refuses_is_kept_and_holds_up_no_other(database, tmp_path):
    with writer(database, tmp_path) as results:
        refused = results.submit(record(nickname=None), notify=lambda: None)
        sound = results.submit(record(), notify=lambda: None)
        assert wait_until(lambda: sound.standing).games == 1
    assert refused.trouble is Trouble.UNAVAILABLE
    assert PendingGames(tmp_path / "pending").load() == ([refused.record], [])


def test_games_are_stored_when_the_pending_folder_cannot_be_used(database, tmp_path):
    (tmp_path / "pending").write_text("a file in the folder's place")
    with writer(database, tmp_path) as results:
        *_, last = [results.submit(record(), notify=lambda: None) for _ in range(2)]
        assert wait_until(lambda: last.standing).games == 2


def test_the_data_folder_may_have_any_name(tmp_path, monkeypatch):
    folder = tmp_path / "%20 games?"
    monkeypatch.setenv("SONHARF_DATA_DIR", str(folder))
    with closing(Database.from_settings(Settings())) as database:
        save_game(database, record())
    assert (folder / "sonharf.db").is_file()


def test_a_corrupt_file_can_be_moved_away_while_the_server_runs(tmp_path):
    path = tmp_path / "games.db"
    path.write_bytes(b"not a database" * 100)
    with closing(Database(f"sqlite:///{path}")) as database, writer(database, tmp_path) as results:
        receipt = results.submit(record(), notify=lambda: None)
        wait_until(lambda: receipt.trouble)
        path.rename(tmp_path / "broken.db")
        assert wait_until(lambda: receipt.standing).games == 1


@pytest.mark.parametrize("trouble", [Trouble.CORRUPT, Trouble.NEWER])
def test_a_corrupt_or_newer_file_is_left_untouched_and_the_game_is_kept(tmp_path, trouble):
    path = tmp_path / "games.db"
    if trouble is Trouble.CORRUPT:
        path.write_bytes(b"not a database" * 100)
    else:
        with closing(sqlite3.connect(path)) as newer:
            newer.executescript("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    before, game = path.read_bytes(), record()
    with closing(Database(f"sqlite:///{path}")) as database, writer(database, tmp_path) as results:
        receipt = results.submit(game, notify=lambda: None)
        assert wait_until(lambda: receipt.trouble) is trouble
    assert path.read_bytes() == before
    assert PendingGames(tmp_path / "pending").load() == ([game], [])
