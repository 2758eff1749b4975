"""`sonharf backup` and `restore`, from each kind of database to each."""

import io
import sqlite3
import sys
from contextlib import closing

import pytest

from sonharf.cli import main
from sonharf.games.daily.rules import Mode
from sonharf.store import backup
from sonharf.store.daily import count_game
from sonharf.store.database import Database, metadata
from sonharf.store.games import save_game
from sonharf.store.pending import PendingGames
from tests.records import FRIDAY, record
from tests.store.damage import damage_table
from tests.store.recount import assert_totals_are_right
from tests.store.test_released_data import RELEASED, assert_has_the_games_of


@pytest.fixture
def sonharf(tmp_path, monkeypatch, capsysbinary):
    """Runs a command on a database, and returns its exit code, its output and its errors."""
    monkeypatch.chdir(tmp_path)

    def run(url, *arguments):
        monkeypatch.setenv("SONHARF_DATABASE_URL", url)
        status = main(arguments)
        printed = capsysbinary.readouterr()
        return status, printed.out, printed.err.decode()

    return run


@pytest.fixture
def filled(database):
    save_game(database, record(nickname='Işıl\'ın "ağı"', won=True))
    save_game(database, record("ali ırmak", seconds=0.123456789, daily=166))
    count_game(database, attempt="a", day=166, mode=Mode.TIMED, solved=[True, False])
    return database


def contents(database):
    with database.begin() as connection:
        tables = metadata.tables.items()
        return {name: set(connection.execute(table.select())) for name, table in tables}


@pytest.mark.parametrize("target", ["sqlite", "postgresql"])
def test_every_row_comes_back(sonharf, filled, database_url, postgres, tmp_path, target):
    url = f"sqlite:///{tmp_path}/new.db" if target == "sqlite" else postgres.new_database()
    assert sonharf(database_url, "backup", "yedek ı.db") == (0, b"Games backed up: 2\n", "")
    assert sonharf(url, "restore", "yedek ı.db") == (0, b"Games restored: 2\n", "")
    with closing(Database(url)) as restored:
        assert contents(restored) == contents(filled)
        save_game(restored, record())
        assert_totals_are_right(restored, FRIDAY.date())


def test_pending_games_are_in_it_once_and_stay_pending(
    sonharf, database, database_url, tmp_path, monkeypatch
):
    monkeypatch.setenv("SONHARF_DATA_DIR", str(tmp_path / "data"))
    folder, stored = tmp_path / "data/pending", record()
    save_game(database, stored)
    for game in (stored, record(), record(score=2**70)):
        PendingGames(folder).keep(game)
    (folder / "being-written.draft").touch()
    (folder / "torn.json").write_text("{")
    _, printed, errors = sonharf(database_url, "backup", "a.db")
    assert (printed, "torn.json cannot be read" in errors) == (b"Games backed up: 2\n", True)
    assert len(list(folder.iterdir())) == 5
    with closing(Database.at(tmp_path / "a.db")) as copy:
        assert_totals_are_right(copy, FRIDAY.date())


def test_nothing_is_overwritten_unasked(sonharf, filled, database_url, monkeypatch):
    before = contents(filled)
    piped = sonharf(database_url, "backup", "-")[1]
    sonharf(database_url, "backup", "a.db")
    assert "a.db exists already" in sonharf(database_url, "backup", "a.db")[2]
    save_game(filled, record())
    later = contents(filled)
    assert "is not empty. Add --replace" in sonharf(database_url, "restore", "a.db")[2]
    assert contents(filled) == later
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(piped)))
    assert sonharf(database_url, "restore", "-", "--replace")[0] == 0
    assert contents(filled) == before


def test_a_game_that_ends_during_a_backup_is_wholly_out_of_it(filled, tmp_path, monkeypatch):
    before, tables = contents(filled), backup._tables

    def tables_and_then_a_game(connection, names):
        found = tables(connection, names)
        save_game(filled, record())
        return found

    monkeypatch.setattr(backup, "_tables", tables_and_then_a_game)
    with (tmp_path / "a.db").open("wb") as file:
        backup.write_backup(filled, file)
    with closing(Database.at(tmp_path / "a.db")) as copy:
        assert contents(copy) == before


def test_a_bad_file_is_named_and_changes_nothing(sonharf, filled, database_url, tmp_path):
    before, whole = contents(filled), sonharf(database_url, "backup", "-")[1]
    for name, data in {"empty": b"", "cut": whole[:-5000], "torn": whole, "newer": whole}.items():
        (tmp_path / name).write_bytes(data)
    damage_table(tmp_path / "torn", "moves")
    scripts = {
        "newer": "update alembic_version set version_num = 'x'",
        "other": "create table a(b)",
    }
    for name, script in scripts.items():
        with closing(sqlite3.connect(tmp_path / name)) as connection:
            connection.executescript(script)
    for name, reason in {
        "absent": "No such file",
        "empty": "not a backup",
        "other": "not a backup",
        "cut": "damaged or cut short",
        "torn": "damaged or cut short",
        "newer": "needs a newer Son Harf",
    }.items():
        status, _, errors = sonharf(database_url, "restore", name, "--replace")
        assert (status, reason in errors) == (1, True), errors
    assert contents(filled) == before


def test_a_released_sqlite_file_is_a_backup(sonharf, database, database_url, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript((RELEASED / "db4c00a/sqlite.sql").read_text(encoding="utf-8"))
    original = (tmp_path / "old.db").read_bytes()
    assert sonharf(database_url, "restore", "old.db")[0] == 0
    assert_has_the_games_of("db4c00a", database)
    assert (tmp_path / "old.db").read_bytes() == original


def test_a_damaged_database_is_set_aside_for_the_backup(sonharf, tmp_path):
    url = f"sqlite:///{tmp_path}/live.db"
    assert "There is no database at" in sonharf(url, "backup", "a.db")[2]
    with closing(Database(url)) as database:
        save_game(database, record())
    sonharf(url, "backup", "a.db")
    damage_table(tmp_path / "live.db", "games")
    damaged = (tmp_path / "live.db").read_bytes()
    assert sonharf(url, "backup", "b.db")[0] == 1
    assert not list(tmp_path.glob("b.db*"))
    assert sonharf(url, "restore", "a.db", "--replace")[:2] == (0, b"Games restored: 1\n")
    assert [path.read_bytes() for path in tmp_path.glob("live.db.damaged-*")] == [damaged]


def test_a_lost_table_is_named(sonharf, filled, database_url):
    sonharf(database_url, "backup", "a.db")
    with filled.begin() as connection:
        connection.exec_driver_sql("drop table daily_misses")
    assert "lacks the table daily_misses" in sonharf(database_url, "backup", "b.db")[2]
    assert "is damaged" in sonharf(database_url, "restore", "a.db")[2]
