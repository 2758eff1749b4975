"""How long does a daily chain last, and does skill show? `python -m benchmarks.daily_chain`"""

import argparse
from random import Random
from statistics import mean, median, stdev

from benchmarks.simulation import play_daily_chain, vocabulary
from sonharf.words.alphabet import Language
from sonharf.words.lists import word_list


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each line, each on its own day")
    parser.add_argument("--sizes", type=int, nargs="+", default=[100, 200, 300, 500, 1000, 3000])
    args = parser.parse_args()
    words = word_list(Language.TURKISH)
    for size in args.sizes:
        answers, seconds = [], []
        for day in range(1, args.games + 1):
            random = Random(day)
            game, length = play_daily_chain(words, day, vocabulary(words, size, random), random)
            answers.append(len(game.answers))
            seconds.append(length)
        margin = 1.96 * stdev(answers) / len(answers) ** 0.5
        print(
            f"knows {size}: {mean(answers):.1f} ± {margin:.1f} answers,",
            f"median {median(seconds):.0f} s, longest {max(seconds):.0f} s,",
            f"{mean(60 <= each <= 240 for each in seconds):.0%} last one to four minutes",
            flush=True,
        )


if __name__ == "__main__":
    main()
