from collections import Counter
from random import Random
from statistics import mean

import pytest

from benchmarks.simulation import Person, play, play_daily_chain, vocabulary
from sonharf.games.chain import turns
from sonharf.games.chain.events import TimePassed, TurnBegan, Typed
from sonharf.games.chain.game import letter_after
from sonharf.games.chain.opponent import DAILY_HARDEST_FROM, daily_opening
from sonharf.games.chain.rules import Difficulty, Ending
from sonharf.games.chain.step import step
from sonharf.play.chain.setup import daily_rules
from sonharf.settings import ChainSettings
from tests.games.chain.games import NAMES


def faultless(day, seconds, random):
    """The game of someone who knows every name, and always takes this long to say the first."""
    game = turns.begin(NAMES, daily_rules(day, ChainSettings()), daily_opening(NAMES, day))
    now = 0.0
    while not game.ending:
        game = step(game, TurnBegan(), now)
        game = step(game, Typed(game.legal_words[0], now + seconds), now + seconds)
        game = step(game, TimePassed(now := now + 60), now)
    return game


def words_of(game):
    return [move.word for move in game.moves]


def test_the_same_answers_get_the_same_chain_on_one_day_and_another_on_the_next():
    quick, slow = words_of(faultless(5, 3, Random(1))), words_of(faultless(5, 4, Random(2)))
    assert 20 < len(slow) < len(quick)
    assert quick[: len(slow)] == slow
    assert len({daily_opening(NAMES, day) for day in range(1, 21)}) >= 18


@pytest.mark.parametrize(("seconds", "answers"), [(7.9, 1), (4, 23), (1, 69)])
def test_the_clock_ends_even_a_faultless_game_and_the_computer_never_forgets(seconds, answers):
    game = faultless(7, seconds, Random(0))
    assert (game.ending, len(game.answers)) == (Ending.OUT_OF_TIME, answers)


def test_the_replies_grow_harder():
    games = [words_of(faultless(day, 3, Random(0)))[2::2] for day in range(1, 6)]

    def choice_left(part):
        letters = [letter_after(word, NAMES) for replies in games for word in replies[part]]
        return mean(len(NAMES.familiar_with(letter)) for letter in letters)

    first, middle, last = slice(4), slice(10, 14), slice(DAILY_HARDEST_FROM, None)
    assert choice_left(first) > choice_left(middle) > choice_left(last)


def test_more_names_known_make_a_longer_chain_and_most_last_one_to_four_minutes():
    def games(size):
        people = ((day, vocabulary(NAMES, size, Random(day))) for day in range(1, 16))
        return [play_daily_chain(NAMES, day, Person(known), Random(day)) for day, known in people]

    few, many = games(150), games(800)
    lengths = [mean(len(played.game.answers) for played in each) for each in (few, many)]
    assert lengths[1] > 1.3 * lengths[0]
    assert mean(60 <= played.seconds <= 240 for played in few + many) > 0.6


def test_no_reply_of_ustas_comes_in_most_games():
    known = vocabulary(NAMES, 400, Random(0))
    games = [play(NAMES, Difficulty.USTA, Person(known), Random(seed)).game for seed in range(40)]
    replies = Counter(word for game in games for word in words_of(game)[2::2])
    assert max(replies.values()) <= 20
