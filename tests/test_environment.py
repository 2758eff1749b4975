"""What the app and its tests take from the machine that they run on, and leave on it."""

import os
import subprocess
import sys

import pytest

from tests.servers import ROOT

pytestmark = pytest.mark.slow


def python(*arguments, cwd=ROOT, **variables):
    env = {name: value for name, value in os.environ.items() if "TELEMETRY" not in name}
    env |= {"PYTHONPATH": str(ROOT)} | {name: str(value) for name, value in variables.items()}
    done = subprocess.run(
        [sys.executable, *arguments], cwd=cwd, env=env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_telemetry_is_off_before_onnx_runtime_loads():
    stop_at_its_import = """
import os, sys
def watch(event, arguments):
    if event == "import" and arguments[0] == "onnxruntime":
        print(os.environ.get("ORT_DISABLE_TELEMETRY"), flush=True)
        os._exit(0)
sys.addaudithook(watch)
import sonharf.speech.recogniser, onnxruntime
"""
    assert python("-c", stop_at_its_import) == "1\n"


def test_secrets_of_every_toml_type_are_settings(tmp_path):
    (tmp_path / ".streamlit").mkdir()
    (tmp_path / ".streamlit/secrets.toml").write_text(
        'SONHARF_GTTS = false\nSONHARF_MODEL = "none"\nSONHARF_RELAY__SECRET = "s"\n'
        'SONHARF_RELAY__URLS = ["turn:127.0.0.1:9"]\n[SONHARF_CHAIN]\nturn_seconds = 12\n'
    )
    start = (
        "from sonharf.ui.startup import start_services as start; s = start().settings;"
        "print(s.gtts, s.relay.urls, s.chain.turn_seconds, start() is start())"
    )
    assert python("-c", start, cwd=tmp_path) == "False ('turn:127.0.0.1:9',) 12.0 True\n"


def test_the_tests_ignore_the_callers_settings(tmp_path):
    (tmp_path / "test_inner.py").write_text(
        "from sonharf.settings import load_settings\n"
        "def test_defaults():\n"
        "    settings = load_settings()\n"
        "    assert settings.database_url is None and settings.max_visitors > 2\n"
        "    assert 'pytest' in settings.data_dir.name\n"
    )
    (tmp_path / "sonharf.toml").write_text("max_visitors = 2")
    real = {"SONHARF_DATA_DIR": tmp_path, "sonharf_database_url": "sqlite:///real.db"}
    real |= {"SONHARF_MAX_VISITORS": 1}
    python("-m", "pytest", "-p", "tests.conftest", "test_inner.py", cwd=tmp_path, **real)
