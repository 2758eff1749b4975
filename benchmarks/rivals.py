"""How hard is each opponent, and does steering pay? `python -m benchmarks.rivals`"""

import argparse
from collections import Counter
from random import Random
from statistics import mean, median

from benchmarks.simulation import Person, PlayedGame, play, play_daily_chain, vocabulary
from sonharf.games.chain.game import letter_after
from sonharf.games.chain.opponent import LAST_UNVARIED_DAY
from sonharf.games.chain.rivals import RIVALS
from sonharf.games.chain.rules import Difficulty, Rival
from sonharf.words.alphabet import Language
from sonharf.words.lists import WordList, word_list

_PEOPLE = 100  # vocabularies of each size; the games go round them


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each cell")
    parser.add_argument("--languages", type=Language, nargs="+", default=list(Language))
    parser.add_argument("--seed", type=int, default=1000)
    args = parser.parse_args()
    for language in args.languages:
        seeds = range(args.seed, args.seed + args.games)
        words = word_list(language)
        few, many = (
            [vocabulary(words, size, Random(f"person {seed}")) for seed in seeds[:_PEOPLE]]
            for size in (100, 300)
        )
        players = {
            "100 names": [Person(known) for known in few],
            "100, steers": [Person(known, steers=True) for known in few],
            "300, steers": [Person(known, steers=True) for known in many],
        }
        _report_rivals(words, players, seeds)
        _report_others(words, players["100 names"], seeds)


def _report_rivals(words: WordList, players: dict[str, list[Person]], seeds: range) -> None:
    print(f"\n{words.language}: games won (median length, share that last one to three minutes)")
    everything = []
    for rival in RIVALS:
        played = {name: _games(words, rival, people, seeds) for name, people in players.items()}
        cells = [f"{name}: {_wins_and_length(games)}" for name, games in played.items()]
        print(f"rival {rival.level}", *cells, _commonest_letter(played["100 names"]), sep="   ")
        everything += [each for games in played.values() for each in games]
    fewest = min(len(each.game.answers) for each in everything if each.game.won)
    print(f"all: {_wins_and_length(everything)}; the shortest win took {fewest} answers")


def _report_others(words: WordList, people: list[Person], seeds: range) -> None:
    played = {
        str(difficulty): _games(words, difficulty, people, seeds) for difficulty in Difficulty
    }
    played["daily"] = [
        play_daily_chain(words, day, people[seed % len(people)], Random(seed))
        for day, seed in enumerate(seeds, start=LAST_UNVARIED_DAY + 1)
    ]
    for name, games in played.items():
        answers = f"{mean(len(each.game.answers) for each in games):.1f} answers"
        print(name, _wins_and_length(games), answers, _commonest_letter(games), sep="   ")


def _games(
    words: WordList, difficulty: Difficulty | Rival, people: list[Person], seeds: range
) -> list[PlayedGame]:
    return [play(words, difficulty, people[seed % len(people)], Random(seed)) for seed in seeds]


def _wins_and_length(games: list[PlayedGame]) -> str:
    seconds = [each.seconds for each in games]
    in_range = mean(60 <= each <= 180 for each in seconds)
    return (
        f"{mean(each.game.won for each in games):4.0%} ({median(seconds):3.0f} s, {in_range:.0%})"
    )


def _commonest_letter(games: list[PlayedGame]) -> str:
    letters = Counter(
        letter_after(move.word, each.game.words) for each in games for move in each.game.moves[2::2]
    )
    ((letter, count),) = letters.most_common(1)
    return f"{count / letters.total():.0%} of replies end in {letter}"


if __name__ == "__main__":
    main()
