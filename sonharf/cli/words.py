"""`sonharf words`: what a chain accepts."""

import argparse
import sys
from collections import Counter
from pathlib import Path

from sonharf.errors import OperatorError
from sonharf.words.alphabet import Language, alphabetical
from sonharf.words.lists import Category, WordList, word_list
from sonharf.words.own_list import Reading, linked_share, read_own_list
from sonharf.words.tables import MAX_BYTES, ListError

_EXAMPLES = 5


def run(args: argparse.Namespace) -> int:
    language, category = Language(args.language), Category(args.category)
    if (args.column or 0) < 0:
        raise OperatorError("--column counts from 1, and 0 means all columns")
    if args.file:
        words = words_from_file(args.file, language, args.column)
    else:
        words = word_list(language, category)
    print("\n".join(sorted(words.words, key=alphabetical)))
    return 0


def words_from_file(path: Path, language: Language, column: int | None = None) -> WordList:
    """What was left out or guessed is told on standard error."""
    try:
        with path.open("rb") as file:
            reading = read_own_list(file.read(MAX_BYTES + 1), language, column)
    except OSError as error:
        raise OperatorError(f"{path}: {error.strerror}") from None
    except ListError as error:
        raise OperatorError(f"{path}: {error}") from None
    for note in _notes(reading):
        print(f"sonharf: {path}: {note}", file=sys.stderr)
    return reading.words


def _notes(reading: Reading) -> list[str]:
    notes = []
    for reason, count in Counter(reason for _, reason in reading.left_out).items():
        texts = [repr(text[:40]) for text, why in reading.left_out if why is reason][:_EXAMPLES]
        notes.append(f"left out {count} ({reason.replace('_', ' ')}): {', '.join(texts)}")
    if reading.is_guess:
        taken = f"column {reading.column}" if reading.column else "all columns"
        offered = ", ".join(f"{each.number} ({each.examples[0]})" for each in reading.columns)
        notes.append(f"took {taken}; `words --column` chooses among {offered}, or 0 for all")
    if not linked_share(reading.words):
        notes.append("it cannot make a chain: no word starts with another's last letter")
    return notes
