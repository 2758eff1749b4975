"""Speech from espeak-ng, as samples or as a file."""

import io
import subprocess
from functools import cache

import av
import numpy as np

from sonharf.speech.audio import RATE, decode_audio
from tests.servers import program

# Whisper is sure of these even in espeak-ng's robot voice, which it often cannot make out.
CLEAR_NAMES = (
    *("abdullah", "adalet", "elif", "hidayet", "hüseyin", "ibrahim", "ismail", "kemal", "kubilay"),
    *("latife", "muhammed", "mustafa", "nurullah", "ramazan", "reyhan", "toprak", "yasemin"),
)

_CODECS = {"wav": "pcm_s16le", "ogg": "libopus", "ipod": "aac", "adts": "aac"}


@cache
def spoken(text, language="tr"):
    command = [program("espeak-ng"), "-v", language, "-s", "130", "--stdout", text]
    wav = subprocess.run(command, capture_output=True, check=True).stdout
    return np.trim_zeros(decode_audio(io.BytesIO(wav)).round(4))


def silence(seconds):
    return np.zeros(int(seconds * RATE), np.float32)


def encoded(samples, container="wav", rate=24_000, layout="mono"):
    file = io.BytesIO()
    frame = av.AudioFrame.from_ndarray(samples[None].astype(np.float32), "flt", "mono")
    frame.rate, frame.pts = RATE, 0
    with av.open(file, "w", container) as output:
        stream = output.add_stream(_CODECS.get(container, container), rate=rate, layout=layout)
        output.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()
