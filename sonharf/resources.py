"""Where the app's own files are, in a checkout or in an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_BUNDLE = _PACKAGE / "_app"  # the wheel's copy of app.py, data/ and .streamlit/

APP_DIR = _BUNDLE if _BUNDLE.is_dir() else _PACKAGE.parent
DATA_DIR = APP_DIR / "data"
BROWSER_DIR = _PACKAGE / "ui" / "browser"


def data_lines(name: str) -> list[str]:
    """The lines of a file in data/, without blank lines and comments."""
    lines = (DATA_DIR / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
