"""The daily chain, the learners' clocks and dares, on a clock of the test's own."""

from urllib.parse import parse_qsl, urlsplit

import pytest

from sonharf.games.chain.rules import Ending
from sonharf.games.daily.days import day_at
from sonharf.play.chain.invitation import Invitation
from sonharf.play.chain.live import MAX_UNTIMED_SECONDS
from sonharf.play.chain.session import ChainSession
from sonharf.play.session import Visit
from tests.play.chain.table import T
from tests.servers import wait_until

DARE = {"start": "kerem", "difficulty": "hard", "rules": "classic", "by": "Ada", "score": "7"}


def visit(table, query=(), player="me", **choices):
    table.session = ChainSession(table.services, Visit(player=player, query=dict(query)))
    table.send("start", **choices)
    return table.begin()


def play(table, answers, seconds=1.0):
    for _ in range(answers):
        table.until(table.now + seconds)
        table.type(table.game.legal_words[0], turn=table.game.turn)
        table.until(table.now + 3)
        table.begin()
    return table


def standing(table):
    table.send("leave")
    assert wait_until(lambda: table.live.receipt.standing, 30)
    return table.view.outcome.stored.standing


def test_the_daily_chain_is_the_same_whatever_a_player_chose_or_followed(table):
    plain = play(visit(table, daily=True), 4).view
    other = {"difficulty": "easy", "category": "own", "turn": "none", "party": ("a", "b")}
    odd = play(visit(table, DARE, "other", daily=True, **other), 4).view
    assert odd.board.chain == plain.board.chain
    assert (odd.daily.day, odd.dare, odd.party) == (day_at(T), None, ())
    assert odd.board.turn_seconds == plain.board.turn_seconds < 8


def test_a_daily_chains_marks_tell_how_close_each_answer_was(table):
    visit(table, daily=True)
    for seconds in (1, 4, 7):
        play(table, 1, seconds)
    assert table.view.daily.marks == "qsc"


def test_only_the_first_daily_try_with_an_answer_is_ranked(table):
    places = [standing(play(visit(table, daily=True), answers)).place for answers in (0, 1, 2)]
    assert places == [None, 1, None]


def test_a_daily_try_that_only_the_browser_remembers_is_still_used_up(table):
    tried = {"today": day_at(T), "yesterday": day_at(T) - 1}
    places = [
        standing(play(visit(table, player=name, daily=True, tried_day=day), 1)).place
        for name, day in tried.items()
    ]
    assert places == [None, 1]


def test_a_daily_chain_says_it_is_a_second_try_only_if_it_began_as_one(table):
    assert not visit(table, daily=True).view.daily.is_second_try
    assert visit(table, daily=True, tried_day=day_at(T)).view.daily.is_second_try


def test_a_record_is_measured_against_ones_own_ranked_games_of_the_kind(table):
    def best_before(answers, **choices):
        return standing(play(visit(table, **{"difficulty": "hard"} | choices), answers)).best_before

    assert best_before(2) is None
    best_before(3, turn="30")
    best_before(3, rules="classic")
    best_before(3, player="other")
    assert best_before(1) == 2


@pytest.mark.parametrize("seconds", [15, 30])
def test_a_longer_turn_lasts_as_long_as_chosen_and_is_not_ranked(table, seconds):
    play(visit(table, difficulty="hard", turn=str(seconds)), 1, seconds - 1)
    assert table.until(table.now + seconds + 1).ending is Ending.OUT_OF_TIME
    assert (table.game.score, standing(table).place) == (1, None)


def test_with_no_clock_a_player_may_go_away_but_not_for_ever(table):
    visit(table, difficulty="hard", turn="none").run(300)
    assert (table.view.board.clock, table.view.board.turn_seconds) == (None, None)
    assert table.session.pace(T + table.now).wake_at is None
    assert play(table, 1).game.score == 1
    assert table.until(table.now + MAX_UNTIMED_SECONDS + 1).ending is Ending.LEFT


def test_a_games_link_is_a_dare_to_the_same_kind_of_game(table):
    kind = {"language": "en", "difficulty": "usta", "rules": "classic", "turn": "30"}
    play(visit(table, nickname="Ada & Can", **kind), 2).send("leave")
    opening, link = table.game.moves[0].word, table.view.outcome.dare_link
    query = dict(parse_qsl(urlsplit(link).query))
    assert visit(table, query, **kind).view.dare.model_dump() == {
        "nickname": "Ada & Can",
        "score": 2,
    }
    assert table.game.word == opening
    for change in ({"difficulty": "easy"}, {"turn": "none"}, {"party": ("a", "b")}):
        assert visit(table, query, **kind | change).view.dare is None


@pytest.mark.parametrize(
    ("damage", "dare"),
    [
        ({"by": "0r0spu"}, {"nickname": "", "score": 7}),
        ({"by": "a" * 5000}, {"nickname": "", "score": 7}),
        ({"score": "-1"}, None),
        ({"score": "٧"}, None),
        ({"score": "9" * 5000}, None),
        ({"rules": "cla"}, None),
        ({"start": "xqzw"}, None),
    ],
)
def test_what_cannot_be_read_in_a_link_is_left_out(damage, dare):
    assert Invitation.from_query(DARE | damage).view.model_dump()["dare"] == dare


def test_an_old_link_sets_only_the_word_and_its_list():
    view = Invitation.from_query({"start": "nathan", "lang": "en"}).view
    assert (view.word, view.languages, view.choices, view.dare) == ("Nathan", ("en",), {}, None)


@pytest.mark.parametrize("difficulty", ["hard", "usta"])
def test_with_everyday_words_the_computer_says_only_familiar_ones(table, difficulty):
    visit(table, category="words", difficulty=difficulty)
    while not table.game.ending and table.game.score < 60:
        play(table, 1)
    said = {move.word for move in table.game.moves[::2]}
    assert len(said) > 10
    assert said <= table.game.words.familiar
