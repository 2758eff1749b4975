"""Fetches a Whisper model from the Hugging Face hub into the hub's own cache."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from huggingface_hub import HfApi, hf_hub_download, snapshot_download
from tqdm import tqdm

from sonharf.speech.convert import CHECKPOINT_FILES

Progress = Callable[[float], None]

READY_FILES = ("config.json", "tokenizer.json", "vocabulary.txt", "vocabulary.json", "model.bin")
TIMEOUT_SECONDS = 20.0


def download(repository: str, progress: Progress) -> Path:
    """Return the folder of a repository's model. Without a network, an earlier download serves."""
    try:
        listed = HfApi().model_info(repository, timeout=TIMEOUT_SECONDS).siblings or []
    except Exception as error:  # the hub's client lets its transport's errors through
        try:
            return Path(snapshot_download(repository, local_files_only=True))
        except FileNotFoundError:
            raise error from None
    names = {file.rfilename for file in listed}
    *small_files, weights = READY_FILES if "model.bin" in names else CHECKPOINT_FILES
    for name in names.intersection(small_files):
        _fetch(repository, name, lambda _: None)
    return _fetch(repository, weights, progress).parent


def is_damaged(path: Path) -> bool:
    """Whether a file of the hub's cache differs from the hash that it is stored under."""
    blob = path.resolve()
    if blob.parent.name != "blobs":
        return False
    is_large = len(blob.name) == 64  # small files have Git's own hash
    digest = hashlib.sha256() if is_large else hashlib.sha1(b"blob %d\0" % blob.stat().st_size)
    with blob.open("rb") as file:
        return hashlib.file_digest(file, lambda: digest).hexdigest() != blob.name


def _fetch(repository: str, name: str, progress: Progress) -> Path:
    """The cache shows a file only when all of it has come, and resumes one that was cut off."""

    class Meter(tqdm):  # type: ignore[misc]
        def __init__(self, *_: Any, total: int = 0, initial: int = 0, **__: Any) -> None:
            super().__init__(disable=True)
            self.size, self.done = total, initial

        def update(self, count: int = 1) -> None:
            self.done += count
            progress(min(1.0, self.done / (self.size or float("inf"))))

    path = Path(hf_hub_download(repository, name, tqdm_class=Meter))
    if is_damaged(path):
        hf_hub_download(repository, name, tqdm_class=Meter, force_download=True)
    return path
