"""A database that is frozen, and a disk that is full."""

import re
import resource
import signal
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import closing, contextmanager
from unittest.mock import Mock

import psutil
import pytest
import sqlalchemy as sa
from filelock import FileLock

from sonharf.play.chain.results import Results
from sonharf.store.database import Database, StoreError, Trouble
from sonharf.store.games import save_game
from sonharf.store.pending import PendingGames
from tests.records import record
from tests.servers import wait_until


@contextmanager
def full_disk():
    """No file of this process can grow. Unlike a small file system, this needs no privileges."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


@contextmanager
def frozen(server):
    parent = psutil.Process(server.process.pid)
    parent.suspend()
    processes = [parent, *parent.children()]
    try:
        for process in processes:
            process.suspend()
        yield
    finally:
        for process in processes:
            process.resume()


def test_a_frozen_postgresql_is_told_of_and_the_game_is_stored_when_it_thaws(postgres, tmp_path):
    with (
        closing(Database(postgres.new_database())) as database,
        closing(Results(database, PendingGames(tmp_path))) as results,
    ):
        save_game(database, record())
        with frozen(postgres):
            receipt = results.submit(record(), notify=lambda: None)
            assert wait_until(lambda: receipt.trouble) is Trouble.UNAVAILABLE
        assert wait_until(lambda: receipt.standing).games == 2


def test_a_query_that_postgresql_does_not_answer_is_given_up(postgres):
    with closing(Database(postgres.new_database())) as database:
        with pytest.raises(StoreError, match="no answer for 3 s"), database.begin() as connection:
            connection.execute(sa.text("SELECT pg_sleep(20)"))
        save_game(database, record())


def test_no_statement_is_prepared_since_a_transaction_pooler_would_lose_it(postgres):
    with closing(Database(postgres.new_database())) as database, database.begin() as connection:
        count = sa.text("SELECT count(*) FROM pg_prepared_statements")
        assert {connection.scalar(count) for _ in range(10)} == {0}


def test_during_a_long_upgrade_other_callers_are_told_instead_of_kept_waiting(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("sonharf.store.database._UPGRADE_SECONDS", 0.1)
    path = tmp_path / "games.db"
    with closing(Database(f"sqlite:///{path}")) as database, ThreadPoolExecutor(2) as pool:
        with FileLock(f"{path}.lock"):  # as another process holds it while it upgrades
            writes = [pool.submit(save_game, database, record()) for _ in range(2)]
            (told,), (waiting,) = wait(writes, 30, FIRST_COMPLETED)
            assert "is being upgraded" in str(told.exception())
        waiting.result()


def test_with_a_full_disk_the_player_is_told_and_no_drafts_pile_up(tmp_path, monkeypatch):
    monkeypatch.setattr("sonharf.play.chain.results._log.disabled", True)  # the log is a file too
    folder = tmp_path / "pending"
    folder.mkdir()
    (folder / "of-a-dead-process.draft").touch()
    with (
        closing(Database(f"sqlite:///{tmp_path / 'games.db'}")) as database,
        closing(Results(database, PendingGames(folder))) as results,
    ):
        save_game(database, record())
        with full_disk():
            receipts = [results.submit(record(), notify=lambda: None) for _ in range(3)]
            wait_until(lambda: all(each.trouble is Trouble.UNSAVED for each in receipts))
            wait_until(lambda: not list(folder.iterdir()))
        wait_until(lambda: all(each.standing for each in receipts))
    assert receipts[-1].standing.games == 4
    assert [each.trouble for each in receipts] == [None] * 3


def test_a_shutdown_with_a_full_disk_logs_each_game_so_that_it_can_be_recovered(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("sonharf.play.chain.results._log", log := Mock())
    pending, game = PendingGames(tmp_path / "pending"), record(nickname="Işıl")
    with closing(Database.at(tmp_path / "games.db")) as database:
        save_game(database, record())
        with full_disk(), closing(Results(database, pending)) as results:
            results.submit(game)
    template, *values = log.error.call_args.args
    name, content = re.search(
        r"as (\S+) in the data folder: (.*)", template % tuple(values)
    ).groups()
    (tmp_path / name).write_text(content)
    assert pending.load() == ([game], [])
