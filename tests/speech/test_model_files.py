"""With the real checkpoint of the light model, which scripts/test has fetched."""

import hashlib
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from huggingface_hub import constants, hf_hub_download
from pydantic import ValidationError

from sonharf.settings import Settings
from sonharf.speech import downloads, model_files
from sonharf.speech.adaptation import ADAPTATIONS
from sonharf.speech.audio import RATE
from sonharf.speech.clips import hear_clip
from sonharf.speech.convert import convert
from sonharf.speech.heard import Question
from sonharf.speech.model_files import ModelError, is_whole, model_folder, prepare
from sonharf.speech.recogniser import Recogniser
from sonharf.speech.search import start
from sonharf.speech.vocabulary import Vocabulary
from sonharf.speech.weights import read_weights
from sonharf.speech.whisper import Whisper
from sonharf.words.alphabet import Language
from sonharf.words.lists import own_list
from tests.speech.sounds import spoken


@pytest.fixture(scope="module")
def checkpoint():
    weights = hf_hub_download("openai/whisper-base", "model.safetensors", local_files_only=True)
    return Path(weights).parent


@pytest.fixture(scope="module")
def ready(checkpoint, tmp_path_factory):
    """Systran's layout: float16 weights, a vocabulary in lines, and no preprocessor file."""
    folder = tmp_path_factory.mktemp("ready")
    convert(checkpoint, folder, "float16")
    tokens = json.loads((folder / "vocabulary.json").read_bytes())
    (folder / "vocabulary.json").unlink()
    (folder / "vocabulary.txt").write_text("\n".join(tokens) + "\n", encoding="utf-8")
    return folder


def hears_a_name(folder, device="cpu"):
    question = Question(own_list(["elizabeth", "jonathan"], Language.ENGLISH))
    heard = hear_clip(Recogniser(folder, device), spoken("Elizabeth", "en"), question)
    return heard.word == "elizabeth"


def test_two_starts_after_a_killed_one_make_one_whole_model(ready, tmp_path, monkeypatch, caplog):
    assert read_weights(ready / "model.bin")["decoder/embeddings/weight"].dtype == np.float16
    leftover = tmp_path / f"models/{model_folder(str(ready), tmp_path).name}.draft"
    leftover.mkdir(parents=True)
    (leftover / "model.bin").write_bytes(b"half")
    with ThreadPoolExecutor(2) as pool:
        (folder,) = set(pool.map(lambda _: prepare(str(ready), tmp_path), range(2)))
    assert not leftover.exists()

    monkeypatch.delattr(model_files, "_build")  # once it is there, nothing is looked up
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    assert prepare(str(ready), tmp_path) == folder
    assert hears_a_name(folder, "cuda")
    assert "heard on the CPU" in caplog.text


def test_the_folded_window_reads_like_faster_whispers_whole_one(ready, tmp_path, monkeypatch):
    whisper, clip = Whisper(prepare(str(ready), tmp_path)), np.pad(spoken("Süleyman"), RATE // 4)
    vocabulary = Vocabulary(whisper.tokenizer, Language.TURKISH)

    def first_token():
        return np.exp(start(whisper.decoding(clip), vocabulary).following)

    folded = first_token()
    monkeypatch.setattr(whisper, "is_on_cpu", False)  # what a GPU does, here on the CPU
    whole = first_token()
    monkeypatch.setattr(whisper, "is_adapted", True)  # so that it gets no padding
    short = first_token()
    assert np.abs(folded - whole).sum() < 0.8 * np.abs(short - whole).sum()


def test_ready_weights_and_converted_ones_are_adapted_alike(ready, tmp_path, monkeypatch):
    converted = read_weights(prepare("base", Settings().cache_dir) / "model.bin")
    monkeypatch.setattr(model_files, "download", lambda *_: ready)
    folder = prepare("base", tmp_path)
    assert hears_a_name(folder)
    name = "encoder/layer_2/ffn/linear_0/weight"
    with np.load(ADAPTATIONS["base"]) as arrays:
        change = arrays[f"{name}/left"].astype(float) @ arrays[f"{name}/right"]
    before = read_weights(ready / "model.bin")[name]
    in_bytes = converted[name] / converted[f"{name}_scale"][:, None]
    for after in (read_weights(folder / "model.bin")[name], in_bytes):
        share_of_the_change = np.vdot(after - before, change) / np.vdot(change, change)
        assert share_of_the_change == pytest.approx(1, abs=0.01)


def test_a_damaged_model_is_built_again_from_the_first_source_that_works(
    checkpoint, tmp_path, monkeypatch
):
    (broken := tmp_path / "broken").mkdir()
    (broken / "model.bin").write_bytes(b"cut off")
    sources = {"Systran/faster-whisper-base": broken, "openai/whisper-base": checkpoint}
    monkeypatch.setattr(model_files, "download", lambda name, _: sources[name])
    weights = prepare("base", tmp_path) / "text.weights"
    with weights.open("r+b") as file:
        file.write(bytes(weights.stat().st_size // 2))
    assert not is_whole(weights.parent)
    assert hears_a_name(prepare("base", tmp_path))


def test_a_silent_hub_is_given_up_for_an_earlier_download(checkpoint, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setattr(constants, "ENDPOINT", f"http://127.0.0.1:{silent.getsockname()[1]}")
        monkeypatch.setattr(downloads, "TIMEOUT_SECONDS", 0.1)
        assert downloads.download("openai/whisper-base", print) == checkpoint
        with pytest.raises(Exception, match="timed out"):
            downloads.download("nobody/nothing", print)


def test_a_damaged_download_is_not_built_upon(tmp_path):
    blob = tmp_path / "blobs" / hashlib.sha256(b"weights").hexdigest()
    blob.parent.mkdir()
    blob.write_bytes(b"weights")
    (source := tmp_path / "snapshot").mkdir()
    (source / "model.bin").symlink_to(blob)
    assert not downloads.is_damaged(source / "model.bin")
    blob.write_bytes(b"wei\0\0\0\0")
    with pytest.raises(ModelError, match=r"model\.bin is damaged"):
        prepare(str(source), tmp_path / "cache")
    assert not [path for path in (tmp_path / "cache/models").iterdir() if path.is_dir()]


@pytest.mark.parametrize(
    ("model", "message"), [("smal", "'smal' is not a size"), ("small.en", "only English")]
)
def test_a_model_that_cannot_serve_stops_the_start(model, message):
    with pytest.raises(ValidationError, match=message):
        Settings(model=model)
