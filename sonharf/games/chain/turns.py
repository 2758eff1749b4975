"""What a word does to a game. `step.py` calls these once it knows that the word was in time."""

from collections.abc import Sequence
from dataclasses import replace

from sonharf.games.chain.game import Chain, Move, Remark, Source
from sonharf.games.chain.hints import word_behind_slip
from sonharf.games.chain.lives import end, lose_life
from sonharf.games.chain.opponent import reply_to
from sonharf.games.chain.rules import Ending, Miss, Rules, RuleSet
from sonharf.games.chain.two_part import listed_phrase, two_part_name
from sonharf.words.alphabet import Language, normalise
from sonharf.words.list_name import ListName
from sonharf.words.lists import WordList
from sonharf.words.sounds import Spoken

# A question reveals a legal word, so their number is limited: mumbling must not earn answers.
QUESTIONS_A_TURN = 2
FIRST_QUESTIONS = 3
ANSWERS_FOR_A_QUESTION = 3

# Typed, these give up the turn, unless they are a legal answer.
GIVE_UP_WORDS = ("pes", "give up")


def begin(words: WordList, rules: Rules, opening: str, *, seats: Sequence[int] = (0,)) -> Chain:
    moves = (Move(opening, Source.COMPUTER),)
    return Chain(ListName.of(words), rules, moves, tuple(seats), dict.fromkeys(seats, rules.lives))


def type_word(game: Chain, text: str, *, at: float, seconds: float) -> Chain:
    if not (typed := normalise(text, game.words.language)):
        return game
    word, miss = game.position.read_typed(text)
    if miss is None:
        return _extended(game, Move(word, Source.TYPED, seconds), at)
    if normalise(text, Language.ENGLISH) in GIVE_UP_WORDS:
        return lose_life(game, Ending.GAVE_UP)
    if miss is Miss.NOT_LISTED and (meant := word_behind_slip(game, typed)):
        game = replace(game, remark=Remark(Miss.SLIP, typed, at, Source.TYPED))
        return _with_question(game, Move(meant, Source.TYPED, seconds))
    if miss is Miss.REPEATED:
        same_name = (*game.words.names_of_place(word), *game.words.parts_of(word))
        word = game.played_as(word)
        if word not in same_name:
            miss = Miss.SOUNDS_ALIKE  # a typist may well take Erin and Aaron for two names
    return _missed(game, Remark(miss, word, at, Source.TYPED))


def say_words(game: Chain, said: Sequence[Spoken], *, now: float, seconds: float) -> Chain:
    """Judge the words of one utterance.

    Unless they make one answer, Relaxed rules take the first legal word, and Classic the first.
    """
    on_screen = game.words.sounding_like(game.word)
    for part in game.words.parts_of(game.word):
        on_screen += game.words.sounding_like(part)
    attempts = [spoken for spoken in said if spoken.word not in on_screen]
    if not attempts:
        return think_aloud(game, game.word, now)
    if joined := two_part_name(game, attempts) or listed_phrase(game, said):
        return _extended(game, Move(joined, Source.VOICE, seconds), now)
    if game.rules.rule_set is RuleSet.CLASSIC:
        attempts = attempts[:1]
    for spoken in attempts:
        if spelling := _legal_spelling(game, spoken.word):
            return _extended(game, Move(spelling, Source.VOICE, seconds), now)
    first = attempts[0]
    word = game.played_as((game.words.heard_as(first.word) or [first.word])[0])
    miss = game.fault_in(word) or Miss.NOT_LISTED
    return _missed(game, Remark(miss, word, now, Source.VOICE, first.certain))


def doubt(game: Chain, guess: str, now: float) -> Chain:
    """The recogniser is unsure. A legal guess is not shown, since that would give it away."""
    shown = "" if _legal_spelling(game, guess) else guess
    return replace(game, remark=Remark(Miss.UNSURE, shown, now, Source.VOICE))


def ask_about(game: Chain, guess: str, seconds: float) -> Chain:
    """Ask "Defne mi?", if that word is legal and the player has a question left."""
    word = _legal_spelling(game, guess)
    asking = _with_question(game, Move(word, Source.VOICE, seconds)) if word else game
    return game if asking is game else replace(asking, remark=None)


def deny_asked(game: Chain) -> Chain:
    """After "no" to a question about a typo, the word counts as unlisted and can be reported."""
    if game.remark and game.remark.miss is Miss.SLIP:
        return replace(game, remark=replace(game.remark, miss=Miss.NOT_LISTED))
    return game


def accept_asked(game: Chain, asked: Move, now: float) -> Chain:
    return _extended(game, asked, now)


def think_aloud(game: Chain, words: str, now: float) -> Chain:
    return replace(game, remark=Remark(Miss.THINKING_ALOUD, words, now, Source.VOICE))


def play_reply(game: Chain) -> Chain:
    """The computer has thought for long enough."""
    if not game.reply or game.reply.word is None:
        ending = Ending.COMPUTER_FORGOT if game.has_legal_word else Ending.NO_WORD_LEFT
        return end(game, ending, winner=game.seats[0])
    game = replace(game, moves=(*game.moves, Move(game.reply.word, Source.COMPUTER)), reply=None)
    return game if game.has_legal_word else end(game, Ending.NO_WORD_LEFT)


def leave(game: Chain) -> Chain:
    """End the game as left. If the computer has already drawn a blank, the player wins."""
    if game.reply and game.reply.word is None:
        return play_reply(game)
    return game if game.ending else end(game, Ending.LEFT)


def _with_question(game: Chain, move: Move) -> Chain:
    """The same game, if the player has no question left or was asked about this word already."""
    in_this_turn = [asked for turn, asked in game.questions if turn == game.turn]
    allowed = FIRST_QUESTIONS + len(game.answers) // ANSWERS_FOR_A_QUESTION
    has_one_left = len(in_this_turn) < QUESTIONS_A_TURN and len(game.questions) < allowed
    if move.word in in_this_turn or not has_one_left:
        return game
    return replace(game, asked=move, questions=(*game.questions, (game.turn, move.word)))


def _legal_spelling(game: Chain, heard: str) -> str | None:
    return next((word for word in game.words.heard_as(heard) if not game.fault_in(word)), None)


def _extended(game: Chain, move: Move, now: float) -> Chain:
    seat, *others = game.seats
    moves = (*game.moves, replace(move, seat=seat))
    game = replace(game, moves=moves, seats=(*others, seat), clock=None, remark=None, asked=None)
    if not (opponent := game.rules.opponent):
        goes_on = game.has_legal_word or game.rules.restarts_when_stuck
        return game if goes_on else end(game, Ending.NO_WORD_LEFT, winner=seat)
    return replace(game, reply=reply_to(game, opponent, now))


def _missed(game: Chain, remark: Remark) -> Chain:
    game = replace(game, remark=remark)
    if remark.is_certain and game.rules.rule_set is RuleSet.CLASSIC and remark.miss.ending:
        return lose_life(game, remark.miss.ending)
    return game
