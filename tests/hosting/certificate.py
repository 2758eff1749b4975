"""A self-signed certificate, under the names that deploy/certs/ expects."""

import subprocess

from tests.servers import program


def write_certificate(folder, address):
    """Returns the file that a client must trust."""
    folder.mkdir(parents=True, exist_ok=True)
    command = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
    names = ["-subj", "/CN=test", "-addext", f"subjectAltName=IP:{address}"]
    files = ["-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem"]
    subprocess.run(
        [program("openssl"), *command.split(), *names, *files], check=True, capture_output=True
    )
    return folder / "fullchain.pem"
