"""Whisper as ONNX graphs, for what CTranslate2 cannot do.

The list search needs the probabilities after any prefix, and shortened padding (folding.py)
needs weighted attention. So the same weights are also written for ONNX Runtime, which
faster-whisper already brings. See whisper.py for their use.
"""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto

from sonharf.speech.graph_builder import Graph


def write_graphs(weights: dict[str, NDArray[Any]], folder: Path, *, is_adapted: bool) -> None:
    if not is_adapted:
        _encoder_graph(Graph(weights, "encoder")).save(folder / "encoder.onnx")
    _audio_graph(Graph(weights, "decoder")).save(folder / "audio.onnx")
    _text_graph(Graph(weights, "decoder")).save(folder / "text.onnx")


def _encoder_graph(graph: Graph) -> Graph:
    """Chosen `frames` of the features, put at `positions`. `bias` is added to all attention."""
    sound = graph.op("Gelu", graph.convolution(graph.input("features", 3), "conv1", stride=1))
    sound = graph.op("Gelu", graph.convolution(sound, "conv2", stride=2))
    sound = graph.op("Transpose", graph.op("Squeeze", sound, graph.constant(np.zeros(1, np.int64))))
    frames = graph.input("frames", 1, TensorProto.INT64)
    positions = graph.input("positions", 1, TensorProto.INT64)
    places = graph.op("Gather", graph.floats("position_encodings/encodings"), positions)
    state, bias = graph.op("Add", graph.op("Gather", sound, frames), places), graph.input("bias", 2)
    for layer in range(graph.layers):
        name = f"layer_{layer}/self_attention"
        joined = graph.linear(graph.norm(state, name), f"{name}/linear_0")
        queries, keys, values = graph.split(graph.heads(joined), 3)
        seen = graph.attend(queries, graph.op("Transpose", keys, perm=[0, 2, 1]), values, bias)
        state = graph.op("Add", state, graph.linear(seen, f"{name}/linear_1"))

        name = f"layer_{layer}/ffn"
        hidden = graph.op("Gelu", graph.linear(graph.norm(state, name), f"{name}/linear_0"))
        state = graph.op("Add", state, graph.linear(hidden, f"{name}/linear_1"))
    graph.output("encoded", graph.norm(state, ""))
    return graph


def _audio_graph(graph: Graph) -> Graph:
    """Computes each layer's cross-attention keys and values, once for a clip."""
    encoded = graph.quantised_rows(graph.input("encoded", 2))
    for layer in range(graph.layers):
        both = graph.quantised_linear(encoded, f"layer_{layer}/attention/linear_1")
        keys, values = graph.split(graph.heads(both), 2)
        graph.output(f"audio_keys_{layer}", graph.op("Transpose", keys, perm=[0, 2, 1]))
        graph.output(f"audio_values_{layer}", values)
    return graph


def _text_graph(graph: Graph) -> Graph:
    """Computes what may follow each new token. `mask` lets a token see only its ancestors."""
    state, mask = graph.input("embedded", 2), graph.input("mask", 2)
    log_counts = graph.input("log_counts", 1)
    for layer in range(graph.layers):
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
        heard = graph.attend(queries, *audio, log_counts)
        state = graph.op("Add", state, graph.linear(heard, f"{name}/linear_2"))

        name = f"layer_{layer}/ffn"
        hidden = graph.op("Gelu", graph.linear(graph.norm(state, name), f"{name}/linear_0"))
        state = graph.op("Add", state, graph.linear(hidden, f"{name}/linear_1"))
    logits = graph.linear(graph.norm(state, ""), "projection")
    graph.output("log_probabilities", graph.op("LogSoftmax", logits, axis=-1))
    return graph
