"""The default model, on espeak-ng's voice. benchmarks/hearing.py measures it on people's."""

import numpy as np
import pytest

from sonharf.settings import Settings
from sonharf.speech.audio import RATE
from sonharf.speech.clips import hear_clip
from sonharf.speech.heard import Question, Status
from sonharf.speech.model_files import prepare
from sonharf.speech.recogniser import Recogniser
from sonharf.speech.search import start
from sonharf.speech.vocabulary import Vocabulary
from sonharf.words.alphabet import Language
from sonharf.words.lists import Category, word_list
from sonharf.words.sounds import Spoken
from tests.games.chain.games import NAMES
from tests.speech.sounds import CLEAR_NAMES, silence, spoken


@pytest.fixture(scope="module")
def recogniser():
    return Recogniser(prepare("small", Settings().cache_dir))


def recognise(recogniser, text, letter, words=NAMES):
    samples = np.pad(spoken(text, words.language.value), RATE // 4)
    return recogniser.recognise(samples, Question(words, letter))


@pytest.mark.parametrize(
    "text", ["Mustafa", "Şey Mustafa", "ııı Mustafa", "Mustafa, Mustafa!", "Mustafa olsun"]
)
def test_a_name_as_people_say_it(recogniser, text):
    assert [each.word for each in recognise(recogniser, text, "m").said] == ["mustafa"]


@pytest.mark.parametrize("name", CLEAR_NAMES)
def test_the_names_that_browser_tests_say_are_heard(recogniser, name):
    assert hear_clip(recogniser, spoken(name), Question(NAMES, name[0])).word == name


def test_thinking_aloud_before_the_answer(recogniser):
    parts = [spoken("İbrahim"), silence(0.6), spoken("me"), silence(0.6), spoken("Mustafa")]
    assert hear_clip(recogniser, np.concatenate(parts), Question(NAMES, "m")).word == "mustafa"


def test_two_names_in_one_breath_keep_their_order(recogniser):
    said = recognise(recogniser, "İbrahim Mustafa", "m").said
    assert [each.word for each in said] == ["ibrahim", "mustafa"]


def test_the_required_letter_is_no_filter(recogniser):
    assert recognise(recogniser, "Mustafa", "k").said == (Spoken("mustafa", certain=True),)


def test_a_word_that_is_no_name_is_not_taken_for_one(recogniser):
    heard = recognise(recogniser, "merhaba", "m")
    assert (heard.said, heard.unlisted.word) == ((), "merhaba")


@pytest.mark.parametrize("text", ["ben bunu hiç bilmiyorum ya", "ııı", "te", "bir dakika"])
def test_talk_can_never_lose_a_game(recogniser, text):
    heard = recognise(recogniser, text, "t")
    assert not any(each and each.certain for each in (*heard.said, heard.unlisted))


def test_an_entry_of_several_words(recogniser):
    countries = word_list(Language.ENGLISH, Category.COUNTRIES)
    assert recognise(recogniser, "South Africa", "s", countries).said[0].word == "south africa"


def test_the_folded_window_reads_like_faster_whispers_whole_one(recogniser, monkeypatch):
    whisper, clip = recogniser.whisper, np.pad(spoken("Süleyman"), RATE // 4)
    vocabulary = Vocabulary(whisper.tokenizer, Language.TURKISH)

    def first_token(listen):
        return np.exp(start(listen(clip), vocabulary).following)

    folded, short = first_token(whisper.on_whole_window), first_token(whisper.on_short_window)
    monkeypatch.setattr(whisper, "is_on_cpu", False)  # what a GPU does, here on the CPU
    whole = first_token(whisper.on_whole_window)
    assert np.abs(folded - whole).sum() < 0.8 * np.abs(short - whole).sum()


def test_a_tone_is_no_word(recogniser):
    tone = np.sin(np.arange(RATE) * 0.2).astype(np.float32)
    assert recogniser.recognise(tone, Question(NAMES, "a")).status is Status.SILENCE
