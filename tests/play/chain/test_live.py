import av
import numpy as np
import pytest

from sonharf.errors import RefusedError
from sonharf.games.chain.game import Phase
from sonharf.games.chain.rules import Ending, Miss
from sonharf.play.capacity import Holder
from sonharf.play.chain.board_view import ClockView
from sonharf.shares import Visitor
from sonharf.speech.audio import RATE
from sonharf.speech.audio_input import CONNECT_SECONDS, Route
from sonharf.speech.heard import Heard, Status
from sonharf.speech.service import Readiness
from sonharf.speech.stream import HearingFault
from tests.play.chain.table import T, heard
from tests.servers import wait_until
from tests.speech.sounds import silence, spoken


def test_the_clock_starts_when_the_computer_has_spoken_and_the_model_is_ready(table):
    assert table.until(3).phase is Phase.SPEAKING
    table.hearing.readiness = Readiness.LOADING
    assert table.begin().until(40).phase is Phase.SPEAKING
    table.hearing.readiness = Readiness.READY
    assert table.until(41).clock.deadline == T + 49


def test_a_browser_that_never_finishes_speaking_cannot_hold_the_game(table):
    assert table.until(22).ending is Ending.OUT_OF_TIME


@pytest.mark.parametrize(("at", "seconds"), [(0.5, 0), (3, 2.2), (8.5, 7.7)])
def test_an_answer_to_a_line_that_was_never_reported_is_timed_by_the_server(table, at, seconds):
    table.start(voice=False).until(at)
    table.type("Tuna")
    assert table.game.moves[1].seconds == pytest.approx(seconds, abs=0.01)


def test_never_reporting_a_line_gains_no_time(table):
    table.start(voice=False).until(9)
    table.type("Tuna")
    assert (table.game.ending, table.game.score) == (Ending.OUT_OF_TIME, 0)


def test_a_page_that_goes_silent_in_every_turn_is_timed_by_the_server_and_soon_loses(table):
    table.start(voice=False, difficulty="hard")
    while not table.game.ending:
        table.begin().run(table.now + 9)
        table.type(table.game.legal_words[0], turn=table.game.turn)
        table.until(table.now + 2)
    assert (table.game.ending, table.game.score) == (Ending.OUT_OF_TIME, 4)
    assert min(move.seconds for move in table.game.answers) > 6


@pytest.mark.parametrize(("seconds", "is_ranked"), [(0.1, False), (1, True)])
def test_a_game_that_is_too_fast_for_a_person_is_not_ranked(table, seconds, is_ranked):
    table.start(voice=False, difficulty="hard")
    for _ in range(3):
        table.run(table.now + seconds)
        table.type(table.game.legal_words[0], turn=table.game.turn)
        table.run(table.game.reply.at - T + 0.001)
    table.send("leave")
    assert (table.live.receipt.record.ranked, table.game.score) == (is_ranked, 3)
    assert table.view.outcome.is_too_fast is not is_ranked


def test_the_clock_waits_through_a_phone_call_and_the_player_is_heard_again(table):
    table.begin().until(2)
    table.send("microphone", live=False)
    table.until(14)
    assert table.view.listener.fault is HearingFault.NO_MICROPHONE
    table.send("microphone", live=True)
    assert table.view.board.clock == ClockView(T + 8 + 11)
    table.speak(16).deliver(heard("tuna"))
    assert table.until(17).word == "tuna"


def test_with_no_clock_a_typed_pass_and_play_ends_when_all_but_one_give_up(table):
    table.start(voice=False, party=["", "", ""], turn="none").begin().act("give_up")
    table.begin().type("pes", turn=2)
    assert (table.game.out, table.game.winner, table.page().refused_words) == ((0, 1), 2, [])


def test_a_word_begun_in_time_is_waited_for(table):
    job = table.begin().speak(7.7)
    assert table.until(13).phase is Phase.LISTENING
    job.deliver(heard("tuna"))
    assert table.until(13.1).word == "tuna"


def test_recognising_begins_in_the_pause_and_is_dropped_if_the_speaker_goes_on(table):
    def send(*parts):
        for piece in np.array_split(np.concatenate(parts), 30):
            table.session.audio.take_piece(piece, at=T + 1, is_last=False, now=T + 5)
        return table.hearing.jobs.get(timeout=20)

    table.begin()
    early = send(spoken("Tuna"), silence(0.27))
    early.deliver(heard("tuna"))
    assert table.until(2).word == "ahmet"
    send(spoken("han"), silence(1)).deliver(heard("tunahan"))
    table.hearing.segmenting.submit(int).result()
    assert table.until(2.1).word == "tunahan"


def test_a_recogniser_that_hangs_holds_the_game_only_so_long(table):
    table.begin().speak(7)
    assert table.until(26).ending is Ending.OUT_OF_TIME


def test_the_wait_for_a_verdict_is_given_back_and_noise_is_ignored(table):
    job = table.begin().speak(1)
    table.until(5)
    job.deliver(Heard(Status.SILENCE))
    game = table.until(5.1)
    assert game.remark is None
    assert game.clock.deadline - T == pytest.approx(
        8 + 5.1 - 1 - len(spoken("Tuna")) / RATE, abs=0.3
    )


def test_a_sound_right_after_the_computers_voice_cannot_lose_but_a_later_one_can(table):
    table.begin().speak(0.05).deliver(heard("kemal"))
    assert (table.until(1.5).ending, table.game.remark.miss) == (None, Miss.WRONG_LETTER)
    table.begin().speak(2).deliver(heard("kemal"))
    assert table.until(3.5).ending is Ending.WRONG_LETTER


@pytest.mark.parametrize("fault", [HearingFault.FAILED, HearingFault.BUSY])
def test_when_the_recogniser_fails_or_is_full_the_clock_waits_for_typing(table, fault):
    table.hearing.has_room = fault is not HearingFault.BUSY
    job = table.begin().speak(6)
    if table.hearing.has_room:
        job.deliver(None)
    assert (table.until(20).phase, table.view.listener.fault) == (Phase.LISTENING, fault)
    table.type("Tuna")
    assert table.game.word == "tuna"


def test_a_word_typed_while_the_bar_stands_still_counts(table):
    table.begin().speak(5)
    table.until(10)
    table.type("Tuna")
    assert table.game.word == "tuna"


def test_a_typo_while_the_model_loads_starts_no_clock(table):
    table.hearing.readiness = Readiness.LOADING
    table.start(rules="relaxed")
    table.begin().type("Tunaaa")
    assert table.until(30).remark.miss is Miss.NOT_LISTED
    table.hearing.readiness = Readiness.READY
    table.speak(32).deliver(heard("tuna"))
    assert table.until(33).word == "tuna"


def test_a_late_heartbeat_does_not_end_the_wait_for_typing(table):
    table.begin().speak(6).deliver(None)
    table.until(7)
    table.run(11)
    assert table.until(20).phase is Phase.LISTENING


def test_the_page_reports_in_less_often_between_turns_without_counting_as_offline(table):
    assert table.session.pace(T).heartbeat == 2
    table.run(3)
    assert table.begin().session.pace(T + 3).heartbeat == 1
    table.run(6)
    assert table.game.clock.deadline == T + 3 + 8 + 3


def test_an_answer_for_an_earlier_turn_is_dropped(table):
    table.begin().type("Tuna")
    game = table.until(3)
    table.type("Tuna")
    assert table.game == game


def test_a_dropped_socket_pauses_the_turn_within_a_bound(table):
    table.begin().until(1)
    table.type("Tuna")
    table.until(3)
    table.begin()
    table.until(5)
    table.run(20)
    assert table.game.clock.deadline == T + 26
    table.run(45)
    assert (table.game.ending, table.live.receipt.record.score) == (Ending.LEFT, 1)
    assert wait_until(lambda: table.live.receipt.standing).games == 1


def test_a_running_game_is_watched_with_its_points_and_its_last_heartbeat(table, monkeypatch):
    makers = []
    monkeypatch.setattr(table.results, "watch", lambda _, make, until: makers.append(make))
    table.begin().until(1)
    table.type("Tuna")
    table.until(5)
    watched = [make() for make in makers]
    assert [(each.ending, each.score) for each in watched] == [("left", 0), *[("left", 1)] * 4]
    assert (len(watched[-1].moves), watched[-1].finished_at) == (3, T + 5)


def test_webrtc_is_used_while_it_flows_and_given_up_when_it_never_does(table):
    ear = table.session.audio
    assert (ear.wants_stream(T + 1), ear.route(T + 1)) == (True, Route.SOCKET)
    ear.take_frame(av.AudioFrame(samples=960))
    assert ear.route(0) is Route.WEBRTC
    assert not ear.wants_stream(T + CONNECT_SECONDS + 1)
    assert ear.route(0) is Route.SOCKET


def test_the_socket_takes_no_more_sound_than_could_have_been_spoken(table):
    table.begin()
    for _ in range(50):
        table.session.audio.take_piece(spoken("Mustafa"), at=T + 1, is_last=True, now=T + 1)
    table.hearing.segmenting.submit(int).result()
    assert 1 <= table.hearing.jobs.qsize() <= 4 * RATE / len(spoken("Mustafa"))


def test_an_answer_given_in_time_counts_however_late_it_arrives(table):
    table.start(voice=False).begin().until(7)
    table.now = 8.7
    assert table.view.outcome is None
    table.session.note_contact(T + 7.5, T + 8.7)
    table.type("Tuna", at=7.5)
    assert (table.game.word, table.game.moves[-1].seconds) == ("tuna", 7.5)


def test_a_page_that_holds_its_clock_back_gains_only_so_much(table):
    table.start(voice=False).begin()
    for second in range(1, 16):
        table.run(second, sent_at=0.5)
    assert table.game.ending is Ending.OUT_OF_TIME


def test_the_rest_of_a_late_word_does_not_knock_out_the_next_player(table):
    table.start(voice=False, party=["", "", ""], rules="classic").begin().until(9)
    table.type("Must", turn=2)
    assert (table.game.seats, table.game.ending) == ((1, 2), None)


def test_a_refused_solo_nickname_does_not_block_pass_and_play(table):
    with pytest.raises(RefusedError):
        table.start(nickname="0r0spu")
    assert table.start(nickname="0r0spu", party=["Ada", ""]).view.party == ("Ada", "")


def test_when_every_speakers_place_is_taken_a_newcomer_is_offered_typing(table):
    first = table.session
    for other in range(table.services.settings.max_speakers):
        table.services.speakers.take(Holder(Visitor(str(other))), T)
    with pytest.raises(RefusedError, match="speakers_full"):
        table.start()
    assert table.session.view(T).hearing.is_full
    table.send("start", voice=False)
    assert table.view.phase is Phase.SPEAKING
    first.close(T)
    assert table.start().view.by_voice


def test_a_new_session_learns_whether_the_cut_game_was_stored(table):
    table.until(1)
    game = table.live.id
    assert table.start().send("cut_short", game=game).stored_score == 0
    assert table.send("cut_short", game="unknown").stored_score is None
