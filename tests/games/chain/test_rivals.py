from collections import Counter
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from benchmarks.simulation import Person, play, vocabulary
from sonharf.games.chain import turns
from sonharf.games.chain.coach import LessonKind, lesson_of, missed_traps
from sonharf.games.chain.events import GaveUp, TimePassed, Typed
from sonharf.games.chain.game import letter_after
from sonharf.games.chain.rivals import RIVALS, Quip, names_known, quip_of, stock_of
from sonharf.games.chain.rules import Ending, RuleSet
from sonharf.games.chain.step import step
from sonharf.play.chain.setup import rules_for
from sonharf.settings import ChainSettings
from sonharf.words.alphabet import Language
from sonharf.words.lists import word_list
from tests.games.chain.games import NAMES, begun

FIRST = RIVALS[0]


def against(rival, opening="kerem", words=NAMES):
    return turns.begin(words, rules_for(rival, RuleSet.RELAXED, ChainSettings()), opening)


def answered(game, word):
    return step(game, Typed(word, 0), 0)


def replied(game):
    return step(game, TimePassed(9), 9)


def ending_in(game, letter):
    fitting = (word for word in game.legal_words if letter_after(word, game.words) == letter)
    return next(fitting, game.legal_words[0])


def steered(game, letter):
    """Each state in which the rival is thinking, of a game that always ends on this letter."""
    while not game.ending:
        game = answered(game, ending_in(game, letter))
        yield game
        game = replied(game)


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("rival", RIVALS, ids=str)
def test_a_rival_says_all_its_names_for_a_letter_and_loses_only_then(rival, language):
    words = word_list(language)
    *_, last = steered(against(rival, "adam", words), "n")
    game = replied(last)
    assert (game.won, game.ending, game.letter) == (True, Ending.COMPUTER_FORGOT, "n")
    said = Counter(move.word[0] for move in game.moves[2::2])
    assert said["n"] == names_known(rival, words, "n") >= 3
    assert words.familiar.issuperset(move.word for move in game.moves[2::2] if move.word[0] == "n")


def test_taking_a_rivals_own_names_wins_no_sooner():
    own = [game.reply.word for game in steered(against(FIRST), "n") if game.reply.word]
    game = against(FIRST, "hasan")
    game = replied(
        answered(game, f"{own[0]} {next(w for w in ('nalan', 'nazan') if w not in own)}")
    )
    assert stock_of(FIRST, game, "n").left == 2
    assert len(list(steered(game, "n"))) >= 3


def test_the_same_answers_get_the_same_replies_whatever_the_seed():
    one, other = ([game.reply for game in steered(against(RIVALS[5]), "a")] for _ in range(2))
    assert one == other


def test_it_hesitates_as_it_runs_low_but_thinks_no_longer_than_the_computer_may():
    rival = RIVALS[3]
    games = list(steered(against(rival), "n"))
    quips = [quip_of(rival, game) for game in games]
    assert quips[2] is Quip.GOOD_TRAP
    assert quips[-3:-1] == [Quip.RUNNING_LOW, Quip.LAST_NAME]
    assert quips.count(Quip.GOOD_TRAP) == quips.count(Quip.LAST_NAME) == 1
    seconds = [game.reply.at for game in games]
    assert (seconds[0], seconds[-2], max(seconds)) == (0.5, 2, 2)


def test_it_compliments_a_rare_name_but_not_a_familiar_one_nor_two_running():
    def rare(game):
        return next(word for word in game.legal_words if word in NAMES.rare)

    rival = RIVALS[-1]
    assert quip_of(rival, answered(against(rival), "mehmet")) is None
    first = answered(against(rival), rare(against(rival)))
    assert quip_of(rival, first) is Quip.RARE_NAME
    assert quip_of(rival, answered(replied(first), rare(replied(first)))) is None


def test_each_rival_knows_at_least_as_much_as_the_last_for_every_letter_and_more_in_all():
    letters = sorted({word[0] for word in NAMES.ranked})
    known = [[names_known(rival, NAMES, letter) for letter in letters] for rival in RIVALS]
    for lower, higher in pairwise(known):
        assert sum(lower) < sum(higher)
        assert all(one <= other for one, other in zip(lower, higher, strict=True))


@pytest.mark.slow
def test_the_first_rival_mostly_loses_and_steering_pays_in_the_middle():
    known = [vocabulary(NAMES, 100, Random(seed)) for seed in range(20)]

    def wins(rival, steers):
        people = [Person(each, steers) for each in known] * 3
        games = (play(NAMES, rival, person, Random(seed)) for seed, person in enumerate(people))
        return mean(each.game.won for each in games)

    assert 0.55 < wins(FIRST, steers=False) < 0.9
    assert wins(RIVALS[3], steers=True) > 1.5 * wins(RIVALS[3], steers=False) > 0


def test_the_coach_names_the_trap_that_won():
    *_, last = steered(against(FIRST), "n")
    game = replied(last)
    lesson = lesson_of(game)
    assert (lesson.kind, lesson.letter) == (LessonKind.WINNING_TRAP, "n")
    assert lesson.words == tuple(move.word for move in game.answers)
    assert missed_traps(game) == []


def test_every_name_of_a_missed_trap_would_have_won_at_that_turn():
    *_, last_name, _ = steered(against(FIRST), "n")
    chance = replied(last_name)
    game = replied(answered(chance, ending_in(chance, "t")))
    traps = missed_traps(step(begun(game, 9), GaveUp(), 9))
    assert [(trap.answer, trap.letter) for trap in traps] == [(5, "n"), (4, "n")]
    assert traps[1].after == chance.word
    assert all(replied(answered(chance, name)).won for name in traps[1].names)
