"""An ONNX graph under construction, from the tensors of a CTranslate2 model."""

from functools import reduce
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

HEAD_SIZE = 64
_ZERO = 128
_ROWS_AT_ONCE = 4096  # in floats, a whole projection would double the memory of a first start
# Without VNNI, x86 adds two products in 16 bits. Weights of 7 bits cannot overflow that.
_MAX_WEIGHT = 63
# Rows and weights are rotated alike, a block at a time. Their product stays the same, but an
# outlier is spread over its block, so that rounding loses less.
_BLOCK = 64
_HADAMARD = reduce(np.kron, [np.array([[1, 1], [1, -1]], np.float32)] * 6) / 8


class Graph:
    """Tensors are passed around by name. `side` is "encoder" or "decoder"."""

    def __init__(self, weights: dict[str, NDArray[Any]], side: str) -> None:
        self._weights = {
            name.removeprefix(f"{side}/"): weight
            for name, weight in weights.items()
            if name.startswith(side)
        }
        self.layers = sum(name.endswith("ffn/linear_0/bias") for name in self._weights)
        self._model = helper.make_model(
            helper.make_graph([], "whisper", [], []),
            ir_version=10,
            opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)],
        )
        self._graph = self._model.graph

    def input(self, name: str, rank: int, kind: int = TensorProto.FLOAT) -> str:
        self._graph.input.append(helper.make_tensor_value_info(name, kind, [None] * rank))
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

    def attend(self, queries: str, transposed_keys: str, values: str, bias: str) -> str:
        queries = self.op("Mul", queries, self.constant(np.array(HEAD_SIZE**-0.5, np.float32)))
        scores = self.op("Add", self.op("MatMul", queries, transposed_keys), bias)
        mixed = self.op("MatMul", self.op("Softmax", scores, axis=-1), values)
        rows = self.op("Transpose", mixed, perm=[1, 0, 2])
        return self.op("Reshape", rows, self.constant(np.array([0, -1], np.int64)))

    def norm(self, rows: str, owner: str) -> str:
        name = f"{owner}/layer_norm".lstrip("/")
        return self.op(
            "LayerNormalization", rows, self.floats(f"{name}/gamma"), self.floats(f"{name}/beta")
        )

    def convolution(self, features: str, name: str, stride: int) -> str:
        weight = self._weights[f"{name}/weight"].astype(np.float32)
        weight /= np.reshape(self._weights.get(f"{name}/weight_scale", 1), (-1, 1, 1))
        parameters = self.constant(weight), self.floats(f"{name}/bias")
        return self.op("Conv", features, *parameters, pads=[1, 1], strides=[stride])

    def linear(self, rows: str, name: str) -> str:
        return self.quantised_linear(self.quantised_rows(rows), name)

    def quantised_rows(self, rows: str) -> tuple[str, str]:
        """Return the rotated rows in 8 bits around `_ZERO`, and the size of one step in each."""
        blocks = self.op("Reshape", rows, self._integers(-1, _BLOCK))
        rotated = self.op("MatMul", blocks, self.constant(_HADAMARD))
        rows = self.op("Reshape", rotated, self.op("Shape", rows))
        peaks = self.op("ReduceMax", self.op("Abs", rows), self._integers(-1))
        steps = self.op("Div", peaks, self.constant(np.array(127, np.float32)))
        one, zero = np.array(1, np.float32), np.array(_ZERO, np.uint8)
        counts = self.op("Div", rows, steps)
        return self.op("QuantizeLinear", counts, self.constant(one), self.constant(zero)), steps

    def quantised_linear(self, quantised: tuple[str, str], name: str) -> str:
        rows, row_steps = quantised
        weight, steps = self._quantised(f"{name}/weight")
        product = self.op(
            "MatMulIntegerToFloat",
            rows,
            self.constant(weight.T.copy()),
            self.constant(np.array(1, np.float32)),
            self.constant(steps),
            self.constant(np.array(_ZERO, np.uint8)),
            domain="com.microsoft",
        )
        scaled = self.op("Mul", product, row_steps)
        has_bias = f"{name}/bias" in self._weights
        return self.op("Add", scaled, self.floats(f"{name}/bias")) if has_bias else scaled

    def save(self, path: Path) -> None:
        onnx.save(self._model, path, save_as_external_data=True, location=f"{path.stem}.weights")

    def floats(self, name: str) -> str:
        return self.constant(self._weights[name].astype(np.float32))

    def _integers(self, *values: int) -> str:
        return self.constant(np.array(values, np.int64))

    def _quantised(self, name: str) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
        """Return a rotated matrix in int8, and the size of one step in each row."""
        weight = self._weights[name]
        scales = np.broadcast_to(self._weights.get(f"{name}_scale", 1), len(weight))
        counts, steps = np.empty(weight.shape, np.int8), np.empty(len(weight), np.float32)
        for start in range(0, len(weight), _ROWS_AT_ONCE):
            part = slice(start, start + _ROWS_AT_ONCE)
            blocks = weight[part].astype(np.float32).reshape(-1, _BLOCK)
            rows = (blocks @ _HADAMARD).reshape(-1, weight.shape[1])
            step = np.maximum(np.abs(rows).max(axis=1), 1e-12) / _MAX_WEIGHT
            counts[part], steps[part] = np.rint(rows / step[:, None]), step / scales[part]
        return counts, steps
