"""Weighing and judging, on scores that are given."""

from dataclasses import replace

import pytest

from sonharf.speech.heard import Question, Status
from sonharf.speech.judging import (
    Candidate,
    judge_background,
    judge_faint,
    judge_phrase,
    judge_word,
)
from sonharf.speech.weighing import Evidence, weigh
from sonharf.words.alphabet import Language
from sonharf.words.lists import WordList
from sonharf.words.sounds import Spoken

WORDS = WordList(
    Language.TURKISH,
    ranked=("defne", "deniz", "mehmet", "mehmed", "selin", "pelin", "belin", "demir", "emir"),
    familiar=frozenset({"defne", "deniz", "mehmet", "selin", "pelin"}),
    everyday=frozenset({"deniz"}),
)
ASKED = Question(WORDS, "d", ("evet", "pes"))


def evidence(free="", free_score=-0.3, chance_of_words=0.99, **found):
    return Evidence(found, free, free_score, chance_of_words)


def clear(word, **options):
    is_known = word in (*WORDS.words, *ASKED.commands, "şey")
    return Candidate(evidence(word, **options, **({word: -0.3} if is_known else {})), ASKED)


def judged(listening, question=ASKED):
    return judge_word(Candidate(listening, question), is_alone=True)


def test_spellings_of_one_sound_are_pooled():
    listed = weigh(evidence(mehmet=-1, mehmed=-1), ASKED).listed
    alone = weigh(evidence(mehmet=-1 + 0.6931), ASKED).listed
    assert listed == pytest.approx(alone, abs=1e-4)


def test_the_required_letter_decides_a_tie_but_not_a_clear_word():
    question = Question(WORDS, "p")
    assert judged(evidence(selin=-1, pelin=-1), question).best == "pelin"
    assert judged(evidence(selin=-1, pelin=-6), question).best == "selin"


def test_being_familiar_decides_a_tie_but_makes_no_rare_name_less_sure():
    assert judged(evidence(belin=-1, pelin=-1)).best == "pelin"
    assert judged(evidence(belin=-3)).confidence == pytest.approx(
        judged(evidence(pelin=-3)).confidence
    )


def test_a_misspelt_word_is_the_best_guess():
    assert judged(evidence("defme", -4)).best == "defne"


def test_a_short_word_is_no_misspelling_of_another():
    assert judged(evidence("den", -0.1)).best is None


def test_an_unsure_word_is_asked_about_and_counts_when_it_is_said_again():
    faint = evidence(defne=-7.8)
    first = judged(faint)
    assert (first.status, first.ask) == (Status.UNSURE, "defne")
    assert judged(faint, replace(ASKED, earlier=(first,))).said == (Spoken("defne", False),)
    assert not judged(evidence(deniz=-7.8), replace(ASKED, earlier=(first,))).said


@pytest.mark.parametrize(
    "listening",
    [
        evidence(defne=-12),
        evidence(defne=-6, chance_of_words=0.3),
        evidence(selin=-5),
        evidence("şey", defne=-5.5, şey=-0.3),
        evidence("demek", defne=-9),
    ],
    ids=["mumbling", "noise", "another letter", "a filler", "another word"],
)
def test_nothing_is_asked_about(listening):
    heard = judged(listening)
    assert (heard.said, heard.ask) == ((), None)


@pytest.mark.parametrize(("written", "is_certain"), [("merhaba", True), ("merhaja", False)])
def test_an_unlisted_word_can_lose_a_game_only_if_it_is_a_word(written, is_certain):
    assert judged(evidence(written)).unlisted == Spoken(written, is_certain)


@pytest.mark.parametrize(
    ("letter", "said", "other"), [("e", "demir", "emir"), ("p", "selin", "pelin")]
)
def test_a_name_with_the_wrong_letter_is_asked_about_and_not_played_as_another(letter, said, other):
    question = Question(WORDS, letter, known=frozenset({other}))
    heard = judged(evidence(said, -0.5, **{said: -0.5, other: -1.5}), question)
    assert (heard.said, heard.ask) == ((), other)


def test_a_word_that_the_player_has_played_before_counts_where_a_new_one_is_asked_about():
    faint, player = evidence(defne=-7.5), replace(ASKED, known=frozenset({"defne"}))
    assert (judged(faint).said, judged(faint).ask) == ((), "defne")
    assert judged(faint, player).said == (Spoken("defne", False),)


@pytest.mark.parametrize(
    ("listening", "used"),
    [
        (evidence(defne=-9.5), set()),
        (evidence(defne=-7.5), {"defne"}),
        (evidence(selin=-4.5), set()),
    ],
    ids=["a mumble", "a repeat", "the wrong letter"],
)
def test_what_being_known_does_not_help(listening, used):
    player = replace(ASKED, known=frozenset({"defne", "selin"}), used=frozenset(used))
    assert judged(listening, player) == judged(listening)


def test_a_weak_model_asks_where_a_strong_one_is_trusted():
    fair = evidence(defne=-6.3)
    weak = judge_word(Candidate(fair, ASKED, is_weak_model=True), is_alone=True)
    assert (judged(fair).said, weak.said, weak.ask) == ((Spoken("defne", False),), (), "defne")


def test_a_command_must_be_clear():
    assert judged(evidence("pes", pes=-1)).command == "pes"
    assert judged(evidence("beş", -3, pes=-5)).command is None


@pytest.mark.parametrize(
    ("phrase", "said"),
    [
        ("şey deniz", [Spoken("deniz", True)]),
        ("evet defne", [Spoken("defne", True)]),
        ("bence defne", [Spoken("defne", False)]),
        ("bugün deniz soğuk", []),
        ("dün mehmet geldi", []),
    ],
)
def test_what_counts_in_a_phrase(phrase, said):
    heard = judge_phrase([clear(word) for word in phrase.split()])
    assert (heard.status, list(heard.said)) == (Status.HEARD if said else Status.TALK, said)


def test_a_noise_is_no_phrase():
    parts = [clear(word, chance_of_words=0.4) for word in ("defne", "selin")]
    assert judge_phrase(parts).status is Status.SILENCE


def test_a_voice_in_the_background_can_answer_but_do_no_harm():
    assert judge_background(clear("defne"), is_alone=True).said == (Spoken("defne", False),)
    for word in ("selin", "deniz", "pes", "merhaba"):
        assert judge_background(clear(word), is_alone=True).status is Status.TALK


@pytest.mark.parametrize(("score", "status"), [(-12, Status.TALK), (-8, Status.UNSURE)])
def test_a_faint_voice_uses_a_second_chance_only_if_it_is_like_a_word(score, status):
    heard = judged(evidence(defne=score))
    assert (heard.status, judge_faint(heard).status) == (Status.UNSURE, status)
