"""What browser/chain/ may ask for. Anything malformed or stale changes nothing."""

import base64
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from sonharf.games.chain.rules import Difficulty, RuleSet
from sonharf.play.chain.desk import Desk, OwnList
from sonharf.play.chain.live import DROPPED_SECONDS, LiveGame
from sonharf.play.chain.setup import MAX_PEOPLE, Setup
from sonharf.play.services import services
from sonharf.speech.audio import from_pcm
from sonharf.ui.chain.invitation import Invitation
from sonharf.ui.component import Action
from sonharf.ui.visitor import player_id
from sonharf.words.alphabet import Language
from sonharf.words.lists import Category, WordList, word_list
from sonharf.words.nicknames import NicknameError, clean_nickname

_MAX_PIECE_CHARACTERS = 200_000

Option = TypeVar("Option", bound=StrEnum)


@dataclass
class Page:
    """The page's part of `st.session_state`."""

    desk: Desk
    invitation: Invitation | None
    refusal: str | None = None  # why the last game could not start
    streams: bool = False


class _RefusedError(Exception):
    """Its argument is the key of a text."""


def handle(page: Page, action: Action, now: float) -> None:
    desk = page.desk
    match action.kind:
        case "hello":
            services().results.cut_short(action.text("reloaded_game", 32))
        case "start":
            _start(page, action, now)
        case "microphone":
            desk.ear.set_live(action.flag("live"), now)
            if action.flag("alone"):
                desk.ear.shun_webrtc()
        case "sound":
            samples, at = from_pcm(_bytes(action, "pcm")), _when(action, now)
            desk.ear.take_piece(samples, at=at, is_last=action.flag("last"), now=now)
        case "check" if action.flag("on"):
            desk.begin_check(word_list(_option(action, "language", Language.TURKISH)), now)
        case "check":
            desk.end_check()
        case "own_piece" | "own_read":
            _take_own_list(page, action)
        case _ if desk.live and action.text("game", 32) == desk.live.id:
            _play(desk.live, action, now)


def _play(live: LiveGame, action: Action, now: float) -> None:
    turn = int(action.number("turn", -1))
    match action.kind:
        case "said":
            live.note_said(turn, at=_when(action, now), now=now)
        case "answer":
            live.type_word(turn, action.text("text", 80), at=_when(action, now), now=now)
        case "no_voice":
            live.browser_speaks = False
        case "leave":
            live.leave(now)


def _take_own_list(page: Page, action: Action) -> None:
    desk, page.refusal = page.desk, None
    if action.flag("first"):
        desk.own = OwnList()
    if action.kind == "own_piece":
        desk.own.extend(_bytes(action, "bytes"))
    else:
        column = int(action.number("column", -1))
        language = _option(action, "language", Language.TURKISH)
        desk.own.read(language, column if column >= 0 else None)


def _start(page: Page, action: Action, now: float) -> None:
    if page.desk.is_playing:  # a double click
        return
    try:
        setup = _setup(page.desk, action)
    except NicknameError as error:
        page.refusal = f"shared.nickname_{error.fault}"
    except _RefusedError as error:
        page.refusal = str(error)
    else:
        opening = page.invitation.word_in(setup.words) if page.invitation else None
        page.invitation = page.refusal = None
        page.desk.start(setup, opening, now).browser_speaks = action.flag("speaks")


def _setup(desk: Desk, action: Action) -> Setup:
    category = _option(action, "category", Category.NAMES)
    people = min(MAX_PEOPLE, int(action.number("people")))
    party = [action.text(f"person{seat}") for seat in range(people if people > 1 else 0)]
    return Setup(
        _words(desk, _option(action, "language", Language.TURKISH), category),
        category,
        _option(action, "difficulty", Difficulty.MEDIUM),
        _option(action, "rules", RuleSet.RELAXED),
        by_voice=action.flag("voice"),
        player=player_id() or desk.topic,
        nickname=clean_nickname(action.text("nickname")),
        party=tuple(map(clean_nickname, party)),
    )


def _words(desk: Desk, language: Language, category: Category) -> WordList:
    if category is not Category.OWN:
        return word_list(language, category)
    if not desk.own.reading:
        raise _RefusedError("chain.own_missing")
    if not desk.own.linked_share:
        raise _RefusedError("chain.own_no_chain")
    return desk.own.reading.words


def _option(action: Action, name: str, default: Option) -> Option:
    return next((each for each in type(default) if each == action.text(name)), default)


def _when(action: Action, now: float) -> float:
    """The browser knows better when it happened, but is believed only so far."""
    return min(now, max(now - DROPPED_SECONDS, action.number("at", now)))


def _bytes(action: Action, name: str) -> bytes:
    try:
        return base64.urlsafe_b64decode(action.text(name, _MAX_PIECE_CHARACTERS))
    except ValueError:
        return b""
