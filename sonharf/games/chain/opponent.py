"""Which word the computer says, and how long it thinks."""

from collections import Counter
from collections.abc import Iterable, Sequence, Set
from math import ceil, sqrt
from random import Random
from weakref import WeakKeyDictionary

from sonharf.draw import drawn
from sonharf.games.chain.game import Chain, Reply, Source, letter_after
from sonharf.games.chain.rivals import hesitation, rival_reply
from sonharf.games.chain.rules import Difficulty, Opponent, Rival
from sonharf.words.lists import WordList

_BEST_KNOWN = 20  # of the unfamiliar words, it chooses among this many of the best known
_EASY_START = 10  # familiar answers that an opening should leave
_PLENTY = 40  # with this many familiar answers, a letter is as easy as any
# Choosing among all its words, Usta would lay the same few traps in every game.
_SHARE_IN_MIND = 1 / 3
# It avoids the last letters of this many of its latest words. A quarter of Turkish names end in N.
_RECENT_WORDS = 5
# From this answer on, the daily chain's replies are as hard as Usta's.
DAILY_HARDEST_FROM = 20
# The daily chains up to this day, 1 January 2027, were published with no regard for variety.
LAST_UNVARIED_DAY = 173

# Caches for each list. The keys are weak, so that no player's own list is kept.
_OPENINGS: WeakKeyDictionary[WordList, list[str]] = WeakKeyDictionary()
_ANSWERS: WeakKeyDictionary[WordList, dict[str, tuple[str, int]]] = WeakKeyDictionary()


def opening_word(words: WordList, random: Random, *, is_gentle: bool = False) -> str:
    """A familiar word that leaves the player a good choice, where the list has one."""
    openings = _openings(words)
    return _varied_choice(
        _on_easy_letters(openings, words) if is_gentle else openings, words, random
    )


def daily_opening(words: WordList, day: int) -> str:
    openings = drawn(_openings(words), "opening", day)
    if day <= LAST_UNVARIED_DAY:
        return openings[0]
    letters = {letter_after(word, words) for word in _on_easy_letters(openings, words)}
    letter = drawn(letters, "opening letter", day)[0]
    return next(word for word in openings if letter_after(word, words) == letter)


def reply_to(game: Chain, opponent: Opponent, now: float) -> Reply:
    """The computer's reply to the answer that ends the chain."""
    shortest, longest = opponent.think_seconds
    if isinstance(rival := opponent.difficulty, Rival):
        seconds = shortest + hesitation(rival, game) * (longest - shortest)
        return Reply(rival_reply(rival, game), now + seconds)
    random = Random(f"{game.rules.seed} {len(game.moves)}")
    forgets = random.random() < opponent.forget_chance
    word = None if forgets else _choose_word(game, opponent, random)
    return Reply(word, now + random.uniform(shortest, longest))


def easy_letters(words: WordList) -> set[str]:
    """Those that start at least as many familiar words as the average letter."""
    counts = Counter(word[0] for word in words.familiar)
    return {letter for letter, count in counts.items() if count * len(counts) >= counts.total()}


def _choose_word(game: Chain, opponent: Opponent, random: Random) -> str | None:
    """None only when no word that it may say is left. A daily chain does not use `random`."""
    words, day = game.words, game.rules.day
    left = _replies(game, words.familiar_with(game.letter))
    if not any(left.values()):
        left = _replies(game, words.starting_with(game.letter))
    if not left:
        return None
    choices = _best_known([word for word in left if left[word]] or list(left), words)
    if day is not None:
        choices = choices if day <= LAST_UNVARIED_DAY else _on_fresh_letters(choices, game)
        easiest_first = sorted(_in_mind(choices, day), key=lambda word: -left[word])
        hardness = min(1, len(game.answers) / DAILY_HARDEST_FROM)
        return easiest_first[round(hardness * (len(easiest_first) - 1))]
    if opponent.difficulty is Difficulty.USTA:
        return min(_in_mind(choices, game.rules.seed), key=left.__getitem__)
    if opponent.is_gentle:
        choices = _on_easy_letters(choices, words)
    return _varied_choice(_on_fresh_letters(choices, game), words, random)


def _on_easy_letters(choices: Sequence[str], words: WordList) -> Sequence[str]:
    """The choices that end on an easy letter, or else on the easiest that any of them does."""
    easy = easy_letters(words)
    return [word for word in choices if letter_after(word, words) in easy] or [
        max(choices, key=lambda word: len(words.familiar_with(letter_after(word, words))))
    ]


def _on_fresh_letters(choices: Sequence[str], game: Chain) -> Sequence[str]:
    """The choices that end unlike the computer's latest words, if there are any."""
    own = [move.word for move in game.moves if move.source is Source.COMPUTER]
    recent = {letter_after(word, game.words) for word in own[-_RECENT_WORDS:]}
    return [word for word in choices if letter_after(word, game.words) not in recent] or choices


def _varied_choice(choices: Sequence[str], words: WordList, random: Random) -> str:
    """Common last letters are weighted down for variety, and so are those with few answers."""
    letters = [letter_after(word, words) for word in choices]
    weights = {
        letter: sqrt(min(1 + len(words.familiar_with(letter)), _PLENTY) / count)
        for letter, count in Counter(letters).items()
    }
    return random.choices(choices, [weights[letter] for letter in letters])[0]


def _replies(game: Chain, words: Iterable[str]) -> dict[str, int]:
    """Those of the words that the computer may say, as `_familiar_left` counts them."""
    used, unsaid = game.used, game.words.unsaid
    sayable = (word for word in words if word not in used and word not in unsaid)
    return _familiar_left(game.words, used, sayable)


def _openings(words: WordList) -> list[str]:
    if words not in _OPENINGS:
        familiar = [word for word in words.ranked if word in words.familiar]
        left = _familiar_left(words, frozenset(), familiar)
        enough = min(_EASY_START, max(left.values()), max(1, len(familiar) // 100))
        _OPENINGS[words] = [word for word in familiar if left[word] >= enough]
    return _OPENINGS[words]


def _in_mind(choices: Sequence[str], seed: int) -> list[str]:
    return drawn(choices, "reply", seed)[: ceil(len(choices) * _SHARE_IN_MIND)]


def _best_known(choices: Sequence[str], words: WordList) -> Sequence[str]:
    return [word for word in choices if word in words.familiar] or choices[:_BEST_KNOWN]


def _familiar_left(words: WordList, used: Set[str], choices: Iterable[str]) -> dict[str, int]:
    """For each choice, how many familiar answers to it there would be."""
    spent = Counter(word[0] for word in used if word in words.familiar)
    known, left = _ANSWERS.setdefault(words, {}), {}
    for word in choices:
        letter, count = known.get(word) or known.setdefault(word, _familiar_answers(word, words))
        left[word] = count - spent.get(letter, 0)
    return left


def _familiar_answers(word: str, words: WordList) -> tuple[str, int]:
    """The letter after a word, and how many other familiar words start with it."""
    letter = letter_after(word, words)
    own = sum(twin[0] == letter for twin in words.spellings_of(word) if twin in words.familiar)
    return letter, len(words.familiar_with(letter)) - own
