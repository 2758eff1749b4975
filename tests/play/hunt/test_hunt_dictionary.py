"""Kelime Avı with the real word lists."""

import pytest

from sonharf.games.hunt.refusals import HuntRefusal
from sonharf.play.hunt.plugin import turkish_lexicon
from tests.refused import refused

LEXICON = turkish_lexicon(match_distance=0.5)


def read(text, prefix=None):
    return LEXICON.read(text, prefix=prefix or text[0], revealed=()).word


@pytest.mark.parametrize(
    "word",
    ["internet", "çalışan", "anlaşmazlık", "önceki", "paris", "londra", "atatürk", "galatasaray"],
)
def test_a_word_that_people_think_of_stands_for_itself(word):
    assert read(word) == word


@pytest.mark.parametrize(
    ("text", "choices"), [("kediler", ["kedi"]), ("gel", ["gelmek"]), ("git", ["gitmek"])]
)
def test_an_inflected_form_is_never_changed_and_its_headword_is_offered(text, choices):
    with refused(HuntRefusal.INFLECTED, choices):
        read(text)


def test_a_slip_is_mended_only_to_a_common_word():
    assert read("kitsp") == "kitap"
    assert read("azimkar") == "azimkar"
    with refused(HuntRefusal.UNLISTED):
        read("azimksr")


def test_a_blocked_word_counts_but_is_never_offered():
    assert read("salak") == "salak"
    with refused(HuntRefusal.UNLISTED):
        read("pezevemk")
    with refused(HuntRefusal.INFLECTED):
        read("salaklar")
    with refused(HuntRefusal.UNLISTED):
        LEXICON.read_secret("pezevemk")


@pytest.mark.parametrize("text", ["deve kuşu", "devekuşu", "deve kusu", "deve kuşı"])
def test_a_word_of_two_parts_is_one_word_however_it_is_spaced(text):
    assert read(text, prefix="devek") == "deve kuşu"
    with refused(HuntRefusal.ALREADY_REVEALED):
        LEXICON.read(text, prefix="d", revealed=["deve kuşu"])


def test_an_unlisted_noun_compound_counts_and_a_secret_is_one_word():
    assert read("kayısı reçeli") == "kayısı reçeli"
    for text in ("deve kuşu", "devekuşu"):
        with refused(HuntRefusal.SECRET_LENGTH):
            LEXICON.read_secret(text)


def test_a_slur_does_not_count():
    with refused(HuntRefusal.OFFENSIVE):
        read("pezevenk")
