"""What browser/board/ is shown of a chain, alone or in a room."""

from dataclasses import dataclass, replace
from math import isfinite
from unicodedata import normalize
from urllib.parse import quote

from sonharf.games.chain.game import Chain, Loss, Move, Remark, Source
from sonharf.games.chain.rules import Ending, Miss
from sonharf.words.alphabet import Language, upper, with_accents
from sonharf.words.lists import Category
from sonharf.words.questions import question_about, question_about_slip
from sonharf.words.screening import screened_word
from sonharf.words.tiles import word_tiles

# A microphone may pick up anything, so only its owner sees what was not meant as an answer.
_PRIVATE_MISSES = {Miss.UNSURE, Miss.THINKING_ALOUD}

_TDK_SEARCH = "https://sozluk.gov.tr/?ara="


@dataclass(frozen=True)
class Link:
    word: str
    source: Source
    seat: int | None  # None for the computer's
    meaning: str = ""  # an own list's translation, once the game has ended
    entry: str = ""  # the address of an everyday word in TDK's dictionary, likewise


@dataclass(frozen=True)
class ClockView:
    expires_at: float
    # While the clock is paused, the countdown stays at this many seconds. If the pause is not
    # ended, it runs on once `expires_at` is that near.
    held: float | None = None


@dataclass(frozen=True)
class QuestionView:
    word: str  # as a `Confirm` names it
    text: str


@dataclass(frozen=True)
class LossView:
    seat: int
    ending: Ending
    letter: str
    word: str


@dataclass(frozen=True)
class BoardView:
    language: Language
    category: Category
    word: str  # in capitals, a character for each tile
    mark: int  # the tile that gives the next letter
    letter: str
    length: int
    chain: tuple[Link, ...]  # its last links
    is_restarted: bool  # the chain was stuck, and the last word is the computer's new start
    next_up: tuple[int, ...]  # the seat on turn, and the one after it
    turn_seconds: float | None  # None with no clock
    clock: ClockView | None
    is_recognising: bool
    remark: Remark | None
    question: QuestionView | None
    loss: LossView | None  # the lost life that ended the last turn


def board_view(game: Chain, recognising_since: float | None, *, links: int) -> BoardView:
    """The board of the player on turn, with the last `links` words of the chain."""
    words, letter, remark = game.words, game.letter, game.remark
    tiles, mark = word_tiles(game.word, letter, words)
    chain = tuple(_link(move, game) for move in game.moves[-links:])
    return BoardView(
        language=words.language,
        category=words.category,
        word=tiles,
        mark=mark,
        letter=upper(letter, words.language),
        length=len(game.moves),
        chain=chain,
        is_restarted=game.rules.restarts_when_stuck
        and len(game.moves) > 1
        and chain[-1].seat is None,
        next_up=game.seats[:2],
        turn_seconds=game.turn_seconds if isfinite(game.turn_seconds) else None,
        clock=_clock_view(game, recognising_since),
        is_recognising=recognising_since is not None,
        remark=replace(remark, word=words.shown(remark.word)) if remark else None,
        question=_question_view(game),
        loss=loss_view(game.new_loss, game) if game.new_loss else None,
    )


def for_onlookers(board: BoardView, game: Chain) -> BoardView:
    """The board for everyone else in a room, and for its big screen."""
    remark = loss = None
    if game.remark and game.remark.miss not in _PRIVATE_MISSES:
        remark = replace(game.remark, word=screened_word(game.remark.word, game.words))
    if board.loss and game.new_loss:
        loss = replace(board.loss, word=screened_word(game.new_loss.word, game.words))
    return replace(board, question=None, remark=remark, loss=loss)


def loss_view(loss: Loss, game: Chain) -> LossView:
    words = game.words
    letter = upper(game.as_at(loss).letter, words.language)
    return LossView(loss.seat, loss.ending, letter, words.shown(loss.word))


def _link(move: Move, game: Chain) -> Link:
    words = game.words
    link = Link(
        words.shown(move.word), move.source, None if move.source is Source.COMPUTER else move.seat
    )
    if not game.ending:
        return link
    entry = (
        _TDK_SEARCH + quote(normalize("NFC", with_accents(link.word, words.language)))
        if words.category is Category.WORDS
        else ""
    )
    return replace(link, meaning=words.meaning_of(move.word), entry=entry)


def _clock_view(game: Chain, recognising_since: float | None) -> ClockView | None:
    if not (clock := game.clock) or not isfinite(clock.deadline):
        return None
    if clock.paused_at is not None:
        return ClockView(clock.expires_at, held=clock.deadline - clock.paused_at)
    if recognising_since is not None:
        held = max(0.0, clock.deadline - recognising_since)
        return ClockView(clock.deadline + clock.refund_left, held)
    return ClockView(clock.deadline)


def _question_view(game: Chain) -> QuestionView | None:
    if not (asked := game.asked):
        return None
    ask = question_about_slip if asked.source is Source.TYPED else question_about
    return QuestionView(asked.word, ask(game.words.shown(asked.word), game.words.language))
