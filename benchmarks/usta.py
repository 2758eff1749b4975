"""Does Usta end games sooner than Hard? `python -m benchmarks.usta`"""

import argparse
from random import Random
from statistics import mean, median, stdev

from benchmarks.simulation import play, vocabulary
from sonharf.games.chain.rules import Difficulty
from sonharf.words.alphabet import Language
from sonharf.words.lists import word_list


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60, help="for each line")
    parser.add_argument("--sizes", type=int, nargs="+", default=[100, 300, 1000])
    args = parser.parse_args()
    print("The player's answers in a game: median, and mean with its 95% interval")
    for language in Language:
        words = word_list(language)
        for size in args.sizes:
            people = [vocabulary(words, size, Random(seed)) for seed in range(args.games)]
            cells = []
            for difficulty in (Difficulty.HARD, Difficulty.USTA):
                answers = [
                    len(play(words, difficulty, known, Random(seed)).answers)
                    for seed, known in enumerate(people)
                ]
                margin = 1.96 * stdev(answers) / len(answers) ** 0.5
                cells.append(
                    f"{difficulty} {median(answers):g}, {mean(answers):.1f} ± {margin:.1f}"
                )
            print(f"{language}, knows {size}:", *cells, sep="   ", flush=True)


if __name__ == "__main__":
    main()
