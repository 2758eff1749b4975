"""A rival, hints, slips and the end screen, as the session gives them to the page."""

from urllib.parse import unquote

import pytest
from pydantic import ValidationError

from sonharf.games.chain.events import Left
from sonharf.games.chain.rivals import RIVALS
from sonharf.games.chain.rules import Difficulty, RuleSet
from sonharf.games.chain.step import step
from sonharf.play.chain.board_view import board_view
from sonharf.play.chain.invitation import dare_link
from sonharf.play.chain.live import LivePhase
from sonharf.play.chain.setup import Setup
from sonharf.resources import BROWSER_DIR
from sonharf.words.alphabet import Language
from sonharf.words.lists import own_list
from tests.games.chain.games import turn_after, typed
from tests.games.chain.test_rivals import ending_in
from tests.play.chain.test_modes import DARE, play, standing, visit


def answer_ending_in(table, letter):
    table.begin().until(table.now + 1)
    table.type(ending_in(table.game, letter), turn=table.game.turn)
    return table.view


def test_a_rival_is_heard_running_out_and_its_game_is_stored_apart(table):
    table.start(rival=1, category="countries", rules="classic", party=("a", "b"))
    quips, stocks = [], []
    while not table.game.ending:
        view = answer_ending_in(table, "n")
        quips.append(view.speech and view.speech.text)
        due = table.now + 2
        table.until(due)
        assert table.live.phase is LivePhase.SPEAKING  # though the page never finished the quip
        stocks.append(table.view.rival.stocks[0].left)
    assert quips[-3:] == ["Hmm, dur bakayım.", "N ile son ismim!", "Hmm, dur bakayım."]
    assert stocks[-3:] == [1, 0, 0]
    assert table.view.speech.text.startswith("N ile ismim kalmadı. Kazandın!")
    assert table.view.speech.text.endswith("Sıradaki rakibe geçelim mi?")
    kind = table.live.receipt.record.kind
    assert (kind.difficulty, kind.category, kind.rules) == ("rival-1", "names", "relaxed")
    assert (table.view.outcome.dare_link, standing(table).place) == (None, 1)


def test_a_rival_leaves_a_dare_for_the_next_free_game(table):
    assert visit(table, DARE, rival=2).view.dare is None
    assert table.page().invitation.dare.score == 7


@pytest.mark.parametrize("level", [0, len(RIVALS) + 1, "first"])
def test_there_is_no_rival_off_the_ladder(table, level):
    with pytest.raises(ValidationError):
        visit(table, rival=level)


def test_the_page_has_as_many_rivals_as_the_rules():
    assert f"RIVAL_COUNT = {len(RIVALS)};" in (BROWSER_DIR / "chain/ladder.js").read_text("utf-8")


def test_after_a_daily_chain_the_offer_says_that_the_next_game_is_a_free_one(table):
    table.start(daily=True).begin().act("give_up")
    assert table.view.speech.text.endswith("Şimdi de serbest oyun oynayalım mı?")


@pytest.mark.parametrize(
    ("choices", "has_hint"),
    [
        ({}, False),
        ({"rival": 1}, False),
        ({"daily": True, "turn": "none"}, False),
        ({"turn": "15"}, True),
        ({"party": ("a", "b")}, True),
    ],
)
def test_only_an_unranked_game_has_hints(table, choices, has_hint):
    view = visit(table, **choices).view
    assert (view.hint is not None) == has_hint
    assert not has_hint or view.hint.startswith(view.board.letter)


def test_a_slip_is_asked_about_and_is_reportable_only_once_the_player_denies_it(table):
    visit(table, {"start": "kanada", "list": "countries"}, category="countries", rules="classic")
    table.type("Azerbeycan")
    assert table.view.board.question.text == "Azerbaycan mı demek istedin?"
    assert table.page().refused_words == []
    table.act("confirm", word="azerbaycan", is_right=False)
    assert [each.shown for each in table.page().refused_words] == ["Azerbeycan"]
    assert table.view.outcome is None


def test_a_game_with_no_answer_is_no_dare(table):
    visit(table).send("leave")
    assert table.view.outcome.dare_link is None


def test_everyday_words_lead_to_the_dictionary_once_the_game_has_ended(table):
    play(visit(table, {"start": "kâğıt", "list": "words"}, category="words", difficulty="hard"), 1)
    assert not any(link.entry for link in table.view.board.chain)
    table.send("leave")
    first, *others = [unquote(link.entry) for link in table.view.board.chain]
    assert first == "https://sozluk.gov.tr/?ara=kâğıt"
    assert len(set(others)) == 2


def test_an_own_list_shows_its_translations_after_the_game_and_is_never_a_dare():
    words = own_list(["elma\tapple", "ayva", "armut"], Language.TURKISH)
    game = typed(turn_after("elma", words), "ayva")
    over = step(game, Left(), 2)
    meanings = [
        [link.meaning for link in board_view(each, None, links=9).chain] for each in (game, over)
    ]
    assert meanings == [["", ""], ["apple", ""]]
    setup = Setup(words, Difficulty.HARD, RuleSet.RELAXED, by_voice=False, player="me")
    assert dare_link(over, setup, "https://example.org/") is None
