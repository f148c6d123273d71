"""A certificate for the servers that tests and benchmarks run on loopback."""

import base64
import hashlib
import ssl
import subprocess
from pathlib import Path


def openssl(*arguments: str | Path) -> bytes:
    return subprocess.run(["openssl", *arguments], check=True, capture_output=True).stdout


class Certificate:
    """A self-signed one, for gym.test and localhost."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "certificate.pem"
        self.key = folder / "key.pem"
        request = "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=gym.test"
        names = "subjectAltName=DNS:gym.test,DNS:localhost"
        openssl(*request.split(), "-addext", names, "-keyout", self.key, "-out", self.path)
        public = openssl("pkey", "-in", self.key, "-pubout", "-outform", "der")
        self.pin = base64.b64encode(hashlib.sha256(public).digest()).decode()

    @property
    def context(self) -> ssl.SSLContext:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.path, self.key)
        return context
