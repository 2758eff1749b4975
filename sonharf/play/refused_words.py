"""The words that a list lacked in a page's latest game, which its player may report."""

from typing import Literal

from sonharf.errors import RefusedError
from sonharf.games.chain.game import Chain
from sonharf.games.chain.rules import Miss
from sonharf.play.session import Message, Model, Visit
from sonharf.play.word_reports import ReportRefusal, WordReports, is_reportable
from sonharf.words.lists import WordList

_KEPT = 3


class ReportWord(Message):
    kind: Literal["report_word"]
    word: str


class RefusedWord(Model):
    word: str  # as a `ReportWord` names it
    shown: str
    is_reported: bool


class RefusedWords:
    def __init__(self, reports: WordReports, visit: Visit) -> None:
        self._reports = reports
        self._visitor = visit.visitor
        self._lists: dict[str, WordList] = {}  # each word with the list that lacked it
        self._reported: set[str] = set()

    @property
    def view(self) -> list[RefusedWord]:
        return [
            RefusedWord(word=word, shown=words.shown(word), is_reported=word in self._reported)
            for word, words in self._lists.items()
        ]

    def note(self, game: Chain) -> None:
        if game.remark and game.remark.miss is Miss.NOT_LISTED:
            self.add(game.remark.word, game.words)

    def add(self, word: str, words: WordList) -> None:
        if is_reportable(word, words):
            self._lists.pop(word, None)
            self._lists = dict([*self._lists.items(), (word, words)][-_KEPT:])

    def report(self, word: str) -> None:
        if word not in self._lists:
            raise RefusedError(ReportRefusal.NOT_REPORTABLE)
        if word not in self._reported:
            self._reports.report(word, self._lists[word], self._visitor)
            self._reported.add(word)

    def clear(self) -> None:
        self._lists, self._reported = {}, set()
