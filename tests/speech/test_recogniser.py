"""The default model, on espeak-ng's voice. benchmarks/hearing.py measures it on people's."""

import numpy as np
import pytest

from sonharf.play.chain.verdicts import Command, command_words
from sonharf.settings import Settings
from sonharf.speech.audio import RATE
from sonharf.speech.clips import hear_clip, utterances_in
from sonharf.speech.heard import Question, Status
from sonharf.speech.model_files import prepare
from sonharf.speech.recogniser import Recogniser
from sonharf.speech.search import start
from sonharf.speech.utterances import Utterance
from sonharf.speech.whisper import ADAPTED_PADDING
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
    return recogniser.recognise(Utterance(samples), Question(words, letter))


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


@pytest.mark.parametrize(("gain", "would_lose"), [(1, True), (0.05, False)])
def test_a_faint_voice_is_heard_but_loses_no_game(recogniser, gain, would_lose):
    verdict = hear_clip(recogniser, spoken("Mustafa") * np.float32(gain), Question(NAMES, "k"))
    assert (verdict.word, verdict.would_lose) == ("mustafa", would_lose)


def test_a_word_that_is_no_name_is_not_taken_for_one(recogniser):
    heard = recognise(recogniser, "merhaba", "m")
    assert (heard.said, heard.unlisted.word) == ((), "merhaba")


@pytest.mark.parametrize("text", ["ben bunu hiç bilmiyorum ya", "ııı", "te", "bir dakika"])
def test_talk_can_never_lose_a_game(recogniser, text):
    heard = recognise(recogniser, text, "t")
    assert not any(each and each.certain for each in (*heard.said, heard.unlisted))


@pytest.mark.parametrize(
    ("text", "language"),
    [(text, language) for language in Language for text in command_words(language, *Command)],
)
def test_a_command(recogniser, text, language):
    commands = command_words(language, *Command)
    (utterance,) = utterances_in(spoken(text, language))
    heard = recogniser.recognise(utterance, Question(word_list(language), "a", commands))
    assert (heard.status, heard.command, heard.said) == (Status.HEARD, text, ())


def test_a_sentence_is_talk_though_it_holds_words_that_are_names(recogniser):
    heard = recognise(recogniser, "bugün hava çok güzel olacak dediler", "h")
    assert (heard.status, heard.said, heard.ask) == (Status.TALK, (), None)


def test_the_decoder_scores_a_text_as_ctranslate2_does(recogniser):
    whisper, vocabulary = recogniser.whisper, recogniser.lexicon(Question(NAMES)).vocabulary
    clip = np.pad(spoken("Kubilay ve Nurettin"), RATE // 4)
    features = whisper.model.feature_extractor(np.pad(clip, (0, ADAPTED_PADDING)))[:, :-1]
    encoded = whisper.model.encode(features)
    texts = [" Kubilay ve Nurettin", " Kubilay de Nuri"]
    decoding = whisper.decoding(clip)
    beginning = start(decoding, vocabulary)
    for text in texts:  # as two branches of one tree
        tokens = whisper.tokenizer.encode(text, add_special_tokens=False).ids
        (theirs,) = whisper.model.model.align(
            encoded, vocabulary.prompt[:-1], [tokens], features.shape[1]
        )
        parents = [beginning.node, *range(len(decoding), len(decoding) + len(tokens) - 1)]
        following = [beginning.following, *decoding.add(list(zip(parents, tokens, strict=True)))]
        # CTranslate2 shares the probability among text tokens only.
        ours = [
            row[token] - np.logaddexp.reduce(row[: vocabulary.end])
            for row, token in zip(following[:-1], tokens, strict=True)
        ]
        errors = np.abs(ours - np.log(theirs.text_token_probs))  # both round to 8 bits
        assert errors.mean() < 0.25
        assert errors.max() < 0.8


def test_an_entry_of_several_words(recogniser):
    countries = word_list(Language.ENGLISH, Category.COUNTRIES)
    assert recognise(recogniser, "South Africa", "s", countries).said[0].word == "south africa"


def test_an_entry_of_several_words_inside_a_phrase(recogniser):
    countries = word_list(Language.ENGLISH, Category.COUNTRIES)
    said = recognise(recogniser, "maybe South Africa", "s", countries).said
    assert [each.word for each in said] == ["south africa"]


@pytest.mark.parametrize(
    ("name", "letter", "used", "is_complete"),
    [
        ("kubilay", "k", (), True),
        ("kubilay", "m", (), False),
        ("kubilay", "k", ("kubilay",), False),
        ("kemal", "k", (), False),  # Kemalettin
        ("mustafa", "m", (), False),  # Mustafa Kemal
    ],
)
def test_which_words_end_early(recogniser, name, letter, used, is_complete):
    (utterance,) = utterances_in(spoken(name))
    heard = recogniser.recognise(utterance, Question(NAMES, letter, used=frozenset(used)))
    assert (heard.said, heard.is_complete) == ((Spoken(name, certain=True),), is_complete)


def test_a_tone_is_no_word(recogniser):
    tone = np.sin(np.arange(RATE) * 0.2).astype(np.float32)
    assert recogniser.recognise(Utterance(tone), Question(NAMES, "a")).status is Status.SILENCE
