import csv
import io
from dataclasses import replace
from datetime import timedelta

from sonharf.analytics.export import csv_pieces, write_csv
from sonharf.analytics.selection import Selection
from sonharf.store.periods import Period
from tests.records import FRIDAY, record, store


def rows_of(pieces):
    return list(csv.DictReader(io.StringIO("".join(pieces))))


def test_the_export_opens_in_excel_and_holds_no_formula_or_id(database):
    nicknames = ["=1+1", "+1", "-1", "@a", "a;=1+1", ""]
    games = [
        record("hakkı ışıl", nickname=nickname, at=FRIDAY + timedelta(hours=hours))
        for hours, nickname in enumerate(nicknames)
    ]
    store(database, *games)
    write_csv(database, file := io.StringIO())
    assert file.getvalue().startswith("\ufefffinished_at,")
    assert not any(game.player in file.getvalue() for game in games)
    rows = rows_of(file.getvalue())
    assert {row["chain"] for row in rows} == {"hakkı > ışıl"}
    assert [row["nickname"] for row in rows] == [
        "'=1+1",
        "'+1",
        "'-1",
        "'@a",
        "a;'=1+1",
        "anonymous",
    ]


def test_pieces_follow_the_filters_and_lose_no_game_of_the_same_moment(database, monkeypatch):
    monkeypatch.setattr("sonharf.analytics.export._GAMES_A_PIECE", 2)
    store(database, *(record(score=score) for score in range(4)))
    store(database, record(kind={"difficulty": "hard"}), record(at=FRIDAY - timedelta(days=1)))
    selection = Selection({"difficulty": "medium"}, Period.TODAY, FRIDAY.date())
    rows = rows_of(csv_pieces(database, selection))
    assert sorted(row["score"] for row in rows) == ["0", "1", "2", "3"]


def test_a_public_export_does_not_give_away_todays_daily_chain(database):
    store(database, record("ali ipek", daily=165, at=FRIDAY - timedelta(days=1)), record(daily=166))
    rows = rows_of(csv_pieces(database, Selection({}, today=FRIDAY.date())))
    assert [(row["difficulty"], row["chain"]) for row in rows] == [
        ("daily", "ali > ipek"),
        ("daily", ""),
    ]


def test_a_link_keeps_only_the_filters_that_exist():
    link = {"difficulty": "hard", "period": "week", "rules": "' OR 1", "player": "me", "input": "*"}
    assert Selection.from_link(link).link == {"difficulty": "hard", "period": "week"}
    yesterdays = Selection.from_link({"table": "yesterday", "difficulty": "hard"})
    assert yesterdays.link == {"difficulty": "daily", "period": "yesterday"}


def test_only_the_operators_export_has_the_games_with_no_answer(database):
    games = [record(), record(ranked=False), record("hasan")]
    store(database, *(replace(game, finished_at=nth) for nth, game in enumerate(games)))
    write_csv(database, file := io.StringIO())
    assert [line[-1] for line in file.getvalue().splitlines()] == ["d", "1", "0", "0"]
    assert [row["ranked"] for row in rows_of(csv_pieces(database, Selection({})))] == ["1", "0"]
