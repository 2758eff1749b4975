"""Fit a low-rank change of Whisper's weights: `python -m fitting.fit MODEL OUTPUT --words ...`"""

import argparse
import time
from collections.abc import Iterator
from itertools import islice, repeat
from pathlib import Path

import numpy as np
import torch
from faster_whisper.feature_extractor import FeatureExtractor
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from fitting.examples import NO_WORD, Example, Examples, Speakers
from fitting.network import Network
from sonharf.speech.audio import levelled
from sonharf.speech.folding import FRAME_SAMPLES
from sonharf.speech.whisper import ADAPTED_PADDING, Whisper

_BATCH, _BATCHES_SORTED = 12, 16
_WARM_UP_STEPS, _REPORT_STEPS = 20, 25
_RATE, _DISTANCE_WEIGHT = 1.1e-3, 40


def _batches(examples: Examples) -> Iterator[list[Example]]:
    """Of clips about as long as each other, so that little time goes on padding."""
    while True:
        drawn = [examples.draw() for _ in range(_BATCH * _BATCHES_SORTED)]
        drawn.sort(key=lambda example: len(example.samples))
        for number in examples.random.permutation(_BATCHES_SORTED):
            yield drawn[number * _BATCH :][:_BATCH]


def _tensors(batch: list[Example], tokenizer: Tokenizer) -> tuple[Tensor, Tensor, Tensor]:
    length, extract = len(batch[-1].samples) + ADAPTED_PADDING, FeatureExtractor()
    features, tokens, targets = [], [], []
    for example in batch:
        clip = np.pad(levelled(example.samples), (0, length - len(example.samples)))
        features.append(extract(clip)[:, :-1])
        opening = ("startoftranscript", example.language, "transcribe", "notimestamps")
        prompt = [tokenizer.token_to_id(f"<|{name}|>") for name in opening]
        text = example.text + ("" if example.text == NO_WORD else "<|endoftext|>")
        answer = tokenizer.encode(text, add_special_tokens=False).ids
        tokens.append(torch.tensor([*prompt, *answer[:-1]]))
        targets.append(torch.tensor([-1] * (len(prompt) - 1) + answer))
    return (
        torch.tensor(np.array(features)),
        pad_sequence(tokens, batch_first=True),
        pad_sequence(targets, batch_first=True, padding_value=-1),
    )


def _distance(encoded: Tensor, example: Example, unchanged: Whisper) -> Tensor:
    """From the unchanged model's encoding of the words in quiet. Text alone teaches more slowly."""
    if example.dry is None:
        return torch.zeros(())
    frames = len(example.dry) // FRAME_SAMPLES
    wanted, _ = unchanged.folded_encoding(levelled(example.dry))
    return (encoded[:frames] - torch.tensor(wanted[:frames])).abs().mean()


def fit(folder: Path, examples: Examples, steps: int) -> Network:
    network, unchanged = Network(folder / "model.bin"), Whisper(folder)
    parameters = [matrix for pair in network.changes.values() for matrix in pair]
    optimiser = torch.optim.AdamW(parameters, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    losses, started = [], time.monotonic()
    for step, batch in enumerate(islice(_batches(examples), steps), 1):
        share = min(step / _WARM_UP_STEPS, 1.2 * (1 - step / steps), 1)
        optimiser.param_groups[0]["lr"] = _RATE * share
        features, tokens, targets = _tensors(batch, unchanged.tokenizer)
        encoded = network.encoded(features)
        distance = sum(map(_distance, encoded, batch, repeat(unchanged)), torch.zeros(()))
        loss = network.loss(encoded, tokens, targets)
        ((loss + _DISTANCE_WEIGHT * distance) / _BATCH).backward()
        torch.nn.utils.clip_grad_norm_(parameters, 1)
        optimiser.step()
        optimiser.zero_grad()
        losses.append((loss.item() / _BATCH, distance.item() / _BATCH))
        if step % _REPORT_STEPS == 0:
            means, seconds = np.mean(losses[-_REPORT_STEPS:], 0), time.monotonic() - started
            print(f"step {step}, {seconds:.0f} s: loss and distance {means.round(2)}", flush=True)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("model", type=Path, help="a folder with faster-whisper's unchanged weights")
    add("output", type=Path)
    add("--words", nargs=2, action="append", required=True, metavar=("MANIFEST", "SHARE"))
    for name in ("--talk", "--ambience", "--noises", "--impulses"):
        add(name, nargs="+", type=Path, required=True, metavar="FILE")
    add("--steps", type=int, default=800)
    args = parser.parse_args()
    torch.manual_seed(0)
    speakers = {Speakers(Path(manifest)): float(share) for manifest, share in args.words}
    sounds = args.talk, args.ambience, args.noises, args.impulses
    examples = Examples(speakers, *sounds, np.random.default_rng(0))
    np.savez(args.output, allow_pickle=False, **fit(args.model, examples, args.steps).arrays())


if __name__ == "__main__":
    main()
