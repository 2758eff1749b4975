"""Asking whether a word was meant. Turkish picks its particle by the word's last vowel."""

from sonharf.words.alphabet import Language, normalise

_PARTICLES = {
    "a": "mı",
    "ı": "mı",
    "e": "mi",
    "i": "mi",
    "o": "mu",
    "u": "mu",
    "ö": "mü",
    "ü": "mü",
}
# These borrowed names end in a soft l, which takes a front vowel: "Kemal mi?"
_SOFT_ENDINGS = (
    *("kemal", "cemal", "celal", "bilal", "hilal", "nihal", "zuhal", "zühal", "iclal", "ikbal"),
    *("şevval", "zülal", "neval"),
)


def question_about(shown: str, language: Language) -> str:
    """Return "Defne mi?" for Defne, or its English twin."""
    if language is not Language.TURKISH:
        return f"Did you say {shown}?"
    word = normalise(shown, language)
    vowel = next((letter for letter in reversed(word) if letter in _PARTICLES), "e")
    return f"{shown} {'mi' if word.endswith(_SOFT_ENDINGS) else _PARTICLES[vowel]}?"


def question_about_slip(shown: str, language: Language) -> str:
    """Return "Azerbaycan mı demek istedin?" for a word that was mistyped."""
    if language is not Language.TURKISH:
        return f"Did you mean {shown}?"
    return question_about(shown, language).removesuffix("?") + " demek istedin?"
