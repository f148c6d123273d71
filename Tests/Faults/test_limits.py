"""The limits on requests, files, typing, connections and logins: just under and far over, under a memory cap."""

import datetime
import re
import resource
import socket
import subprocess
from contextlib import ExitStack, suppress

import pytest

from footage import ffmpeg
from load import megabytes
from local_server import FORM, PASSWORD, Client, Refused
from stalls import allow_many_sockets
from waiting import days_ago, eventually

KB = 1024
MB = 1024 * 1024
# What it may allocate beyond what it has at its start, most of which is threads' stacks that are never used.
CAP = 400 * MB
SET = {"exercise": "Squat", "weight": "100", "reps": "5", "sets": "1"}


@pytest.fixture
def server(start_server):
    allow_many_sockets()
    server = start_server()
    limit = int(megabytes(server.process.pid, "VmData") * MB) + CAP
    resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (limit, limit))
    yield server
    Client(server).get("/healthz")
    print(f"\nPeak: {megabytes(server.process.pid, 'VmHWM'):.0f} MB")


@pytest.fixture
def mara(server):
    client = Client(server)
    client.sign_up("mara")
    return client


def exchange(server, head, pieces=()):
    """The start of the answer. The server may refuse before all has been sent."""
    with socket.create_connection(("127.0.0.1", server.port), 60) as line:
        with suppress(BrokenPipeError, ConnectionResetError):
            line.sendall(head.encode())
            for piece in pieces:
                line.sendall(piece)
        return line.recv(64 * KB).decode()


def refusal(send):
    with pytest.raises(Refused) as refused:
        send()
    return refused.value


def test_a_head(server):
    def status(path="/login", headers=""):
        answer = exchange(server, f"GET {path} HTTP/1.1\r\nHost: a\r\n{headers}\r\n")
        return " ".join([answer[9:12], *re.findall(r"at most (\d+ \w+)", answer)])

    assert [status(headers=f"X: {'x' * size}\r\n") for size in (32 * KB - 40, 4 * MB)] == [
        "200",
        "431 32 KB",
    ]
    assert [status(f"/login?{'x' * size}") for size in (32 * KB - 40, 4 * MB)] == [
        "200",
        "414 32 KB",
    ]
    assert [status(headers="X: x\r\n" * count) for count in (99, 100_000)] == [
        "200",
        "431 100 headers",
    ]


@pytest.mark.parametrize(
    ("path", "kind", "words"),
    [
        ("/workouts/new", FORM, "256 KB"),
        ("/import", "multipart/form-data; boundary=edge", "50 MB"),
        ("/community/profile", "multipart/form-data; boundary=edge", "20 MB"),
        ("/community/videos/upload", "multipart/form-data; boundary=edge", "500 MB"),
    ],
)
def test_a_body_of_ten_gigabytes_is_refused_unread(server, mara, path, kind, words):
    mara.join_community("Mara")
    head = f"POST {path} HTTP/1.1\r\nHost: a\r\nCookie: {mara.cookie_header}\r\nContent-Type: {kind}\r\n"
    answer = exchange(server, f"{head}Content-Length: {10_000 * MB}\r\n\r\n")
    assert answer.startswith("HTTP/1.1 413") and words in answer


def test_a_form(server, mara):
    mara.post("/workouts/new", padding="x" * (256 * KB - 300), **SET)
    head = f"POST /workouts/new HTTP/1.1\r\nHost: a\r\nContent-Type: {FORM}\r\nTransfer-Encoding: chunked\r\n\r\n"
    answer = exchange(server, head, [b"100000\r\n" + b"x" * MB + b"\r\n"] * 50)
    assert answer.startswith("HTTP/1.1 413") and "256 KB" in answer


@pytest.mark.long
def test_a_file_to_import(mara, tmp_path):
    row = f",Squat,100,5,{'x' * 5000}\n"
    rows = "".join(
        f"{days_ago(number // 5)}{row}" for number in range((50 * MB - KB) // (len(row) + 10))
    )
    (tmp_path / "log.csv").write_text(f"Date,Exercise,Weight (kg),Reps,Notes\n{rows}")
    assert b"Import 2,0" in mara.get(mara.upload(tmp_path / "log.csv"))


@pytest.mark.parametrize(("start", "most"), [(b"Date,", 50), (b"{", 500)])
@pytest.mark.usefixtures("mara")
def test_the_import_command_names_the_limit_that_applies(binary, tmp_path, start, most):
    with open(tmp_path / "log", "wb") as file:
        file.write(start)
        file.truncate(most * MB + 1)
    command = [binary, "import", tmp_path / "log", "--user", "mara", "--data", tmp_path / "data"]

    result = subprocess.run(command, capture_output=True, text=True, check=False)

    assert result.returncode == 1 and f"at most {most} MB" in result.stderr


def test_a_photo_and_a_video(mara, tmp_path):
    def padded(name, size, *source):
        """Both formats allow anything after their end."""
        ffmpeg("-f", "lavfi", "-i", *source, tmp_path / name)
        with open(tmp_path / name, "ab") as file:
            file.write(b"\0\0\0\0free")
            file.truncate(size)
        return tmp_path / name

    def add(video):
        mara.send_file("/community/videos/upload", video, title="Long", category="yoga")

    mara.send_file(
        "/community/profile",
        padded("photo.jpg", 20 * MB, "color", "-frames:v", "1"),
        "photo",
        nickname="M",
    )
    add(padded("longest.mp4", 500 * MB, "color=size=16x16:rate=1:duration=1800"))
    endless = padded("endless.mp4", MB, "color=size=16x16:rate=1/60:duration=36000")
    assert "at most 30 minutes" in refusal(lambda: add(endless)).text


@pytest.mark.parametrize(
    ("field", "under", "over", "words"),
    [
        ("weight", "10000", "9" * 100_000, "10,000"),
        ("weight", "9999.999", "1." + "9" * 100_000, "three decimals"),
        ("reps", "10000", "9" * 100_000, "10,000"),
        ("sets", "100", "9" * 100_000, "100"),
        ("exercise", "x" * 200, "x" * 200_000, "200 characters"),
        ("comment", "x" * 10_000, "x" * 200_000, "10,000 characters"),
        ("date", "1950-01-01", "1001-01-01", "1950"),
        ("date", str(days_ago(0) + datetime.timedelta(days=1)), "9999-12-31", "tomorrow"),
    ],
    ids=lambda value: value[:12],
)
def test_what_is_typed(mara, field, under, over, words):
    mara.post("/workouts/new", **SET | {field: under})
    refused = refusal(lambda: mara.post("/workouts/new", **SET | {field: over}))
    assert (
        refused.status == 422
        and words in re.search(rf'id="{field}-problem">(.*?)</p>', refused.text)[1]
    )


def test_connections(server):
    with ExitStack() as stack:

        def connect():
            line = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 30))
            line.sendall(b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n")
            return line, line.recv(4096)

        assert {connect()[1][9:12] for _ in range(10_000)} == {b"200"}
        for _ in range(3000):
            line, answer = connect()
            assert answer[9:12] == b"503" and b"limit of 10000 connections" in answer
            line.close()
    eventually(lambda: exchange(server, "GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n")[9:12] == "200")


def test_wrong_passwords_and_sign_ups(server, mara):
    def guesses(count, login, address):
        def guess(number):
            stranger = Client(server, address=address(number))
            return refusal(lambda: stranger.post("/login", login=login(number), password="x"))

        return [guess(number).status for number in range(count)]

    assert guesses(100, lambda _: "mara", lambda _: "10.0.0.1") == [422] * 10 + [429] * 90
    assert guesses(300, lambda n: f"nobody{n}", lambda _: "10.0.0.2") == [422] * 100 + [429] * 200
    assert guesses(90, lambda _: "mara", lambda n: f"10.1.0.{n}") == [422] * 90
    assert guesses(200, lambda _: "mara", lambda _: "10.2.0.1") == [422] + [429] * 199
    mara.post("/login", mara.token("/more"), login="mara", password=PASSWORD)

    for number in range(60):
        Client(server, address="10.3.0.1").sign_up(f"lifter{number}")
    late = [refusal(lambda: Client(server, address="10.3.0.1").sign_up("late")) for _ in range(200)]
    assert {each.status for each in late} == {429}
