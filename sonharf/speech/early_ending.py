"""When a word can be played without waiting to see whether the player goes on."""

from sonharf.speech.heard import Heard, Question
from sonharf.speech.vocabulary import WordTrie

# Names that often come first in a two-part name, such as Zeynep Su. Model-labelled.
_USUAL_FIRST_PARTS = frozenset(
    (
        *("abdullah", "ahmet", "ali", "ayşe", "ecrin", "elif", "emine", "esma", "fatih", "fatma"),
        *("hacı", "halil", "hasan", "hatice", "hüseyin", "ibrahim", "ismail", "mehmet", "meryem"),
        *("muhammed", "muhammet", "mustafa", "osman", "ömer", "recep", "süleyman", "yusuf"),
        *("zehra", "zeynep", "anna", "anne", "billy", "emma", "john", "lily", "mary", "sarah"),
    )
)


def is_complete(heard: Heard, question: Question, lexicon: WordTrie) -> bool:
    """Whether it is one certain, legal word, and not the start of a longer entry or name."""
    if len(heard.said) != 1 or not heard.said[0].certain:
        return False
    spellings = question.words.sounding_like(heard.said[0].word)
    begins_a_name = question.words.has_two_part_names and _USUAL_FIRST_PARTS.intersection(spellings)
    begins_an_entry = any(map(lexicon.begins_a_longer_entry, spellings))
    return question.allows(heard.said[0].word) and not (begins_a_name or begins_an_entry)
