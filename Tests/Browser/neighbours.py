"""The real servers that an installation lives among, each on loopback: mail, a provider, a proxy and a relay."""

import email
import email.policy
import queue
import re
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from local_server import free_port
from waiting import eventually

HOSTING = Path(__file__).parents[2] / "docs/hosting.md"
MAIL_LOGIN = ("log@gym.test", "p@ss/word")


class MailServer:
    """It wants a password. `security` is "starttls", "tls" or None."""

    def __init__(self, certificate, security="starttls"):
        self.port = free_port()
        self.inbox = queue.Queue()
        self.passwords_heard = []
        self.scheme = "smtps" if security == "tls" else "smtp"
        tls = {
            "starttls": {
                "tls_context": certificate.context,
                "require_starttls": True,
                "auth_require_tls": True,
            },
            "tls": {"ssl_context": certificate.context},
            None: {},
        }[security]
        options = {
            "auth_require_tls": False,
            "auth_required": True,
            "authenticator": self._authenticate,
            **tls,
        }
        self.controller = Controller(self, hostname="127.0.0.1", port=self.port, **options)

    def options(self, host="localhost", password=MAIL_LOGIN[1]):
        url = f"{self.scheme}://{MAIL_LOGIN[0]}:{password}@{host}:{self.port}"
        return ["--smtp-url", url, "--mail-from", "Järn Gym <log@gym.test>"]

    def start(self):
        self.controller.start()
        return self

    def stop(self):
        self.controller.stop(no_assert=True)

    def next(self):
        return self.inbox.get(timeout=60)

    def next_link(self, to):
        message = self.next()
        assert message["To"] == to
        return re.search(r"https?://\S+", message.get_content())[0]

    async def handle_DATA(self, server, session, envelope):
        self.inbox.put(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def _authenticate(self, server, session, envelope, mechanism, given):
        self.passwords_heard.append(given.password)
        return AuthResult(
            success=(given.login.decode(), given.password.decode()) == MAIL_LOGIN, handled=False
        )


@contextmanager
def running(command, port, log):
    def is_listening():
        assert process.poll() is None, log.read_text()
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return True

    with open(log, "wb") as output:
        process = subprocess.Popen(command, stdout=output, stderr=output)
    try:
        eventually(is_listening)
        yield
    finally:
        process.terminate()
        process.wait(timeout=20)


@contextmanager
def mock_provider(folder):
    """Someone else's OpenID Connect provider. It gives its issuer."""
    port = free_port()
    user = '{"sub": "una", "email": "una@id.test", "email_verified": true, "name": "Una Sample"}'
    command = [
        sys.executable,
        "-m",
        "oidc_provider_mock",
        "--port",
        str(port),
        "--require-nonce",
        "true",
    ]
    with running([*command, "--user-claims", user], port, folder / "provider.log"):
        yield f"http://localhost:{port}"


def nginx(folder, port, certificate, upstream_port):
    """With TLS, and the `location` that the manual gives."""
    location = re.search(r"```nginx\n(.*?)```", HOSTING.read_text(), re.S)[1].replace(
        "8080", str(upstream_port)
    )
    tls = f"ssl_certificate {certificate.path}; ssl_certificate_key {certificate.key};"
    return any_nginx(folder, port, f"server {{ listen 127.0.0.1:{port} ssl; {tls} {location} }}")


@contextmanager
def any_nginx(folder, port, servers):
    kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    (folder / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid {folder}/nginx.pid; events {{}}
        http {{
            access_log off; {"".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)}
            {servers}
        }}""")
    command = [
        shutil.which("nginx") or "/usr/sbin/nginx",
        "-e",
        "stderr",
        "-c",
        folder / "nginx.conf",
    ]
    with running(command, port, folder / "nginx.log"):
        yield


@contextmanager
def mediamtx(folder):
    """With the configuration that the manual gives, on other ports. It gives the options that lead to it."""
    ports = {"8889": free_port(), "9997": free_port(), "8189": free_port()}
    manual = HOSTING.with_name("community-admin.md").read_text()
    settings = re.search(r"```yaml\n(.*?)```", manual, re.S)[1]
    settings = re.sub("|".join(ports), lambda usual: str(ports[usual[0]]), settings)
    version = subprocess.run(
        ["mediamtx", "--version"], capture_output=True, text=True, check=True
    ).stdout
    if tuple(map(int, re.findall(r"\d+", version)[:2])) < (1, 19):
        settings = settings.replace("moq: false\n", "")
    (folder / "mediamtx.yml").write_text(
        settings.replace("log.example.com", "127.0.0.1").replace("0.0.0.0", "127.0.0.1")
    )
    with running(["mediamtx", folder / "mediamtx.yml"], ports["9997"], folder / "mediamtx.log"):
        address = "http://lifting-log:CHANGE-ME@127.0.0.1"
        yield [
            "--mediamtx",
            f"{address}:{ports['8889']}",
            "--mediamtx-api",
            f"{address}:{ports['9997']}",
        ]
