"""Finding a game from the shell, and removing it or its player."""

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


def test_a_found_game_has_its_words_in_order(database):
    save_game(database, record("zeynep pınar rıza ali"))
    assert find_games(database)[0].words == ["zeynep", "pınar", "rıza", "ali"]
