"""Does Usta end games sooner than Hard? `python -m benchmarks.usta`"""

import argparse
from collections import Counter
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
                games = [
                    play(words, difficulty, known, Random(seed))
                    for seed, known in enumerate(people)
                ]
                answers = [len(game.answers) for game in games]
                margin = 1.96 * stdev(answers) / len(answers) ** 0.5
                cells.append(
                    f"{difficulty} {median(answers):g}, {mean(answers):.1f} ± {margin:.1f}"
                )
            replies = Counter(move.word for game in games for move in game.moves[2::2])
            ((word, count),) = replies.most_common(1)
            cells.append(f"Usta's commonest reply, {word}, in {count / args.games:.0%}")
            print(f"{language}, knows {size}:", *cells, sep="   ", flush=True)


if __name__ == "__main__":
    main()
