"""What is sure enough to count, and what is so sure that it may lose a game."""

from collections.abc import Sequence

from sonharf.speech.fillers import is_filler
from sonharf.speech.heard import Heard, Question, Status
from sonharf.speech.search import FreeWord
from sonharf.speech.weighing import Evidence, weigh
from sonharf.words.sounds import Spoken

_HEARD, _CERTAIN = 0.5, 0.9
_UNLISTED_HEARD, _UNLISTED_CERTAIN = 0.7, 0.9
_WRITTEN_WITHOUT_DOUBT = -0.7  # the free reading's own score
_LIKE_SPEECH = 0.7
_SENTENCE_SECONDS = 1.7


class Guess:
    """All that is known about one word."""

    def __init__(self, listenings: Sequence[Evidence], question: Question) -> None:
        self._weighed, self._words = weigh(listenings, question), question.words
        self._free = [each.free for each in listenings if each.free]
        self.word, self.confidence = self._weighed.best, self._weighed.confidence
        self.is_noise = max(each.chance_of_words for each in listenings) < _LIKE_SPEECH

    @property
    def spoken(self) -> Spoken | None:
        if not self.word or self.confidence < _HEARD:
            return None
        twins = self._words.sounding_like(self.word)
        is_written_so = bool(self._free) and all(free.text in twins for free in self._free)
        is_also_a_filler = is_filler(self.word, self._words.language)
        return Spoken(
            self.word, self.confidence >= _CERTAIN and is_written_so and not is_also_a_filler
        )

    @property
    def aside(self) -> str:
        """The filler or bare letter that it is, if it is one."""
        weighed = self._weighed
        if self.spoken:
            return ""
        if weighed.other_confidence >= _HEARD and is_filler(weighed.other, self._words.language):
            return weighed.other
        text, *others = {free.text for free in self._free} or {""}
        return text if not others and is_filler(text, self._words.language) else ""

    @property
    def unlisted(self) -> Spoken | None:
        weighed = self._weighed
        if weighed.other_confidence < _UNLISTED_HEARD:
            return None
        is_clear = all(
            free.text == weighed.other and free.score > _WRITTEN_WITHOUT_DOUBT
            for free in self._free
        )
        return Spoken(weighed.other, is_clear and weighed.other_confidence >= _UNLISTED_CERTAIN)

    def spans(self, free: Sequence[FreeWord]) -> bool:
        """Whether it is one entry that Whisper wrote as several: "Güney Kore", "On duras"."""
        if not self.word or not self.spoken:
            return False
        return len(self.word) >= len(free[0].text) + len(free[1].text) - 1


def judge_word(guess: Guess, *, is_alone: bool) -> Heard:
    """The first word of other talk may count, but never lose."""
    if guess.is_noise:
        return Heard(Status.SILENCE, best=guess.word)
    if spoken := guess.spoken:
        said = Spoken(spoken.word, spoken.certain and is_alone)
        return Heard(Status.HEARD, (said,), guess.word, guess.confidence)
    unlisted = guess.unlisted if is_alone and not guess.aside else None
    return Heard(Status.UNSURE, (), guess.word, guess.confidence, unlisted, guess.aside)


def judge_phrase(parts: Sequence[Guess], seconds: float) -> Heard | None:
    """The listed words of one breath. None if it is better taken for a single word."""
    heard = [part for part in parts if part.spoken]
    is_all_known = all(part.spoken or part.aside for part in parts)
    if not heard or not (is_all_known or seconds > _SENTENCE_SECONDS):
        return None
    said: dict[str, Spoken] = {}  # a word that comes twice counts once
    for spoken in filter(None, (part.spoken for part in heard)):
        said.setdefault(spoken.word, Spoken(spoken.word, spoken.certain and is_all_known))
    return Heard(Status.HEARD, tuple(said.values()), next(iter(said)), heard[0].confidence)
