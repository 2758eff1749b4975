"""Reading a shared link: `?day=166&score=17&mode=relaxed&paused=1`. Only `day` is needed."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from sonharf.games.daily.rules import ROUNDS, Mode

_NUMBER = re.compile("[0-9]{1,6}")


class LinkFault(StrEnum):
    MANGLED = "mangled"
    FUTURE = "future"


@dataclass(frozen=True)
class Challenge:
    day: int
    score: int | None = None
    mode: Mode = Mode.TIMED
    paused: bool = False


def read_link(query: Mapping[str, str], *, today: int) -> Challenge | LinkFault | None:
    """What a link asks for, or None if it asks for nothing.

    Other keys are ignored, since messaging apps add their own.
    """
    if "day" not in query and "score" not in query:
        return None
    day, score = query.get("day", ""), query.get("score")
    mode, paused = query.get("mode", Mode.TIMED), query.get("paused", "0")
    if not _NUMBER.fullmatch(day) or int(day) < 1:
        return LinkFault.MANGLED
    if int(day) > today:
        return LinkFault.FUTURE
    if score is not None and not (_NUMBER.fullmatch(score) and int(score) <= ROUNDS):
        return LinkFault.MANGLED
    if mode not in list(Mode) or paused not in {"0", "1"}:
        return LinkFault.MANGLED
    return Challenge(int(day), None if score is None else int(score), Mode(mode), paused == "1")
