"""Runs the real binary on a free loopback port, and fills in its forms."""

import http.client
import re
import socket
import subprocess
import urllib.parse
from contextlib import closing
from pathlib import Path

PASSWORD = "chalk and iron plates"
FORM = "application/x-www-form-urlencoded"
# In seconds. On a busy machine, the server reads a file to import last.
IMPORT_PATIENCE = 300


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Refused(RuntimeError):
    def __init__(self, request: str, status: int, text: str) -> None:
        super().__init__(f"{request} gave {status}")
        self.status = status
        self.text = text


class Server:
    """One data folder, and the process that is serving it."""

    def __init__(self, binary: Path, folder: Path, *options: str, port: int = 0) -> None:
        self.command = [str(binary), "serve", "--data", str(folder / "data"), *options]
        self.folder = folder
        self.port = port
        self.start()

    def start(self) -> None:
        """Starts it, on the same port as before if it has run already."""
        with open(self.folder / "server.log", "ab") as log:
            command = [*self.command, "--listen", f"127.0.0.1:{self.port}"]
            self.process = subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=log, text=True, cwd=self.folder
            )
        listening = re.search(r"listening on 127\.0\.0\.1:(\d+)", self.read_line())
        if not listening:
            self.process.communicate()
            raise RuntimeError(f"The server did not start: {self.log}")
        self.port = int(listening[1])
        self.url = f"http://127.0.0.1:{self.port}"

    @property
    def log(self) -> str:
        return (self.folder / "server.log").read_text()

    def read_line(self) -> str:
        return self.process.stdout.readline() if self.process.stdout else ""

    def setup_path(self) -> str:
        """It follows the first line, while there is no admin."""
        return re.findall(r"/setup/\w+", self.read_line())[0]

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()

    def stop(self) -> None:
        if self.process.returncode is None:
            self.process.terminate()
            self.process.communicate(timeout=20)


class Client:
    """Fills in forms over HTTP, as a browser without scripts would."""

    def __init__(self, server: Server, base_path: str = "", address: str = "") -> None:
        self.headers = {"X-Forwarded-For": address} if address else {}
        self.port = server.port
        self.base_path = base_path
        self.patience = 30  # In seconds.
        self.cookies: dict[str, str] = {}
        self.location = ""  # Where the last answer led.

    @property
    def cookie_header(self) -> str:
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    def get(self, path: str) -> bytes:
        return self._send("GET", path, None, expected=200)

    def token(self, path: str) -> str:
        return re.findall(r'name="csrf" value="(\w+)"', self.get(path).decode())[0]

    def post(self, path: str, token: str | None = None, **fields: object) -> None:
        body = urllib.parse.urlencode({"csrf": token or self.token(path), **fields})
        self._send("POST", path, body, expected=303)

    def call(self, path: str, **fields: object) -> bytes:
        """Posts as a page's script does, and returns the JSON."""
        body = urllib.parse.urlencode({"csrf": self.token("/more"), **fields})
        status, content = self.exchange("POST", path, body, headers={"Accept": "application/json"})
        if status != 200:
            raise Refused(f"POST {path}", status, content.decode(errors="replace"))
        return content

    def sign_up(self, username: str) -> None:
        names = {"first_name": "Sample", "last_name": "Lifter"}
        self.post(
            "/signup",
            username=username,
            email=f"{username}@example.com",
            password=PASSWORD,
            **names,
        )

    def join_community(self, nickname: str, **fields: object) -> None:
        self.post("/community/profile", nickname=nickname, **fields)

    def send_file(self, path: str, file: Path, field: str = "file", **fields: object) -> None:
        part = '--edge\r\nContent-Disposition: form-data; name="{}"\r\n\r\n'
        head = "".join(
            f"{part.format(name)}{value}\r\n"
            for name, value in {"csrf": self.token(path), **fields}.items()
        )
        head += part.format(f'{field}"; filename="{file.name}')
        body = b"".join([head.encode(), file.read_bytes(), b"\r\n--edge--\r\n"])
        self._send(
            "POST", path, body, expected=303, content_type="multipart/form-data; boundary=edge"
        )

    def upload(self, file: Path) -> str:
        """Sends a file to import, and returns the address of its preview."""
        self.send_file("/import", file)
        return re.findall(r'href="[^"]*(/imports/[^"]*)"', self.get("/import").decode())[0]

    def exchange(
        self,
        method: str,
        path: str,
        body: str | bytes | None,
        content_type: str = FORM,
        headers: dict[str, str] | None = None,
    ) -> tuple[int, bytes]:
        """Returns the status and the body, whatever they are."""
        headers = {
            "Cookie": self.cookie_header,
            "Content-Type": content_type,
            **self.headers,
            **(headers or {}),
        }
        patience = IMPORT_PATIENCE if path.startswith("/import") else self.patience
        with closing(
            http.client.HTTPConnection("127.0.0.1", self.port, timeout=patience)
        ) as connection:
            connection.request(method, self.base_path + path, body, headers)
            response = connection.getresponse()
            content = response.read()
        self.location = response.headers.get("Location", "")
        for cookie in response.headers.get_all("Set-Cookie", []):
            name, value = cookie.split(";")[0].split("=")
            self.cookies[name] = value
        return response.status, content

    def _send(
        self,
        method: str,
        path: str,
        body: str | bytes | None,
        expected: int,
        content_type: str = FORM,
    ) -> bytes:
        status, content = self.exchange(method, path, body, content_type)
        if status != expected:
            raise Refused(f"{method} {path}", status, content.decode(errors="replace"))
        return content
