"""Turns OpenAI's Whisper checkpoint into faster-whisper's format, without PyTorch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

CHECKPOINT_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")


def convert(checkpoint: Path, target: Path, quantization: str = "int8") -> None:
    config = json.loads((checkpoint / "config.json").read_text(encoding="utf-8"))
    generation = json.loads((checkpoint / "generation_config.json").read_text(encoding="utf-8"))
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    weights = _Weights(checkpoint / "model.safetensors")
    weights.fill_encoder(spec.encoder)
    weights.fill_decoder(spec.decoder)

    tokenizer = Tokenizer.from_file(str(checkpoint / "tokenizer.json"))
    tokens = {index: token for token, index in tokenizer.get_vocab().items()}
    spec.register_vocabulary([tokens.get(i, f"<|{i}|>") for i in range(config["vocab_size"])])
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.config.alignment_heads = generation.get("alignment_heads", [])
    spec.validate()
    spec.optimize(quantization=quantization)
    spec.save(str(target))
    shutil.copyfile(checkpoint / "tokenizer.json", target / "tokenizer.json")


class _Weights:
    def __init__(self, path: Path) -> None:
        self._file = safe_open(path, framework="numpy")

    def fill_encoder(self, encoder: Any) -> None:
        self._linear(encoder.conv1, "encoder.conv1")
        self._linear(encoder.conv2, "encoder.conv2")
        self._stack(encoder, "encoder")

    def fill_decoder(self, decoder: Any) -> None:
        decoder.embeddings.weight = self._get("decoder.embed_tokens.weight")
        decoder.projection.weight = decoder.embeddings.weight
        self._stack(decoder, "decoder")
        for index, layer in enumerate(decoder.layer):
            name = f"decoder.layers.{index}.encoder_attn"
            self._norm(layer.attention.layer_norm, f"{name}_layer_norm")
            self._linear(layer.attention.linear[0], f"{name}.q_proj")
            self._linear(layer.attention.linear[1], f"{name}.k_proj", f"{name}.v_proj")
            self._linear(layer.attention.linear[2], f"{name}.out_proj")

    def _stack(self, stack: Any, side: str) -> None:
        stack.position_encodings.encodings = self._get(f"{side}.embed_positions.weight")
        self._norm(stack.layer_norm, f"{side}.layer_norm")
        for index, layer in enumerate(stack.layer):
            name, attention = f"{side}.layers.{index}", layer.self_attention
            self._norm(attention.layer_norm, f"{name}.self_attn_layer_norm")
            self._linear(attention.linear[0], *(f"{name}.self_attn.{part}_proj" for part in "qkv"))
            self._linear(attention.linear[1], f"{name}.self_attn.out_proj")
            self._norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            self._linear(layer.ffn.linear_0, f"{name}.fc1")
            self._linear(layer.ffn.linear_1, f"{name}.fc2")

    def _linear(self, spec: Any, *names: str) -> None:
        """Several projections of one input are joined into one. Keys have no bias."""
        weights = [self._get(f"{name}.weight") for name in names]
        biases = [
            np.zeros(len(weight), np.float32) if "k_proj" in name else self._get(f"{name}.bias")
            for name, weight in zip(names, weights, strict=True)
        ]
        spec.weight, spec.bias = np.concatenate(weights), np.concatenate(biases)

    def _norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self._get(f"{name}.weight"), self._get(f"{name}.bias")

    def _get(self, name: str) -> NDArray[np.float32]:
        return np.array(self._file.get_tensor(f"model.{name}"), np.float32)
