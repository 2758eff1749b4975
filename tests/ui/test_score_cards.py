"""The sentences on Skorlar's cards."""

import json
from contextlib import closing
from itertools import product

import numpy as np
import pytest

from sonharf.analytics import own_games
from sonharf.analytics.progress import progress
from sonharf.analytics.selection import FILTER_VALUES, Selection
from sonharf.games.chain.rules import Ending
from sonharf.store.database import Database
from sonharf.ui import texts
from sonharf.ui.scores import everyone, game_cards, own_cards, specs
from sonharf.ui.scores.spelling import percent, shown_ending, shown_kind
from sonharf.words.alphabet import Language
from tests.records import FRIDAY, record, store

EVERYTHING = Selection({}, today=FRIDAY.date())


@pytest.fixture
def database(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path / 'games.db'}")) as opened:
        yield opened


@pytest.fixture
def speak(monkeypatch):
    return lambda language: monkeypatch.setattr(texts, "kept", lambda *_: Language(language))


def cards(database, own_length=None):
    shared = everyone.read(database, EVERYTHING, since=float("inf"))
    rates = own_games.own_loss_rates(database, EVERYTHING, "me")
    history = own_games.own_history(database, EVERYTHING, "me")
    found = [
        game_cards.lengths(shared.figures, own_length),
        *shared.cards,
        *own_cards.trends(progress(history)),
        own_cards.own_letters(rates, shared.figures.loss_rates, len(history), {}),
    ]
    json.dumps([card.spec for card in found], allow_nan=False)  # as the browser must parse them
    return {card.name: card for card in found}


def test_each_card_states_its_answer_and_its_sample(database, speak):
    long, typed = "hasan niyazi ibrahim mert tuna", {"input": "typed"}
    store(database, *(record("hasan niyazi ibrahim", seconds=2, player="me") for _ in range(10)))
    store(database, *(record(long, seconds=4, kind=typed) for _ in range(15)))
    won = {"won": True, "ending": "computer_forgot"}
    store(database, *(record("kerem mert", seconds=4, **won) for _ in range(5)))
    speak("tr")
    said = {name: (card.answer, card.sample) for name, card in cards(database, 3).items()}
    mine = "10 oyun · Türkçe · İsimler · Orta · Rahat · Sesli"
    assert said == {
        "lengths": (
            "Ortanca zincir 4 kelime. "
            "Senin son zincirin 3 kelimeydi: oyunların %17 kadarından uzun.",
            "30 oyun",
        ),
        "survival": (
            "Bilgisayar hiç pes etmese oyunların yarısı 5. kelimeye kadar dayanırdı.",
            "30 oyun",
        ),
        "input": (
            "Ortanca zincir seslide 3, yazılıda 5 kelime. "
            "Bir cevap seslide 2,7, yazılıda 4,0 saniye sürüyor.",
            "Sesli 15 oyun, yazılı 15 oyun",
        ),
        "endings": ("Oyuncuların kazanma oranı %17. En sık bitiş: “Süre doldu” (%83).", "30 oyun"),
        "letters": (  # A is lost every time, but 15 turns are too few
            "En tehlikelisi M harfi: geldiği 30 turda kaybetme oranı %33. "
            "Bütün harflerde bu oran %36.",
            "70 tur",
        ),
        "times": ("En çok M düşündürüyor (4,0 sn), en az N (3,2 sn).", "45 cevap"),
        "words": ("İlk sırada Niyazi var: 25 kez söylendi.", "45 cevap"),
        "days": ("Bugün şimdiye kadar 30 oyun oynandı.", "30 oyun"),
        "trend": (
            "Belirgin bir fark yok. "
            "Cevap bulduğun turların oranı önceki oyunlarında %50 idi, son oyunlarında %50.",
            mine,
        ),
        "pace": (
            "Belirgin bir fark yok. "
            "Bir cevabın önceki oyunlarında 2,0 sn sürüyordu, son oyunlarında 2,0 sn.",
            mine,
        ),
        "own_letters": (
            "En çok M harfinde: 10 turda 10 kez (%100). Herkeste bu oran %33.",
            "20 tur",
        ),
    }
    speak("en")
    assert cards(database)["lengths"].answer == "The median chain has 4 words."


@pytest.mark.parametrize(
    "game",
    [
        {"chain": "hakkı ışıl", "won": True, "ending": "no_word_left"},
        {"chain": "hasan nil lale", "daily": 166},
        {"chain": "hasan nil lale", "ranked": False},
    ],
)
def test_a_first_game_of_any_sort_is_too_few_to_tell(database, speak, game):
    store(database, record(player="me", **game))
    speak("en")
    found = cards(database, 1)
    assert {name for name, card in found.items() if card.answer} == {"days", "trend"}
    assert found["lengths"].sample == "1 game"


def test_shared_figures_are_never_older_than_the_visitors_own_game(database, speak):
    speak("tr")
    store(database, record())
    first = everyone.read(database, EVERYTHING, since=0)
    store(database, record())
    assert everyone.read(database, EVERYTHING, since=first.read_at + 0.001).figures.games == 2


@pytest.mark.parametrize("language", Language)
def test_every_ending_and_filter_has_a_name(speak, language):
    speak(language)
    assert all(shown_ending(ending, won) for ending in Ending for won in (True, False))
    kinds = {name: values for name, values in FILTER_VALUES.items() if name != "period"}
    assert all(shown_kind({name: value}) for name, values in kinds.items() for value in values)


def test_a_share_is_never_rounded_to_nothing_or_to_all(speak):
    speak("tr")
    assert list(map(percent, (0, 0.004, 0.5, 0.996, 1))) == ["%0", "%0,4", "%50", "%99,6", "%100"]


def test_a_markers_label_stays_in_its_chart_and_clear_of_the_other_line():
    end, label_width = np.int64(20), 6  # as pandas gives it
    for places in product(range(1, end + 1), repeat=2):
        layers = list(specs.marked([specs.Marker(each, "", "") for each in places], end))
        lines = [(each["encoding"]["x"]["datum"], each["mark"]["y"]) for each in layers[::2]]
        for (place, top), label in zip(lines, layers[1::2], strict=True):
            reach = label_width if label["mark"]["align"] == "left" else -label_width
            left, right = sorted([place, place + reach])
            assert 0 <= left < right <= end
            assert not any(left < x < right and y <= top for x, y in lines)
