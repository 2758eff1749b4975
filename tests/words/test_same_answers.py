"""Other names of a place, and Turkish names that join two parts."""

import pytest

from sonharf.words.alphabet import Language
from sonharf.words.lists import Category, word_list

NAMES = word_list(Language.TURKISH)


@pytest.mark.parametrize(
    ("language", "category", "names"),
    [
        (Language.TURKISH, Category.PLACES, "Urfa, Şanlıurfa"),
        (Language.TURKISH, Category.COUNTRIES, "Çekya, Çek Cumhuriyeti"),
        (Language.TURKISH, Category.COUNTRIES, "BAE, Arap Emirlikleri, Birleşik Arap Emirlikleri"),
        (Language.ENGLISH, Category.COUNTRIES, "U.S.A., the United States, America"),
        (
            Language.ENGLISH,
            Category.COUNTRIES,
            "St. Kitts & Nevis, Saint Kitts and Nevis, St Kitts",
        ),
        (Language.ENGLISH, Category.COUNTRIES, "Syria, the Syrian Arab Republic"),
        (Language.ENGLISH, Category.COUNTRIES, "The Gambia, Gambia"),
        (Language.ENGLISH, Category.COUNTRIES, "Democratic Republic of Congo, DRC"),
    ],
)
def test_the_names_of_one_place_use_each_other_up(language, category, names):
    places = word_list(language, category)
    words = {places.typed_as(name)[0] for name in names.split(", ")}
    assert all(words <= places.used_up_by(word) for word in words)


@pytest.mark.parametrize(
    ("one", "other"), [("Congo", "DR Congo"), ("Dominica", "Dominican Republic"), ("Wales", "UK")]
)
def test_two_places_stay_two_answers(one, other):
    places = word_list(Language.ENGLISH, Category.COUNTRIES)
    assert places.typed_as(other)[0] not in places.used_up_by(places.typed_as(one)[0])


@pytest.mark.parametrize(
    ("text", "name", "parts"),
    [
        ("Rüstemcan", "rüstemcan", ("rüstem", "can")),
        ("SUKRUHAN", "şükrühan", ("şükrü", "han")),
        ("Perihangul", "perihangül", ("perihan", "gül")),
        ("Bayramali", "bayramali", ("bayram", "ali")),
        ("Nurmelisa", "nurmelisa", ("nur", "melisa")),
    ],
)
def test_a_joined_name_counts_and_uses_up_its_parts(text, name, parts):
    assert name not in NAMES.words
    assert NAMES.typed_as(text) == (name,)
    assert NAMES.heard_as(name) == [name]
    assert NAMES.parts_of(name) == parts
    assert NAMES.words.intersection(parts) <= NAMES.used_up_by(name)


@pytest.mark.parametrize(
    "text", ["Murattan", "Barıştan", "Cancan", "Masacan", "Kerembey", "Ayakkabı"]
)
def test_what_only_looks_like_a_joined_name_does_not_count(text):
    assert NAMES.typed_as(text) == ()


def test_respelling_a_listed_joined_name_does_not_make_a_new_one():
    assert NAMES.typed_as("Mehmedcan") == ("mehmetcan",)
    assert not NAMES.accepts("mehmedcan")
