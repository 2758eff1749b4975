"""An ONNX graph under construction, from the tensors of a CTranslate2 model."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

HEAD_SIZE = 64
_ZERO = 128
_BLOCK = 128  # activations are quantised in blocks of this size, so an outlier spoils only one


class Graph:
    """A value is its name. `side` is "encoder" or "decoder"."""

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

    def attend(self, queries: str, turned_keys: str, values: str, bias: str) -> str:
        queries = self.op("Mul", queries, self.constant(np.array(HEAD_SIZE**-0.5, np.float32)))
        scores = self.op("Add", self.op("MatMul", queries, turned_keys), bias)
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
        weight, steps = self._quantised(f"{name}/weight")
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
        has_bias = f"{name}/bias" in self._weights
        return self.op("Add", product, self.floats(f"{name}/bias")) if has_bias else product

    def in_bytes(self, rows: str) -> tuple[str, str]:
        """Rows in 8 bits around `_ZERO`, and the size of one step in each."""
        peaks = self.op("ReduceMax", self.op("Abs", rows), self.constant(np.array([-1], np.int64)))
        steps = self.op("Div", peaks, self.constant(np.array(127, np.float32)))
        counts = self.op("Round", self.op("Div", rows, steps))
        shifted = self.op("Add", counts, self.constant(np.array(_ZERO, np.float32)))
        return self.op("Cast", shifted, to=TensorProto.UINT8), steps

    def linear_of_bytes(self, rows: str, row_steps: str, name: str) -> str:
        """Coarser than `linear`, but on hundreds of rows several times quicker."""
        weight, steps = self._quantised(f"{name}/weight")
        zero = self.constant(np.array(_ZERO, np.uint8))
        counts = self.op("MatMulInteger", rows, self.constant(weight.T.copy()), zero)
        product = self.op("Mul", self.op("Cast", counts, to=TensorProto.FLOAT), row_steps)
        scaled = self.op("Mul", product, self.constant(steps))
        return self.op("Add", scaled, self.floats(f"{name}/bias"))

    def save(self, path: Path) -> None:
        onnx.save(self._model, path, save_as_external_data=True, location=f"{path.stem}.weights")

    def floats(self, name: str) -> str:
        return self.constant(self._weights[name].astype(np.float32))

    def _quantised(self, name: str) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
        """A matrix in int8, and the size of one step in each row."""
        weight = self._weights[name]
        if weight.dtype == np.int8:
            return weight, (1 / self._weights[f"{name}_scale"]).astype(np.float32)
        rows = weight.astype(np.float32) / self._weights.get(f"{name}_scale", np.float32(1))
        steps = np.maximum(np.abs(rows).max(axis=1), 1e-12) / 127
        return np.rint(rows / steps[:, None]).astype(np.int8), steps.astype(np.float32)
