"""The cards on the word list itself, which need no games. The other end is browser/explorer/."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Literal

import numpy as np
import pandas as pd
from pydantic import Field, TypeAdapter

from sonharf.analytics.chains import count_plays
from sonharf.analytics.letters import starts_and_ends, transitions
from sonharf.analytics.selection import Selection
from sonharf.games.chain.game import letter_after
from sonharf.play.session import Message, Model
from sonharf.store.database import Database
from sonharf.ui.component import Panel
from sonharf.ui.scores import specs
from sonharf.ui.scores.cards import Card, show_card
from sonharf.ui.scores.everyone import Everyone
from sonharf.ui.scores.specs import CORAL, TEAL, VIOLET
from sonharf.ui.scores.spelling import number
from sonharf.ui.session import kept
from sonharf.ui.texts import language, text
from sonharf.words.alphabet import Language, upper
from sonharf.words.lists import Category, WordList, word_list

_EXAMPLES, _LETTERS_SHOWN = 3, 10


class LookUp(Message):
    kind: Literal["look_up"]
    text: str


class PickLetter(Message):
    kind: Literal["pick_letter"]
    letter: str


class ExplorerView(Model):
    prompt: str
    result: str  # of the last look-up
    letters: list[tuple[str, str]]  # each as it is stored and as it is shown
    letter: str


EXPLORER: Panel[ExplorerView, LookUp | PickLetter] = Panel(
    "explorer",
    ExplorerView,
    TypeAdapter(Annotated[LookUp | PickLetter, Field(discriminator="kind")]),
)


@dataclass
class _State:
    typed: str = ""
    letter: str = ""  # when none is picked, the one that the typed word leaves


@dataclass(frozen=True)
class Explorer:
    view: ExplorerView
    traps: Card
    leads: Card


def handle_actions() -> None:
    state = kept("explorer", _State)
    for message in EXPLORER.receive():
        if isinstance(message, LookUp):
            state.typed, state.letter = message.text, ""
        else:
            state.letter = message.letter


def read(database: Database, selection: Selection, everyone: Everyone) -> Explorer:
    state, words = kept("explorer", _State), _list_of(everyone.alike | dict(selection.kind))
    letters = {letter: upper(letter, words.language) for letter in transitions(words).index}
    result, letter = "", next(iter(letters))
    if word := next(iter(words.typed_as(state.typed)), None):
        plays = count_plays(database, selection, word) if everyone.figures else None
        result, letter = described(word, words, plays), letter_after(word, words)
    elif state.typed.strip():
        result = text("scores.lookup_unlisted", text=state.typed.strip())
    letter = state.letter if state.letter in letters else letter
    prompt = text(
        "scores.lookup_name" if words.category is Category.NAMES else "scores.lookup_word"
    )
    view = ExplorerView(prompt=prompt, result=result, letters=list(letters.items()), letter=letter)
    return Explorer(view, *_cards(words, letter, language()))


@lru_cache(maxsize=64)
def _cards(words: WordList, letter: str, _page_language: Language) -> tuple[Card, Card]:
    """They depend on no game, so all visitors share them."""
    return traps(words), leads(words, letter)


def show(explorer: Explorer) -> None:
    show_card(explorer.traps)
    show_card(explorer.leads, lambda: EXPLORER.draw(explorer.view))


def traps(words: WordList) -> Card:
    """A trap is a letter that many words end in, and few start with."""
    counts = starts_and_ends(words).rename(index=lambda letter: upper(letter, words.language))
    worst, second, third = (counts["ends"] / counts["starts"]).nlargest(3).index
    facts = {side: number(counts[side][worst]) for side in ("ends", "starts")}
    facts |= {"letter": worst, "second": second, "third": third}
    sides = {"ends": text("scores.side_ends"), "starts": text("scores.side_starts")}
    rows = counts.rename(columns=sides).reset_index().melt("letter", None, "side", "words")
    rows["height"] = np.where(rows["side"] == sides["ends"], rows["words"], -rows["words"])
    y = specs.quantity("words", rows["height"].max(), rows["height"].min())
    y["axis"] |= {"title": None, "labelExpr": "replace(datum.label, /[-−]/, '')"}
    bars = specs.layer(
        {"type": "bar"},
        *("letter", "side", "words"),
        x=specs.labels("letter", counts.index, labelFontSize=10),
        y=y | {"field": "height"},
        color=specs.series("side", {sides["ends"]: CORAL, sides["starts"]: TEAL}),
    )
    answer = text("scores.answer_traps", noun=_noun(words), **facts)
    count, list_language = number(len(words.ranked)), text(f"shared.{words.language}")
    note = text("scores.note_traps", count=count, noun=_noun(words), language=list_language)
    return Card("traps", answer, rows, specs.chart(bars), note)


def leads(words: WordList, letter: str) -> Card:
    """Which letters the words that start with `letter` leave to the opponent."""
    counts = transitions(words).T[letter].rename(index=lambda each: upper(each, words.language))
    most = counts[counts > 0].nlargest(_LETTERS_SHOWN)
    rows = pd.DataFrame({"letter": most.index, "words": most.to_numpy()})
    answer = text(
        "scores.answer_leads",
        letter=upper(letter, words.language),
        count=number(counts.sum()),
        noun=_noun(words),
        usual=", ".join(most.index[most == most.max()]),
        most=number(most.max()),
    )
    x, y = (
        specs.labels("letter", most.index),
        specs.quantity("words", most.max() * 1.05, title=None),
    )
    spec = specs.chart(specs.layer(specs.bar(VIOLET), "letter", "words", x=x, y=y))
    return Card("leads", answer, rows, spec)


def described(word: str, words: WordList, plays: int | None) -> str:
    """What a word leaves the opponent, and how often it is played, if there are games."""
    letter, unfit = (
        letter_after(word, words),
        words.used_up_by(word) | words.unsaid | words.doubtful,
    )
    examples = [words.shown(each) for each in words.familiar_with(letter) if each not in unfit]
    sentences = [
        text("scores.lookup", word=words.shown(word), letter=upper(letter, words.language))
    ]
    if examples:
        sentences.append(text("scores.lookup_examples", words=", ".join(examples[:_EXAMPLES])))
    if plays is not None:
        key = {0: "never", 1: "once"}.get(plays, "plays")
        sentences.append(text(f"scores.lookup_{key}", plays=number(plays)))
    return " ".join(sentences)


def _list_of(kind: Mapping[str, str]) -> WordList:
    spoken = Language(kind.get("language", language()))
    return word_list(spoken, Category(kind.get("category", Category.NAMES)))


def _noun(words: WordList) -> str:
    return text("scores.noun_names" if words.category is Category.NAMES else "scores.noun_words")
