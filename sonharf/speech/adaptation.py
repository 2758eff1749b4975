"""Merges a low-rank fine-tuning (LoRA) into Whisper's weights, for single words in noisy rooms.

An adapted model also needs no padding to 30 s. scripts/fitting makes the changes.
"""

from pathlib import Path

import numpy as np

from sonharf.resources import DATA_DIR
from sonharf.speech.weights import read_weights

ADAPTATIONS = {size: DATA_DIR / f"adaptation-{size}.npz" for size in ("base", "small")}

_MAX_COUNT = 127


def adapt(model_file: Path, adaptation: Path) -> None:
    """Change a CTranslate2 model.bin in place."""
    weights, random = read_weights(model_file, mode="r+"), np.random.default_rng(0)
    with np.load(adaptation) as arrays:
        for name in sorted({key.rpartition("/")[0] for key in arrays}):
            left, right = (
                arrays[f"{name}/{side}"].astype(np.float32) for side in ("left", "right")
            )
            weight, scales = weights[name], weights.get(f"{name}_scale")
            if scales is None:
                weight[:] = weight + left @ right
            else:
                changed = weight / scales[:, None] + left @ right
                scales[:] = _MAX_COUNT / np.abs(changed).max(axis=1)
                # Stochastic rounding, because most changes are smaller than half an int8 step.
                counts = np.floor(changed * scales[:, None] + random.random(weight.shape))
                weight[:] = np.clip(counts, -_MAX_COUNT, _MAX_COUNT)
