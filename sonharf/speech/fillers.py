"""What people say around an answer while they think. The lists are model-labelled."""

import re

from sonharf.words.alphabet import Language

FILLERS = {
    Language.TURKISH: (
        *("şey", "ııı", "eee", "aaa", "hmm", "yani", "hani", "hadi", "dur", "olsun", "tamam"),
        *("peki", "bilmiyorum", "neydi", "acaba", "bir dakika", "buldum", "diyorum", "ile"),
    ),
    Language.ENGLISH: (
        *("um", "uh", "hmm", "er", "oh", "okay", "well", "wait", "maybe", "how about"),
        *("i dont know", "lets see", "then", "the"),
    ),
}

_HUM = re.compile(r"[aeıiouh]*(.)\1+[hm]*|[aeıou]h|h?m+")
_LETTER_NAMES = {
    Language.TURKISH: re.compile(r".|[^aeıioöuü ][eı]|[hk]a"),
    Language.ENGLISH: re.compile(r"."),
}


def is_filler(word: str, language: Language) -> bool:
    """A hum, a bare letter ("te") or a word of hesitation."""
    is_hum = _HUM.fullmatch(word) and len(set(word)) <= 2
    return bool(word in FILLERS[language] or is_hum or _LETTER_NAMES[language].fullmatch(word))
