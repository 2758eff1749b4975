import pytest

from sonharf.words.alphabet import normalise
from sonharf.words.dictionary import accepted_words, blocked_words, familiar_words, headword


@pytest.mark.parametrize(
    "word", ["selam", "kağıt", "mutluluk", "gazeteci", "oyuncu", "saatçi", "gidiş", "güzelleşmek"]
)
def test_headwords_and_everyday_derived_words_are_accepted(word):
    assert word in accepted_words()


def test_a_suffix_that_fits_any_noun_counts_only_where_people_use_it():
    assert {"duygusal", "duygusallık", "baloncuk", "çocuksu", "sarımsı"} <= accepted_words()
    assert {"reytingsi", "kuzensi", "litresel"}.isdisjoint(accepted_words())


@pytest.mark.parametrize("word", ["cebimdeki", "evler", "kitabı", "geliyor", "istanbul"])
def test_inflections_and_proper_nouns_are_not(word):
    assert word not in accepted_words()


def test_every_word_is_normalised():
    assert [word for word in accepted_words() if normalise(word) != word] == []


def test_a_blocked_word_is_accepted_but_never_familiar():
    assert "salak" in accepted_words() & blocked_words()
    assert blocked_words().isdisjoint(familiar_words())


def test_familiar_words_are_headwords_of_four_to_ten_letters():
    assert {len(word) for word in familiar_words()} == set(range(4, 11))
    assert {"elma", "salyangoz", "bilgisayar"} <= set(familiar_words()) <= accepted_words()
    assert {"evin", "kemal", "neler"}.isdisjoint(familiar_words())


@pytest.mark.parametrize(
    ("word", "spelling"),
    [("kağıt", "kâğıt"), ("kağıtçı", "kâğıtçı"), ("rüzgar", "rüzgâr"), ("hala", "hala")],
)
def test_a_headword_keeps_its_circumflex(word, spelling):
    assert headword(word) == spelling
