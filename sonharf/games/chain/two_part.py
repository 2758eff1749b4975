"""Whether two words in one utterance are one answer, or two tries."""

from collections.abc import Sequence
from itertools import pairwise, product

from sonharf.games.chain.game import Chain
from sonharf.words.sounds import Spoken

# Names that often stand second, also after a name with their own initial. Model-listed.
_USUAL_SECOND = """
ada ali alp arda asaf asya aziz baran berk buğra can cem deniz ece eda efe ege ela emin emir emre
enes eren eylül eymen gül han kaan kerem mert mete mina mira mustafa naz nil nisa nur sena su sude
sultan taha talha yağız yiğit yusuf zehra zeynep
ann anne beth grace james jane jean jo john joe kate lee louise lynn mae marie may paul rose sue
"""
USUAL_SECOND_NAMES = frozenset(_USUAL_SECOND.split())


def listed_phrase(game: Chain, said: Sequence[Spoken]) -> str | None:
    """The legal entry that two neighbouring words spell, as "kurşun" and "kalem" do."""
    if game.words.has_two_part_names:
        return None
    phrases = (f"{first.word} {second.word}" for first, second in pairwise(said))
    entries = (entry for phrase in phrases for entry in game.words.heard_as(phrase))
    return next((entry for entry in entries if not game.fault_in(entry)), None)


def two_part_name(game: Chain, said: Sequence[Spoken]) -> str | None:
    """The legal two-part name that a breath of two names makes, if it makes one.

    When the second name would be a legal answer too, as in "Tuna, Tarık", the player is taken to
    be trying both, unless it is a usual second name, as in "Elif Ece".
    """
    if len(said) != 2 or not game.words.has_two_part_names:
        return None
    for first, second in product(*(game.words.heard_as(spoken.word) for spoken in said)):
        name = f"{first} {second}"
        if not game.words.parts_of(name) or game.fault_in(name):
            continue
        if game.fault_in(second) or second in USUAL_SECOND_NAMES:
            # Ayşe Nur is the listed Ayşenur, which may have been played.
            joined = game.words.heard_as(name) or [name]
            return next((word for word in joined if not game.fault_in(word)), None)
    return None
