"""The lists that a chain is played with."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache, cached_property, lru_cache
from itertools import product

from sonharf.resources import data_lines
from sonharf.words.alphabet import (
    Language,
    alphabetical,
    normalise,
    plain,
    title,
    upper,
    with_accents,
    without_accents,
)
from sonharf.words.compounds import is_noun_compound
from sonharf.words.doubtful_names import DOUBTFUL_NAMES
from sonharf.words.everyday import everyday_spellings, everyday_words
from sonharf.words.joined_names import joined_names_typed_as, joined_parts
from sonharf.words.sounds import sound_of


class Category(StrEnum):
    NAMES = "names"
    PLACES = "places"
    COUNTRIES = "countries"
    WORDS = "words"
    OWN = "own"


PROPER_NOUNS = (Category.NAMES, Category.PLACES, Category.COUNTRIES)
BUILT_IN = (*PROPER_NOUNS, Category.WORDS)
TURKISH_ONLY = (Category.PLACES, Category.WORDS)  # whatever language the player has chosen
EVERYDAY_MARK = "word"
ALIAS_MARK = "="  # in front of the main name of the same place
_ENTRY = re.compile("[a-zçğıöşü]{2,}( [a-zçğıöşü]+){0,2}")
_OPTIONAL_IN_COUNTRIES = re.compile(r"\b(the|and|ve) ")

# Spellings that the operator has added to the built-in lists.
Additions = Mapping[tuple[Language, Category], tuple[str, ...]]


@dataclass(frozen=True, eq=False, repr=False)
class WordList:
    """Normalised entries. The computer prefers `familiar` ones and never says `unsaid` ones."""

    language: Language
    ranked: tuple[str, ...]  # the best known first
    familiar: frozenset[str]
    unsaid: frozenset[str] = frozenset()
    rare: frozenset[str] = frozenset()  # names that hardly anybody has
    everyday: frozenset[str] = frozenset()  # names that are also ordinary words: Deniz, Will
    doubtful: frozenset[str] = frozenset()  # names that count, but make poor examples
    spellings: Mapping[str, str] = field(default_factory=dict)  # where `title` gives another
    counts_by_sound: bool = True  # if not, "saat" and "sat" are two answers
    category: Category = Category.OWN
    has_two_part_names: bool = False  # any two of its names make one: Mehmet Efe
    also_accepted: frozenset[str] = frozenset()  # they count, but are not listened for
    aliases: Mapping[str, str] = field(default_factory=dict)  # a place's other name -> its main one
    meanings: Mapping[str, str] = field(default_factory=dict)  # an own list's translations
    added: tuple[str, ...] = ()  # the operator's additions, as spelt

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(self.ranked)

    @cached_property
    def rank(self) -> Mapping[str, int]:
        return {word: place for place, word in enumerate(self.ranked)}

    def accepts(self, word: str) -> bool:
        return word in self.words or word in self.also_accepted or bool(self.parts_of(word))

    def parts_of(self, word: str) -> tuple[str, ...]:
        """The parts that an answer made of listed ones uses up. Any other word has none.

        A two-part name (Mehmet Efe) and an unlisted joined name (Kazımcan) use up both parts. An
        unlisted noun compound (aslan yavrusu) uses up its first noun.
        """
        first, space, second = word.partition(" ")
        if self.category is Category.WORDS and space and word not in self.also_accepted:
            return (first,) if is_noun_compound(word, self.words) else ()
        if not self.has_two_part_names:
            return ()
        if not space:
            is_turkish = self.language is Language.TURKISH
            return joined_parts(word, self) if is_turkish and not self.sounding_like(word) else ()
        if first not in self.words or second not in self.words or " " in second:
            return ()
        return () if second in self.sounding_like(first) else (first, second)

    def rank_of(self, word: str) -> int:
        """How little known an accepted word is. A two-part name is as rare as its rarer part."""
        return max(self.rank.get(part, len(self.ranked)) for part in self.parts_of(word) or (word,))

    def shown(self, word: str) -> str:
        return self.spellings.get(word) or title(word, self.language)

    def meaning_of(self, word: str) -> str:
        """The translation that an own list gives for an entry, or "" if it gives none."""
        return self.meanings.get(word, "")

    def starting_with(self, letter: str) -> tuple[str, ...]:
        return self._by_initial.get(letter, ())

    def familiar_with(self, letter: str) -> tuple[str, ...]:
        return self._familiar_by_initial.get(letter, ())

    def sounding_like(self, word: str) -> tuple[str, ...]:
        """All the listed spellings of a word's sound, the best known first."""
        return self._twins.get(word) or self._by_sound.get(sound_of(word, self.language), ())

    def spellings_of(self, word: str) -> tuple[str, ...]:
        """The listed entries that are the same answer: Mehmet and Mehmed, Amerika and ABD."""
        twins = self.sounding_like(word) if self.counts_by_sound else (word,)
        if not self.aliases:
            return twins
        return tuple(dict.fromkeys(name for twin in twins for name in self.names_of_place(twin)))

    def names_of_place(self, word: str) -> tuple[str, ...]:
        """All the names of the place that a word names, the main one first."""
        main = self.aliases.get(word, word)
        return (main, *self._aliases_by_place.get(main, ()))

    def used_up_by(self, word: str) -> set[str]:
        """The entries that cannot follow once the word is played.

        These are its spellings and parts, and each two-part name that contains one of them.
        """
        names = {twin for part in (word, *self.parts_of(word)) for twin in self.spellings_of(part)}
        return names.union(*(self._two_part_names_with.get(name, ()) for name in names))

    def heard_as(self, word: str) -> list[str]:
        """The spellings that a speaker may mean: familiar ones first, then the one heard."""
        twins = self.sounding_like(word)
        word = self._accepted_by_letters.get(_joined(word), word)
        if word not in twins and (word in self.also_accepted or (not twins and self.accepts(word))):
            twins += (word,)
        return sorted(twins, key=lambda twin: (twin not in self.familiar, twin != word))

    def typed_as(self, text: str) -> tuple[str, ...]:
        """What a typist may mean: "Gulsum" is gülsüm, and "IBRAHIM" is ibrahim.

        The exact spelling comes first. A plain letter may stand for a Turkish one, not the reverse.
        """
        typed = normalise(text, self.language)
        loose = normalise(text.replace("I", "i"), self.language)
        fits = self.fitting(loose)
        if not fits and typed.count(" ") == 1:
            pairs = map(" ".join, product(*map(self.fitting, loose.split())))
            fits = list(filter(self.parts_of, pairs))
        if not fits and self.has_two_part_names and " " not in typed:
            fits = joined_names_typed_as(loose, self)
        unlisted = self._accepted_by_letters.get(_joined(typed), _joined(typed))
        if unlisted in self.also_accepted and unlisted not in fits:
            fits.append(unlisted)
        if not fits and self.parts_of(typed):
            fits.append(typed)
        accented = with_accents(text, self.language)
        return tuple(sorted(fits, key=lambda word: (word != accented, word != typed)))

    def fitting(self, typed: str) -> list[str]:
        """The listed entries that a normalised text spells, perhaps without Turkish letters."""
        return [
            word
            for word in self._by_plain.get(plain(self._letters(typed)), ())
            if all(
                letter in (meant, plain(meant))
                for letter, meant in zip(self._letters(typed), self._letters(word), strict=True)
            )
        ]

    def _letters(self, word: str) -> str:
        """What a typist must get right. In a country's name "the" is optional and St is Saint."""
        if self.category is Category.COUNTRIES:
            word = re.sub("^st ", "saint ", _OPTIONAL_IN_COUNTRIES.sub("", word))
        return _joined(word)

    @cached_property
    def _accepted_by_letters(self) -> Mapping[str, str]:
        return {_joined(word): word for word in self.also_accepted if " " in word}

    @cached_property
    def _aliases_by_place(self) -> Mapping[str, tuple[str, ...]]:
        return _grouped(self.aliases, self.aliases.__getitem__)

    @cached_property
    def _two_part_names_with(self) -> Mapping[str, list[str]]:
        names = defaultdict(list)
        for word in self.ranked:
            for part in self.parts_of(word):
                names[part].append(word)
        return names

    @cached_property
    def _by_initial(self) -> Mapping[str, tuple[str, ...]]:
        return _grouped(self.ranked, lambda word: word[0])

    @cached_property
    def _familiar_by_initial(self) -> Mapping[str, tuple[str, ...]]:
        return _grouped(filter(self.familiar.__contains__, self.ranked), lambda word: word[0])

    @cached_property
    def _by_sound(self) -> Mapping[str, tuple[str, ...]]:
        return _grouped(self.ranked, lambda word: sound_of(word, self.language))

    @cached_property
    def _twins(self) -> Mapping[str, tuple[str, ...]]:
        return {word: twins for twins in self._by_sound.values() for word in twins}

    @cached_property
    def _by_plain(self) -> Mapping[str, tuple[str, ...]]:
        return _grouped(self.ranked, lambda word: plain(self._letters(word)))


def word_list(
    language: Language, category: Category = Category.NAMES, additions: Additions | None = None
) -> WordList:
    """A built-in list, with those of the operator's `additions` that belong to it."""
    words = built_in_list(language, category)
    added = (additions or {}).get((words.language, category))
    return _extended(words, added) if added else words


def could_be_listed(word: str) -> bool:
    """Whether a normalised text has the shape of an entry."""
    return len(word) <= 40 and bool(_ENTRY.fullmatch(word))


@lru_cache(maxsize=8)
def _extended(words: WordList, spellings: tuple[str, ...]) -> WordList:
    """The list with the operator's words, which count but which the computer never says."""
    written = {normalise(spelling, words.language): spelling for spelling in spellings}
    added = {word: spelling for word, spelling in written.items() if word not in words.words}
    return replace(
        words,
        ranked=(*words.ranked, *added),
        unsaid=words.unsaid.union(added),
        spellings={**words.spellings, **added},
        added=spellings,
    )


@cache
def built_in_list(language: Language, category: Category) -> WordList:
    """A list as it was built. Its file has a spelling and a tier a line, the best known first."""
    if category in TURKISH_ONLY and language is not Language.TURKISH:
        return built_in_list(Language.TURKISH, category)
    tiers, spellings, aliases, everyday = {}, {}, {}, set()
    if category is Category.WORDS:
        spellings = {word: upper(text[0]) + text[1:] for word, text in everyday_spellings().items()}
    for line in data_lines(f"{category}-{language}.tsv"):
        spelling, tier, *marks = line.split("\t")
        word = normalise(spelling, language)
        tiers[word] = tier
        if EVERYDAY_MARK in marks:
            everyday.add(word)
        elif marks:
            aliases[word] = normalise(marks[0].removeprefix(ALIAS_MARK), language)
        if spelling != title(word, language):
            spellings[word] = spelling
    is_turkish_names = (language, category) == (Language.TURKISH, Category.NAMES)
    return WordList(
        language,
        ranked=tuple(tiers),
        familiar=frozenset(word for word, tier in tiers.items() if tier == "familiar"),
        unsaid=frozenset(word for word, tier in tiers.items() if tier == "unsaid"),
        rare=frozenset(word for word, tier in tiers.items() if tier == "rare"),
        everyday=frozenset(everyday),
        doubtful=DOUBTFUL_NAMES if is_turkish_names else frozenset(),
        spellings=spellings,
        category=category,
        counts_by_sound=category is not Category.WORDS,
        has_two_part_names=category is Category.NAMES,
        also_accepted=everyday_words() if category is Category.WORDS else frozenset(),
        aliases=aliases,
    )


def common_words() -> frozenset[str]:
    """The Turkish words and proper nouns that most players know."""
    known = (word_list(Language.TURKISH, category).familiar for category in PROPER_NOUNS)
    return word_list(Language.TURKISH, Category.WORDS).words.union(*known)


def own_list(lines: Iterable[str], language: Language) -> WordList:
    """A player's entries, which are shown as written. They chose them, so all are familiar.

    Each line is an entry, and then a tab and its meaning if it has one. A word keeps its accents
    only where the list has another that differs by nothing else.
    """
    written = {with_accents(line.partition("\t")[0], language): line for line in lines}
    alike = Counter(map(without_accents, written))
    spellings, meanings = {}, {}
    for accented, line in written.items():
        word = accented if alike[without_accents(accented)] > 1 else without_accents(accented)
        spellings[word], _, meanings[word] = line.partition("\t")
    ranked = tuple(sorted(spellings, key=alphabetical))
    return WordList(
        language,
        ranked,
        frozenset(ranked),
        spellings=spellings,
        counts_by_sound=False,
        meanings={word: meaning for word, meaning in meanings.items() if meaning},
    )


def _joined(word: str) -> str:
    return without_accents(word.replace(" ", ""))


def _grouped(words: Iterable[str], key: Callable[[str], str]) -> dict[str, tuple[str, ...]]:
    groups = defaultdict(list)
    for word in words:
        groups[key(word)].append(word)
    return {name: tuple(group) for name, group in groups.items()}
