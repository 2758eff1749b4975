"""From what the recogniser heard to an event of the rules, or a spoken command."""

from enum import Enum, auto

from sonharf.games.chain.events import Event, Paused, Said, Sound, ThoughtAloud, Unclear
from sonharf.speech.heard import Heard, Status
from sonharf.speech.stream import Verdict
from sonharf.words.alphabet import Language

# So soon after the computer's voice, a sound may be its echo, or a word without its beginning.
ECHO_SECONDS = 0.3


class Command(Enum):
    REPEAT = auto()
    GIVE_UP = auto()
    YES = auto()
    NO = auto()


_COMMANDS = {
    Language.TURKISH: {
        "tekrar": Command.REPEAT,
        "pes": Command.GIVE_UP,
        "evet": Command.YES,
        "hayır": Command.NO,
    },
    Language.ENGLISH: {
        "repeat": Command.REPEAT,
        "again": Command.REPEAT,
        "give up": Command.GIVE_UP,
        "yes": Command.YES,
        "no": Command.NO,
    },
}


def command_words(language: Language, *commands: Command) -> tuple[str, ...]:
    return tuple(word for word, command in _COMMANDS[language].items() if command in commands)


def meaning_of(verdict: Verdict, language: Language, listening_since: float) -> Event | Command:
    """A sound that may be an echo of the computer's voice never counts as a certain mistake."""
    heard, span = verdict.result, (verdict.began_at, verdict.ended_at)
    if not isinstance(heard, Heard):
        return Paused(verdict.began_at)
    if verdict.ended_at < listening_since + ECHO_SECONDS:
        return Sound(*span)
    may_be_echo = verdict.began_at < listening_since + ECHO_SECONDS
    if command := _COMMANDS[language].get(heard.command or ""):
        return Sound(*span) if may_be_echo and command is Command.GIVE_UP else command
    heard = heard.doubted() if may_be_echo else heard
    if said := heard.said or ((heard.unlisted,) if heard.unlisted else ()):
        return Said(*span, said)
    if heard.aside:
        return ThoughtAloud(*span, heard.aside)
    if heard.status is Status.UNSURE:
        return Unclear(*span, heard.ask or heard.best or "", is_worth_asking=bool(heard.ask))
    return Sound(*span)
