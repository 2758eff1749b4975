from urllib.parse import parse_qsl

import pytest

from sonharf.games.daily.days import start_of
from sonharf.web.cards import card_for
from sonharf.web.pages import page_at
from sonharf.words.alphabet import Language

HOME = "Son Harf: the spoken name chain"


def card(link, language=Language.ENGLISH):
    query = dict(parse_qsl(link))
    return card_for(page_at("", query), query, language, start_of(166))


@pytest.mark.parametrize(
    ("link", "title", "picture"),
    [
        ("", HOME, "home"),
        ("start=kerem", "You have been dared at Son Harf", "dare"),
        ("start=kerem&by=Işık", "Işık dares you at Son Harf", "dare"),
        ("start=kerem&by={word}", "{word} dares you at Son Harf", "dare"),
        (f"start=kerem&by={'a' * 21}", "You have been dared at Son Harf", "dare"),
        ("start=buy+cheap+pills&by=Ada", HOME, "home"),
        ("start=ankara&list=places&lang=en", "You have been dared at Son Harf", "dare"),
        ("day=166", "21 Kelime #166", "daily"),
        ("day=160&score=17", "21 Kelime #160: 17/21. Can you beat it?", "daily"),
        ("day=167", "21 Kelime: the daily puzzle", "daily"),
        ("day=1&score=99", "21 Kelime: the daily puzzle", "daily"),
        ("room=CDFHJK", "You are invited to a game room", "room"),
    ],
)
def test_each_kind_of_link_has_its_card(link, title, picture):
    assert (card(link).title, card(link).picture) == (title, picture)


def test_a_dare_spells_its_word_as_the_list_does():
    assert "“İbrahim” ile" in card("start=ibrahim&lang=tr", Language.TURKISH).description


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ({"start": "kerem"}, "chain"),
        ({"day": "3"}, "daily"),
        ({"room": "cdfhjk"}, "hunt"),
        ({"room": " 3DFHJK"}, "friends"),
        ({"room": ""}, "hunt"),
    ],
)
def test_a_link_to_the_root_opens_its_game(query, name):
    assert page_at("", query).name == name
