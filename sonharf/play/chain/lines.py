"""What the computer says aloud. The words are in browser/texts/spoken.json."""

from dataclasses import dataclass

from sonharf.games.chain.game import Chain, Source
from sonharf.games.chain.rules import Ending, Miss
from sonharf.play.chain.setup import Setup
from sonharf.play.wording import translated
from sonharf.words.alphabet import upper
from sonharf.words.questions import question_about

_HANDOVER_SECONDS, _KNOCK_OUT_SECONDS = 0.9, 2.5
# The clock waits while the computer talks. With less waiting left than this, it keeps quiet.
_LONGEST_REMARK_SECONDS = 5.0


@dataclass(frozen=True)
class Line:
    text: str = ""
    is_private: bool = False  # it holds a nickname or an own word, so Google must not read it
    seconds: float = 0.0  # the least that it lasts


def line_after(before: Chain, game: Chain, setup: Setup) -> Line | None:
    """What there is to say about a change. A typed game is told the computer's words alone."""
    if game.ending:
        is_news = not before.ending and game.ending is not Ending.LEFT
        return _ending_line(game, setup) if is_news and setup.by_voice else None
    if game.turn != before.turn:
        return None if game.reply else turn_line(game, setup)
    if not setup.by_voice or not has_time_to_talk(game):
        return None
    if game.asked and game.asked != before.asked:
        return question_line(game, game.asked.word, setup)
    remark = game.remark
    if remark and remark != before.remark and remark.source is Source.VOICE:
        reason = _reason(game)
        return Line(reason, setup.is_private) if reason else None
    return None


def has_time_to_talk(game: Chain) -> bool:
    return game.clock is not None and game.clock.pause_left >= _LONGEST_REMARK_SECONDS


def word_line(word: str, setup: Setup) -> Line:
    return Line(setup.words.shown(word), setup.is_private)


def turn_line(game: Chain, setup: Setup) -> Line:
    if not game.is_party or (game.turn == 1 and not setup.by_voice):
        return word_line(game.word, setup)
    seconds = _KNOCK_OUT_SECONDS if game.is_just_out else _HANDOVER_SECONDS
    if not setup.by_voice:
        return Line(seconds=seconds)
    if game.is_just_out:
        seat, ending = game.out[-1]
        lead = f"{_cause(game, ending)} {_say(game, 'out', name=_name(game, setup, seat))}"
    else:
        lead = f"{game.words.shown(game.word)}."
    call = _say(game, "your_turn", name=_name(game, setup, game.seats[0]))
    return Line(f"{lead} {call}", _names_people(setup), seconds)


def question_line(game: Chain, word: str, setup: Setup) -> Line:
    return Line(question_about(game.words.shown(word), game.words.language), setup.is_private)


def _ending_line(game: Chain, setup: Setup) -> Line:
    assert game.ending
    if game.is_party:
        result = _say(game, "wins", name=_name(game, setup, game.winner or 0))
    else:
        result = _say(game, "won" if game.won else "lost", score=game.score)
    text = f"{_cause(game, game.ending)} {result} {_say(game, 'again')}"
    return Line(text, _names_people(setup))


def _cause(game: Chain, ending: Ending) -> str:
    is_miss = game.remark is not None and game.remark.miss.ending is ending
    return _reason(game) if is_miss else _say(game, ending)


def _reason(game: Chain) -> str:
    """A word that is on no list is not repeated: it could be anything."""
    remark = game.remark
    if not remark or remark.miss is Miss.THINKING_ALOUD:
        return ""
    return _say(game, remark.miss, word=game.words.shown(remark.word))


def _names_people(setup: Setup) -> bool:
    return setup.is_private or any(setup.party)


def _name(game: Chain, setup: Setup, seat: int) -> str:
    return setup.party[seat] or _say(game, f"person_{seat + 1}")


def _say(game: Chain, key: str, **values: object) -> str:
    language = game.words.language
    return translated(language, f"spoken.{key}", letter=upper(game.letter, language), **values)
