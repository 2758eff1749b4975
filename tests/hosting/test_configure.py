import shutil
import subprocess

from tests.servers import ROOT


def test_configure_takes_a_bare_domain_and_never_replaces_its_secrets(tmp_path):
    script, written = shutil.copy(ROOT / "deploy/configure", tmp_path), tmp_path / ".env"

    def configure(domain):
        return subprocess.run([script, domain], capture_output=True, text=True)

    assert "domain alone" in configure("https://games.example.org/").stderr
    assert not written.exists()

    assert configure("games.example.org").returncode == 0
    first = written.read_text()
    assert written.stat().st_mode & 0o077 == 0
    assert configure("other.example.org").returncode == 1
    assert written.read_text() == first
