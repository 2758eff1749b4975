import pytest
from hypothesis import given
from hypothesis import strategies as st

from sonharf.words.alphabet import ALPHABETS, Language, plain
from sonharf.words.distance import distance, nearest

words = st.text(ALPHABETS[Language.TURKISH], min_size=1, max_size=8)
crowded_words = st.text("asşcçıi", min_size=1, max_size=4)


@pytest.mark.parametrize(
    ("typed", "meant", "cost"),
    [
        ("cicek", "çiçek", 0),
        ("kıtap", "kitap", 0),  # KITAP on a keyboard without İ
        ("kalrm", "kalem", 0.4),
        ("kslem", "kalem", 0.4),
        ("cicel", "çiçek", 0.4),
        ("kitab", "kitap", 0.4),
        ("çam", "cam", 0.4),
        ("kaelm", "kalem", 0.5),
        ("ccieck", "çiçeck", 0.5),
        ("kalum", "kalem", 1),
        ("kalm", "kalem", 1),
        ("kaleem", "kalem", 1),
        ("kiyab", "kitap", 0.8),
        ("", "ev", 2),
    ],
)
def test_the_cost_of_a_slip(typed, meant, cost):
    assert distance(typed, meant) == cost


def test_nearest_keeps_only_the_closest_and_all_of_those():
    assert nearest("aci", ["acı", "açı", "acu", "ev"], 0.5) == ["acı", "açı"]
    assert nearest("kiyab", ["kitap"], 0.5) == []
    assert nearest("kiyab", ["kitap"], 0.8) == ["kitap"]
    assert nearest("ev", [], 1) == []


@given(words)
def test_typing_plain_is_free(word):
    assert distance(word, word) == distance(plain(word), word) == 0


@given(crowded_words, st.lists(crowded_words, unique=True), st.sampled_from([0, 0.4, 0.5, 1, 1.2]))
def test_the_quick_search_finds_what_a_full_one_would(typed, listed, limit):
    least = min([limit, *(distance(typed, word) for word in listed)])
    expected = {word for word in listed if distance(typed, word) == least}
    assert set(nearest(typed, listed, limit)) == expected
