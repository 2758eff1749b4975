"""From round to round: who takes part, when a round ends, and which letter comes next."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from random import Random

from sonharf.games.chain.classroom.state import Lesson, Origin, Phase, Prompt, Round
from sonharf.games.chain.judge import Position
from sonharf.seating import Presence, Seating, Status
from sonharf.words.list_name import ListName
from sonharf.words.lists import WordList

REVEAL_SECONDS = 12
# A class does not wait for each page to report in, so an answer gets this long to arrive.
GRACE_SECONDS = 1.0
_EXAMPLES_CONSIDERED = 20


def status(game: Lesson) -> Status:
    """Nobody is awaited, or one locked phone in forty would stop the clock for the class."""
    is_secret = game.phase is Phase.ANSWERING
    return Status(game.deadline, scored=frozenset(game.names), is_simultaneous=is_secret)


def begin(game: Lesson, words: WordList, opening: str, now: float) -> Lesson:
    """Start a game. Each round uses up at most one word, so a short list makes a short game."""
    game = replace(to_lobby(game), list_name=ListName.of(words), opening="")
    prompt = _prompt_after(game, opening, Origin.OPENING) or _new_letter(game)
    length = min(game.options.rounds, len(words.ranked) - bool(prompt.word))
    return _open_round(replace(game, length=length), prompt, now)


def to_lobby(game: Lesson) -> Lesson:
    """The same pupils, teams and options, with no game."""
    kept = (game.seed, game.options, game.own_list, game.opening, game.seating, game.teams)
    return Lesson(*kept, turn=game.turn + 1)


def advance(game: Lesson, now: float) -> Lesson:
    """The time for answers, or for the reveal, has run out."""
    if game.phase is Phase.ANSWERING:
        return _reveal(game, now)
    if game.next_prompt is None:
        return _enter(game, Phase.FINISHED, None)
    return _open_round(game, game.next_prompt, now)


def end(game: Lesson) -> Lesson:
    """Finish early. A round that is cut short counts only for those who have answered."""
    if game.phase is Phase.ANSWERING:
        round_ = game.rounds[-1]
        seats = tuple(seat for seat in round_.seats if not round_.is_open_to(seat))
        game = with_round(game, game.scored(replace(round_, seats=seats)))
    return _enter(game, Phase.FINISHED, None)


def on_presence(game: Lesson, seating: Seating, now: float) -> Lesson:
    renamed = {each.seat: each.name for each in seating.players if each.seat in game.names}
    game = with_teams_filled(replace(game, seating=seating, names=game.names | renamed))
    return reveal_if_all_done(game, now)


def with_teams_filled(game: Lesson) -> Lesson:
    """Put each pupil who has no team into the smallest."""
    seats = [player.seat for player in game.seating.players]
    teams = {seat: team for seat, team in game.teams.items() if seat in seats or seat in game.names}
    for seat in seats if game.options.teams else ():
        if seat not in teams:
            sizes = Counter(teams.get(player.seat) for player in game.seating.present)
            teams[seat] = min(range(len(game.options.teams)), key=sizes.__getitem__)
    return replace(game, teams=teams)


def with_round(game: Lesson, round_: Round) -> Lesson:
    return replace(game, rounds=(*game.rounds[:-1], round_))


def reveal_if_all_done(game: Lesson, now: float) -> Lesson:
    """A round does not wait for pupils who have lost their connection, unless all have."""
    if game.phase is not Phase.ANSWERING:
        return game
    round_ = game.rounds[-1]
    is_done = not any(map(round_.is_open_to, _connected(game)))
    return _reveal(game, now) if is_done and (round_.answers or round_.passed) else game


def choose_next_prompt(game: Lesson) -> Prompt | None:
    """Continue the chain with the answer whose letter has come up least. None at the end."""
    if len(game.rounds) == game.length:
        return None
    position = game.position(len(game.rounds) - 1)
    origin, words = Origin.ANSWER, sorted(set(game.rounds[-1].answers.values()))
    if not words:
        sayable = (word for word in position.legal_words if word not in game.words.unsaid)
        origin, words = Origin.EXAMPLE, list(sayable)[:_EXAMPLES_CONSIDERED]
    Random(f"{game.seed}:{game.turn}").shuffle(words)
    prompts = filter(None, (_prompt_after(game, word, origin) for word in words))
    played = Counter(round_.prompt.letter for round_ in game.rounds)
    best = min(prompts, key=lambda each: (played[each.letter], len(each.skipped)), default=None)
    return best or _new_letter(game)


def _open_round(game: Lesson, prompt: Prompt, now: float) -> Lesson:
    names = {player.seat: player.name for player in game.seating.present}
    rounds = (*game.rounds, Round(prompt, tuple(names)))
    game = replace(game, rounds=rounds, names=game.names | names)
    return _enter(game, Phase.ANSWERING, now + game.options.seconds + GRACE_SECONDS)


def _reveal(game: Lesson, now: float) -> Lesson:
    """A pupil who dropped out without a try has not taken part, and so has not failed."""
    round_ = game.rounds[-1]
    tried = (each.seat for each in round_.tries)
    active = {*_connected(game), *round_.answers, *round_.passed, *tried}
    seats = tuple(seat for seat in round_.seats if seat in active)
    game = with_round(game, game.scored(replace(round_, seats=seats)))
    game = _enter(game, Phase.REVEAL, now + REVEAL_SECONDS)
    return replace(game, next_prompt=choose_next_prompt(game))


def _enter(game: Lesson, phase: Phase, deadline: float | None) -> Lesson:
    return replace(game, phase=phase, deadline=deadline, turn=game.turn + 1, next_prompt=None)


def _prompt_after(game: Lesson, word: str, origin: Origin) -> Prompt | None:
    """The word's last letter that still has a word left. None if it has no such letter."""
    used = _used(game).union(game.words.used_up_by(word))
    skipped = ""
    for letter in dict.fromkeys(filter(str.isalpha, reversed(word))):
        if Position(game.words, letter, used).has_legal_word:
            return Prompt(origin, letter, word, skipped)
        skipped += letter
    return None


def _new_letter(game: Lesson) -> Prompt:
    """Of the letters that have come up least, the one with the most words left."""
    used, played = _used(game), Counter(round_.prompt.letter for round_ in game.rounds)
    left = Counter(word[0] for word in game.words.ranked if word not in used)
    return Prompt(Origin.NEW_LETTER, min(left, key=lambda letter: (played[letter], -left[letter])))


def _used(game: Lesson) -> frozenset[str]:
    return game.position(len(game.rounds) - 1).used if game.rounds else frozenset()


def _connected(game: Lesson) -> Iterable[int]:
    return (player.seat for player in game.seating.players if player.presence is Presence.HERE)
