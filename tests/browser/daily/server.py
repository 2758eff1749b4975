"""The app on a clock that the test sets. Run as a script, it is the server's launcher."""

import sys
import time
from pathlib import Path

OFFSET_FILE = "clock-offset"


def launch():
    from streamlit.web.cli import main

    real_time, offset = time.time, Path(OFFSET_FILE)
    time.time = lambda: real_time() + float(offset.read_text())
    main(["run", str(Path(__file__).parents[3] / "app.py"), *sys.argv[1:]])


if __name__ == "__main__":
    launch()
