from random import Random

import pytest

from sonharf.games.hunt.refusals import HuntRefusal
from tests.games.hunt.table import LEXICON
from tests.refused import refused


@pytest.mark.parametrize(
    ("text", "prefix", "word"),
    [
        ("  KİTAP ", "k", "kitap"),
        ("KITAP", "k", "kitap"),
        ("kitab", "k", "kitap"),
        ("kiatp", "k", "kitap"),
        ("litap", "k", "kitap"),
        ("cicek", "çi", "çiçek"),
        ("Kemal", "k", "kemal"),
        ("Kuzey  Kore", "k", "kuzey kore"),
        *((word, word[0], word) for word in ("kale", "kare", "kasa", "kaza", "acı", "açı")),
    ],
)
def test_a_word_is_taken_for_the_listed_word_that_was_meant(text, prefix, word):
    assert LEXICON.read(text, prefix=prefix, revealed=()).word == word


@pytest.mark.parametrize(
    ("text", "prefix", "reason", "choices"),
    [
        (" ?! ", "k", HuntRefusal.EMPTY, ()),
        ("k" * 41, "k", HuntRefusal.TOO_LONG, ()),
        ("kale", "kale", HuntRefusal.TOO_SHORT, ()),
        ("kxyz", "k", HuntRefusal.UNLISTED, ()),
        ("kitp", "k", HuntRefusal.UNLISTED, ()),
        ("deniz", "k", HuntRefusal.WRONG_START, ()),
        ("kare", "kal", HuntRefusal.WRONG_START, ()),
        ("cam", "ç", HuntRefusal.WRONG_START, ["çam"]),
        ("aci", "a", HuntRefusal.WHICH_WORD, ["acı", "açı"]),
        ("kedi", "k", HuntRefusal.ALREADY_REVEALED, ()),
        ("keti", "k", HuntRefusal.ALREADY_REVEALED, ()),
    ],
)
def test_a_word_that_cannot_count_is_refused_with_the_cause(text, prefix, reason, choices):
    with refused(reason, choices):
        LEXICON.read(text, prefix=prefix, revealed=["kedi"])


def test_a_secret_may_be_typed_plain_but_a_slip_is_asked_about():
    assert LEXICON.read_secret("Cicek") == "çiçek"
    with refused(HuntRefusal.UNLISTED, ["kitap"]):
        LEXICON.read_secret("kitab")


def test_a_secret_is_a_dictionary_word_of_four_to_ten_letters():
    for text in ("kuş", "kalemliklerim"):
        with refused(HuntRefusal.SECRET_LENGTH):
            LEXICON.read_secret(text)
    with refused(HuntRefusal.PROPER_NOUN):
        LEXICON.read_secret("konya")


def test_suggestions_avoid_earlier_secrets():
    assert set(LEXICON.suggest(Random(1), avoiding={"kalem"})) == {"kitap", "köpek", "deniz"}
