"""Hears clips for hearing.py, in a process of its own, so that it can be another checkout's code.

Requests and answers are pickled on standard input and output. It uses one thread, so that
processor times can be compared.
"""

import os
import pickle
import resource
import sys
import time
from dataclasses import replace
from functools import lru_cache
from random import Random
from types import SimpleNamespace
from typing import Any

from sonharf.settings import load_settings
from sonharf.speech.audio import Samples
from sonharf.speech.clips import hear_clip
from sonharf.speech.heard import Question
from sonharf.speech.model_files import prepare
from sonharf.speech.recogniser import Recogniser
from sonharf.speech.utterances import Utterance
from sonharf.words.alphabet import Language
from sonharf.words.lists import Category, WordList, own_list, word_list


@lru_cache(maxsize=4)
def listed(language: str, kind: str, added: tuple[str, ...], left_out: str) -> WordList:
    """A category's list, in which the `added` words stand in for familiar entries."""
    words = word_list(Language(language), Category("names" if kind == "own" else kind))
    if kind == "own":
        words = own_list([*words.ranked, *added], words.language)
    elif added:
        places: dict[str, float] = dict(words.rank)
        places |= {word: Random(word).uniform(0, len(words.familiar)) for word in added}
        ranked = tuple(sorted(places, key=places.__getitem__))
        words = replace(
            words,
            ranked=ranked,
            familiar=words.familiar | {*added},
            doubtful=words.doubtful - {*added},
        )
    if not left_out:
        return words
    gone = set(words.sounding_like(left_out))
    ranked = tuple(word for word in words.ranked if word not in gone)
    return replace(words, ranked=ranked, familiar=words.familiar - gone)


def _hear_whole(recogniser: Recogniser, samples: Samples, question: Question) -> SimpleNamespace:
    """As `hear_clip` does, but with no segmenter."""
    heard = recogniser.recognise(Utterance(samples), question)
    word = heard.said[0].word if heard.said else None
    return SimpleNamespace(
        status=heard.status, word=word, best=heard.best, ask=heard.ask, would_lose=False
    )


def answer(recogniser: Recogniser, request: dict[str, Any], warm: set[WordList]) -> dict[str, Any]:
    question = Question(listed(*request["list"]), **request["question"])
    if request["is_timed"] and question.words not in warm:
        recogniser.warm_up([question.words])
        warm.add(question.words)
    started = time.process_time()
    hear = _hear_whole if request["is_cut"] else hear_clip
    verdict: Any = hear(recogniser, request["samples"], question)
    result = {
        "seconds": time.process_time() - started,
        "word": verdict.word,
        "best": verdict.best,
        "status": str(verdict.status),
        "would_lose": verdict.would_lose,
        "ask": verdict.ask,
        "megabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3,
    }
    if request["again"] is not None and not verdict.word:
        second = hear_clip(recogniser, request["again"], replace(question, earlier=verdict.tries))
        result |= {"second_word": second.word, "second_ask": second.ask}
    return result


def main() -> None:
    settings, cores = load_settings(), os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})  # the recogniser takes a thread for each core it sees
    recogniser = Recogniser(prepare(settings.model, settings.cache_dir), settings.device)
    os.sched_setaffinity(0, cores)
    warm: set[WordList] = set()
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        pickle.dump(answer(recogniser, pickle.load(sys.stdin.buffer), warm), sys.stdout.buffer)
        sys.stdout.flush()


if __name__ == "__main__":
    main()
