"""Gets a speech model onto the disk, and builds it again if a file of it is damaged."""

import hashlib
import json
import logging
import re
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from sonharf.settings import MODEL_SIZES
from sonharf.speech.adaptation import ADAPTATIONS, adapt
from sonharf.speech.convert import convert
from sonharf.speech.downloads import READY_FILES, Progress, download, is_damaged
from sonharf.speech.weights import read_weights

_LAYOUT = "v4"  # change it when graphs.py writes something else, or an adaptation changes
_CHECKSUMS = "checksums.json"
_DOWNLOAD_SHARE = 0.9
_MULTILINGUAL_TOKENS = 51_865
_TURBO = ("mobiuslabsgmbh/faster-whisper-large-v3-turbo", "openai/whisper-large-v3-turbo")

_log = logging.getLogger(__name__)


class ModelError(Exception):
    """The speech model cannot be had. The message says why."""


def model_folder(model: str, cache_dir: Path) -> Path:
    """Return where `prepare` puts a size, a hub name or a folder."""
    if source := _own_folder(model):
        weights = [path.stat().st_mtime_ns for path in sorted(source.glob("model.*"))]
        fingerprint = hashlib.sha256(f"{source.resolve()} {weights}".encode()).hexdigest()
        name = f"folder-{fingerprint[:12]}"
    else:
        name = re.sub(r"[^\w.-]+", "--", model)
    return cache_dir / "models" / f"{name}-{_LAYOUT}"


def is_whole(folder: Path) -> bool:
    """Whether each file is as it was built. Damaged weights often load, and then hear nonsense."""
    try:
        checksums = json.loads((folder / _CHECKSUMS).read_bytes())
        return all(_checksum(folder / name) == each for name, each in checksums.items())
    except (FileNotFoundError, ValueError):
        return False


def prepare(model: str, cache_dir: Path, progress: Progress = lambda _: None) -> Path:
    """Return the model's folder, built if need be. Two processes may call this at once."""
    folder = model_folder(model, cache_dir)
    try:
        if not is_whole(folder):
            folder.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{folder}.lock"):
                if not is_whole(folder):
                    _build(model, folder, lambda share: progress(share * _DOWNLOAD_SHARE))
    except OSError as error:
        raise ModelError(f"Cannot write the speech model to {folder}: {error}") from error
    progress(1.0)
    return folder


def _own_folder(model: str) -> Path | None:
    path = Path(model).expanduser()
    return path if model not in MODEL_SIZES and path.is_dir() else None


def _sources(model: str) -> tuple[Path | str, ...]:
    """Ready weights are the smaller download, but not every network is given them."""
    if model not in MODEL_SIZES:
        return (_own_folder(model) or model,)
    if model.endswith("turbo"):
        return _TURBO
    return f"Systran/faster-whisper-{model}", f"openai/whisper-{model}"


def _build(model: str, folder: Path, progress: Progress) -> None:
    if folder.exists():
        _log.warning("The speech model in %s is damaged, and is being built again.", folder)
    faults = []
    for source in _sources(model):
        with _draft_of(folder) as draft:
            try:
                files = source if isinstance(source, Path) else download(source, progress)
                _write(files, draft, ADAPTATIONS.get(model))
            except Exception as error:  # each library has errors of its own
                cause = str(error).strip().partition("\n")[0] or type(error).__name__
                faults.append(f"{source}: {cause}")
            else:
                shutil.rmtree(folder, ignore_errors=True)
                draft.rename(folder)
                return
    raise ModelError("\n".join(["Cannot download or build the speech model.", *faults]))


def _write(source: Path, draft: Path, adaptation: Path | None) -> None:
    from sonharf.speech.graphs import write_graphs  # onnx is large, and needed only here

    if damaged := [path.name for path in source.iterdir() if is_damaged(path)]:
        raise ValueError(f"the download of {damaged[0]} is damaged")
    if (source / "model.bin").exists():
        for name in READY_FILES:
            if (source / name).exists() or not name.startswith("vocabulary"):
                shutil.copyfile(source / name, draft / name)
        if not any(draft.glob("vocabulary.*")):
            raise ValueError("it has no vocabulary.txt or vocabulary.json")
    else:
        convert(source, draft)
    if adaptation:
        adapt(draft / "model.bin", adaptation)
    weights = read_weights(draft / "model.bin")
    if len(weights["decoder/embeddings/weight"]) < _MULTILINGUAL_TOKENS:
        raise ValueError("it knows only English, and the game needs Turkish too")
    # Ready weights come without this file, and faster-whisper would then assume 80 bands.
    features = {"feature_size": weights["encoder/conv1/weight"].shape[1]}
    (draft / "preprocessor_config.json").write_text(json.dumps(features), encoding="utf-8")
    write_graphs(weights, draft, is_adapted=bool(adaptation))
    checksums = {path.name: _checksum(path) for path in draft.iterdir()}
    (draft / _CHECKSUMS).write_text(json.dumps(checksums), encoding="utf-8")


@contextmanager
def _draft_of(folder: Path) -> Iterator[Path]:
    draft = folder.with_name(f"{folder.name}.draft")
    shutil.rmtree(draft, ignore_errors=True)  # left by a process that was killed
    draft.mkdir()
    try:
        yield draft
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while piece := file.read(1 << 20):
            checksum = zlib.crc32(piece, checksum)
    return checksum
