"""Names, ordinary words and the game's commands, said by Kokoro and by espeak-ng."""

import io
import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download

from sonharf.host_limits import usable_cores
from sonharf.play.chain.verdicts import Command, command_words
from sonharf.speech.audio import RATE, Samples, decode_audio
from sonharf.speech.fillers import FILLERS
from sonharf.words.alphabet import Language
from sonharf.words.lists import Category, word_list

_KOKORO, _KOKORO_RATE = "onnx-community/Kokoro-82M-v1.0-ONNX", 24_000
# The first letter of a voice's name is its language. These have vowels like Turkish ones.
_KOKORO_VOICES = {Language.TURKISH: "[efhip]", Language.ENGLISH: "[ab]"}
_ESPEAK_VOICES = ("m1", "m2", "m3", "m4", "m7", "f1", "f2", "f3", "f4", "f5", "klatt", "klatt2")
_TURKISH_SOUNDS = str.maketrans("cçegğıjörşüy", "ʤʧɛɡːɯʒœɾʃyj")


def random_word(language: Language, random: Random) -> str:
    """Half are no names, or the model would learn to turn every word into one."""
    names = word_list(language)
    others = word_list(language, Category.WORDS if language == "tr" else Category.COUNTRIES)
    kinds = {
        tuple(sorted(names.familiar)): 25,
        names.ranked: 22,
        others.ranked: 45,
        command_words(language, *Command): 4,
        FILLERS[language]: 4,
    }
    return random.choice(random.choices(list(kinds), list(kinds.values()))[0])


def by_espeak(language: Language, random: Random) -> Iterator[tuple[str, Samples]]:
    while True:
        word, voice = random_word(language, random), random.choice(_ESPEAK_VOICES)
        manner = f"-p{random.randint(25, 80)}", f"-s{random.randint(110, 185)}"
        sound = espeak(f"{language}+{voice}", word, "--stdout", *manner)
        yield word, decode_audio(io.BytesIO(sound))


def by_kokoro(language: Language, random: Random, voices: Path) -> Iterator[tuple[str, Samples]]:
    """Each word gets a new voice, which is a mix of two."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = usable_cores()
    session = onnxruntime.InferenceSession(hf_hub_download(_KOKORO, "onnx/model.onnx"), options)
    tokenizer = json.loads(Path(hf_hub_download(_KOKORO, "tokenizer.json")).read_bytes())
    tokens = tokenizer["model"]["vocab"]
    fitting = sorted(voices.glob(f"{_KOKORO_VOICES[language]}*.bin"))
    while True:
        word = random_word(language, random)
        sounds = _sounds_of(word, language, random) + random.choice("..!?")
        ids = [tokens[sound] for sound in sounds if sound in tokens]
        pair = random.choice(fitting), random.choice(sorted(voices.glob("*.bin")))
        first, second = (np.fromfile(each, np.float32).reshape(-1, 1, 256) for each in pair)
        inputs = {
            "input_ids": np.array([[0, *ids, 0]]),
            "style": (first + random.uniform(0, 0.4) * (second - first))[len(ids)],
            "speed": np.array([random.uniform(0.9, 1.3)], np.float32),
        }
        sound = session.run(None, inputs)[0].ravel()
        spectrum = np.fft.rfft(sound)[: len(sound) * RATE // _KOKORO_RATE // 2]
        yield word, np.fft.irfft(spectrum).astype(np.float32)


def espeak(voice: str, text: str, *options: str) -> bytes:
    command = ["espeak-ng", "-v", voice, *options, "--stdin"]
    return subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout


def _sounds_of(word: str, language: Language, random: Random) -> str:
    """In the phonetic alphabet. espeak-ng's own has ö for many a Turkish ü."""
    if language is Language.ENGLISH:
        return espeak("en-us", word, "-q", "--ipa").decode().strip()
    sounds = re.sub("(?<=[ei])ğ", "y", word).translate(_TURKISH_SOUNDS)
    sounds = re.sub("ɛ(?=[lmnɾ](?![aɛɯioœuy]))", random.choice("æɛ"), sounds)
    vowels = [vowel.start() for vowel in re.finditer("[aæɛɯioœuy]", sounds)] or [0]
    stressed = vowels[-1] if random.random() < 0.7 else random.choice(vowels)
    return f"{sounds[:stressed]}ˈ{sounds[stressed:]}"
