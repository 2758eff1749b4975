"""Write recordings of words, and a manifest of them: `python -m fitting.gather SOURCE FOLDER`"""

import argparse
import csv
import wave
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np

from fitting.foreign_words import common_voice, stamps, syllables
from fitting.synthetic_words import by_espeak, by_kokoro
from sonharf.speech.audio import RATE, AudioError, Samples, read_audio
from sonharf.words.alphabet import Language

Row = tuple[Path, str, str, str]

# Azerbaijani is spelt like Turkish. Under its own tag, foreign words leave Whisper's Turkish alone.
_FOREIGN = "az"
_RECORDED = {"common-voice": common_voice, "stamps": stamps, "syllables": syllables}


def _saved(words: Iterator[tuple[str, Samples]], folder: Path, speaker: str) -> Iterator[Row]:
    for number, (word, sound) in enumerate(words):
        path = folder / f"{speaker}-{number}.wav"
        with wave.open(str(path), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((sound / np.abs(sound).max() * 30_000).astype("<i2").tobytes())
        yield path, speaker[-2:], word, speaker


def _is_readable(path: Path) -> bool:
    try:
        return bool(read_audio(path).any())
    except AudioError:
        return False


def _rows(args: argparse.Namespace) -> Iterator[Row]:
    if args.source in _RECORDED:
        found = _RECORDED[args.source](args.share)
        return (
            (path, _FOREIGN, text, speaker)
            for path, text, speaker in found
            if text and _is_readable(path)
        )
    words = (
        by_kokoro(args.language, Random(1), args.voices)
        if args.source == "kokoro"
        else by_espeak(args.language, Random(2))
    )
    return _saved(islice(words, args.count), args.folder, f"{args.source}-{args.language}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("source", choices=["kokoro", "espeak", *_RECORDED])
    add("folder", type=lambda text: Path(text).resolve())
    add("--language", type=Language, default=Language.TURKISH, help="of a synthetic voice")
    add("--count", type=int, default=1500, help="of synthetic words")
    add("--voices", type=Path, help="the folder of Kokoro's voices, from its package kokoro-js")
    add("--share", type=Path, default=Path("/usr/share"), help="where the recordings are")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    manifest = args.folder / f"{args.source}-{args.language}.csv"
    with manifest.open("w", encoding="utf-8", newline="", buffering=1) as file:
        csv.writer(file).writerow(["path", "language", "text", "speaker"])
        csv.writer(file).writerows(_rows(args))


if __name__ == "__main__":
    main()
