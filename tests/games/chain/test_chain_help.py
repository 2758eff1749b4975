"""Turns that differ, easy letters, hints, slips of the keyboard, and the coach's lesson."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from sonharf.games.chain import turns
from sonharf.games.chain.coach import LessonKind, lesson_of
from sonharf.games.chain.events import Confirmed, Left, TimePassed, Typed
from sonharf.games.chain.game import Source, letter_after
from sonharf.games.chain.hints import hint
from sonharf.games.chain.opponent import (
    LAST_UNVARIED_DAY,
    daily_opening,
    easy_letters,
    opening_word,
)
from sonharf.games.chain.rules import Difficulty, Ending, Miss, RuleSet
from sonharf.games.chain.step import step
from sonharf.play.chain.setup import daily_rules, rules_for
from sonharf.settings import ChainSettings
from sonharf.words.alphabet import Language
from sonharf.words.lists import Category, own_list, word_list
from tests.games.chain.games import NAMES, begun, later, turn_after, typed

COUNTRIES = word_list(Language.TURKISH, Category.COUNTRIES)
WORDS = word_list(Language.TURKISH, Category.WORDS)
HARD = rules_for(Difficulty.HARD, RuleSet.RELAXED, ChainSettings())


def letters_given(game, answers, random):
    """The last letters of the computer's words, to a player who says any familiar word."""
    for _ in range(answers):
        word = random.choice([each for each in game.legal_words if each in game.words.familiar])
        game = step(step(game, Typed(word, 0), 0), TimePassed(9), 9)
    return [letter_after(move.word, game.words) for move in game.moves[::2]]


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize(("is_daily", "answers"), [(False, 1), (False, 12), (True, 12)])
def test_no_last_letter_is_over_a_fifth_of_the_computers_words(is_daily, language, answers):
    words, letters = word_list(language), Counter()
    for seed in range(240 // answers):
        random, day = Random(seed), LAST_UNVARIED_DAY + 1 + seed
        if is_daily:
            game = turns.begin(words, daily_rules(day, ChainSettings()), daily_opening(words, day))
        else:
            game = turns.begin(words, replace(HARD, seed=seed), opening_word(words, random))
        letters.update(letters_given(game, answers, random))
    assert max(letters.values()) <= letters.total() / 5


def test_a_gentle_computer_opens_on_easy_letters_and_keeps_to_them():
    assert easy_letters(WORDS) >= set("abek")
    assert easy_letters(WORDS).isdisjoint("ıjüöğ")
    gentle = replace(HARD, opponent=replace(HARD.opponent, is_gentle=True))
    for seed in range(30):
        random = Random(seed)
        opening = opening_word(WORDS, random, is_gentle=True)
        game = turns.begin(WORDS, replace(gentle, seed=seed), opening)
        assert set(letters_given(game, 6, random)) <= easy_letters(WORDS)


@pytest.mark.parametrize(
    ("entries", "shown"),
    [(["elma", "at", "Armut"], "Armu"), (["elma", "at"], "at"), (["elma", "kedi"], "")],
)
def test_a_hint_holds_back_the_last_letter_of_an_easy_answer(entries, shown):
    assert hint(turn_after("elma", own_list(entries, Language.TURKISH))) == shown


@pytest.mark.parametrize(
    "slip", ["Azerbeycan", "Azerbycan", "Azerbayycan", "Azrebaycan", "zerbaycan"]
)
def test_a_slip_of_one_letter_is_asked_about_while_the_clock_waits(slip):
    game = typed(turn_after("kanada", COUNTRIES, classic=True), slip, at=7)
    assert (game.ending, game.asked.word, game.remark.miss) == (None, "azerbaycan", Miss.SLIP)
    game = step(later(game, 12), Confirmed("azerbaycan", is_right=True), 12)
    assert (game.word, game.moves[-1].source, game.moves[-1].seconds) == (
        "azerbaycan",
        Source.TYPED,
        7,
    )


@pytest.mark.parametrize("text", ["Azerbeycen", "Brezilye", "az"])
def test_anything_further_from_a_legal_word_still_loses_a_classic_game(text):
    assert typed(turn_after("kanada", COUNTRIES, classic=True), text).ending is Ending.NOT_LISTED


def test_slips_share_the_bounds_on_questions_and_lose_nothing_past_them():
    game = turn_after("kanada", COUNTRIES, classic=True)
    for slip in ("Almanja", "Angolla", "Arjantn"):
        game = typed(game, slip)
    assert [word for _, word in game.questions] == ["almanya", "angola"]
    assert (game.ending, game.asked, game.remark.miss) == (None, None, Miss.SLIP)


def test_a_word_that_was_no_slip_becomes_an_unlisted_one_but_does_not_lose():
    game = typed(turn_after("kerem", classic=True), "Mehmey")
    game = step(game, Confirmed(game.asked.word, is_right=False), 2)
    assert (game.ending, game.remark.miss, game.remark.word) == (None, Miss.NOT_LISTED, "mehmey")


def test_the_lesson_of_a_lost_game_is_the_words_that_would_have_saved_it():
    game = later(turn_after("kerem"), 9)
    lesson = lesson_of(game)
    assert (lesson.kind, lesson.letter, len(lesson.words)) == (LessonKind.SAVING_WORDS, "m", 3)
    assert NAMES.familiar.issuperset(lesson.words)
    assert NAMES.doubtful.isdisjoint(lesson.words)


def test_with_nothing_to_save_the_lesson_is_the_slowest_turn():
    game = begun(later(typed(turn_after("kerem"), "mehmet", at=6), 9), 9)
    game = step(typed(game, game.legal_words[0], at=10), Left(), 10)
    lesson = lesson_of(game)
    assert (lesson.kind, lesson.letter) == (LessonKind.SLOWEST_TURN, "m")
    assert len(lesson.words) == 3
    assert "mehmet" not in lesson.words
