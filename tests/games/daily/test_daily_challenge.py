from urllib.parse import parse_qsl

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sonharf.games.daily.challenge import Challenge, LinkFault, read_link
from sonharf.games.daily.rules import Mode


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({}, None),
        ({"utm_source": "x"}, None),
        ({"day": "7"}, Challenge(7)),
        ({"day": "100", "score": "0", "fbclid": "x"}, Challenge(100, 0)),
        (
            {"day": "9", "score": "21", "mode": "relaxed", "paused": "1"},
            Challenge(9, 21, Mode.RELAXED, paused=True),
        ),
        ({"day": "101"}, LinkFault.FUTURE),
        ({"day": "0"}, LinkFault.MANGLED),
        ({"day": "-3"}, LinkFault.MANGLED),
        ({"day": "٣"}, LinkFault.MANGLED),
        ({"day": "9" * 5000}, LinkFault.MANGLED),
        ({"score": "3"}, LinkFault.MANGLED),
        ({"day": "7", "score": "22"}, LinkFault.MANGLED),
        ({"day": "7", "score": "3", "mode": "rela"}, LinkFault.MANGLED),
    ],
)
def test_links(query, expected):
    assert read_link(query, today=100) == expected


values = st.text() | st.integers(-5, 120).map(str) | st.sampled_from(["relaxed", "timed", "1"])


@settings(max_examples=500)
@given(
    st.fixed_dictionaries(
        {"day": values}, optional=dict.fromkeys(["score", "mode", "paused"], values)
    )
)
def test_no_link_opens_a_future_day_or_shows_an_impossible_score(query):
    link = read_link(query, today=100)
    if not isinstance(link, LinkFault):
        assert 1 <= link.day <= 100
        assert link.score is None or 0 <= link.score <= 21


@settings(max_examples=500)
@given(start=st.integers(0, 40), length=st.integers(0, 40), noise=st.text(max_size=4))
def test_a_link_that_is_cut_or_garbled_is_refused_or_read_as_it_stands(start, length, noise):
    whole = "day=42&score=17&mode=relaxed&paused=1"
    query = dict(parse_qsl(whole[:start] + noise + whole[start + length :], keep_blank_values=True))
    link = read_link(query, today=100)
    if isinstance(link, Challenge):
        assert link.day == int(query["day"]) <= 100
        assert link.score == (int(query["score"]) if "score" in query else None)
        assert (link.mode is Mode.RELAXED) == (query.get("mode") == "relaxed")
    else:
        assert (link is None) == query.keys().isdisjoint({"day", "score"})
