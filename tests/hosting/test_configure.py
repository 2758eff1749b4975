import os
import shutil
import ssl
import subprocess

from tests.hosting.certificate import write_certificate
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


def test_nginx_has_a_certificate_from_the_start_and_the_hook_replaces_it(tmp_path):
    for name in ("configure", "use-certificate"):
        shutil.copy(ROOT / "deploy" / name, tmp_path)
    subprocess.run([tmp_path / "configure", "games.example.org"], check=True, capture_output=True)
    chain, key = tmp_path / "certs/fullchain.pem", tmp_path / "certs/privkey.pem"
    ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(chain, key)

    issued = write_certificate(tmp_path / "live", "127.0.0.1")
    (docker := tmp_path / "docker").write_text('#!/bin/sh\necho "$@"\n')
    docker.chmod(0o755)
    env = {"PATH": f"{tmp_path}:{os.defpath}", "RENEWED_LINEAGE": str(issued.parent)}
    said = subprocess.check_output([tmp_path / "use-certificate"], env=env, text=True)
    assert said.endswith("nginx -s reload\n")
    assert chain.read_bytes() == issued.read_bytes()
    ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(chain, key)
    assert key.stat().st_mode & 0o077 == 0
