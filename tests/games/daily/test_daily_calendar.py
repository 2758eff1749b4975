from hashlib import sha256
from itertools import combinations, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sonharf.games.daily.anagrams import AnagramLexicon, letters_of
from sonharf.games.daily.calendar import Calendar, CalendarError
from sonharf.games.daily.scheduling import practice_words, revised
from sonharf.play.daily.puzzles import calendar, lexicon
from sonharf.words.dictionary import blocked_words, familiar_words

LENGTHS = [4] * 3 + [5] * 4 + [6] * 4 + [7] * 4 + [8] * 3 + [9] * 3
EMPTY = Calendar(version=0, days=())


def without(*words):
    return AnagramLexicon.from_words(accepted=(), familiar=familiar_words(), blocked=words)


def shortest_rest(days):
    last, gaps = {}, []
    for day, words in enumerate(days):
        for letters in map(letters_of, words):
            if letters in last:
                gaps.append(day - last[letters])
            last[letters] = day
    return min(gaps)


def test_the_first_published_days_are_as_they_always_were():
    published = repr([calendar().words(day) for day in range(1, 168)])
    assert sha256(published.encode()).hexdigest()[:16] == "68ad5d7b11c3342a"


def test_no_letters_return_within_200_days_even_past_the_calendars_end():
    days = [calendar().words(day) for day in range(1, len(calendar().days) + 700)]
    assert shortest_rest(days) > 200
    assert all([len(word) for word in words] == LENGTHS for words in days)


def test_the_last_year_asks_only_familiar_unblocked_words_and_few_infinitives():
    asked = [word for words in calendar().days[-365:] for word in words]
    assert set(asked) <= set(familiar_words()) - blocked_words()
    assert sum(word.endswith(("mak", "mek")) for word in asked) / len(asked) < 0.04


def test_no_day_asks_the_slurs_and_sexual_terms_that_public_lists_miss():
    unfit = {"zenci", "çingene", "gavur", "kefere", "yezit", "jigolo", "zührevi", "genelev"}
    assert unfit <= lexicon().accepted
    assert unfit.isdisjoint(word for words in calendar().days for word in words)


def test_the_same_words_make_the_same_calendar_in_any_order():
    backwards = AnagramLexicon.from_words(accepted=(), familiar=familiar_words()[::-1], blocked=())
    first, second = (
        revised(EMPTY, each, published=0, last_day=5) for each in (without(), backwards)
    )
    assert first == second


def test_a_calendar_that_needs_nothing_keeps_its_version():
    assert revised(calendar(), lexicon(), published=1500, last_day=100) is calendar()


@settings(max_examples=8)
@given(published=st.integers(1, 1200), ahead=st.integers(1, 200), index=st.integers(0, 20))
def test_blocking_a_word_replaces_it_in_future_and_moves_nothing_else(published, ahead, index):
    before = Calendar(1, calendar().days[published - 1 :][:450])
    word = before.words(ahead + 1)[index]
    fit = {each for words in before.days for each in words} | set(familiar_words())
    words = AnagramLexicon.from_words(accepted=(), familiar=fit, blocked=[word])
    after = revised(before, words, published=ahead, last_day=0)

    assert after.version == 2
    assert after.days[:ahead] == before.days[:ahead]
    for old, new in zip(before.days[ahead:], after.days[ahead:], strict=True):
        assert [a != b for a, b in zip(old, new, strict=True)] == [each == word for each in old]
    assert shortest_rest(after.days) > 200


def test_a_late_extension_keeps_the_days_that_were_played_past_the_end():
    short = Calendar(1, calendar().days[:250])
    longer = revised(short, lexicon(), published=300, last_day=320)
    assert [longer.words(day) for day in range(1, 301)] == [
        short.words(day) for day in range(1, 301)
    ]
    assert len(longer.days) == 320
    assert shortest_rest(longer.days) > 200


def test_too_few_words_is_an_error_that_names_the_length():
    few = ["".join(letters) for letters in islice(combinations("abcdefgh", 4), 21)]
    words = AnagramLexicon.from_words(accepted=(), familiar=few, blocked=())
    with pytest.raises(CalendarError, match="4 letters for 2026-07-13"):
        revised(EMPTY, words, published=0, last_day=1)


@settings(max_examples=25)
@given(today=st.integers(1, 4000), seed=st.uuids())
def test_practice_is_fresh_and_avoids_today_and_the_next_30_days(today, seed):
    words = practice_words(calendar(), lexicon(), today=today, seed=seed.hex)
    coming = {
        letters_of(word) for day in range(today, today + 31) for word in calendar().words(day)
    }
    assert [len(word) for word in words] == LENGTHS
    assert len(set(map(letters_of, words)) - coming) == 21
    assert words != practice_words(calendar(), lexicon(), today=today, seed=seed.hex + "0")


def test_a_calendar_survives_its_text_form():
    assert Calendar.from_lines(calendar().to_lines()) == calendar()


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda lines: ["format 2", *lines[1:]], "format 1"),
        (lambda lines: lines[:3] + lines[4:], "lacks 2026-07-14"),
        (lambda lines: [*lines[:2], lines[2] + " elma"], "words of 2026-07-13"),
    ],
)
def test_damage_is_named(damage, message):
    with pytest.raises(CalendarError, match=message):
        Calendar.from_lines(damage(calendar().to_lines()[:6]))
