"""Finished games that the database does not have yet, a file each."""

import json
import os
from dataclasses import asdict
from pathlib import Path

from sonharf.store.games import GameRecord, Kind, MoveRecord

_VERSION = 1


class PendingGames:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def keep(self, record: GameRecord) -> None:
        """When this returns, the game survives a crash."""
        self._folder.mkdir(parents=True, exist_ok=True)
        draft = self._folder / f"{record.id}.draft"
        with draft.open("w", encoding="utf-8") as file:
            json.dump({"version": _VERSION, "game": asdict(record)}, file)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(draft.with_suffix(".json"))

    def drop(self, record: GameRecord) -> None:
        (self._folder / f"{record.id}.json").unlink(missing_ok=True)

    def load(self) -> tuple[list[GameRecord], list[Path]]:
        """The games, and the files that cannot be read. Those stay where they are."""
        records, unreadable = [], []
        for path in sorted(self._folder.glob("*.json")):
            try:
                records.append(_read(path))
            except (OSError, ValueError, KeyError, TypeError):
                unreadable.append(path)
        return records, unreadable


def _read(path: Path) -> GameRecord:
    saved = json.loads(path.read_text(encoding="utf-8"))
    if saved["version"] != _VERSION:
        raise ValueError("from a newer version")
    game = saved["game"]
    moves = tuple(MoveRecord(**move) for move in game["moves"])
    return GameRecord(**game | {"kind": Kind(**game["kind"]), "moves": moves})
