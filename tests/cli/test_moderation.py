"""Finding a game from the shell, and removing it or its player."""

from datetime import timedelta

import pytest

from sonharf.analytics.search import find_games
from sonharf.cli import main
from sonharf.store.games import save_game
from tests.records import FRIDAY, record
from tests.store.recount import assert_totals_are_right


@pytest.fixture
def sonharf(database_url, monkeypatch, capsys):
    monkeypatch.setenv("SONHARF_DATABASE_URL", database_url)
    return lambda *arguments: (main(arguments), "".join(capsys.readouterr()))


def test_a_game_is_found_by_its_nickname_and_removed_alone_or_with_its_player(sonharf, database):
    cheats = [record(player="a", nickname=name, score=99) for name in ("IŞIL", "İpek", "%")]
    namesake = record(nickname="Işıl", score=1)
    for game in (*cheats, namesake):
        save_game(database, game)

    def ids(*search):
        return [line.split()[0] for line in sonharf("games", *search)[1].splitlines()]

    assert ids("ışı") == ids("isil") == [cheats[0].id, namesake.id]
    assert (ids("ipek"), ids("%")) == ([cheats[1].id], [cheats[2].id])
    assert sonharf("remove-game", cheats[0].id) == (0, "Games deleted: 1\n")
    status, message = sonharf("remove-player", cheats[0].id)
    assert (status, "no game has the id" in message) == (1, True)
    assert sonharf("remove-player", cheats[1].id) == (0, "Games deleted: 2\n")
    assert ids() == [namesake.id]
    assert_totals_are_right(database, FRIDAY.date())


def test_games_are_removed_by_nickname_or_time_span_and_only_when_confirmed(sonharf, database):
    for minute, nickname in enumerate(["Ada", "Bot", "b1", "b2", "Cem", "Bot"]):
        save_game(database, record(nickname=nickname, at=FRIDAY + timedelta(minutes=minute)))
    span = "--since", "2026-12-25T12:02", "--until", "2026-12-25 12:04"
    assert sonharf("remove-games", "--yes")[0] == 2
    assert sonharf("remove-games", *span) == (0, "Games that match: 2. Add --yes to delete them.\n")
    assert sonharf("remove-games", *span, "--yes") == (0, "Games deleted: 2\n")
    assert sonharf("remove-games", "--nickname", "Bot", "--yes") == (0, "Games deleted: 2\n")
    assert {game.nickname for game in find_games(database)} == {"Ada", "Cem"}
    assert_totals_are_right(database, FRIDAY.date())


def test_a_blocked_nickname_does_not_return_until_it_is_unblocked(sonharf, database):
    for nickname in ("Kırık", "k.i.r.i.k", "Kırıkkale"):
        save_game(database, record(nickname=nickname))
    assert sonharf("block-nickname", "Kırık") == (0, "Blocked. Games made anonymous: 2\n")
    save_game(database, record(nickname="KIRIK"))
    assert sorted(game.nickname for game in find_games(database)) == ["", "", "", "Kırıkkale"]
    assert sonharf("blocked-nicknames") == (0, "Kırık\n")
    assert [sonharf("unblock-nickname", "kırık")[0] for _ in range(2)] == [0, 1]
    save_game(database, record(nickname="Kırık", score=9))
    assert find_games(database)[0].nickname == "Kırık"
    assert_totals_are_right(database, FRIDAY.date())


def test_a_found_game_has_its_words_in_order(database):
    save_game(database, record("zeynep pınar rıza ali"))
    assert find_games(database)[0].words == ["zeynep", "pınar", "rıza", "ali"]
