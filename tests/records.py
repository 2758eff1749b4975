"""Finished games to store."""

import secrets
from dataclasses import replace
from datetime import datetime

from sonharf.games.daily.days import TURKEY
from sonharf.store.games import GameRecord, Kind, MoveRecord, save_game

KIND = Kind("", "tr", "names", "medium", "relaxed", "voice")
FRIDAY = datetime(2026, 12, 25, 12, tzinfo=TURKEY)


def record(chain="hasan niyazi ibrahim", *, seconds=2.0, at=FRIDAY, kind=None, **changes):
    moves = tuple(
        MoveRecord(word, "voice", seconds) if place % 2 else MoveRecord(word, "computer", 0.0)
        for place, word in enumerate(chain.split())
    )
    game = GameRecord(
        secrets.token_hex(16),
        player=secrets.token_hex(16),
        nickname="",
        finished_at=at.timestamp(),
        kind=replace(KIND, **kind or {}),
        won=False,
        ending="out_of_time",
        letter=chain[-1],
        score=len(moves) // 2,
        moves=moves,
    )
    return replace(game, **changes)


def store(database, *records):
    for each in records:
        save_game(database, each)
