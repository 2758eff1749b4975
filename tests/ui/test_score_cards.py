"""What Skorlar says, and leaves unsaid, in cases that are made for it."""

from contextlib import closing
from datetime import datetime, timedelta
from itertools import product

import numpy as np
import pandas as pd
import pytest

from sonharf.analytics.measures import loss_rates
from sonharf.analytics.selection import FILTER_VALUES, Selection
from sonharf.games.chain.rules import Ending
from sonharf.games.daily.days import TURKEY, day_of
from sonharf.store.database import Database
from sonharf.ui.scores import bar, everyone, explorer, leaders, specs, word_cards
from sonharf.ui.scores.cards import Waiting
from sonharf.ui.scores.spelling import percent, shown_ending
from sonharf.words.alphabet import Language
from sonharf.words.lists import BUILT_IN, word_list
from tests.records import record, store
from tests.ui.scores_page import page_of, speak

LONG = "hasan " + "nil lale ece emre " * 6 + "eda ali"
MIXED = [
    {"difficulty": "easy"},
    {"input": "typed"},
    {"rules": "classic"},
    {},
    {"difficulty": "hard"},
]


@pytest.fixture
def database(tmp_path, monkeypatch):
    speak(monkeypatch, "tr")
    with closing(Database.at(tmp_path / "games.db")) as opened:
        yield opened


def now():
    return datetime.now(TURKEY)


def letters_card(**turns):
    """Each letter has its turns and its losses."""
    rows = [(letter, faced - lost, lost) for letter, (faced, lost) in turns.items()]
    rates = loss_rates(pd.DataFrame(rows, columns=["letter", "answers", "losses"]))
    return word_cards.losing_letters("letters", rates, {})


def test_a_letter_is_called_deadly_only_when_it_clearly_is(monkeypatch):
    speak(monkeypatch, "tr")
    assert letters_card(n=(30, 1), a=(8, 3), e=(6, 2), r=(9, 1)) == Waiting("letters")
    assert letters_card(n=(40, 4), a=(12, 3), e=(20, 2), j=(2, 2)).answer == (
        "Açıkça öne çıkan bir harf yok. Bütün harflerde kaybetme oranı %15."
    )
    assert letters_card(n=(400, 20), a=(300, 15), ı=(40, 20), u=(40, 17)).answer.startswith(
        "Ortalamadan açıkça daha tehlikeli: I (%50), U (%42)."
    )
    assert letters_card(n=(400, 20), a=(300, 15), ı=(40, 20)).answer.startswith(
        "En tehlikelisi I (%50)."
    )


@pytest.mark.parametrize(
    ("early", "late", "verdict"),
    [
        ({}, {"chain": LONG}, "Evet."),
        ({"chain": LONG}, {}, "Son oyunların daha zor geçti."),
        ({"seconds": 5}, {"seconds": 2}, "Evet."),
        ({}, {}, "Belirgin bir fark yok."),
        # Longer chains that the computer ended are its luck, and no progress.
        ({"won": True}, {"won": True, "chain": LONG}, "Belirgin bir fark yok."),
    ],
)
def test_progress_is_told_after_ten_games_of_mixed_kinds(database, early, late, verdict):
    short = {"chain": "hasan nil lale", "player": "me", "letter": "e"}
    others = [record(LONG, letter=letter) for letter in "nnee"]
    games = [
        record(at=now() - timedelta(minutes=60 - nth), kind=kind, **short | changes)
        for nth, (changes, kind) in enumerate(product([early, late], MIXED))
    ]
    store(database, *others, *games[:9])
    assert "gelişip gelişmediğin" in page_of(database).to_come
    store(database, games[9])
    assert page_of(database).cards["trend"].answer.startswith(verdict)


@pytest.mark.parametrize(
    "game",
    [
        {"chain": "hakkı ışıl", "won": True, "ending": "no_word_left"},
        {"chain": "hasan nil lale", "daily": 166},
        {"chain": "hasan nil lale", "ranked": False},
    ],
)
def test_a_first_game_draws_no_chart_and_one_line_says_what_is_to_come(database, game):
    store(database, record(player="me", **game))
    page = page_of(database)
    assert page.cards == {}
    assert page.to_come == (
        "Oyunlar çoğaldıkça göreceklerin: gelişip gelişmediğin, zincirlerin uzunluğu, "
        "kaybettiren harfler, başka grafikler, yeni filtreler."
    )


def test_the_page_opens_on_todays_chain_and_the_weeks_best_for_everyone_alike(database):
    store(database, record(player="me", nickname="Old", score=50, at=now() - timedelta(days=8)))
    assert page_of(database).table.title == "En iyiler"
    store(database, record(nickname="Daily", daily=day_of(now().date()), at=now()))
    for score, kind in enumerate(MIXED):
        store(database, record(player=f"p{score}", score=score, kind=kind, at=now()))
    mine, theirs = (page_of(database, player).table for player in ("p0", "new"))
    assert [row.id for row in mine.rows] == [row.id for row in theirs.rows]
    assert (mine.title, mine.today.top[0].nickname) == ("Bu haftanın en iyileri", "Daily")
    assert (mine.rows[0].note, mine.kinds[0].label[:5]) == ("Zor · Rahat · Sesli", "Kolay")
    alike = page_of(database, "new", **mine.kinds[0].link).table
    assert (alike.about, alike.size) == ("Türkçe · İsimler · Kolay · Rahat · Sesli", 1)


def test_only_a_ranked_chain_opens_and_todays_only_after_ones_own_try(database):
    today = day_of(now().date())
    games = [record("hakkı ışıl"), record(ranked=False), record(daily=today, at=now())]
    store(database, *games)

    def opened(game):
        leaders.kept("leaders", leaders._State).opened = game.id
        return page_of(database).table.chain

    assert [link.word for link in opened(games[0]).replay.links] == ["Hakkı", "Işıl"]
    assert [opened(game).refusal for game in games] == [None, "gone", "secret"]
    store(database, record(player="me", daily=today, at=now()))
    assert opened(games[2]).refusal is None
    leaders.forget()


def test_a_server_that_forgets_never_says_all_time(database, monkeypatch):
    speak(monkeypatch, "en", forgets_scores=True)
    store(database, record())
    page = page_of(database, period="all")
    said = f"{page.table} {everyone.headline(page.figures)} {bar._filter('period', True)}"
    assert "Since the restart" in said
    assert "all time" not in said.lower()


def test_shared_figures_are_never_older_than_the_visitors_own_game(database):
    store(database, record())
    first = everyone.read(database, Selection({}), since=0)
    store(database, record())
    assert everyone.read(database, Selection({}), since=first.read_at + 0.001).figures.games == 2


@pytest.mark.parametrize("language", Language)
def test_every_ending_filter_and_list_has_its_texts(monkeypatch, language):
    speak(monkeypatch, language)
    assert all(shown_ending(ending, won) for ending in Ending for won in (True, False))
    assert all(bar._filter(name, True).options for name in FILTER_VALUES)
    for words in (word_list(language, category) for category in BUILT_IN):
        assert explorer.traps(words).answer != explorer.leads(words, "a").answer


def test_the_traps_say_which_language_they_are_about(monkeypatch):
    speak(monkeypatch, "en")
    assert "on the Turkish list" in explorer.traps(word_list(Language.TURKISH)).note
    assert "on the English list" in explorer.traps(word_list(Language.ENGLISH)).note


def test_a_name_that_is_looked_up_says_what_it_leaves(monkeypatch):
    speak(monkeypatch, "tr")
    said = explorer.described("göktuğ", word_list(Language.TURKISH), plays=None)
    assert said.startswith("Göktuğ, rakibine U harfini bırakır. Gelebilecek cevaplar: U")
    assert "söylen" not in said


def test_a_share_is_never_rounded_to_nothing_or_to_all(monkeypatch):
    speak(monkeypatch, "tr")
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
