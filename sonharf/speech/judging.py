"""The thresholds: what is sure enough to count, to be asked about, or to lose a game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import inf

from sonharf.speech.fillers import is_filler
from sonharf.speech.heard import Heard, Question, Status
from sonharf.speech.weighing import Evidence, weigh
from sonharf.words.alphabet import Language
from sonharf.words.dictionary import accepted_words
from sonharf.words.sounds import Spoken

# In Turkish, `base` is often confident of a wrong word, above all in an echo.
_HEARD_IN_TURKISH, _HEARD_IN_TURKISH_BY_A_WEAK_MODEL = 0.55, 0.8
_WORTH_ASKING, _LIKELY, _CERTAIN = 0.1, 0.5, 0.9
_AMID_TALK, _COMMAND = 0.85, 0.7
_SHORT_COMMAND_LETTERS = 3  # "beş" is easily taken for "pes"
_UNLISTED_HEARD, _UNLISTED_CERTAIN = 0.7, 0.9
_CLEAR_FREE_SCORE = -0.7
_SPEECH_THRESHOLD = 0.5


class Candidate:
    """The likeliest meanings of one spoken word."""

    def __init__(
        self, evidence: Evidence, question: Question, *, is_weak_model: bool = False
    ) -> None:
        weighed = weigh(evidence, question)
        self._question, self._words = question, question.words
        self._free, self._free_score = evidence.free, evidence.free_score
        self._found = evidence.found
        self._threshold = _threshold_to_count(question.words.language, is_weak_model=is_weak_model)
        self.candidates = weighed.listed
        self.word, self.confidence = _likeliest(weighed.listed)
        self._other, self._other_confidence = _likeliest(weighed.others)
        self.is_noise = evidence.chance_of_words < _SPEECH_THRESHOLD

    @property
    def is_legal(self) -> bool:
        return bool(self.word) and self.word.startswith(self._question.letter or "")

    @property
    def spoken(self) -> Spoken | None:
        if self.confidence < self._threshold or self._is_contradicted:
            return None
        is_certain = self.confidence >= _CERTAIN and self._matches_free_reading
        return Spoken(self.word, is_certain and not is_filler(self.word, self._words.language))

    @property
    def stands_out_from_talk(self) -> bool:
        """Whether it counts even if the speaker may be someone else.

        Names that are also everyday words do not, because any talk is full of them.
        """
        is_clear = self.confidence >= _AMID_TALK and self._matches_free_reading
        return is_clear and self.is_legal and self.word not in self._words.everyday

    @property
    def command(self) -> str | None:
        """A command that is also a listed word with the required letter counts as that word."""
        listed = [] if self.is_legal else [(self.word, self.confidence)]
        for entry, confidence in (*listed, (self._other, self._other_confidence)):
            least = _CERTAIN if len(entry) <= _SHORT_COMMAND_LETTERS else _COMMAND
            is_sure = confidence >= (_LIKELY if entry == self._free else least)
            if is_sure and entry in self._question.commands:
                return entry
        return None

    @property
    def aside(self) -> str:
        """The filler or bare letter that it is, if it is one."""
        if self.spoken:
            return ""
        if self._other_confidence >= _LIKELY and is_filler(self._other, self._words.language):
            return self._other
        return self._free if is_filler(self._free, self._words.language) else ""

    @property
    def unlisted(self) -> Spoken | None:
        if self._other_confidence < _UNLISTED_HEARD or self.aside:
            return None
        is_clear = self._free == self._other and self._free_score > _CLEAR_FREE_SCORE
        # Whisper can be confident of a misspelling, but that is seldom a dictionary word.
        is_a_word = self._words.language is not Language.TURKISH or self._other in accepted_words()
        is_certain = is_clear and is_a_word and self._other_confidence >= _UNLISTED_CERTAIN
        return Spoken(self._other, is_certain)

    @property
    def ask(self) -> str | None:
        """The likeliest word with the required letter, if the sound really was like it."""
        letter = self._question.letter or ""
        word, chance = _likeliest(
            {w: p for w, p in self.candidates.items() if w.startswith(letter)}
        )
        is_a_command = self._other in self._question.commands and self._other_confidence > chance
        return word if chance >= _WORTH_ASKING and not self.aside and not is_a_command else None

    @property
    def _is_contradicted(self) -> bool:
        """Whether Whisper wrote another listed word: "Demir" on E must not be played as Emir."""
        written = self._words.sounding_like(self._free)
        is_first_part = self.word.startswith(self._free) and len(self.word) > len(self._free) + 1
        if not (self.is_legal and written) or self.word in written or is_first_part:
            return False
        # The free reading takes the best token at each step, and so can miss the likeliest word.
        return self._found.get(self.word, -inf) < max(
            self._found.get(each, self._free_score) for each in written
        )

    @property
    def _matches_free_reading(self) -> bool:
        return self._free in self._words.sounding_like(self.word)


def judge_word(guess: Candidate, *, is_alone: bool) -> Heard:
    """A word that was followed by other talk may count, but cannot lose a game."""
    heard = Heard(
        Status.UNSURE,
        best=guess.word or None,
        confidence=guess.confidence,
        candidates=guess.candidates,
    )
    if guess.is_noise:
        return Heard(Status.SILENCE, best=heard.best)
    if is_alone and guess.command:
        return replace(heard, status=Status.HEARD, command=guess.command)
    if spoken := guess.spoken:
        said = Spoken(spoken.word, spoken.certain and is_alone)
        return replace(heard, status=Status.HEARD, said=(said,))
    unlisted = guess.unlisted if is_alone else None
    return replace(heard, unlisted=unlisted, aside=guess.aside, ask=guess.ask)


def judge_phrase(parts: Sequence[Candidate]) -> Heard:
    """Return the listed words of one breath. Among other words, only a clear answer counts."""
    if any(part.is_noise for part in parts):
        return Heard(Status.SILENCE)
    is_all_known = all(part.spoken or part.aside or part.command for part in parts)
    heard = [
        part
        for part in parts
        if not part.command and (part.spoken if is_all_known else part.stands_out_from_talk)
    ]
    said: dict[str, Spoken] = {}  # a word that comes twice counts once
    for spoken in filter(None, (part.spoken for part in heard)):
        said.setdefault(spoken.word, Spoken(spoken.word, spoken.certain and is_all_known))
    if said:
        return Heard(Status.HEARD, tuple(said.values()), heard[0].word, heard[0].confidence)
    commands = [part.command for part in parts if part.command]
    if is_all_known and len(set(commands)) == 1:
        return Heard(Status.HEARD, command=commands[0])
    return Heard(Status.TALK)


def judge_background(guess: Candidate, *, is_alone: bool) -> Heard:
    """A voice that may be someone else's counts only if it gives a clear, legal answer."""
    if is_alone and guess.stands_out_from_talk and not guess.is_noise:
        return Heard(Status.HEARD, (Spoken(guess.word, False),), guess.word, guess.confidence)
    return Heard(Status.TALK)


def judge_faint(heard: Heard) -> Heard:
    """A faint voice may be a television's. If it is like no word, it costs no second chance."""
    if heard.status is Status.UNSURE and not (heard.ask or heard.unlisted or heard.aside):
        return replace(heard, status=Status.TALK)
    return heard.doubted()


def _threshold_to_count(language: Language, *, is_weak_model: bool) -> float:
    if language is not Language.TURKISH:
        return _LIKELY
    return _HEARD_IN_TURKISH_BY_A_WEAK_MODEL if is_weak_model else _HEARD_IN_TURKISH


def _likeliest(chances: Mapping[str, float]) -> tuple[str, float]:
    return max(chances.items(), key=lambda item: item[1], default=("", 0.0))
