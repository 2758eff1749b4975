"""Whether the data folder can take another game."""

import shutil
import tempfile
from pathlib import Path

MIN_FREE_BYTES = 20_000_000  # SQLite's log alone grows to 4 MB between checkpoints


def disk_fault(folder: Path) -> str | None:
    """Why the folder cannot be relied on, if it cannot."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # An empty file fits on a full disk, and a quota shows only to a write.
        with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
            file.write(b"x")
        free = shutil.disk_usage(folder).free
    except OSError as error:
        return error.strerror or str(error)
    return f"only {free / 1e6:.1f} MB are free" if free < MIN_FREE_BYTES else None
