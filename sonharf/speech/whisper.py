"""Whisper on a clip, with the next token's probabilities after any prefix."""

import logging
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
import onnxruntime
from faster_whisper import WhisperModel
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from sonharf.host_limits import usable_cores
from sonharf.speech.audio import RATE
from sonharf.speech.folding import folded
from sonharf.speech.weights import read_weights

Floats = NDArray[np.float32]

ADAPTED_PADDING = RATE // 6

_MAX_THREADS = 4
_WHOLE_WINDOW = 30 * RATE

_log = logging.getLogger(__name__)


class Whisper:
    """faster-whisper's encoder, or one with shortened padding, and the decoder of graphs.py."""

    def __init__(self, folder: Path, device: str = "cpu") -> None:
        threads = min(_MAX_THREADS, usable_cores())
        self.model = _load(folder, device, threads)
        self.is_on_cpu: bool = self.model.model.device == "cpu"
        self.tokenizer = self.model.hf_tokenizer
        self.is_adapted = not (folder / "encoder.onnx").exists()  # and so needs no padding
        self._encoder = None if self.is_adapted else _session(folder / "encoder.onnx", threads)
        self._audio = _session(folder / "audio.onnx", threads)
        self.text = _session(folder / "text.onnx", threads)
        threadpool_limits(1, "blas")  # or NumPy's idle threads would busy-wait
        weights = read_weights(folder / "model.bin")
        self._tokens = weights["decoder/embeddings/weight"]
        self.width: int = self._tokens.shape[1]
        self._scales = weights.get("decoder/embeddings/weight_scale")
        self._positions = weights["decoder/position_encodings/encodings"]

    def decoding(self, clip: Floats) -> "Decoding":
        if self.is_adapted:
            encoded = self._encoded(clip, len(clip) + ADAPTED_PADDING)
            log_counts = np.zeros(len(encoded), np.float32)
        else:
            encoded, log_counts = self.folded_encoding(clip)
        return Decoding(self, _run(self._audio, {"encoded": encoded}), log_counts)

    def folded_encoding(self, clip: Floats) -> tuple[Floats, Floats]:
        """Return the kept frames of the whole window, and the log of how many each replaces."""
        window = folded(clip, self.width)
        if not self.is_on_cpu:
            return self._encoded(clip, _WHOLE_WINDOW)[window.positions], window.log_counts
        inputs: dict[str, NDArray[Any]] = {
            "features": self._features(window.samples)[None],
            "frames": window.frames,
            "positions": window.positions,
            "bias": window.bias,
        }
        return _run(self._encoder, inputs)["encoded"], window.log_counts

    def embed(self, tokens: Sequence[int], positions: Sequence[int]) -> Floats:
        rows = self._tokens[list(tokens)].astype(np.float32)
        if self._scales is not None:
            rows /= self._scales[list(tokens), None] if self._scales.ndim else self._scales
        return np.asarray(rows + self._positions[list(positions)], np.float32)

    def _features(self, samples: Floats) -> Floats:
        return np.ascontiguousarray(self.model.feature_extractor(samples)[:, :-1], np.float32)

    def _encoded(self, clip: Floats, window: int) -> Floats:
        """Pad the clip to `window` samples, and run faster-whisper's encoder."""
        encoded = self.model.encode(self._features(np.pad(clip, (0, window - len(clip)))))
        return np.array(encoded.to_device(ctranslate2.Device.cpu), np.float32).squeeze(0)


class Decoding:
    """A growing tree of tokens over one clip. A node is its index, in the order of adding."""

    ROOT = -1

    def __init__(self, whisper: Whisper, audio: dict[str, Floats], log_counts: Floats) -> None:
        self._whisper = whisper
        self._paths: list[list[int]] = []
        heads, _, size = audio["audio_values_0"].shape
        nothing = np.zeros((heads, 0, size), np.float32)
        self._state = audio | {name.removeprefix("audio_"): nothing for name in audio}
        self._state["log_counts"] = log_counts

    def __len__(self) -> int:
        return len(self._paths)

    def add(self, steps: Sequence[tuple[int, int]]) -> Floats:
        """Add (parent, token) nodes, and give each one's log-probabilities for the next token."""
        first = len(self._paths)
        mask = np.full((len(steps), first + len(steps)), -1e9, np.float32)
        for row, (parent, _) in enumerate(steps):
            self._paths.append([*(self._paths[parent] if parent != self.ROOT else ()), first + row])
            mask[row, self._paths[-1]] = 0
        positions = [len(path) - 1 for path in self._paths[first:]]
        embedded = self._whisper.embed([token for _, token in steps], positions)
        results = _run(self._whisper.text, self._state | {"embedded": embedded, "mask": mask})
        following = results.pop("log_probabilities")
        self._state |= {name.removeprefix("new_"): value for name, value in results.items()}
        return following


def _load(folder: Path, device: str, threads: int) -> Any:
    options = {"cpu_threads": threads, "local_files_only": True}
    if device != "cpu":
        try:
            model = WhisperModel(str(folder), device=device, compute_type="int8_float32", **options)
            # A missing cuBLAS shows only when the model runs.
            model.encode(model.feature_extractor(np.zeros(16_000, np.float32)))
        except (RuntimeError, ValueError) as error:
            _log.warning("The GPU cannot be used, so speech is heard on the CPU: %s", error)
        else:
            return model
    return WhisperModel(str(folder), device="cpu", compute_type="int8", **options)


def _session(path: Path, threads: int) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.enable_cpu_mem_arena = False  # it would keep the largest batch's memory for ever
    # With small tasks and no busy-waiting, a step is not held up by one busy core.
    options.add_session_config_entry("session.dynamic_block_base", "4")
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


def _run(session: Any, inputs: Mapping[str, NDArray[Any]]) -> dict[str, Floats]:
    names = [output.name for output in session.get_outputs()]
    return dict(zip(names, session.run(None, inputs), strict=True))
