"""What the computer says aloud. The phrases are in browser/texts/spoken.json.

Only `PublicText` may be sent to Google, and this module makes it in two places: `word_line`, of the
computer's own word, and `_phrase`, of fixed phrases. Any other text, such as a question about the
player's word, is a plain `str` and is said by a voice on the device or the server.
"""

from dataclasses import dataclass
from enum import StrEnum

from sonharf.games.chain.game import Chain, Source
from sonharf.games.chain.rivals import RIVALS, quip_of
from sonharf.games.chain.rules import Miss
from sonharf.play.chain.setup import Setup
from sonharf.play.wording import translated
from sonharf.speech.voice import PublicText
from sonharf.words.alphabet import upper
from sonharf.words.questions import question_about

# In pass and play, the time to hand the phone on, and to see who went out.
_HANDOVER_SECONDS, _KNOCK_OUT_SECONDS = 0.9, 2.5
# A remark pauses the clock. With less pause left in the turn than this, the computer keeps quiet.
_LONGEST_REMARK_SECONDS = 5.0


class Offer(StrEnum):
    """Which game a "yes" would start."""

    AGAIN = "again"
    NEXT_RIVAL = "next_rival"
    FREE_GAME = "free_game"


@dataclass(frozen=True)
class Line:
    text: str = ""
    seconds: float = 0.0  # the least that it lasts

    @property
    def is_private(self) -> bool:
        return not isinstance(self.text, PublicText)


def word_line(word: str, setup: Setup) -> Line:
    """`word` is one that the computer has chosen."""
    shown = setup.words.shown(word)
    return Line(shown if setup.is_private else PublicText(shown))


def turn_line(game: Chain, setup: Setup) -> Line:
    """What opens a turn. A typed game is told only the computer's words."""
    is_computers_word = game.moves[-1].source is Source.COMPUTER and not game.new_loss
    if is_computers_word and not (setup.party and setup.by_voice):
        return word_line(game.word, setup)
    seconds = _KNOCK_OUT_SECONDS if game.new_loss else _HANDOVER_SECONDS
    if not setup.by_voice:
        return Line(seconds=seconds)
    call = _phrase(game, setup, "your_turn", seat=game.seats[0])
    if loss := game.new_loss:
        out = _phrase(game, setup, "out", seat=loss.seat)
        return Line(_joined(_phrase(game, setup, loss.ending), out, call), seconds)
    opening = [word_line(game.word, setup).text] if is_computers_word else []
    return Line(_joined(*opening, call), seconds)


def quip_line(game: Chain, setup: Setup) -> Line | None:
    """What a rival says while it thinks, in a game by voice. Its reply cuts the line short."""
    rival = game.rules.rival
    quip = quip_of(rival, game) if rival and setup.by_voice else None
    return Line(_phrase(game, setup, quip)) if quip else None


def remark_line(before: Chain, game: Chain, setup: Setup) -> Line | None:
    """What there is to say about a spoken word that did not count, if anything."""
    if not _has_time_to_talk(game):
        return None
    if game.asked and game.asked != before.asked:
        return _question_line(game.asked.word, game)
    remark = game.remark
    if not remark or remark == before.remark or remark.miss is Miss.THINKING_ALOUD:
        return None
    return Line(_phrase(game, setup, remark.miss))


def repeat_line(game: Chain, setup: Setup) -> Line | None:
    """The answer to "tekrar"."""
    if not _has_time_to_talk(game):
        return None
    return _question_line(game.asked.word, game) if game.asked else turn_line(game, setup)


def ending_line(game: Chain, setup: Setup) -> Line:
    assert game.ending
    if setup.party:
        result = _phrase(game, setup, "wins", seat=game.winner or 0)
    else:
        result = _phrase(game, setup, "won" if game.won else "lost")
    cause = _phrase(game, setup, "rival_beaten" if game.rules.rival and game.won else game.ending)
    return Line(_joined(cause, result, _phrase(game, setup, offer_after(game))))


def offer_after(game: Chain) -> Offer:
    if game.rules.day is not None:
        return Offer.FREE_GAME
    return Offer.NEXT_RIVAL if game.won and game.rules.rival in RIVALS[:-1] else Offer.AGAIN


def _has_time_to_talk(game: Chain) -> bool:
    return game.clock is not None and game.clock.pause_left >= _LONGEST_REMARK_SECONDS


def _question_line(word: str, game: Chain) -> Line:
    return Line(question_about(game.words.shown(word), game.words.language))


def _phrase(game: Chain, setup: Setup, key: str, *, seat: int = 0) -> str:
    """A phrase can hold a letter, the score and a seat's name, but no word of the game.

    With an own list or nicknames every phrase is private, so that the game keeps to one voice.
    """
    language = game.words.language
    nickname = setup.party[seat] if setup.party else ""
    text = translated(
        language,
        f"spoken.{key}",
        letter=upper(game.letter, language),
        score=game.score,
        name=nickname or translated(language, f"spoken.person_{seat + 1}"),
    )
    return text if setup.is_private or any(setup.party) else PublicText(text)


def _joined(*parts: str) -> str:
    """The parts as sentences. The whole is public only if every part is."""
    text = " ".join(part if part[-1] in ".!?" else f"{part}." for part in parts)
    return PublicText(text) if all(isinstance(part, PublicText) for part in parts) else text
