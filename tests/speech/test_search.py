"""The search, on a toy language model whose probabilities can be worked out by hand."""

from math import exp

import numpy as np
import pytest
from tokenizers import Tokenizer, decoders, models

from sonharf.speech.reading import Transcript
from sonharf.speech.vocabulary import Vocabulary, WordTrie
from sonharf.words.alphabet import Language

END = "<|endoftext|>"
PROMPT = [f"<|{name}|>" for name in ("startoftranscript", "tr", "transcribe", "notimestamps")]
TOKENS = [" A", " Al", " Ali", " al", "l", "li", "i", "p", " Sh", "en", " ve", ".", " [", END]


class TableDecoding:
    """`table` gives the next token's probabilities after each text."""

    def __init__(self, table):
        self._table, self._texts = table, []

    def __len__(self):
        return len(self._texts)

    def add(self, steps):
        for parent, token in steps:
            self._texts.append(self._texts[parent] + TOKENS[token] if token < len(TOKENS) else "")
        rows = [self._table.get(text, {END: 1}) for text in self._texts[-len(steps) :]]
        return np.log([[row.get(token, 1e-9) for token in TOKENS] for row in rows])


def reading(table, words, max_words=1):
    ids = {token: index for index, token in enumerate([*TOKENS, *PROMPT])}
    tokenizer = Tokenizer(models.WordLevel(ids, END))
    tokenizer.decoder = decoders.Fuse()
    lexicon = WordTrie(words, Vocabulary(tokenizer, Language.TURKISH))
    return Transcript(TableDecoding(table), lexicon, None, max_words)


def chances(evidence):
    return {word: round(exp(score), 3) for word, score in evidence.found.items() if score > -7}


def test_every_way_of_spelling_a_word_adds_to_its_chance():
    table = {
        "": {" Ali": 0.4, " Al": 0.2, " A": 0.3, " [": 0.1},
        " Al": {"i": 0.5, "p": 0.5},
        " A": {"li": 1},
        " Ali": {".": 0.5, END: 0.25, " ve": 0.25},
    }
    evidence = reading(table, ["ali", "alp"]).evidence
    assert chances(evidence) == {"ali": pytest.approx((0.4 + 0.1 + 0.3) * 0.75), "alp": 0.1}
    assert evidence.chance_of_words == pytest.approx(0.9)


def test_the_free_reading_may_leave_the_list_and_the_search_may_not():
    table = {"": {" Al": 1}, " Al": {"p": 0.9, "i": 0.1}}
    evidence = reading(table, ["ali"]).evidence
    assert (evidence.free, exp(evidence.free_score)) == ("alp", pytest.approx(0.9))
    assert chances(evidence) == {"ali": 0.1}


def test_an_english_spelling_of_a_turkish_sound_is_found():
    assert chances(reading({"": {" Sh": 1}, " Sh": {"en": 1}}, ["şen"]).evidence) == {"şen": 1}


def test_a_phrase_is_searched_from_each_of_its_words():
    phrase = reading({"": {" ve": 1}, " ve": {" Ali": 0.8, END: 0.2}}, ["ali"], max_words=3)
    assert chances(phrase.evidence) == {}
    assert [(each.free, chances(each)) for each in phrase.word_by_word()] == [
        ("ve", {}),
        ("ali", {"ali": 0.8}),
    ]
