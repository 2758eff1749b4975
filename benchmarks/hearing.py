"""How well words are heard, in quiet and in rooms: `python -m benchmarks.hearing MANIFEST`"""

import argparse
import json
import os
import pickle
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import mean
from typing import Any

from benchmarks.scenes import Rooms, Scene
from benchmarks.trials import CLEAN, CONDITIONS, PARTS, Trial, Trials, Variant
from sonharf.settings import load_settings
from sonharf.words.alphabet import Language
from sonharf.words.lists import word_list
from sonharf.words.sounds import sound_of

Result = dict[str, Any]
Measure = Callable[[Trial, Result], bool]

_ROOT = Path(__file__).parents[1]


def _is_right(trial: Trial, word: str | None) -> bool:
    """No ear can tell two spellings of one sound apart, so either is right."""
    language = trial.language
    return word is not None and sound_of(word, language) == sound_of(trial.word, language)


def _is_move(trial: Trial, word: str | None) -> bool:
    return word is not None and word.startswith(trial.letter)


def _is_in_play(trial: Trial, result: Result) -> bool:
    """By the second try, or by one "yes"."""
    ways = ("word", "ask", "second_word")
    return any(_is_right(trial, result.get(way)) for way in ways)


_OF_A_WORD: dict[str, Measure] = {
    "missed at the first try": lambda t, r: not _is_right(t, r["word"]),
    "best guess wrong": lambda t, r: not _is_right(t, r["best"]),
    "heard as another word": lambda t, r: bool(r["word"]) and not _is_right(t, r["word"]),
    "would lose Classic": lambda _, r: r["would_lose"],
    "in play by a second try or a yes": _is_in_play,
}
_OF_NO_WORD: dict[str, Measure] = {
    "shown as a word": lambda _, r: bool(r["word"]),
    "makes a move": lambda t, r: _is_move(t, r["word"]),
    "asked about": lambda _, r: bool(r["ask"]),
    "uses a second chance": lambda _, r: r["status"] in {"heard", "unsure"},
    "would lose Classic": lambda _, r: r["would_lose"],
}
_MEASURES: dict[str, dict[str, Measure]] = {
    "alone": _OF_NO_WORD,
    "noise": _OF_NO_WORD,
    "unlisted": {
        "taken for a listed word": lambda _, r: bool(r["word"]),
        "asked about": lambda _, r: bool(r["ask"]),
    },
    "letter": {
        "a wrong letter turned legal": lambda t, r: _is_move(t, r["word"]),
        "asked about": lambda _, r: bool(r["ask"]),
    },
}


def results_of(
    checkout: Path, variant: Variant, trials: Sequence[Trial], journal: Path | None
) -> list[Result]:
    """A journal keeps each result, so that a run that was cut off goes on where it stopped."""
    lines = journal.read_text().splitlines() if journal and journal.exists() else []
    known: dict[str, Result] = dict(map(json.loads, lines))
    if missing := [trial for trial in trials if trial.key not in known]:
        with (
            subprocess.Popen(
                [sys.executable, "-P", _ROOT / "benchmarks/listener.py"],
                env=os.environ | {"PYTHONPATH": str(checkout), "ORT_DISABLE_TELEMETRY": "1"},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
            ) as listener,
            (journal or Path(os.devnull)).open("a", buffering=1) as file,
        ):
            assert listener.stdin
            assert listener.stdout
            for trial in missing:
                pickle.dump(trial.request(variant), listener.stdin)
                listener.stdin.flush()
                known[trial.key] = pickle.load(listener.stdout)
                print(json.dumps([trial.key, known[trial.key]]), file=file)
    return [known[trial.key] for trial in trials]


def report(trials: Sequence[Trial], columns: dict[str, list[Result]]) -> None:
    groups = defaultdict(list)
    for index, trial in enumerate(trials):
        groups[trial.part, trial.condition].append(index)
    for index, trial in enumerate(trials):
        if trial.clip:
            kind = "given names" if trial.word in word_list(trial.language).words else "other words"
            groups[trial.part, f"every condition, {kind}"].append(index)
    _print_row("", list(columns))
    for (part, condition), indices in groups.items():
        print(f"{part}, {condition}")
        for name, measure in _MEASURES.get(part, _OF_A_WORD).items():
            cells = [
                [measure(trials[n], column[n]) for n in indices] for column in columns.values()
            ]
            _print_row(name, [_share(outcomes) for outcomes in cells])
        seconds = [mean(column[n]["seconds"] for n in indices) for column in columns.values()]
        _print_row("processor time, mean", [f"{each:.3f} s" for each in seconds])
    peaks = [max(result["megabytes"] for result in column) for column in columns.values()]
    _print_row("peak memory", [f"{peak:.0f} MB" for peak in peaks])


def _print_row(name: str, cells: Sequence[str]) -> None:
    print(f"  {name:<34}", *(f"{cell:>26}" for cell in cells))


def _share(outcomes: Sequence[bool]) -> str:
    """With Wilson's 95% interval."""
    hits, count, z = sum(outcomes), len(outcomes), 1.96
    centre = (hits + z**2 / 2) / (count + z**2)
    reach = z * (hits * (count - hits) / count + z**2 / 4) ** 0.5 / (count + z**2)
    interval = f"{100 * max(0, centre - reach):.0f}-{100 * (centre + reach):.0f}"
    return f"{hits}/{count} {hits / count:6.1%} ({interval})"


def add_room_options(parser: argparse.ArgumentParser, *, required: bool = False) -> None:
    add = partial(parser.add_argument, required=required)
    add("--homes", type=Path, help="a folder of impulse responses of rooms in homes")
    add("--halls", type=Path, help="a folder of impulse responses of large or bare rooms")
    add("--ambience", type=Path, help="a folder with coffee-shop.flac and city.flac")
    add("--talk", type=Path, help="a folder of folders of running speech")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("manifests", nargs="+", type=Path, help="CSVs of path, language, text and speaker")
    add("--language", type=Language, default=Language.TURKISH)
    add("--parts", nargs="+", choices=PARTS, default=["listed", "unlisted", "noise"])
    add("--conditions", nargs="+", choices=CONDITIONS, default=[CLEAN])
    add("--variants", nargs="+", type=Variant, choices=list(Variant), default=[Variant.PLAIN])
    add("--clips", type=int, default=1000, metavar="N", help="at most N in each condition")
    add_room_options(parser)
    add("--baseline", type=Path, help="another checkout, which hears the same sounds")
    add("--journals", type=Path, help="a folder for results; those in it are not measured again")
    args, model = parser.parse_args(), load_settings().model
    folders = args.homes, args.halls, args.ambience, args.talk
    if set(Scene) & set(args.conditions) and not all(folders):
        parser.error("scenes need --homes, --halls, --ambience and --talk")
    source = Trials(args.manifests, args.language, Rooms(*folders))
    trials = [each for part in args.parts for each in source.of(part, args.conditions, args.clips)]
    runs = {"baseline": (args.baseline, Variant.PLAIN)} if args.baseline else {}
    runs |= {variant.value: (_ROOT, variant) for variant in args.variants}
    columns = {
        name: results_of(*run, trials, args.journals and args.journals / f"{name}-{model}.jsonl")
        for name, run in runs.items()
    }
    print(f"{model}, {args.language}")
    report(trials, columns)


if __name__ == "__main__":
    main()
