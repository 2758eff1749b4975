"""With the real checkpoint of the light model, which scripts/test has fetched."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from huggingface_hub import hf_hub_download

from sonharf.speech import model_files
from sonharf.speech.heard import Question
from sonharf.speech.model_files import ModelError, model_folder, prepare
from sonharf.speech.recogniser import Recogniser
from sonharf.words.alphabet import Language
from sonharf.words.lists import own_list
from tests.speech.sounds import spoken


def test_two_starts_after_a_killed_one_make_one_whole_model(tmp_path, monkeypatch, caplog):
    weights = hf_hub_download("openai/whisper-base", "model.safetensors", local_files_only=True)
    source = weights.removesuffix("model.safetensors")
    leftover = tmp_path / f"models/{model_folder(source, tmp_path).name}.draft"
    leftover.mkdir(parents=True)
    (leftover / "model.bin").write_bytes(b"half")
    with ThreadPoolExecutor(2) as pool:
        (folder,) = set(pool.map(lambda _: prepare(source, tmp_path), range(2)))
    assert not leftover.exists()

    monkeypatch.delattr(model_files, "_source")  # once it is there, nothing is looked up
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    recogniser = Recogniser(prepare(source, tmp_path), "cuda")
    assert prepare(source, tmp_path) == folder
    assert "heard on the CPU" in caplog.text
    question = Question(own_list(["elizabeth", "jonathan"], Language.ENGLISH))
    assert recogniser.recognise(spoken("Elizabeth", "en"), question).best == "elizabeth"


def test_damaged_weights_leave_nothing_behind(tmp_path):
    (tmp_path / "model.bin").write_bytes(b"cut off")
    with pytest.raises(ModelError, match="Cannot make a Whisper model"):
        prepare(str(tmp_path), tmp_path / "cache")
    assert not [path for path in (tmp_path / "cache/models").iterdir() if path.is_dir()]


def test_an_unknown_model_is_named(tmp_path):
    with pytest.raises(ModelError, match="'smal' is not a size"):
        prepare("smal", tmp_path)
