import pytest

from sonharf.resources import data_lines
from sonharf.words.alphabet import Language, normalise
from sonharf.words.dictionary import accepted_words, blocked_words, familiar_words, headword
from sonharf.words.inflection import headwords_of
from sonharf.words.lists import Category, word_list
from sonharf.words.non_headwords import NonHeadword, kind_of_non_headword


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


@pytest.mark.parametrize("word", ["reklam", "ilan", "ticari", "silah", "hadise", "lale"])
def test_a_circumflex_that_has_gone_out_of_use_is_not_shown(word):
    assert headword(word) == word


def test_former_spellings_and_words_that_read_as_inflected_are_accepted_but_not_asked():
    words = {"hastahane", "firkateyn", "hükümet", "defaten", "özeni", "dine", "sabırla"}
    assert words <= accepted_words() - set(familiar_words())


def test_what_is_derived_from_a_blocked_word_is_blocked():
    assert {"salaklık", "pezevenksiz", "sıçma"} <= blocked_words()
    assert {"götürmek", "sıçramak", "memeli"}.isdisjoint(blocked_words())


@pytest.mark.parametrize(
    ("form", "word"),
    [
        ("evde", "ev"),
        ("kediler", "kedi"),
        ("kitabımızdaki", "kitap"),
        ("ağzı", "ağız"),
        ("bahsi", "bahis"),
        ("diyorum", "demek"),
        ("saatler", "saat"),
        ("gel", "gelmek"),
        ("gidiyoruz", "gitmek"),
        ("başlıyor", "başlamak"),
        ("okuyamadım", "okumak"),
        ("yiyecekler", "yemek"),
    ],
)
def test_an_inflected_form_leads_to_its_headword(form, word):
    assert word in headwords_of(form, accepted_words())
    assert kind_of_non_headword(form) is NonHeadword.INFLECTED


@pytest.mark.parametrize("slip", ["kitab", "evda", "kedilar", "kitapda", "kslem"])
def test_a_slip_is_no_inflected_form(slip):
    assert kind_of_non_headword(slip) is None


@pytest.mark.parametrize("word", ["alman", "paris", "atatürk", "zeynep", "konya"])
def test_proper_nouns_are_known_as_such(word):
    assert kind_of_non_headword(word) is NonHeadword.PROPER_NOUN


def test_the_computer_says_only_easy_words_but_accepts_the_whole_dictionary():
    words = word_list(Language.ENGLISH, Category.WORDS)
    sayable = words.words - words.unsaid
    assert words.language is Language.TURKISH
    assert {"elma", "kedi", "uçurtma"} <= sayable == words.familiar
    assert sayable.isdisjoint({"rakı", "cinayet", "müfettiş", *blocked_words()})
    assert all(words.familiar_with(word[-1]) for word in sayable if word[-1] != "ğ")
    assert "azimkar" not in words.words
    assert words.typed_as("Azimkâr") == ("azimkar",)
    assert words.accepts("azimkar")
    assert words.used_up_by("saat") == {"saat"}


def test_no_slur_is_an_everyday_word():
    words = word_list(Language.TURKISH, Category.WORDS)
    slurs = [line.strip("*") for line in data_lines("slurs.txt")]
    derived = ["kahpelik", "gavurca", "zencilik", "pezevenkli", "geri zekalı"]
    assert [word for word in slurs + derived if word in words.typed_as(word)] == []
    assert [word for word in slurs + derived if words.accepts(word)] == []
    assert all(map(words.accepts, ["götürmek", "sikke", "sıktırmak", "dönmek", "dönme dolap"]))


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("hamam böceği", "Hamam böceği"),
        ("HAMAMBÖCEĞİ", "Hamam böceği"),
        ("kopek baligi", "Köpek balığı"),
        ("tuvalet kağıdı", "Tuvalet kâğıdı"),
        ("deniz anası", "Denizanası"),
        ("çakmaktaşı", "Çakmak taşı"),
        ("noel baba", "Noel Baba"),
    ],
)
def test_a_word_of_two_parts_is_one_answer_in_the_dictionarys_spelling(text, shown):
    words = word_list(Language.TURKISH, Category.WORDS)
    (word,) = words.typed_as(text)
    assert words.shown(word) == shown
    assert words.used_up_by(word) == {word}


def test_an_unlisted_noun_compound_counts_and_uses_up_its_first_noun():
    words = word_list(Language.TURKISH, Category.WORDS)
    assert words.typed_as("Kayısı reçeli") == ("kayısı reçeli",)
    assert words.used_up_by("kayısı reçeli") == {"kayısı reçeli", "kayısı"}
    assert all(map(words.accepts, ["yavru ördek", "peynirli börek", "erik ağacı", "nar suyu"]))
    assert not any(map(words.accepts, ["masa kapı", "masa ballı", "halı börek", "ördek börek"]))
    for text in (
        "kayısı reçel",
        "kayısı reçelı",
        "kayısı kayısısı",
        "asdf reçeli",
        "ev ve arabası",
    ):
        assert not words.typed_as(text)


def test_the_recogniser_searches_the_words_that_children_say():
    assert {"seksek", "tahterevalli", "deve kuşu"} <= word_list(
        Language.TURKISH, Category.WORDS
    ).words
