import os
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[2]
sys.path[:0] = [str(ROOT / "scripts/lib"), str(ROOT / "Tests/Helpers")]

from certificate import Certificate  # noqa: E402
from floor import HOLD_BACK_COPIES, Floor  # noqa: E402
from footage import phone_clip  # noqa: E402
from local_server import Client, Server  # noqa: E402
from long_tests import pytest_collection_modifyitems, pytest_configure  # noqa: E402, F401
from waiting import days_ago  # noqa: E402

expect.set_options(timeout=15_000)

BINARY = Path(os.environ.get("TEST_BINARY", ROOT / ".build/debug/lifting-log")).resolve()

PHONE = {"viewport": {"width": 375, "height": 667}, "is_mobile": True, "has_touch": True}
# Brotli costs each new server half a second. test_the_first_load_is_at_most_75_kb does ask for it.
WITHOUT_BROTLI = {"extra_http_headers": {"Accept-Encoding": "gzip"}}


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    return Certificate(tmp_path_factory.mktemp("tls"))


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright, certificate):
    # Browsers trust loopback as they do HTTPS. Under another name, it is plain HTTP.
    plain_http = ["--host-resolver-rules=MAP gym.test 127.0.0.1", "--no-proxy-server"]
    trust = f"--ignore-certificate-errors-spki-list={certificate.pin}"
    camera = [
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
        "--allow-loopback-in-peer-connection",
    ]
    return playwright.chromium.launch(
        executable_path=os.environ.get("CHROMIUM"), args=[*plain_http, trust, *camera]
    )


@pytest.fixture
def start_server(tmp_path):
    """Starts the binary that `swift test` built, or TEST_BINARY."""
    servers = []

    def start(*options, port=0):
        servers.append(Server(BINARY, tmp_path, *options, port=port))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def server(start_server):
    return start_server()


@pytest.fixture
def newcomer(server):
    client = Client(server)
    client.sign_up("mara")
    return client


@pytest.fixture
def new_member(server):
    def join(nickname, **fields):
        client = Client(server)
        client.sign_up(nickname.lower()[:20])
        client.join_community(nickname, **fields)
        return client

    return join


@pytest.fixture(scope="session")
def clip(tmp_path_factory):
    return phone_clip(tmp_path_factory.mktemp("clip"))


@pytest.fixture
def lifter(server, newcomer):
    """An admin with two workouts."""
    client = newcomer
    client.post(server.setup_path())
    for date, exercise in [
        ("2026-03-12", "Deadlift"),
        ("2026-03-14", "Squat"),
        ("2026-03-14", "Long" * 40),
    ]:
        client.post(
            "/workouts/new",
            date=date,
            exercise=exercise,
            weight=102.5,
            reps=5,
            sets=3,
            comment="Felt heavy",
        )
    return client


@pytest.fixture
def new_page(browser):
    """Opens a phone's browser. A script error or a breach of the content security policy fails the test."""
    contexts = []
    complaints = []

    def open_page(login=None, url=None, **options):
        context = browser.new_context(**{**PHONE, **WITHOUT_BROTLI, **options})
        context.set_default_timeout(15_000)
        context.add_init_script(HOLD_BACK_COPIES)
        contexts.append(context)
        if login:
            context.add_cookies(
                [
                    {"name": name, "value": value, "url": url}
                    for name, value in login.cookies.items()
                ]
            )
        context.on("weberror", lambda error: complaints.append(str(error.error)))
        context.on(
            "console",
            lambda line: "Content Security Policy" in line.text and complaints.append(line.text),
        )
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.fixture
def floor(server, newcomer, new_page):
    """A phone that has been to Today once, with a squat from last time."""
    newcomer.post("/workouts/new", exercise="Squat", weight=100, reps=5, sets=3, date=days_ago(9))
    page = new_page(newcomer, server.url)
    page.goto(server.url)
    return Floor(page).wait_until_installed()
