"""The computer's voice: gTTS, and espeak-ng for when neither Google nor the browser can speak."""

import hashlib
import io
import logging
import shutil
import subprocess
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from tempfile import NamedTemporaryFile

from gtts import gTTS

from sonharf.speech.audio import RATE, decode_audio
from sonharf.words.alphabet import Language

TIMEOUT_SECONDS = 3.0
COOL_DOWN_SECONDS = 120.0
MAX_CACHE_BYTES = 30_000_000

_log = logging.getLogger(__name__)


class PublicText(str):
    """Text that Google may read: the computer's own word, or a fixed phrase.

    Formatting or joining it gives a plain `str`, so nothing can be added to it by accident.
    """


class Voice:
    """Each answer is a future of audio bytes, or of None. No caller waits for the network."""

    def __init__(self, cache: Path, *, may_use_google: bool) -> None:
        self._cache = cache
        self._retry_at = 0.0 if may_use_google else float("inf")
        # Two pools, so that a Google that hangs does not hold up its fall-back.
        self._remote = ThreadPoolExecutor(3, "gtts")
        self._local = ThreadPoolExecutor(1, "espeak")

    def from_google(self, word: PublicText, language: Language) -> Future[bytes | None]:
        path = self._cache / f"{hashlib.sha256(f'{language} {word}'.encode()).hexdigest()[:32]}.mp3"
        # A cached word must not queue behind fetches that hang.
        if not (audio := _cached(path)) and not self._is_cooling_down:
            return self._remote.submit(self._fetched, word, language, path)
        answer: Future[bytes | None] = Future()
        answer.set_result(audio)
        return answer

    def from_espeak(self, word: str, language: Language) -> Future[bytes | None]:
        return self._local.submit(espeak, word, language)

    def close(self) -> None:
        for pool in (self._remote, self._local):
            pool.shutdown(wait=False, cancel_futures=True)

    @property
    def _is_cooling_down(self) -> bool:
        return time.monotonic() < self._retry_at

    def _fetched(self, word: str, language: Language, path: Path) -> bytes | None:
        if self._is_cooling_down:  # a fetch ahead of this one has failed
            return None
        try:
            audio = fetch_from_google(word, language)
        except Exception as error:  # gTTS also raises bare assertions and decoding errors
            self._retry_at = time.monotonic() + COOL_DOWN_SECONDS
            _log.warning("gTTS failed, and is not tried for %d s: %s", COOL_DOWN_SECONDS, error)
            return None
        with suppress(OSError):
            self._keep(audio, path)
        return audio

    def _keep(self, audio: bytes, path: Path) -> None:
        self._cache.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=self._cache, delete=False) as draft:
            draft.write(audio)
        Path(draft.name).replace(path)
        files = [(file.stat(), file) for file in self._cache.iterdir()]
        total = 0
        for status, file in sorted(files, key=lambda entry: -entry[0].st_mtime_ns):
            if (total := total + status.st_size) > MAX_CACHE_BYTES:
                file.unlink(missing_ok=True)


def _cached(path: Path) -> bytes | None:
    with suppress(OSError):
        if audio := path.read_bytes():
            path.touch()
            return audio
    return None


def fetch_from_google(word: str, language: Language) -> bytes:
    """gTTS checks no certificate and takes any page for an answer, so the audio is checked."""
    audio = b"".join(gTTS(word, lang=language.value, timeout=TIMEOUT_SECONDS).stream())
    if not audio:
        raise ValueError("the answer holds no audio")
    if not 0.1 < len(decode_audio(io.BytesIO(audio))) / RATE < 8:
        raise ValueError("the answer is not as long as a word")
    return audio


@lru_cache(maxsize=128)
def espeak(text: str, language: Language) -> bytes | None:
    """A WAV file, or None where espeak-ng is not installed."""
    if not (program := shutil.which("espeak-ng")):
        return None
    command = [program, "-v", language.value, "-s", "140", "-b", "1", "--stdout", "--stdin"]
    try:
        run = subprocess.run(command, input=text.encode(), capture_output=True, timeout=5)
    except (OSError, subprocess.TimeoutExpired):
        return None
    return _with_true_lengths(run.stdout) if run.stdout.startswith(b"RIFF") else None


def _with_true_lengths(wav: bytes) -> bytes:
    """Writing to a pipe, espeak-ng claims an endless file, which strict browsers refuse."""
    whole, sound = ((len(wav) - start).to_bytes(4, "little") for start in (8, 44))
    return wav[:4] + whole + wav[8:40] + sound + wav[44:]
