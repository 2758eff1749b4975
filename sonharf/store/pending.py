"""Finished games that the database does not have yet, a file each."""

import json
import os
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Self

from sonharf.settings import Settings
from sonharf.store.disk import create_private, make_private, make_private_folder
from sonharf.store.games import GameRecord, Kind, MoveRecord

_VERSION = 2  # version 1 lacks `ranked` and `daily`, and their defaults are right for it


class PendingGames:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @classmethod
    def from_settings(cls, settings: Settings) -> Self:
        return cls(settings.data_dir / "pending")

    def keep(self, record: GameRecord) -> None:
        """Write the game's file without fsync. It survives a crash of the process."""
        if not self._folder.exists():
            make_private_folder(self._folder.parent)
            make_private_folder(self._folder)
        path = self._path(record)
        draft = path.with_suffix(".draft")
        try:
            with suppress(FileExistsError):
                create_private(draft)
            draft.write_text(as_json(record), "utf-8")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)

    def secure(self, record: GameRecord) -> None:
        """Flush the game's file to the disk, so that it also survives a power cut."""
        if not self._path(record).exists():
            self.keep(record)
        with self._path(record).open("rb+") as file:
            os.fsync(file.fileno())

    def drop(self, record: GameRecord) -> None:
        self._path(record).unlink(missing_ok=True)

    def tidy(self) -> None:
        """At start-up: delete half-written files, and make the rest private."""
        for draft in self._folder.glob("*.draft"):
            with suppress(OSError):
                draft.unlink()
        with suppress(OSError):
            make_private_folder(self._folder.parent)
        for path in (self._folder, *self._folder.glob("*.json")):
            make_private(path)

    def load(self) -> tuple[list[GameRecord], list[Path]]:
        """The games, and the files that cannot be read. It changes nothing."""
        records, unreadable = [], []
        for path in sorted(self._folder.glob("*.json")):
            try:
                records.append(_read(path))
            except FileNotFoundError:  # a running server has just stored it
                continue
            except (OSError, ValueError, KeyError, TypeError):
                unreadable.append(path)
        # In the order of play, since a browser's first try at a daily chain is the ranked one.
        return sorted(records, key=lambda record: record.finished_at), unreadable

    def _path(self, record: GameRecord) -> Path:
        return self._folder / f"{record.id}.json"


def as_json(record: GameRecord) -> str:
    """The content of a game's file."""
    return json.dumps({"version": _VERSION, "game": asdict(record)})


def _read(path: Path) -> GameRecord:
    saved = json.loads(path.read_text(encoding="utf-8"))
    if saved["version"] not in (1, _VERSION):
        raise ValueError("from a newer version")
    game = saved["game"]
    moves = tuple(MoveRecord(**move) for move in game["moves"])
    return GameRecord(**game | {"kind": Kind(**game["kind"]), "moves": moves})
