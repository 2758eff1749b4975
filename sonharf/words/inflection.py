"""Which headwords an inflected Turkish word may come from: kediler from kedi, gel from gelmek.

It knows the common endings and vowel harmony, but not which words take which ending. That is
enough to tell an inflected form from a typing mistake, but not to prove that the form is in use.
"""

import re
from collections.abc import Container, Iterator

VOWELS = "aeıioöuü"
_HIGH_VOWEL = dict(zip("aıeiouöü", "ııiiuuüü", strict=True))
_HARDENED = {"b": "p", "c": "ç", "d": "t", "ğ": "k", "g": "k"}
_UNCHANGING = re.compile("yor|ki|ken|(?<=[ae])bil")  # they ignore vowel harmony

# In the patterns below, a capital stands for a sound that depends on what precedes it, as in a
# Turkish grammar. Y, S and N appear only after a vowel, and the vowel H only after a consonant.
_SOUNDS = {
    "A": "[ae]",
    "I": "[ıiuü]",
    "D": "(?:(?<=[çfhkpsşt])t|(?<![çfhkpsşt])d)",
    "H": f"(?:(?<![{VOWELS}])[ıiuü]|(?<=[{VOWELS}]))",
    **{buffer: f"(?:(?<=[{VOWELS}]){buffer.lower()}|(?<![{VOWELS}]))" for buffer in "YSN"},
}
_PERSON = "(YIm|sIn|YIz|sInIz|lAr)"
_SHORT_PERSON = "(m|n|k|nIz|lAr)"
_COPULA = f"({_PERSON}?(DIr)?|Y(DI|sA){_SHORT_PERSON}?|YmIş{_PERSON}?|Yken)"
_RELATIVE = "(ki(lAr)?(n(I|A|DA|DAn))?)?"
_CASE = f"(YI|YA|DAn|YlA|(DA|NIn){_RELATIVE})?"
_CASE_AFTER_OWNER = f"(nI|nA|ndAn|YlA|(ndA|nIn){_RELATIVE})?"
_NOUN = f"((lAr)?((H(m|n|mIz|nIz))?{_CASE}|SI{_CASE_AFTER_OWNER}){_COPULA}|k[iü](lAr)?{_CASE})"
_TENSE = f"(mIş|YAcA[kğ]|mAlI|mAktA|Hyor|mIyor|H?r|Ar|mAz)(lAr)?{_COPULA}"
_MOOD = f"(DI|sA){_SHORT_PERSON}?(YDI{_SHORT_PERSON}?)?|sIn(lAr)?|YIn(Iz)?|YA(yIm|lIm)?|mAm|mAyIz"
_ADVERB = "YIp|YArAk|YIncA|mAdAn|DIkçA|YAlI"
_VERB = f"(YAbil)?(YA(?=m))?(mA)?({_TENSE}|{_MOOD}|{_ADVERB}|(YAn|DI[kğ]|YAcA[kğ]|mA){_NOUN})?"


def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(re.sub("[A-Z]", lambda sound: _SOUNDS[sound[0]], pattern))


_NOUN_ENDINGS, _VERB_ENDINGS, _POSSESSIVE = _compiled(_NOUN), _compiled(_VERB), _compiled("SI")


def headwords_of(word: str, dictionary: Container[str]) -> list[str]:
    """The headwords of which a normalised word is an inflected form, the longest stem first."""
    found: list[str] = []
    for cut in range(len(word), 1, -1):
        stem, ending = word[:cut], word[cut:]
        if ending and _NOUN_ENDINGS.fullmatch(word, cut):
            found += (noun for noun in _nouns(stem, ending) if _harmonises(noun, ending))
        if _VERB_ENDINGS.fullmatch(word, cut) and _harmonises(stem, ending):
            found += (each + end for each in _verbs(stem, ending) for end in ("mak", "mek"))
    return [each for each in dict.fromkeys(found) if each in dictionary and each != word]


def possessed_nouns(word: str) -> list[str]:
    """The nouns that a word may be the possessive of: "böceği" gives böcek, among non-words."""
    return [
        noun
        for cut in range(max(2, len(word) - 2), len(word))
        if _POSSESSIVE.fullmatch(word, cut)
        for noun in _nouns(word[:cut], word[cut:])
        if _harmonises(noun, word[cut:])
    ]


def _nouns(stem: str, ending: str) -> Iterator[str]:
    yield stem
    if ending[0] in VOWELS and stem[-1] not in VOWELS:
        hardened = stem[:-1] + _HARDENED.get(stem[-1], stem[-1])
        yield hardened  # kitabı
        if stem[-1] == stem[-2]:
            yield stem[:-1]  # hakkı
        elif stem[-2] not in VOWELS:
            yield from (stem[:-1] + vowel + hardened[-1] for vowel in "ıiuü")  # ağzı


def _verbs(stem: str, ending: str) -> Iterator[str]:
    yield stem
    if stem.endswith("d") and ending[:1] in tuple(VOWELS):
        yield stem[:-1] + "t"  # gidiyor
    if ending[1:4] == "yor":
        yield from (stem + vowel for vowel in "ae")  # başlıyor
    if stem in {"di", "yi"} and ending.startswith("y"):
        yield stem[0] + "e"  # diyor, yiyecek


def _harmonises(stem: str, ending: str) -> bool:
    last = next((letter for letter in reversed(stem) if letter in VOWELS), "")
    if not last:
        return False
    # Some loans take front vowels after a back one: saatler, rolü, harfi.
    is_loan = re.search("([aou](l|rf|lp|rp)|at)$", stem)
    fronted = {"a": "e", "o": "ö", "u": "ü"}[last] if is_loan else last
    return _follows(last, ending) or _follows(fronted, ending)


def _follows(last: str, ending: str) -> bool:
    fixed = {at for match in _UNCHANGING.finditer(ending) for at in range(*match.span())}
    for at, letter in enumerate(ending):
        if letter in VOWELS:
            high = _HIGH_VOWEL[last]
            if at not in fixed and letter not in (high, "a" if high in "ıu" else "e"):
                return False
            last = letter
    return True
