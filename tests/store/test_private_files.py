"""No other user of the machine can read the games."""

import os
import subprocess
import sys
from contextlib import closing

import pytest

from sonharf.cli import main
from sonharf.store.database import Database
from sonharf.store.games import save_game
from sonharf.store.pending import PendingGames
from tests.records import record


@pytest.fixture
def data_dir(tmp_path, monkeypatch):
    monkeypatch.setenv("SONHARF_DATA_DIR", str(tmp_path / "data"))
    umask = os.umask(0)
    yield tmp_path / "data"
    os.umask(umask)


def open_to_others(*paths):
    return [path.name for path in paths if path.stat().st_mode & 0o077]


def test_the_data_folder_and_a_backup_are_private_whatever_the_umask(data_dir, tmp_path):
    PendingGames(data_dir / "pending").keep(record())
    with closing(Database.at(data_dir / "sonharf.db")) as database:
        save_game(database, record())
        stored = [data_dir, *data_dir.glob("pending/*"), *data_dir.glob("*[!k]")]  # not the lock
        assert len(stored) == 6
        assert open_to_others(*stored) == []
    assert main(["backup", str(tmp_path / "a.db")]) == 0
    assert open_to_others(tmp_path / "a.db") == []


@pytest.mark.slow
def test_a_backup_that_the_shell_redirects_to_a_file_is_private(data_dir, tmp_path):
    with closing(Database.at(data_dir / "sonharf.db")) as database:
        save_game(database, record())
    command = [sys.executable, "-c", "from sonharf.cli import main; exit(main(['backup', '-']))"]
    with (tmp_path / "a.db").open("wb") as file:
        subprocess.run(command, stdout=file, check=True)
    assert open_to_others(tmp_path / "a.db") == []


def test_an_earlier_releases_files_are_made_private(data_dir):
    (data_dir / "pending").mkdir(parents=True)
    files = [data_dir / "sonharf.db", data_dir / "pending/a.json"]
    for path in files:
        path.touch()
    PendingGames(data_dir / "pending").tidy()
    with closing(Database.at(files[0])) as database:
        database.migrate()
    assert open_to_others(data_dir, data_dir / "pending", *files) == []


def test_a_folder_that_holds_other_files_too_stays_open(data_dir):
    data_dir.mkdir()
    (data_dir / "index.html").touch()
    with closing(Database.at(data_dir / "sonharf.db")) as database:
        database.migrate()
    assert open_to_others(data_dir, data_dir / "sonharf.db") == ["data"]
