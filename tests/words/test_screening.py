import pytest

from sonharf.resources import data_lines
from sonharf.words.alphabet import Language
from sonharf.words.everyday import everyday_words
from sonharf.words.lists import Category, own_list, word_list
from sonharf.words.screening import is_offensive, screened, screened_word


def test_every_listed_slur_is_caught():
    assert [slur for slur in data_lines("slurs.txt") if not is_offensive(slur.strip("*"))] == []


def test_no_everyday_word_of_several_parts_is_a_slur():
    assert "dönme dolap" in everyday_words()
    assert [word for word in everyday_words() if " " in word and is_offensive(word)] == []


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("sen bir 0r0spu!", "sen bir …"),
        ("s i k t i r git", "… git"),
        ("ibneye bak", "… bak"),
        ("Piç'in kalemi", "… kalemi"),
        ("you retards", "you …"),
    ],
)
def test_only_the_slur_of_a_line_is_masked(line, shown):
    assert screened(line) == shown


@pytest.mark.parametrize(
    "line",
    [
        "Bu liste eksiktir, klasiktir.",
        "Işık'ı eve götür, geri dönmeden",
        "babam cik cik öten kuşu gördü",
        "I got a pic of a cocktail in Scunthorpe",
    ],
)
def test_an_ordinary_line_is_left_alone(line):
    assert screened(line) == line


def test_only_the_words_of_an_own_list_are_not_screened():
    birds = own_list(["cock", "kite"], Language.ENGLISH)
    assert (screened_word("cock", birds), screened_word("slut", birds)) == ("cock", "…")
    assert screened_word("kahpe", word_list(Language.TURKISH, Category.WORDS)) == "…"
