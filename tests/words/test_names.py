import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sonharf.games.chain.game import letter_after
from sonharf.words.alphabet import ALPHABETS, Language, normalise, title, upper
from sonharf.words.lists import Category, word_list
from sonharf.words.nicknames import NicknameError, NicknameFault, clean_nickname


@given(st.data(), st.sampled_from(Language), st.sampled_from(["NFC", "NFD"]))
def test_no_casing_or_composition_changes_a_word(data, language, form):
    word = data.draw(st.text(ALPHABETS[language], min_size=1))
    for shown in (word, upper(word, language), title(word, language)):
        assert normalise(f" {unicodedata.normalize(form, shown)}\u00a0", language) == word


def test_turkish_has_two_letters_i():
    assert (upper("ışıl ilgin"), title("ibrahim")) == ("IŞIL İLGİN", "İbrahim")
    assert (normalise("IRIS"), normalise("IRIS", Language.ENGLISH)) == ("ırıs", "iris")


@pytest.mark.parametrize(
    ("language", "least"), [(Language.TURKISH, 8000), (Language.ENGLISH, 5000)]
)
def test_the_name_lists_are_large_and_in_their_alphabets(language, least):
    names = word_list(language)
    assert len(names.words) >= least
    assert 900 <= len(names.familiar) <= 1200
    assert set("".join(names.words)) <= {*ALPHABETS[language], *" qwx"}
    assert names.doubtful <= names.familiar
    assert not names.starting_with("ğ")
    # Every letter that a turn can ask for has several answers.
    asked = {letter_after(name, names) for name in names.words}
    assert [letter for letter in asked if len(names.starting_with(letter)) < 8] == []


@pytest.mark.parametrize(
    ("language", "names"),
    [
        (Language.TURKISH, "Basri Ökkeş Hadise Heval Welat Xezal Agop Eleni Moşe Ammar Setenay"),
        (Language.ENGLISH, "Alfie Orla Niamh Rhodri Eilidh Oisín Muhammad"),
    ],
)
def test_old_regional_and_community_names_are_listed(language, names):
    assert [name for name in names.split() if not word_list(language).typed_as(name)] == []


def test_a_word_is_a_name_only_if_people_are_called_so():
    names = word_list(Language.TURKISH)
    assert {"deniz", "yağmur", "ejder"} <= names.everyday
    assert names.words.isdisjoint({"tafra", "sazan", "vergi", "ehliyet"})


@pytest.mark.parametrize(
    ("language", "category", "text", "shown"),
    [
        (Language.TURKISH, Category.PLACES, "KAHRAMANMARAŞ", "Kahramanmaraş"),
        (Language.TURKISH, Category.PLACES, "kadikoy", "Kadıköy"),
        (Language.TURKISH, Category.PLACES, "eyup", "Eyüp"),
        (Language.TURKISH, Category.COUNTRIES, "guney  kore", "Güney Kore"),
        (Language.ENGLISH, Category.COUNTRIES, "NEW ZEALAND", "New Zealand"),
    ],
)
def test_places_and_countries_are_found(language, category, text, shown):
    words = word_list(language, category)
    assert words.shown(words.typed_as(text)[0]) == shown


@pytest.mark.parametrize("language", Language)
def test_no_listed_name_is_refused_as_a_nickname(language):
    names = word_list(language)
    assert all(clean_nickname(names.shown(name)) for name in names.ranked[::7])


@pytest.mark.parametrize(
    "nickname",
    ["SIKICI", "Sıkıcı", "SIK SIK", "Işık", "Nazif", "Dick", "<b>x</b>", ":smile:", "=1+1", "علي"],
)
def test_a_nickname_is_kept_as_it_is(nickname):
    assert clean_nickname(f" {nickname}\u202e\n") == nickname


@pytest.mark.parametrize(
    ("nickname", "fault"),
    [
        ("x" * 21, NicknameFault.TOO_LONG),
        ("0r0spu", NicknameFault.OFFENSIVE),
        ("SİKİCİ", NicknameFault.OFFENSIVE),
        ("Sikici", NicknameFault.OFFENSIVE),
        ("SIKTIR", NicknameFault.OFFENSIVE),
        ("BigSHIT", NicknameFault.OFFENSIVE),
        ("F U C K", NicknameFault.OFFENSIVE),
    ],
)
def test_a_nickname_is_refused_with_its_reason(nickname, fault):
    with pytest.raises(NicknameError) as refusal:
        clean_nickname(nickname)
    assert refusal.value.fault is fault
