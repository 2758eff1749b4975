"""Finished games that the database does not have yet, a file each."""

import json
import os
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from sonharf.store.games import GameRecord, Kind, MoveRecord

_VERSION = 2  # version 1 lacks `ranked` and `daily`, and their defaults are right for it


class PendingGames:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def keep(self, record: GameRecord) -> None:
        """When this returns, the game survives the process's death. It waits for no disk."""
        self._folder.mkdir(parents=True, exist_ok=True)
        path = self._path(record)
        draft = path.with_suffix(".draft")
        try:
            draft.write_text(json.dumps({"version": _VERSION, "game": asdict(record)}), "utf-8")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)

    def secure(self, record: GameRecord) -> None:
        """When this returns, the game survives a power cut too."""
        if not self._path(record).exists():
            self.keep(record)
        with self._path(record).open("rb+") as file:
            os.fsync(file.fileno())

    def drop(self, record: GameRecord) -> None:
        self._path(record).unlink(missing_ok=True)

    def load(self) -> tuple[list[GameRecord], list[Path]]:
        """The games, and the files that cannot be read. Those stay where they are."""
        for draft in self._folder.glob("*.draft"):  # half written when a process died
            with suppress(OSError):
                draft.unlink()
        records, unreadable = [], []
        for path in sorted(self._folder.glob("*.json")):
            try:
                records.append(_read(path))
            except (OSError, ValueError, KeyError, TypeError):
                unreadable.append(path)
        # In the order of play, since a browser's first try at a daily chain is the ranked one.
        return sorted(records, key=lambda record: record.finished_at), unreadable

    def _path(self, record: GameRecord) -> Path:
        return self._folder / f"{record.id}.json"


def _read(path: Path) -> GameRecord:
    saved = json.loads(path.read_text(encoding="utf-8"))
    if saved["version"] not in (1, _VERSION):
        raise ValueError("from a newer version")
    game = saved["game"]
    moves = tuple(MoveRecord(**move) for move in game["moves"])
    return GameRecord(**game | {"kind": Kind(**game["kind"]), "moves": moves})
