"""Reads the tensors of a CTranslate2 model.bin."""

import struct
from pathlib import Path
from typing import Any, BinaryIO, Literal

import numpy as np
from numpy.typing import NDArray

_FORMAT_VERSION = 6
_TYPES = ("float32", "int8", "int16", "int32", "float16")


def read_weights(path: Path, mode: Literal["r", "r+"] = "r") -> dict[str, NDArray[Any]]:
    """Each tensor by name, mapped from the file and not copied into memory."""
    content = np.memmap(path, mode=mode)
    weights: dict[str, NDArray[Any]] = {}
    with path.open("rb") as file:
        if _number(file, "I") != _FORMAT_VERSION or _text(file) != "WhisperSpec":
            raise ValueError(f"{path} is not a Whisper model in CTranslate2's format")
        _number(file, "I")  # the spec's revision
        for _ in range(_number(file, "I")):
            name = _text(file)
            shape = [_number(file, "I") for _ in range(_number(file, "B"))]
            kind, size = _number(file, "B"), _number(file, "I")
            if kind >= len(_TYPES):
                raise ValueError(f"{path} holds bfloat16 weights; convert it to int8 or float16")
            start = file.tell()
            weights[name] = np.frombuffer(content[start : start + size], _TYPES[kind]).reshape(
                shape
            )
            file.seek(start + size)
        for _ in range(_number(file, "I")):
            alias, name = _text(file), _text(file)
            weights[alias] = weights[name]
            if f"{name}_scale" in weights:
                weights[f"{alias}_scale"] = weights[f"{name}_scale"]
    return weights


def _number(file: BinaryIO, layout: str) -> int:
    return int(struct.unpack(layout, file.read(struct.calcsize(layout)))[0])


def _text(file: BinaryIO) -> str:
    return file.read(_number(file, "H"))[:-1].decode()
