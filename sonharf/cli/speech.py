"""`sonharf prepare` and `sonharf hear`."""

import argparse
import json
import sys
import time
from pathlib import Path
from typing import Any

from tqdm import tqdm

from sonharf.cli.words import words_from_file
from sonharf.errors import OperatorError
from sonharf.settings import NO_MODEL, Settings, load_settings
from sonharf.speech.audio import AudioError, read_audio
from sonharf.speech.clips import hear_clip
from sonharf.speech.heard import Question, Status
from sonharf.speech.model_files import ModelError, model_folder, prepare
from sonharf.speech.recogniser import Recogniser
from sonharf.words.alphabet import Language, normalise
from sonharf.words.lists import word_list
from sonharf.words.own.reading import Choices


def run_prepare(_: argparse.Namespace) -> int:
    print(_prepared(load_settings()))
    return 0


def run_hear(args: argparse.Namespace) -> int:
    settings, language = load_settings(), Language(args.language)
    words = words_from_file(args.words, Choices(language)) if args.words else word_list(language)
    question = Question(words, _letter(args.letter, language))
    recogniser = Recogniser(_prepared(settings), settings.device)
    recogniser.warm_up([words])
    status = 0
    for name in args.files:
        try:
            samples = read_audio(Path(name))
        except AudioError as error:
            print(f"sonharf: {name}: {error}", file=sys.stderr)
            status = 1
            if args.json:
                print(json.dumps({"file": name, "status": "error", "error": str(error)}))
            continue
        started = time.perf_counter()
        verdict = hear_clip(recogniser, samples, question)
        line = {
            "file": name,
            "status": Status.UNSURE if verdict.status is Status.TALK else verdict.status,
            "word": verdict.word,
            "best": verdict.best,
            "confidence": round(verdict.confidence, 3),
            "seconds": round(time.perf_counter() - started, 3),
        }
        print(json.dumps(line, ensure_ascii=False) if args.json else _sentence(line), flush=True)
    return status


def _letter(text: str | None, language: Language) -> str | None:
    if text is None:
        return None
    if len(letter := normalise(text, language)) != 1 or not letter.isalpha():
        raise OperatorError(f"--letter takes one letter, not {text!r}")
    return letter


def _sentence(line: dict[str, Any]) -> str:
    is_guess = line["best"] and line["status"] == "unsure"
    guess = line["word"] or (f"{line['best']}?" if is_guess else "-")
    return "{file}: {status} {guess} (confidence {confidence:.2f}, {seconds:.2f} s)".format(
        guess=guess, **line
    )


def _prepared(settings: Settings) -> Path:
    if settings.model == NO_MODEL:
        raise OperatorError(f"the setting model is {NO_MODEL!r}, so there is nothing to hear with")
    is_there = model_folder(settings.model, settings.cache_dir).is_dir()
    look = "Speech model {desc} {percentage:3.0f}% |{bar}| {elapsed}"
    with tqdm(desc=settings.model, total=100, bar_format=look, disable=is_there) as bar:
        try:
            return prepare(
                settings.model,
                settings.cache_dir,
                lambda share: bar.update(int(share * 100) - bar.n),
            )
        except ModelError as error:
            raise OperatorError(str(error)) from None
