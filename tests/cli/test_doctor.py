"""What `sonharf doctor` says of broken set-ups. tests/hosting/ shows it a sound one."""

import os
import shutil
import ssl
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer

import gtts.tts
import pytest
import redis

from sonharf.cli import main
from sonharf.speech.model_files import model_folder
from sonharf.store.database import Database
from sonharf.store.disk import disk_fault
from sonharf.store.games import save_game
from tests.hosting.certificate import write_certificate
from tests.play.cloudflare import KEY_ID, stand_in
from tests.records import record
from tests.servers import Redis, free_port
from tests.store.damage import damage_table
from tests.store.test_outages import full_disk

cloudflare = pytest.fixture(stand_in, name="cloudflare")


@pytest.fixture
def consult(tmp_path, monkeypatch, capsys):
    """Runs it with these settings, and returns its exit code and all that it printed."""
    for name in list(os.environ):
        if name.startswith(("SONHARF_", "STREAMLIT_")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(gtts.tts, "_translate_url", lambda **_: f"http://127.0.0.1:{free_port()}")

    def run(**settings):
        base = {"data_dir": tmp_path, "cache_dir": tmp_path, "model": "none", "gtts": False}
        for name, value in (base | settings).items():
            monkeypatch.setenv(f"SONHARF_{name.upper()}", str(value))
        return main(["doctor"]), "".join(capsys.readouterr())

    return run


def only_fault(result):
    code, output = result
    (fault,) = [line for line in output.splitlines() if line.startswith("MEND")]
    assert code == 1
    assert "hunter2" not in output
    return fault


def test_a_plain_local_set_up_has_nothing_to_mend(consult):
    code, output = consult(temporary_disk=True)
    assert (code, output.splitlines()[-1]) == (0, "Nothing to mend.")
    assert "Scores are lost at each restart" in output


def test_a_bad_setting_is_named(consult):
    code, output = consult(relay__secret="hunter2")
    assert code == 2
    assert "urls and secret must be set together" in output
    assert "hunter2" not in output


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"model": "base"}, "Run: sonharf prepare"),
        ({"gtts": True}, "SONHARF_GTTS=false"),
        ({"database_url": "postgresql://me:hunter2@127.0.0.1:PORT/x"}, "Cannot use the database"),
        ({"database_url": "sqlite://"}, "SQLite needs the path of a file"),
        ({"redis_url": "redis://:hunter2@127.0.0.1:PORT"}, "Redis does not answer"),
        ({"redis_url": "redis://me:hunter2/x@127.0.0.1"}, "this is not a Redis address"),
        ({"public_url": "http://games.invalid"}, "not HTTPS"),
        ({"public_url": "http://127.0.0.1:PORT"}, "Is the app running?"),
        (
            {"relay__urls": '["turn:127.0.0.1:PORT?transport=tcp"]', "relay__secret": "hunter2"},
            "cannot be reached",
        ),
        ({"relay__urls": '["turn:a:b:c"]', "relay__secret": "hunter2"}, "is not an address"),
        ({"relay__cloudflare_key_id": KEY_ID, "relay__cloudflare_token": "hunter2"}, "HTTP 401"),
    ],
)
def test_each_fault_gets_its_advice(consult, cloudflare, settings, advice):
    closed = str(free_port())
    settings = {name: str(value).replace("PORT", closed) for name, value in settings.items()}
    assert advice in only_fault(consult(**settings))


def test_a_damaged_model_is_found(consult, tmp_path):
    (folder := model_folder("base", tmp_path)).mkdir(parents=True)
    (folder / "model.bin").write_text("cut off")
    assert f"{folder} is damaged" in only_fault(consult(model="base"))


def test_a_corrupt_database_is_found_and_left_alone(consult, tmp_path):
    (tmp_path / "sonharf.db").write_text("not a database" * 100)
    assert "is corrupt" in only_fault(consult())
    assert (tmp_path / "sonharf.db").read_text() == "not a database" * 100


def test_a_damaged_table_is_found(consult, tmp_path):
    with closing(Database.at(tmp_path / "sonharf.db")) as database:
        save_game(database, record())
    assert consult()[0] == 0
    damage_table(tmp_path / "sonharf.db", "moves")
    assert "restore a backup" in only_fault(consult())


def test_a_damaged_table_is_found_in_postgresql(consult, postgres):
    url = postgres.new_database()
    with closing(Database(url)) as database:
        save_game(database, record())
        with database.begin() as connection:
            file = connection.exec_driver_sql("select pg_relation_filepath('moves')").scalar()
    assert consult(database_url=url)[0] == 0
    postgres.stop()  # or it would answer from memory
    (postgres.folder / "cluster" / file).write_bytes(b"\xff" * 8192)
    postgres.start()
    assert "the table moves cannot be read" in only_fault(consult(database_url=url))


def test_a_missing_table_is_found(consult, database, database_url):
    with database.begin() as connection:
        connection.exec_driver_sql("drop table daily_misses")
    assert "daily_misses is missing" in only_fault(consult(database_url=database_url))


def test_a_full_disk_is_found(consult, tmp_path, monkeypatch):
    usage = shutil.disk_usage(tmp_path)._replace(free=4096)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    assert "only 0.0 MB are free" in only_fault(consult())
    with full_disk():
        assert disk_fault(tmp_path) == "File too large"


def test_a_redis_that_writes_to_disk_is_found(consult, tmp_path, patient_redis):
    with Redis(tmp_path / "redis") as server, redis.from_url(server.url) as client:
        client.config_set("save", "3600 1")
        assert "writes nicknames and chat to disk" in only_fault(consult(redis_url=server.url))


def test_usage_statistics_are_found(consult, monkeypatch):
    monkeypatch.setenv("STREAMLIT_BROWSER_GATHER_USAGE_STATS", "true")
    assert "report to Streamlit" in only_fault(consult())


def test_an_untrusted_certificate_and_a_proxy_without_an_app(consult, tmp_path, monkeypatch):
    trusted = write_certificate(tmp_path, "127.0.0.1")
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(trusted, tmp_path / "privkey.pem")
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as server:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        url = f"https://127.0.0.1:{server.server_port}"
        try:
            assert "needs a valid certificate" in only_fault(consult(public_url=url))
            monkeypatch.setenv("SSL_CERT_FILE", str(trusted))
            assert "answers HTTP 501" in only_fault(consult(public_url=url))
        finally:
            server.shutdown()
