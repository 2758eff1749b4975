"""Whisper's text decoder as two ONNX graphs.

CTranslate2 can only decode freely. A search held to a word list needs the
probabilities after any prefix, so the same weights are laid out for ONNX
Runtime, which faster-whisper already brings. See whisper.py for their use.
"""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from sonharf.speech.weights import read_weights

HEAD_SIZE = 64
_ZERO = 128
_BLOCK = 128  # activations are quantised in blocks of this size, so an outlier spoils only one


def write_graphs(model_bin: Path, folder: Path) -> None:
    weights = read_weights(model_bin)
    layers = sum(
        name.startswith("decoder") and name.endswith("ffn/linear_0/bias") for name in weights
    )
    _audio_graph(_Graph(weights), layers).save(folder / "audio.onnx")
    _text_graph(_Graph(weights), layers).save(folder / "text.onnx")


def _audio_graph(graph: "_Graph", layers: int) -> "_Graph":
    """The encoder's output, once a clip, to the keys and values that each layer attends to."""
    encoded = graph.in_bytes(graph.input("encoded", 2))
    for layer in range(layers):
        both = graph.linear_of_bytes(*encoded, f"layer_{layer}/attention/linear_1")
        keys, values = graph.split(graph.heads(both), 2)
        graph.output(f"audio_keys_{layer}", graph.op("Transpose", keys, perm=[0, 2, 1]))
        graph.output(f"audio_values_{layer}", values)
    return graph


def _text_graph(graph: "_Graph", layers: int) -> "_Graph":
    """New tokens to what may follow each. `mask` shows a token only its own ancestors."""
    state, mask = graph.input("embedded", 2), graph.input("mask", 2)
    for layer in range(layers):
        name = f"layer_{layer}/self_attention"
        joined = graph.linear(graph.norm(state, name), f"{name}/linear_0")
        queries, keys, values = graph.split(graph.heads(joined), 3)
        keys = graph.op("Concat", graph.input(f"keys_{layer}", 3), keys, axis=1)
        values = graph.op("Concat", graph.input(f"values_{layer}", 3), values, axis=1)
        graph.output(f"new_keys_{layer}", keys)
        graph.output(f"new_values_{layer}", values)
        seen = graph.attend(queries, graph.op("Transpose", keys, perm=[0, 2, 1]), values, mask)
        state = graph.op("Add", state, graph.linear(seen, f"{name}/linear_1"))

        name = f"layer_{layer}/attention"
        queries = graph.heads(graph.linear(graph.norm(state, name), f"{name}/linear_0"))
        audio = graph.input(f"audio_keys_{layer}", 3), graph.input(f"audio_values_{layer}", 3)
        heard = graph.attend(queries, *audio)
        state = graph.op("Add", state, graph.linear(heard, f"{name}/linear_2"))

        name = f"layer_{layer}/ffn"
        hidden = graph.op("Gelu", graph.linear(graph.norm(state, name), f"{name}/linear_0"))
        state = graph.op("Add", state, graph.linear(hidden, f"{name}/linear_1"))
    logits = graph.linear(graph.norm(state, ""), "projection")
    graph.output("log_probabilities", graph.op("LogSoftmax", logits, axis=-1))
    return graph


class _Graph:
    """A graph under construction. A value is its name."""

    def __init__(self, weights: dict[str, NDArray[Any]]) -> None:
        self._weights = weights
        self._model = helper.make_model(
            helper.make_graph([], "whisper", [], []),
            ir_version=10,
            opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)],
        )
        self._graph = self._model.graph

    def input(self, name: str, rank: int) -> str:
        self._graph.input.append(
            helper.make_tensor_value_info(name, TensorProto.FLOAT, [None] * rank)
        )
        return name

    def output(self, name: str, value: str) -> None:
        self._graph.node.append(helper.make_node("Identity", [value], [name]))
        self._graph.output.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        name = f"value_{len(self._graph.node)}"
        self._graph.node.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def constant(self, value: NDArray[Any]) -> str:
        name = f"constant_{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(value, name))
        return name

    def split(self, value: str, parts: int) -> list[str]:
        names = [f"{value}_{part}" for part in range(parts)]
        self._graph.node.append(helper.make_node("Split", [value], names, num_outputs=parts))
        return names

    def heads(self, rows: str) -> str:
        """[row, feature] to [head, row, HEAD_SIZE]."""
        shape = self.constant(np.array([0, -1, HEAD_SIZE], np.int64))
        return self.op("Transpose", self.op("Reshape", rows, shape), perm=[1, 0, 2])

    def attend(self, queries: str, turned_keys: str, values: str, mask: str = "") -> str:
        queries = self.op("Mul", queries, self.constant(np.array(HEAD_SIZE**-0.5, np.float32)))
        scores = self.op("MatMul", queries, turned_keys)
        scores = self.op("Add", scores, mask) if mask else scores
        mixed = self.op("MatMul", self.op("Softmax", scores, axis=-1), values)
        rows = self.op("Transpose", mixed, perm=[1, 0, 2])
        return self.op("Reshape", rows, self.constant(np.array([0, -1], np.int64)))

    def norm(self, rows: str, owner: str) -> str:
        name = f"{owner}/layer_norm".lstrip("/")
        return self.op(
            "LayerNormalization", rows, self._floats(f"{name}/gamma"), self._floats(f"{name}/beta")
        )

    def linear(self, rows: str, name: str) -> str:
        weight, steps = self._quantised(f"decoder/{name}/weight")
        outputs, inputs = weight.shape
        blocks = inputs // _BLOCK
        product = self.op(
            "MatMulNBits",
            rows,
            self.constant((weight.view(np.uint8) ^ 0x80).reshape(outputs, blocks, _BLOCK)),
            self.constant(np.repeat(steps, blocks).reshape(outputs, blocks)),
            domain="com.microsoft",
            K=inputs,
            N=outputs,
            bits=8,
            block_size=_BLOCK,
            accuracy_level=4,
        )
        has_bias = f"decoder/{name}/bias" in self._weights
        return self.op("Add", product, self._floats(f"{name}/bias")) if has_bias else product

    def in_bytes(self, rows: str) -> tuple[str, str]:
        """Rows in 8 bits around `_ZERO`, and the size of one step in each."""
        peaks = self.op("ReduceMax", self.op("Abs", rows), self.constant(np.array([-1], np.int64)))
        steps = self.op("Div", peaks, self.constant(np.array(127, np.float32)))
        counts = self.op("Round", self.op("Div", rows, steps))
        shifted = self.op("Add", counts, self.constant(np.array(_ZERO, np.float32)))
        return self.op("Cast", shifted, to=TensorProto.UINT8), steps

    def linear_of_bytes(self, rows: str, row_steps: str, name: str) -> str:
        """Coarser than `linear`, but on hundreds of rows several times quicker."""
        weight, steps = self._quantised(f"decoder/{name}/weight")
        zero = self.constant(np.array(_ZERO, np.uint8))
        counts = self.op("MatMulInteger", rows, self.constant(weight.T.copy()), zero)
        product = self.op("Mul", self.op("Cast", counts, to=TensorProto.FLOAT), row_steps)
        scaled = self.op("Mul", product, self.constant(steps))
        return self.op("Add", scaled, self._floats(f"{name}/bias"))

    def save(self, path: Path) -> None:
        onnx.save(self._model, path, save_as_external_data=True, location=f"{path.stem}.weights")

    def _floats(self, name: str) -> str:
        return self.constant(self._weights[f"decoder/{name}"].astype(np.float32))

    def _quantised(self, name: str) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
        """A matrix in int8, and the size of one step in each row."""
        weight = self._weights[name]
        if weight.dtype == np.int8:
            return weight, (1 / self._weights[f"{name}_scale"]).astype(np.float32)
        rows = weight.astype(np.float32) / self._weights.get(f"{name}_scale", np.float32(1))
        steps = np.maximum(np.abs(rows).max(axis=1), 1e-12) / 127
        return np.rint(rows / steps[:, None]).astype(np.int8), steps.astype(np.float32)
