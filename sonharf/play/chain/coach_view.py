"""What the page is shown of a finished game's lesson: the coach's values, spelled for display."""

from dataclasses import replace

from sonharf.games.chain.coach import Lesson, MissedTrap, lesson_of, missed_traps
from sonharf.games.chain.game import Chain
from sonharf.play.session import Model
from sonharf.words.alphabet import upper


class CoachView(Model):
    missed_traps: list[MissedTrap]  # the page prefers one with a name that its player has used
    lesson: Lesson | None


def coach_view(game: Chain) -> CoachView:
    shown, language = game.words.shown, game.words.language
    traps = [
        MissedTrap(
            trap.answer,
            shown(trap.after),
            upper(trap.letter, language),
            tuple(map(shown, trap.names)),
        )
        for trap in missed_traps(game)
    ]
    if lesson := lesson_of(game):
        lesson = replace(
            lesson, letter=upper(lesson.letter, language), words=tuple(map(shown, lesson.words))
        )
    return CoachView(missed_traps=traps, lesson=lesson)
