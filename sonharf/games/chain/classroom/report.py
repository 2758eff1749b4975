"""What a game shows about the class and each pupil. Words are spelt for display, slurs masked."""

from collections import Counter
from dataclasses import dataclass

from sonharf.games.chain.classroom.state import UNIQUE_POINTS, Lesson, Origin, RefusedTry, Round
from sonharf.games.chain.rules import Miss
from sonharf.words.alphabet import alphabetical, normalise, upper
from sonharf.words.lists import Category, WordList
from sonharf.words.own.shared import shared_list
from sonharf.words.screening import is_offensive, screened_word

_EXAMPLES = 3
_UNUSED_A_LETTER = 5  # of a built-in list, which has thousands


@dataclass(frozen=True)
class TryReport:
    word: str
    miss: Miss
    meant: str


@dataclass(frozen=True)
class RoundReport:
    """One pupil's round."""

    number: int
    letter: str
    word: str  # empty if the letter stopped them
    points: int
    is_unique: bool
    tries: tuple[TryReport, ...]
    examples: tuple[str, ...]  # what would have counted, if they found nothing


@dataclass(frozen=True)
class PupilReport:
    name: str
    team: str
    points: int
    rounds: tuple[RoundReport, ...]


@dataclass(frozen=True)
class LetterReport:
    letter: str
    asked: int  # pupils, counted again for each round with this letter
    stopped: int


@dataclass(frozen=True)
class GivenWord:
    word: str
    count: int


@dataclass(frozen=True)
class RefusedWord:
    word: str
    miss: Miss
    meant: str
    count: int
    key: str | None  # what an `Accept` names, if the host may accept it


@dataclass(frozen=True)
class ClassReport:
    pupils: tuple[PupilReport, ...]  # by name
    letters: tuple[LetterReport, ...]  # the hardest first
    given: tuple[GivenWord, ...]
    refused: tuple[RefusedWord, ...]
    unused: tuple[str, ...]
    unused_count: int
    missed_count: int  # the size of the list that `Practise` would play with


def class_report(game: Lesson, *, most_unused: int | None = None) -> ClassReport:
    words, unused = game.words, _unused(game)
    given = Counter(word for round_ in game.rounds for word in round_.answers.values())
    seats = sorted(game.names, key=lambda seat: alphabetical(normalise(game.names[seat])))
    return ClassReport(
        pupils=tuple(pupil_report(game, seat) for seat in seats),
        letters=_letters(game),
        given=tuple(GivenWord(screened_word(word, words), n) for word, n in given.most_common()),
        refused=refused_words(game, game.rounds),
        unused=tuple(map(words.shown, unused[:most_unused])),
        unused_count=len(unused),
        missed_count=len(_missed(game)),
    )


def pupil_report(game: Lesson, seat: int) -> PupilReport:
    return PupilReport(
        name=game.names[seat],
        team=game.options.teams[game.teams[seat]] if seat in game.teams else "",
        points=game.points_of(seat),
        rounds=tuple(
            round_report(game, index, seat)
            for index, round_ in enumerate(game.revealed)
            if seat in round_.seats
        ),
    )


def round_report(game: Lesson, index: int, seat: int) -> RoundReport:
    words, round_ = game.words, game.rounds[index]
    answer, points = round_.answers.get(seat, ""), round_.points[seat]
    return RoundReport(
        number=index + 1,
        letter=upper(round_.prompt.letter, words.language),
        word=screened_word(answer, words) if answer else "",
        points=points,
        is_unique=points == UNIQUE_POINTS,
        tries=tuple(
            TryReport(screened_word(each.word, words), each.miss, words.shown(each.meant))
            for each in round_.tries
            if each.seat == seat
        ),
        examples=() if answer else tuple(map(words.shown, _examples(game, index)[:_EXAMPLES])),
    )


def refused_words(game: Lesson, rounds: tuple[Round, ...]) -> tuple[RefusedWord, ...]:
    """The refused tries of these rounds, the most frequent first."""
    counts = Counter(
        (each.word, each.miss, each.meant, is_acceptable(each, round_))
        for round_ in rounds
        for each in round_.tries
    )
    words = game.words
    return tuple(
        RefusedWord(screened_word(word, words), miss, words.shown(meant), n, word if may else None)
        for (word, miss, meant, may), n in counts.most_common()
    )


def is_acceptable(try_: RefusedTry, round_: Round) -> bool:
    """Whether the try's only fault is that the list lacks it."""
    has_letter = try_.word.startswith(round_.prompt.letter) and len(try_.word) > 1
    return try_.miss is Miss.NOT_LISTED and has_letter and not is_offensive(try_.word)


def missed_list(game: Lesson) -> WordList | None:
    """The missed words as a list of their own, if there are any."""
    words = game.words
    lines = [f"{words.shown(word)}\t{words.meaning_of(word)}".strip() for word in _missed(game)]
    return shared_list(lines, words.language) if lines else None


def _missed(game: Lesson) -> list[str]:
    """The words that nobody used, and those that someone misspelt."""
    misspelt = (each.meant for round_ in game.rounds for each in round_.tries if each.meant)
    return list(dict.fromkeys((*_unused(game), *misspelt)))


def _unused(game: Lesson) -> list[str]:
    """All of an own list. Of a built-in list, the best known for each letter that was played."""
    words = game.words
    seen = [word for round_ in game.rounds for word in round_.answers.values()]
    seen += (each.prompt.word for each in game.rounds if each.prompt.origin is Origin.OPENING)
    used = set(seen).union(*map(words.used_up_by, seen))
    if words.category is Category.OWN:
        return [word for word in words.ranked if word not in used]
    unused: list[str] = []
    for letter in dict.fromkeys(round_.prompt.letter for round_ in game.rounds):
        left = [word for word in words.familiar_with(letter) if word not in used]
        unused += left[:_UNUSED_A_LETTER]
    return unused


def _examples(game: Lesson, index: int) -> list[str]:
    position = game.position(index)
    familiar = game.words.familiar_with(position.letter)
    return [word for word in familiar if word not in position.used]


def _letters(game: Lesson) -> tuple[LetterReport, ...]:
    asked: Counter[str] = Counter()
    stopped: Counter[str] = Counter()
    for round_ in game.rounds:
        letter = upper(round_.prompt.letter, game.words.language)
        asked[letter] += len(round_.seats)
        stopped[letter] += len(round_.seats) - len(round_.answers)
    rows = (LetterReport(letter, count, stopped[letter]) for letter, count in (+asked).items())
    return tuple(sorted(rows, key=lambda row: -row.stopped / row.asked))
