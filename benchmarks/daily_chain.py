"""How long does a daily chain last, and does skill show? `python -m benchmarks.daily_chain`"""

import argparse
from random import Random
from statistics import mean, median, stdev

from benchmarks.simulation import Person, play_daily_chain, vocabulary
from sonharf.games.chain.opponent import LAST_UNVARIED_DAY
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
        for day in range(LAST_UNVARIED_DAY + 1, LAST_UNVARIED_DAY + 1 + args.games):
            random = Random(day)
            played = play_daily_chain(words, day, Person(vocabulary(words, size, random)), random)
            answers.append(len(played.game.answers))
            seconds.append(played.seconds)
        margin = 1.96 * stdev(answers) / len(answers) ** 0.5
        print(
            f"knows {size}: {mean(answers):.1f} ± {margin:.1f} answers,",
            f"median {median(seconds):.0f} s, longest {max(seconds):.0f} s,",
            f"{mean(60 <= each <= 240 for each in seconds):.0%} last one to four minutes",
            flush=True,
        )


if __name__ == "__main__":
    main()
