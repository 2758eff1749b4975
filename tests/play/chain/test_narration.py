from concurrent.futures import Future
from types import SimpleNamespace

import pytest

from sonharf.play.chain.lines import Line
from sonharf.play.chain.narration import Narration
from sonharf.speech.voice import PublicText
from sonharf.words.alphabet import Language


@pytest.mark.parametrize(("is_late", "pushes"), [(False, 0), (True, 1)])
def test_audio_is_pushed_only_if_its_line_has_begun(is_late, pushes):
    audio, pushed, line = Future(), [], Line(PublicText("Hasan"))
    narration = Narration(
        SimpleNamespace(from_google=lambda *_: audio),
        Language.TURKISH,
        lambda: pushed.append(True),
        browser_speaks=True,
        browser_speaks_locally=True,
    )
    narration.prepare(line)
    if is_late:
        narration.begin(line, 0)
        assert narration.view(0) is None
    audio.set_result(b"sound")
    if not is_late:
        narration.begin(line, 0)
    assert (narration.view(0).audio, len(pushed)) == (b"sound", pushes)
