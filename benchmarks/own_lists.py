"""Does reading a list take time in step with its size? `python -m benchmarks.own_lists`

Each text is read at two sizes, four times apart. A ratio near 4 is linear, and 16 is quadratic.
"""

import argparse
import resource
from collections.abc import Callable
from contextlib import suppress

from sonharf.words.dictionary import accepted_words
from sonharf.words.own.reading import Choices, read_list
from sonharf.words.own.table import ListError


def lines_of(unit: str, length: int) -> Callable[[int], str]:
    """Lines that repeat `unit` between two words, which makes a careless pattern backtrack."""

    def text(size: int) -> str:
        line = f"ab{unit * (min(length, size) // len(unit) - 5)}cd\n"
        return line * (size // len(line))

    return text


def dictionary(size: int) -> str:
    """Words with a translation, 100 bytes a line, so that 5 MB is the longest list allowed."""
    words = sorted(accepted_words())[: size // 100]
    return "".join(f"{word};{'meaning ' * 12}"[:85] + "\n" for word in words)


TEXTS = {
    "a word list": dictionary,
    **{f"lines of {unit!r}": lines_of(unit, 990) for unit in ("-", " ", "(", "ab/", "{{c1::")},
    **{f"one line of {unit!r}": lines_of(unit, 5_000_000) for unit in ("-", "a", "<a")},
}


def processor_seconds(text: str) -> float:
    """Those of the worker process, from its start."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with suppress(ListError):
        read_list(text.encode(), Choices())
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=4_800_000, help="the larger size, in bytes")
    args = parser.parse_args()
    for name, text in TEXTS.items():
        small, large = (processor_seconds(text(size)) for size in (args.size // 4, args.size))
        print(f"{name}: {small:.1f} s, then {large:.1f} s: ratio {large / small:.1f}", flush=True)


if __name__ == "__main__":
    main()
