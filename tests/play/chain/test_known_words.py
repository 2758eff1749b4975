from concurrent.futures import Future

from sonharf.play.chain.known_words import KnownWords
from sonharf.store.games import delete_games_of
from sonharf.store.played_words import played_words
from tests.records import record, store
from tests.servers import wait_until


def test_played_words_are_a_players_own_answers_and_go_with_their_games(database):
    store(database, record("hasan niyazi ibrahim murat", player="me"), record("ali ilker"))
    assert played_words(database, "me") == {"niyazi", "murat"}
    delete_games_of(database, "me")
    assert played_words(database, "me") == set()


def test_only_the_latest_games_count(database, monkeypatch):
    monkeypatch.setattr("sonharf.store.played_words.RECENT_GAMES", 1)
    old = record("ali ilker", player="me")
    store(database, record("hasan niyazi", player="me", finished_at=old.finished_at + 1), old)
    assert played_words(database, "me") == {"niyazi"}


def test_a_spoken_game_listens_for_the_words_of_earlier_games(table):
    store(table.services.database, record("ahmet tuna", player="me"))
    table.start()
    wait_until(lambda: table.live.listener.known.words)
    question = table.begin().speak(1).question
    assert (question.known, "ahmet" in question.used) == ({"tuna"}, True)


def test_hearing_does_not_wait_for_a_database_that_is_slow_or_down():
    known = KnownWords(query := Future())
    known.add(["tuna"])
    assert known.words == {"tuna"}
    query.set_exception(OSError())
    assert known.words == {"tuna"}
