import json

import pytest

from sonharf.cli import main


def run(*arguments):
    return main(["daily", *arguments])


def test_json_has_a_line_a_day(capsys):
    assert run("--date", "2026-07-13", "--days", "2", "--json") == 0
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert (first["day"], first["date"], first["words"][0]) == (1, "2026-07-13", "raks")
    assert (second["day"], second["date"], len(second["words"])) == (2, "2026-07-14", 21)


def test_there_are_words_long_after_the_calendars_end(capsys):
    run("--date", "2099-01-01")
    assert len(capsys.readouterr().out.split()) == 2 + 21


@pytest.mark.parametrize(
    ("option", "value", "message"),
    [
        ("--date", "13.07.2026", "not a date like 2026-07-13"),
        ("--date", "2026-07-12", "days run from 2026-07-13"),
        ("--days", "0", "not a number from 1"),
    ],
)
def test_a_bad_option_is_explained(capsys, option, value, message):
    with pytest.raises(SystemExit, match="2"):
        run(option, value)
    assert message in capsys.readouterr().err
