"""Everyday words of two parts, other names of a place and joined names, in a game."""

from dataclasses import replace

import pytest

from sonharf.games.chain.game import Move, Source
from sonharf.games.chain.rules import Ending
from sonharf.words.alphabet import Language
from sonharf.words.lists import Category, word_list
from tests.games.chain.games import NAMES, said, turn_after, typed

WORDS = word_list(Language.TURKISH, Category.WORDS)
PLACES = word_list(Language.TURKISH, Category.PLACES)


def classic_after(*played, words):
    game = turn_after(played[-1], words, classic=True)
    return replace(game, moves=tuple(Move(word, Source.COMPUTER) for word in played))


@pytest.mark.parametrize("heard", [("kurşun kalem",), ("kurşun", "kalem"), ("kurşunkalem",)])
def test_a_word_of_two_parts_counts_however_it_is_heard_or_typed(heard):
    game = classic_after("çiçek", "kalem", "ördek", words=WORDS)
    for after in (said(game, *heard), typed(game, " ".join(heard))):
        assert (after.word, after.letter) == ("kurşun kalem", "m")


def test_reading_the_screen_aloud_makes_no_entry_with_the_answer():
    assert said(classic_after("küçük", words=WORDS), "küçük", "köpek").word == "köpek"


def test_another_name_of_a_played_place_is_a_repeat():
    game = classic_after("gaziantep", "bursa", words=PLACES)
    for after in (typed(game, "Antep"), said(game, "antep")):
        assert (after.ending, after.remark.word) == (Ending.REPEATED, "gaziantep")


def test_a_joined_name_counts_but_makes_no_used_name_new():
    game = classic_after("ömer", words=NAMES)
    assert typed(game, "Rüstemcan").word == said(game, "rüstemcan").word == "rüstemcan"
    for played, again in (
        ("rüstem", "Rüstemcan"),
        ("rüstemcan", "Rüstem"),
        ("rüstemcan", "Rüstemhan"),
    ):
        assert typed(classic_after(played, "ömer", words=NAMES), again).ending is Ending.REPEATED
