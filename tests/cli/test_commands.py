import json
import subprocess
import sys

import pytest

from sonharf.cli import main
from sonharf.store.database import Database
from sonharf.store.games import save_game
from tests.records import record
from tests.speech.sounds import encoded, silence, spoken

HEAVY = ("httpx", "numpy", "pydantic", "sqlalchemy", "streamlit")


@pytest.fixture
def sonharf(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SONHARF_DATA_DIR", str(tmp_path))

    def run(*arguments):
        status = main(arguments)
        printed = capsys.readouterr()
        return status, printed.out.splitlines(), printed.err

    return run


def test_words_prints_a_list_in_lower_case(sonharf):
    assert {"ibrahim", "ışıl"} <= set(sonharf("words")[1])
    assert "new zealand" in sonharf("words", "--language", "en", "--category", "countries")[1]


def test_words_reads_a_file_and_tells_what_it_left_out(sonharf, tmp_path):
    (tmp_path / "a.txt").write_bytes("İĞNE\r\nElma\r\nelma\r\n".encode("cp1254"))
    status, words, notes = sonharf("words", "--file", "a.txt")
    assert (status, words) == (0, ["elma", "iğne"])
    assert "left out 1 (duplicate): 'elma'" in notes
    assert sonharf("words", "--file", "b.txt") == (
        1,
        [],
        "sonharf: b.txt: No such file or directory\n",
    )


def test_words_and_daily_import_no_heavy_library():
    code = "from sonharf.cli import main; main(['words']); main(['daily'])"
    command = [sys.executable, "-X", "importtime", "-c", code]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "sonharf.words.lists" in report.split()
    assert [name for name in HEAVY if name in report.split()] == []


def test_hear_gives_a_line_a_file_and_goes_on_past_a_bad_one(sonharf, tmp_path):
    files = {"a.mp3": encoded(spoken("Mustafa"), "mp3"), "b.wav": b"", "c.wav": encoded(silence(1))}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    status, lines, errors = sonharf("hear", *files, "--letter", "M", "--json")
    heard, broken, silent = map(json.loads, lines)
    assert (status, errors) == (1, "sonharf: b.wav: the file is empty\n")
    assert set(heard) == {"file", "status", "word", "best", "confidence", "seconds"}
    assert (heard["file"], heard["status"], heard["word"]) == ("a.mp3", "heard", "mustafa")
    assert (broken["status"], silent["status"], silent["word"]) == ("error", "silence", None)


def test_export_and_remove_nickname(sonharf, tmp_path):
    save_game(Database(f"sqlite:///{tmp_path}/sonharf.db"), record(nickname="Işıl"))
    assert ",Işıl,1," in sonharf("export")[1][1]
    assert sonharf("remove-nickname", "Işıl")[0] == 0
    assert ",anonymous,1," in sonharf("export")[1][1]
    assert sonharf("remove-nickname", "Işıl")[0] == 1


def test_a_corrupt_database_is_named(sonharf, tmp_path):
    (tmp_path / "sonharf.db").write_bytes(b"not a database" * 100)
    status, lines, error = sonharf("export")
    assert (status, lines) == (1, [])
    assert "sonharf.db is corrupt" in error
