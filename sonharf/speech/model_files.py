"""Gets a speech model onto the disk. A folder that exists is whole, and needs no network."""

import hashlib
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock
from huggingface_hub import HfApi, hf_hub_download, snapshot_download
from tqdm import tqdm

from sonharf.speech.convert import CHECKPOINT_FILES, convert

Progress = Callable[[float], None]

_LAYOUT = "v2"  # change it when graphs.py writes something else
_READY_FILES = ("config.json", "tokenizer.json", "vocabulary.*", "preprocessor*", "model.bin")
_SIZES = ("tiny", "base", "small", "medium", "large-v3")
_DOWNLOAD_SHARE = 0.9


class ModelError(Exception):
    """The speech model cannot be had. The message says why."""


def model_folder(model: str, cache_dir: Path) -> Path:
    """Where `prepare` puts a size, a hub name or a folder."""
    source = Path(model).expanduser()
    if model in _SIZES or not source.is_dir():
        name = re.sub(r"[^\w.-]+", "--", model)
    else:
        weights = [path.stat().st_mtime_ns for path in sorted(source.glob("model.*"))]
        fingerprint = hashlib.sha256(f"{source.resolve()} {weights}".encode()).hexdigest()
        name = f"folder-{fingerprint[:12]}"
    return cache_dir / "models" / f"{name}-{_LAYOUT}"


def prepare(model: str, cache_dir: Path, progress: Progress = lambda _: None) -> Path:
    """Download and convert what is missing. Two processes may call this at once."""
    folder = model_folder(model, cache_dir)
    try:
        if not folder.is_dir():
            folder.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{folder}.lock"):
                if not folder.is_dir():
                    _build(model, folder, progress)
    except OSError as error:
        raise ModelError(f"Cannot write the speech model to {folder}: {error}") from error
    progress(1.0)
    return folder


def _build(model: str, folder: Path, progress: Progress) -> None:
    from sonharf.speech.graphs import write_graphs  # onnx is large, and needed only here

    source = _source(model, lambda share: progress(share * _DOWNLOAD_SHARE))
    with _draft_of(folder) as draft:
        try:
            if (source / "model.bin").exists():
                for path in (path for name in _READY_FILES for path in source.glob(name)):
                    shutil.copyfile(path, draft / path.name)
            else:
                convert(source, draft)
            write_graphs(draft / "model.bin", draft)
            (draft / "tokenizer.json").stat()
        except Exception as error:  # each library has errors of its own for a damaged file
            raise ModelError(f"Cannot make a Whisper model of {source}: {error}") from error


@contextmanager
def _draft_of(folder: Path) -> Iterator[Path]:
    draft = folder.with_name(f"{folder.name}.draft")
    shutil.rmtree(draft, ignore_errors=True)  # left by a process that was killed
    draft.mkdir()
    try:
        yield draft
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _source(model: str, progress: Progress) -> Path:
    if model in _SIZES:
        # The ready weights are the smaller download, but not every network is given them.
        repositories = [f"Systran/faster-whisper-{model}", f"openai/whisper-{model}"]
    elif (path := Path(model).expanduser()).is_dir():
        return path
    elif re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", model):
        repositories = [model]
    else:
        raise ModelError(
            f"Bad setting model: {model!r} is not a size ({', '.join(_SIZES)}), "
            "a hub name or a folder."
        )
    faults = []
    for repository in repositories:
        try:
            return _download(repository, progress)
        except Exception as error:  # the hub's client lets its transport's errors through
            cause = str(error).strip().partition("\n")[0] or type(error).__name__
            faults.append(f"{repository}: {cause}")
    raise ModelError("\n".join(["Cannot download the speech model.", *faults]))


def _download(repository: str, progress: Progress) -> Path:
    """The hub's cache shows a file only when it is whole, and resumes one that was cut off."""

    class Meter(tqdm):  # type: ignore[misc]
        def __init__(self, *_: Any, total: int = 0, initial: int = 0, **__: Any) -> None:
            super().__init__(disable=True)
            self.size, self.done = total, initial

        def update(self, count: int = 1) -> None:
            self.done += count
            progress(min(1.0, self.done / (self.size or float("inf"))))

    is_ready = "model.bin" in HfApi().list_repo_files(repository)
    *small_files, weights = _READY_FILES if is_ready else CHECKPOINT_FILES
    snapshot_download(repository, allow_patterns=small_files, tqdm_class=_Silent)
    return Path(hf_hub_download(repository, weights, tqdm_class=Meter)).parent


class _Silent(tqdm):  # type: ignore[misc]
    def __init__(self, *arguments: Any, **options: Any) -> None:
        options.pop("name", None)
        super().__init__(*arguments, **options | {"disable": True})
