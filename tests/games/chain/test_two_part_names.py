from dataclasses import replace

import pytest

from sonharf.games.chain.game import Move, Source
from sonharf.games.chain.rules import Ending, Miss
from sonharf.words.alphabet import Language
from sonharf.words.lists import Category, word_list
from tests.games.chain.games import said, turn_after, typed


def turn_after_all(*words, classic=False):
    game = turn_after(words[-1], classic=classic)
    return replace(game, moves=tuple(Move(word, Source.COMPUTER) for word in words))


@pytest.mark.parametrize(
    ("opening", "text", "shown", "letter"),
    [
        ("kerem", "Mustafa Kemal", "Mustafa Kemal", "l"),
        ("elif", "FATMA ZEHRA", "Fatma Zehra", "a"),
        ("hülya", "ayse gulsum", "Ayşe Gülsüm", "m"),
        ("kerem", "Mehmetali", "Mehmet Ali", "i"),
        ("hülya", "Ayşe Nur", "Ayşenur", "r"),
    ],
)
def test_a_typed_two_part_name_counts(opening, text, shown, letter):
    game = typed(turn_after(opening, classic=True), text)
    assert (game.words.shown(game.word), game.letter) == (shown, letter)


def test_english_names_may_have_a_hyphen():
    game = turn_after("adam", word_list(Language.ENGLISH))
    assert typed(game, "Molly-Rose").word == "molly rose"


@pytest.mark.parametrize(
    "text", ["Mehmet Mehmed", "Mehmet Masa", "Mehmet Efe Kemal", "Mert Ali Rıza"]
)
def test_only_two_different_names_make_one(text):
    assert typed(turn_after("kerem"), text).remark.miss is Miss.NOT_LISTED


def test_places_have_no_two_part_names():
    game = turn_after("bursa", word_list(Language.TURKISH, Category.PLACES))
    assert typed(game, "Ankara İzmir").remark.miss is Miss.NOT_LISTED


@pytest.mark.parametrize(
    ("played", "text", "repeated"),
    [
        ("mehmet", "Mehmet Efe", "mehmet"),
        ("efe", "Mehmet Efe", "efe"),
        ("mehmet", "Mehmet Ali", "mehmet"),
        ("mehmet efe", "Mehmet", "mehmet"),
        ("mehmet efe", "Mehmet Efe", "mehmet"),
        ("ali murat", "Murat", "murat"),
        ("mehmet efe", "Murat Efe", "efe"),
    ],
)
def test_no_used_name_becomes_new_again(played, text, repeated):
    game = typed(turn_after_all(played, "kerem", classic=True), text)
    assert (game.ending, game.remark.word) == (Ending.REPEATED, repeated)


def test_the_computer_has_no_name_with_a_used_part():
    assert "mehmet ali" in turn_after("kerem").legal_words
    assert "mehmet ali" not in turn_after_all("ali", "kerem").legal_words


@pytest.mark.parametrize("classic", [False, True])
@pytest.mark.parametrize(
    ("words", "name"),
    [
        (("mehmet", "efe"), "mehmet efe"),
        (("kerem", "mehmet", "efe"), "mehmet efe"),  # after reading the screen aloud
        (("muhammed", "mustafa"), "muhammed mustafa"),
        (("merve", "nur"), "mervenur"),
        (("melek", "murat"), "melek"),  # two tries
        (("mehmet", "kemal"), "mehmet"),  # Kemal is used, and a stray word must not lose
    ],
)
def test_two_names_in_one_breath(words, name, classic):
    assert said(turn_after_all("kemal", "kerem", classic=classic), *words).word == name


def test_a_two_part_name_on_screen_may_be_read_aloud():
    game = said(turn_after("mehmet efe", classic=True), "mehmet", "efe")
    assert (game.ending, game.remark.miss) == (None, Miss.THINKING_ALOUD)
