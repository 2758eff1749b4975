"""The data folder: keeping it private, and whether it can take another game."""

import shutil
import stat
import tempfile
from contextlib import suppress
from pathlib import Path

MIN_FREE_BYTES = 20_000_000  # SQLite's log alone grows to 4 MB between checkpoints
_OUR_NAMES = ("sonharf.db", "pending")  # how the names in a data folder begin


def make_private_folder(folder: Path) -> None:
    """Create it for this user alone. An existing one is closed too, unless it has others' files."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(PermissionError):
        is_shared = folder.stat().st_mode & stat.S_ISVTX  # like /tmp
        if not is_shared and all(path.name.startswith(_OUR_NAMES) for path in folder.iterdir()):
            make_private(folder)


def make_private(path: Path) -> None:
    """Take all access from other users, if the path exists and is this user's to change."""
    with suppress(OSError):
        path.chmod(path.stat().st_mode & stat.S_IRWXU)


def create_private(path: Path) -> None:
    """Create an empty file that only this user can read. Raises `FileExistsError`."""
    path.touch(mode=0o600, exist_ok=False)


def disk_fault(folder: Path) -> str | None:
    """Why the folder cannot be relied on, if it cannot."""
    try:
        make_private_folder(folder)
        # An empty file fits on a full disk, and a quota shows only to a write.
        with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
            file.write(b"x")
        free = shutil.disk_usage(folder).free
    except OSError as error:
        return error.strerror or str(error)
    return f"only {free / 1e6:.1f} MB are free" if free < MIN_FREE_BYTES else None
