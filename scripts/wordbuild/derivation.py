"""Everyday derived words. Zemberek lists roots, so it has mutlu but not mutluluk."""

import re
from collections.abc import Container, Iterable, Iterator

from sonharf.words.dictionary import without_circumflexes

# A capital stands for a sound that depends on the stem: A is a/e, I is ı/i/u/ü, C is c/ç, D is d/t.
_NOUN_FROM_NOUN = ("lIk", "CI", "lI", "sIz")
_ADVERB_FROM_NOUN = ("CA",)
_VERB_FROM_NOUN = ("lAmAk", "lAnmAk", "lAşmAk", "lAndIrmAk", "lAştIrmAk")
_ACTION_FROM_NOUN = tuple(suffix.removesuffix("k") for suffix in _VERB_FROM_NOUN)
_VERB_FROM_VERB = ("IlmAk", "InmAk", "IşmAk", "DIrmAk", "AbilmAk")
_VERB_FROM_OPEN_VERB = ("nmAk", "nIlmAk", "şmAk", "tmAk", "yAbilmAk")
_NOUN_FROM_VERB = ("mA", "mAzlIk", "mIşlIk", "Iş", "IcI", "AbilIrlIk")
_NOUN_FROM_OPEN_VERB = ("mA", "mAzlIk", "mIşlIk", "yIş", "yIcI")

_HIGH_VOWEL = dict(zip("aâıeiîouûöü", "ıııiiiuuuüü", strict=True))
_VOICELESS = "çfhkpsşt"
_ROUNDS = 3  # göz, gözlük, gözlükçü, gözlükçülük


def derived_words(
    nouns: Iterable[str], verbs: Iterable[str], *, attested: Container[str], in_use: Container[str]
) -> set[str]:
    """The words that suffixes make from these roots, if they are `attested`.

    The spelling dictionary allows a few suffixes on any noun (reytingsi), so words with those
    suffixes must also be `in_use`.
    """
    nouns, verbs = set(nouns), set(verbs)
    loose = [*_from_nouns(nouns, ("sAl", "CIk")), *_likenesses(nouns)]
    found = {word for word in loose if without_circumflexes(word) in in_use}
    nouns |= found
    for _ in range(_ROUNDS):
        made = [
            *_from_nouns(nouns, _NOUN_FROM_NOUN + _VERB_FROM_NOUN + _ACTION_FROM_NOUN),
            *(word for verb in verbs for word in _from_verb(verb)),
        ]
        new = {word for word in made if without_circumflexes(word) in attested} - found
        adverbs = _from_nouns(nouns, _ADVERB_FROM_NOUN)
        found |= new | {word for word in adverbs if without_circumflexes(word) in attested}
        verbs = {word for word in new if word.endswith(("mak", "mek"))}
        nouns = new - verbs
    return found


def _from_nouns(nouns: Iterable[str], suffixes: tuple[str, ...]) -> Iterator[str]:
    for noun in nouns:
        for suffix in suffixes:
            yield _attach(noun, suffix)
            if re.search("[aâouû][lt]$", noun):  # loans may take front vowels: saatçi, alkollü
                yield _attach(noun, suffix, vowel="ü" if noun[-2] in "ouû" else "i")


def _likenesses(nouns: Iterable[str]) -> Iterator[str]:
    """Sarımsı, yeşilimsi, çocuksu. After a vowel -sı would be the possessive: arabası."""
    for noun in nouns:
        suffixes = ("msI",) if noun[-1] in _HIGH_VOWEL else ("ImsI", "sI")
        yield from (_attach(noun, suffix) for suffix in suffixes)


def _from_verb(infinitive: str) -> Iterator[str]:
    stem = infinitive[:-3]
    if not stem:
        return
    if stem[-1] in _HIGH_VOWEL:
        yield from (_attach(stem, each) for each in _VERB_FROM_OPEN_VERB + _NOUN_FROM_OPEN_VERB)
        return
    yield from (_attach(stem, suffix) for suffix in _VERB_FROM_VERB + _NOUN_FROM_VERB)
    if stem[-1] in "lr":
        yield _attach(stem, "tmAk")
    if stem.endswith(("et", "git", "tat")):  # gidiş, kaydedici
        softened = stem[:-1] + "d"
        yield from (_attach(softened, suffix) for suffix in ("IlmAk", "AbilmAk", "Iş", "IcI"))


def _attach(stem: str, suffix: str, vowel: str = "") -> str:
    vowel = vowel or next((_HIGH_VOWEL[char] for char in stem[::-1] if char in _HIGH_VOWEL), "i")
    word = stem
    for sound in suffix:
        voiceless = word[-1] in _VOICELESS
        word += {
            "A": "a" if vowel in "ıu" else "e",
            "I": vowel,
            "C": "ç" if voiceless else "c",
            "D": "t" if voiceless else "d",
        }.get(sound, sound)
        vowel = _HIGH_VOWEL.get(word[-1], vowel)
    return word
