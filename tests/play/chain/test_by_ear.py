"""What the computer says and asks, and the commands that it obeys."""

import pytest

from sonharf.games.chain.game import Phase
from sonharf.games.chain.rules import Ending
from sonharf.play.chain.live import OFFER_SECONDS
from sonharf.speech.heard import Heard, Status
from tests.play.chain.table import T, heard


def command(word):
    return Heard(Status.HEARD, command=word)


def unsure(word):
    return Heard(Status.UNSURE, best=word, ask=word)


@pytest.fixture
def relaxed(table):
    return table.start(difficulty="hard", rules="relaxed").begin()


@pytest.mark.parametrize(
    ("verdict", "text"),
    [
        (heard("kemal"), "T ile başlamalı."),
        (Heard(Status.UNSURE, best="tuna"), "Anlayamadım."),
        (command("tekrar"), "Ahmet"),
    ],
)
def test_talking_costs_no_time_and_nothing_is_heard_meanwhile(relaxed, verdict, text):
    view = relaxed.hear(verdict)
    assert (view.speech.text, view.phase, view.listener.is_listening) == (
        text,
        Phase.SPEAKING,
        False,
    )
    relaxed.until(relaxed.now + 3)
    after = relaxed.begin().view
    assert (after.phase, after.listener.is_listening) == (Phase.LISTENING, True)
    assert after.board.clock.expires_at - T - relaxed.now == pytest.approx(view.board.clock.held)


def test_background_talk_is_not_remarked_on(relaxed):
    view = relaxed.hear(Heard(Status.TALK, is_too_loud=True))
    assert (view.board.remark, view.speech, view.listener.is_too_loud) == (None, None, True)


def test_a_question_is_answered_by_voice_or_by_tap_while_the_clock_waits(relaxed):
    assert relaxed.hear(unsure("tuna")).speech.text == "Tuna mı?"
    relaxed.begin().until(12)
    assert relaxed.hear(command("hayır")).board.question is None
    assert relaxed.hear(unsure("tülin")).board.question.text == "Tülin mi?"
    relaxed.act("confirm", word="tuna", is_right=True)
    assert relaxed.game.word == "ahmet"
    relaxed.act("confirm", word="tülin", is_right=True)
    assert (relaxed.game.word, relaxed.game.moves[-1].source) == ("tülin", "voice")


def test_a_second_try_is_judged_with_the_first_and_yes_is_listened_for_only_when_asked(relaxed):
    first = relaxed.speak(1)
    first.deliver(unsure("tuna"))
    relaxed.until(2)
    second = relaxed.begin().speak(3)
    assert (first.question.earlier, second.question.earlier) == ((), (unsure("tuna"),))
    assert set(second.question.commands) - set(first.question.commands) == {"evet", "hayır"}
    second.deliver(command("evet"))
    assert relaxed.until(4).word == "tuna"


def test_giving_up_ends_the_game_and_yes_has_the_page_start_the_next(relaxed):
    view = relaxed.hear(command("pes"))
    assert view.outcome.ending is Ending.GAVE_UP
    assert view.speech.text == "Peki. Kaybettin. 0 puan. Bir daha oynayalım mı?"
    after = relaxed.begin().hear(command("evet"))
    assert (after.id, after.outcome.wants_another) == (view.id, True)


def test_no_or_silence_ends_the_offer_and_the_listening(relaxed):
    relaxed.hear(command("pes"))
    view = relaxed.begin().hear(command("hayır"))
    assert (view.outcome.offers_another, view.listener.is_listening) == (False, False)
    relaxed.start().begin().hear(command("pes"))
    assert relaxed.begin().view.listener.is_listening
    relaxed.until(relaxed.now + OFFER_SECONDS + 1)
    assert not relaxed.view.listener.is_listening


def test_an_echo_cannot_give_up(relaxed):
    relaxed.speak(0.05).deliver(command("pes"))
    assert relaxed.until(2).ending is None


def test_a_typed_game_is_told_nothing_but_the_computers_words(table):
    table.start(voice=False).begin().type("Kemal")
    assert table.view.speech is None
    table.until(9)
    assert (table.view.speech, table.view.outcome.offers_another) == (None, False)
