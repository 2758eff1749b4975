"""A launcher of the app whose recogniser answers from a file, for verdicts that no test can provoke
at will. The microphone, the segmenter and the queue are the real ones."""

import json
import sys
from pathlib import Path

VERDICT_FILE = "verdict.json"
_ROOT = Path(__file__).parents[2]


def launch():
    sys.path.insert(0, str(_ROOT))
    from streamlit.web.cli import main

    from sonharf.speech.heard import Heard, Status
    from sonharf.speech.service import Readiness, RecognitionService

    class Recogniser:
        def recognise(self, *_):
            fields = json.loads(Path(VERDICT_FILE).read_text())
            return Heard(**fields | {"status": Status(fields["status"])})

    def load(hearing):
        hearing.readiness = Readiness.READY
        return Recogniser()

    RecognitionService._load = load
    main(["run", str(_ROOT / "app.py"), *sys.argv[1:]])


if __name__ == "__main__":
    launch()
