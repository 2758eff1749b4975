"""Whisper in PyTorch, with its weights fixed and a low-rank change to each matrix left to fit."""

from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from sonharf.speech.graph_builder import HEAD_SIZE
from sonharf.speech.weights import read_weights

_RANKS = {"encoder": 8, "decoder": 4}
# With all of its change, the decoder forgets much of its Turkish.
_KEPT_SHARES = {"encoder": 1, "decoder": 0.5}


class Network:
    def __init__(self, model_file: Path) -> None:
        stored = read_weights(model_file)
        self._weights: dict[str, Tensor] = {}
        self.changes: dict[str, tuple[Tensor, Tensor]] = {}
        for name, weight in stored.items():
            floats = torch.tensor(weight.astype(np.float32))
            if f"{name}_scale" in stored:
                floats /= torch.tensor(stored[f"{name}_scale"]).view(-1, *[1] * (weight.ndim - 1))
            is_norm = "layer_norm" in name
            self._weights[name] = floats if is_norm else floats.bfloat16()
            if "/linear_" in name and name.endswith("/weight"):
                (rows, columns), rank = weight.shape, _RANKS[name.partition("/")[0]]
                left, right = torch.zeros(rows, rank), torch.randn(rank, columns) / columns**0.5
                self.changes[name] = left.requires_grad_(), right.requires_grad_()
        self._layers = sum(name.endswith("ffn/linear_0/bias") for name in stored) // 2

    def arrays(self) -> dict[str, NDArray[np.float16]]:
        """As sonharf.speech.adaptation reads them."""
        matrices = {}
        for name, (left, right) in self.changes.items():
            matrices[f"{name}/left"] = left * _KEPT_SHARES[name.partition("/")[0]]
            matrices[f"{name}/right"] = right
        return {name: matrix.detach().half().numpy() for name, matrix in matrices.items()}

    def loss(self, encoded: Tensor, tokens: Tensor, targets: Tensor) -> Tensor:
        """Summed over the targets that are not negative."""
        state, is_asked = self._decoded(tokens, encoded), targets >= 0
        logits = functional.linear(state[is_asked], self._weights["decoder/projection/weight"])
        return functional.cross_entropy(logits.float(), targets[is_asked], reduction="sum")

    def encoded(self, features: Tensor) -> Tensor:
        state = features.bfloat16()
        for stride in (1, 2):
            weight, bias = self._parameters(f"encoder/conv{stride}")
            state = functional.gelu(functional.conv1d(state, weight, bias, stride, padding=1))
        state = self._placed(state.transpose(1, 2), "encoder")
        for layer in range(self._layers):
            state = self._self_attention(state, f"encoder/layer_{layer}", is_causal=False)
            state = self._feed_forward(state, f"encoder/layer_{layer}")
        return self._norm(state, "encoder")

    def _decoded(self, tokens: Tensor, encoded: Tensor) -> Tensor:
        state = self._placed(self._weights["decoder/embeddings/weight"][tokens], "decoder")
        for layer in range(self._layers):
            state = self._self_attention(state, f"decoder/layer_{layer}", is_causal=True)
            name = f"decoder/layer_{layer}/attention"
            queries = self._linear(self._norm(state, name), f"{name}/linear_0")
            keys, values = self._linear(encoded, f"{name}/linear_1").chunk(2, -1)
            state = state + self._linear(_attend(queries, keys, values), f"{name}/linear_2")
            state = self._feed_forward(state, f"decoder/layer_{layer}")
        return self._norm(state, "decoder")

    def _placed(self, rows: Tensor, side: str) -> Tensor:
        positions = self._weights[f"{side}/position_encodings/encodings"][: rows.shape[1]]
        return rows.float().contiguous() + positions

    def _self_attention(self, state: Tensor, layer: str, *, is_causal: bool) -> Tensor:
        name = f"{layer}/self_attention"
        joined = self._linear(self._norm(state, name), f"{name}/linear_0")
        seen = _attend(*joined.chunk(3, -1), is_causal=is_causal)
        return state + self._linear(seen, f"{name}/linear_1")

    def _feed_forward(self, state: Tensor, layer: str) -> Tensor:
        hidden = self._linear(self._norm(state, f"{layer}/ffn"), f"{layer}/ffn/linear_0")
        return state + self._linear(functional.gelu(hidden), f"{layer}/ffn/linear_1")

    def _norm(self, state: Tensor, owner: str) -> Tensor:
        gamma, beta = (self._weights[f"{owner}/layer_norm/{each}"] for each in ("gamma", "beta"))
        return functional.layer_norm(state, gamma.shape, gamma, beta).bfloat16()

    def _linear(self, rows: Tensor, name: str) -> Tensor:
        left, right = (each.bfloat16() for each in self.changes[f"{name}/weight"])
        flat = rows.flatten(0, 1)
        changed = functional.linear(flat, *self._parameters(name)).addmm_(flat @ right.T, left.T)
        return changed.unflatten(0, rows.shape[:2])

    def _parameters(self, name: str) -> tuple[Tensor, Tensor]:
        return self._weights[f"{name}/weight"], self._weights[f"{name}/bias"]


def _attend(queries: Tensor, keys: Tensor, values: Tensor, *, is_causal: bool = False) -> Tensor:
    """Written out, because PyTorch's own is several times slower to go back through on a CPU."""
    queries, keys, values = (
        each.unflatten(-1, (-1, HEAD_SIZE)).transpose(1, 2) for each in (queries, keys, values)
    )
    scores = (queries * HEAD_SIZE**-0.5) @ keys.mT
    if is_causal:
        scores = scores + scores.new_full(scores.shape[-2:], -torch.inf).triu(1)
    return (scores.softmax(-1) @ values).transpose(1, 2).flatten(2)
