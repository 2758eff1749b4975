import pytest
from pydantic import TypeAdapter

from sonharf.games.chain import turns
from sonharf.games.chain.events import Confirmed, Unclear
from sonharf.games.chain.game import Chain, Phase
from sonharf.games.chain.hints import easiest_answers
from sonharf.games.chain.rules import Ending, Miss
from sonharf.games.chain.step import step
from sonharf.words.alphabet import Language
from sonharf.words.lists import own_list, word_list
from tests.games.chain.games import NAMES, begun, later, said, turn_after, typed, unclear


def small_list(words):
    return own_list(words.split(), Language.TURKISH)


def test_a_name_is_answered_after_a_moment_of_thought():
    game = typed(turn_after("hasan"), "Niyazi", at=3)
    assert (game.phase, game.score, game.moves[-1].seconds) == (Phase.THINKING, 1, 3)
    assert later(game, 3.49) == game
    answered = later(game, 5)
    assert (answered.phase, answered.word[0]) == (Phase.SPEAKING, "i")


@pytest.mark.parametrize(
    ("opening", "text", "word"),
    [
        ("niyazi", "İBRAHİM", "ibrahim"),
        ("niyazi", "IBRAHIM", "ibrahim"),
        ("niyazi", "Inanç", "inanç"),
        ("niyazi", "I\u0307brahim", "ibrahim"),
        ("hakkı", "IŞIL", "ışıl"),
        ("hakkı", "Isil", "ışıl"),
        ("burak", "  Kâzım ", "kazım"),
        ("göktuğ", "Umut", "umut"),
        ("hasan", "nur gül", "nurgül"),
    ],
)
def test_a_name_counts_however_it_is_typed(opening, text, word):
    assert typed(turn_after(opening), text).word == word


def test_plain_letters_count_only_where_one_legal_name_fits():
    words = small_list("tuğ aysag gülsüm gülşen gülsen")
    assert typed(turn_after("aysag", words), "Gulsum").word == "gülsüm"
    assert typed(turn_after("aysag", words), "Gulsen").remark.miss is Miss.AMBIGUOUS
    assert not typed(turn_after("aysag", words, classic=True), "Gulsen").ending
    assert typed(turn_after("aysag", words), "Gülsen").word == "gülsen"


@pytest.mark.parametrize(
    ("text", "miss"),
    [("Kemal", Miss.WRONG_LETTER), ("Nalan", Miss.REPEATED), ("Nane şekeri", Miss.NOT_LISTED)],
)
def test_a_miss_costs_only_time_unless_the_rules_are_classic(text, miss):
    relaxed = typed(turn_after("nalan"), text)
    assert (relaxed.remark.miss, relaxed.clock.deadline) == (miss, 8)
    classic = typed(turn_after("nalan", classic=True), text)
    assert (classic.ending, classic.won) == (Ending(miss.value), False)


def test_a_word_counts_from_when_it_was_begun():
    game = turn_after("ahmet")
    assert said(game, "tuna", began_at=7.9, now=9.5).word == "tuna"
    assert said(game, "tuna", began_at=8.1, now=9.5) == game
    assert later(game, 8.01).ending is Ending.OUT_OF_TIME


def test_doubt_never_loses_and_gives_three_seconds_twice():
    game = said(turn_after("ahmet", classic=True), "kemal", certain=False, began_at=7, now=7.5)
    assert (game.ending, game.clock.deadline) == (None, 10.5)
    game = unclear(game, "tuna", began_at=10, now=11)
    assert (game.remark.miss, game.clock.deadline) == (Miss.UNSURE, 14)
    assert unclear(game, "tuna", began_at=13, now=13.5).clock.deadline == 14


def test_early_doubts_use_up_no_second_chance():
    game = turn_after("ahmet")
    for now in (1, 3, 8):
        game = unclear(game, "tuna", began_at=now - 0.5, now=now)
    assert game.clock.deadline == 11


def test_a_typed_twin_is_refused_by_name_but_does_not_lose():
    game = typed(turn_after("aaron", word_list(Language.ENGLISH), classic=True), "Erin")
    assert (game.ending, game.remark.miss, game.remark.word) == (None, Miss.SOUNDS_ALIKE, "aaron")


def test_in_an_own_list_only_the_word_itself_is_used_up():
    assert turn_after("saat", small_list("saat sat tas")).used == {"saat"}


def test_leaving_while_the_computer_only_pretends_to_think_is_a_win():
    assert turns.leave(typed(turn_after("hasan", forget_chance=1), "niyazi")).score == 6
    assert turns.leave(typed(turn_after("hasan"), "niyazi")).ending is Ending.LEFT


def test_the_word_on_screen_is_thinking_aloud():
    game = turn_after("ahmet", classic=True)
    assert said(game, "ahmet").remark.miss is Miss.THINKING_ALOUD
    assert not said(game, "ahmed").ending
    assert said(game, "ahmet", "tuna").word == "tuna"


def test_of_two_names_relaxed_takes_the_first_legal_and_classic_the_first():
    assert said(turn_after("ahmet"), "kemal", "tuna", "tarık").word == "tuna"
    assert said(turn_after("ahmet", classic=True), "kemal", "tuna").ending is Ending.WRONG_LETTER


def test_a_sound_resolves_to_a_legal_familiar_spelling_and_is_played_once():
    english = word_list(Language.ENGLISH)
    assert said(turn_after("mark", english), "catherine").word == "katherine"
    assert said(turn_after("eric", english), "katherine").word == "catherine"
    game = said(turn_after("kerem"), "mehmed")
    assert game.word == "mehmet"
    assert game.fault_in("mehmed") is Miss.REPEATED


def test_a_win_is_worth_five_more():
    game = later(typed(turn_after("hasan", forget_chance=1), "niyazi"), 9)
    assert (game.ending, game.won, game.score) == (Ending.COMPUTER_FORGOT, True, 6)


def test_whoever_has_no_word_left_loses():
    game = later(typed(turn_after("ali", small_list("ali ipek kaya")), "ipek"), 9)
    assert (game.word, game.ending, game.won) == ("kaya", Ending.NO_WORD_LEFT, False)
    game = later(typed(turn_after("ali", small_list("ali ira")), "ira"), 9)
    assert (game.ending, game.won) == (Ending.NO_WORD_LEFT, True)


def test_in_a_party_the_last_one_standing_wins():
    game = begun(typed(turn_after("hasan", people=3), "niyazi"), 2)
    game = later(game, 10.1)
    assert (game.seats, game.new_loss.seat, game.letter) == ((2, 0), 1, "i")
    game = begun(typed(begun(game, 11), "ipek", at=12), 13)
    assert (game.seats, game.new_loss) == ((0, 2), None)
    assert later(game, 21.1).winner == 2


def test_a_player_with_lives_left_stays_in():
    game = later(turn_after("hasan", people=2, lives=2), 9)
    assert (game.lives, game.seats, game.ending) == ({0: 1, 1: 2}, (1, 0), None)
    game = later(begun(typed(begun(game, 0), "niyazi"), 0), 9)
    assert (game.out, game.winner) == ((0,), 1)


@pytest.mark.parametrize("text", ["pes", " PES ", "Give up", "GIVE UP"])
@pytest.mark.parametrize("people", [1, 2])
def test_typing_pes_gives_up(text, people):
    game = typed(turn_after("hasan", people=people), text)
    assert (game.ending, game.out, game.remark) == (Ending.GAVE_UP, (0,), None)


def test_pes_is_an_answer_where_it_is_a_legal_one():
    assert typed(turn_after("kitap", small_list("kitap pes saat")), "pes").word == "pes"


def test_yes_confirms_only_the_word_that_it_names():
    game = unclear(turn_after("ahmet"), "tülin", ask=True)
    assert step(game, Confirmed("tuna", is_right=True), 3) == game


@pytest.mark.parametrize(
    ("opening", "examples"),
    [
        ("yunus", "süleyman sinan selahattin serdar selçuk"),
        ("kıvanç", "çağrı çetin çağdaş çağlar çağatay"),
    ],
)
def test_plain_names_are_easier_answers_than_those_that_are_everyday_words(opening, examples):
    assert easiest_answers(turn_after(opening))[:5] == examples.split()


def test_an_unlisted_word_is_quoted_as_it_was_typed():
    remark = typed(turn_after("kerem"), "Kereem").remark
    assert (remark.miss, remark.word) == (Miss.NOT_LISTED, "kereem")


def test_only_a_legal_word_is_asked_about_and_a_mere_doubt_gives_none_away():
    game = turn_after("ahmet")
    assert unclear(game, "kemal", ask=True).asked is None
    assert (unclear(game, "tuna").asked, unclear(game, "tuna").remark.word) == (None, "")
    asked = unclear(game, "tuna", ask=True)
    assert later(asked, 20).asked.word == "tuna"
    assert step(asked, Confirmed("tuna", is_right=True), 20).moves[-1].seconds == 1


def test_questions_are_bounded_in_a_turn_and_in_a_game():
    game, asked = turn_after("ahmet"), []
    for _ in range(6):
        asked.append(0)
        for guess in game.legal_words[:4]:
            game = unclear(game, guess, ask=True)
            asked[-1] += game.asked is not None
            game = step(game, Confirmed(game.asked and game.asked.word, is_right=False), 2)
        game = begun(later(typed(game, game.legal_words[0]), 9), 0)
    assert asked == [2, 1, 0, 1, 0, 0]


@pytest.mark.parametrize("words", [NAMES, small_list("ahmet tuna ali ipek")])
def test_a_game_can_be_stored_without_its_word_list(words):
    game = typed(turn_after("ahmet", words), "tuna")
    stored = TypeAdapter(Chain).dump_json(game)
    assert len(stored) < 1000
    assert later(TypeAdapter(Chain).validate_json(stored), 9) == later(game, 9)


def test_a_question_about_a_word_at_the_last_moment_can_still_be_answered():
    game = step(turn_after("ahmet"), Unclear(7.9, 8.4, "tuna", is_worth_asking=True), 8.9)
    assert step(later(game, 14), Confirmed("tuna", is_right=True), 14).word == "tuna"
