from itertools import pairwise
from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.simulation import Person, play, vocabulary
from sonharf.games.chain import clock as clocks
from sonharf.games.chain.game import Source, letter_after
from sonharf.games.chain.opponent import opening_word
from sonharf.games.chain.rules import Difficulty, Ending
from sonharf.words.alphabet import Language
from sonharf.words.lists import word_list
from sonharf.words.sounds import sound_of
from tests.games.chain.games import NAMES


@settings(max_examples=25)
@given(st.integers(), st.sampled_from(Language), st.sampled_from(Difficulty))
def test_every_game_is_a_chain_without_repeats(seed, language, difficulty):
    words, random = word_list(language), Random(seed)
    game = play(words, difficulty, Person(vocabulary(words, 150, random)), random).game
    chain = [move.word for move in game.moves]
    assert all(after[0] == letter_after(word, words) for word, after in pairwise(chain))
    assert len({sound_of(word, language) for word in chain}) == len(chain)
    assert game.score == len(chain) // 2 + 5 * game.won
    assert not words.unsaid & {move.word for move in game.moves if move.source is Source.COMPUTER}
    if difficulty in {Difficulty.HARD, Difficulty.USTA}:
        assert game.ending is not Ending.COMPUTER_FORGOT or set(game.legal_words) <= words.unsaid


@pytest.mark.parametrize("difficulty", [Difficulty.HARD, Difficulty.USTA])
def test_the_computer_leaves_a_familiar_answer_wherever_it_can(difficulty):
    known = vocabulary(NAMES, 1200, Random(1))
    chain = [move.word for move in play(NAMES, difficulty, Person(known), Random(1)).game.moves]
    assert len(chain) > 20

    def leaves_one(word, used):
        gone = used | set(NAMES.sounding_like(word))
        return bool(set(NAMES.familiar_with(letter_after(word, NAMES))) - gone)

    for place in range(2, len(chain), 2):
        used = {twin for word in chain[:place] for twin in NAMES.sounding_like(word)}
        others = set(NAMES.starting_with(chain[place][0])) - used - NAMES.unsaid
        assert leaves_one(chain[place], used) or not any(leaves_one(w, used) for w in others)


@pytest.mark.parametrize(
    ("difficulty", "chance"), [(Difficulty.EASY, 0.3), (Difficulty.MEDIUM, 0.15)]
)
def test_the_computer_forgets_as_often_as_the_difficulty_says(difficulty, chance):
    games = [play(NAMES, difficulty, Person(NAMES.words), Random(seed)).game for seed in range(150)]
    turns = sum(len(game.answers) for game in games)
    assert sum(game.won for game in games) / turns == pytest.approx(chance, rel=0.2)


def test_usta_ends_games_sooner_than_hard():
    def answers(difficulty):
        people = (
            (Person(vocabulary(NAMES, 200, Random(seed))), Random(seed)) for seed in range(10)
        )
        return mean(len(play(NAMES, difficulty, *person).game.answers) for person in people)

    assert answers(Difficulty.USTA) < answers(Difficulty.HARD) / 2


def test_openings_are_familiar_and_varied():
    openings = {opening_word(NAMES, Random(seed)) for seed in range(30)}
    assert openings <= NAMES.familiar
    assert len(openings) > 25


@given(st.lists(st.tuples(st.sampled_from("prfs"), st.floats(0, 15), st.floats(0, 15))))
def test_no_run_of_kindnesses_holds_the_clock_for_ever(steps):
    clock, now = clocks.Clock(0, 8), 0.0
    for step, wait, ago in steps:
        if (now := now + wait) > clock.expires_at:
            break
        before = clock.deadline
        clock = {
            "p": clock.paused(now - ago),
            "r": clock.resumed(now),
            "f": clock.refunded(now - ago, now),
            "s": clock.with_second_chance(now),
        }[step]
        assert clock.deadline >= before
    chances = clocks.SECOND_CHANCES * (clocks.SECOND_CHANCE_SECONDS + clocks.MAX_PAUSE)
    assert clock.expires_at <= 8 + clocks.MAX_PAUSE + clocks.MAX_REFUND + chances + 1e-6


def test_no_second_is_given_back_twice():
    clock = clocks.Clock(0, 8).refunded(2, 3).refunded(2.5, 4).paused(1).resumed(5)
    assert (clock.deadline, clock.used(6)) == (11, 3)
