"""The rest alert, from the tap that allows it to the notification."""

import json
import os

import pytest
from playwright.sync_api import expect

from floor import Floor, tap
from push_service import PushService, log_set_with_alert
from waiting import eventually

# A browser subscribes at its maker's service. This one is given the mock's subscription.
SUBSCRIBE = """
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.serverKey = String(applicationServerKey);
    return { toJSON: () => (%s) };
  };
  PushManager.prototype.getSubscription = async () => null;
"""
NOTIFICATIONS = """async () => {
  const shown = await (await navigator.serviceWorker.ready).getNotifications();
  return shown.map(({ title, body, data }) => [title, body, data]);
}"""


@pytest.fixture(scope="module")
def browser(playwright):
    """The headless shell has no notifications."""
    whole = playwright.chromium.launch(
        executable_path=os.environ.get("WHOLE_CHROMIUM"),
        channel="chromium",
        args=["--host-resolver-rules=MAP gym.test 127.0.0.1", "--no-proxy-server"],
    )
    yield whole
    whole.close()


@pytest.fixture
def push():
    with PushService() as service:
        yield service


@pytest.fixture
def server(start_server, push):
    return start_server(*push.options)


@pytest.fixture
def phone(server, newcomer, new_page, push):
    page = new_page(newcomer, server.url, permissions=["notifications"])
    page.add_init_script(SUBSCRIBE % json.dumps(push.subscription))
    return Floor(page)


def deliver(page, message):
    """Hands a message to the service worker, as the browser's connection to its service would."""
    session = page.context.new_cdp_session(page)
    found = []
    session.on(
        "ServiceWorker.workerRegistrationUpdated", lambda news: found.extend(news["registrations"])
    )
    session.send("ServiceWorker.enable")
    eventually(lambda: page.evaluate("true") and found)
    target = {"origin": found[0]["scopeURL"], "registrationId": found[0]["registrationId"]}
    session.send("ServiceWorker.deliverPushMessage", {**target, "data": json.dumps(message)})


def test_it_is_offered_once_and_then_rings_with_the_next_set(server, phone, push):
    page = phone.start(server.url).page
    offer = page.locator("[data-slot=allow]")
    expect(offer).to_be_hidden()
    phone.log(weight=100)
    with page.expect_response("**/alerts/rest"):
        offer.click()
    phone.log()
    expect(offer).to_be_hidden()

    workout = page.url.split("?")[0]
    phone.tap("Options", "link")
    page.locator("#rest").fill("0.10")
    with page.expect_response("**/alerts/rest"):
        phone.tap("Save note and rest")
    # A screen that shows the end of the rest rings by itself.
    page.goto(f"{server.url}/more")
    message, key = push.next()

    assert ",".join(map(str, key)) == page.evaluate("localStorage.serverKey")
    deliver(page, message)
    assert eventually(lambda: page.evaluate(NOTIFICATIONS)) == [
        ["Rest is over", "Squat: 100 kg × 5", workout]
    ]


def test_skipping_the_rest_cancels_it(server, phone):
    page = phone.page
    page.goto(f"{server.url}/settings")
    tap(page, "Turn alerts on")
    expect(page.get_by_text("They are on.")).to_be_visible()
    phone.start(server.url).expect_saved()

    with page.expect_request(lambda sent: "alert_at=1" in (sent.post_data or "")):
        phone.log()
    with page.expect_request("**/alerts/rest") as cancelling:
        phone.tap("Skip the rest")

    assert not cancelling.value.post_data_json.get("alert_at")


def test_it_is_in_the_lifters_language(newcomer, push):
    newcomer.headers["Accept-Language"] = "es"
    push.subscribe(newcomer)
    newcomer.post("/settings", language="de")
    log_set_with_alert(newcomer, "Deadlift", rest=1)
    notification = push.next()[0]["notification"]
    assert "Pause" in notification["title"] and notification["body"] == "Kreuzheben: 100 kg × 5"


def test_it_survives_a_restart(server, newcomer, push):
    push.subscribe(newcomer)
    log_set_with_alert(newcomer, "Deadlift", rest=3)
    server.kill()
    server.start()
    assert push.next()[0]["notification"]["body"] == "Deadlift: 100 kg × 5"


def test_alerts_share_a_connection_until_the_service_closes_it(newcomer, push):
    def ring(exercise):
        log_set_with_alert(newcomer, exercise, rest=1)
        assert push.next()[0]["notification"]["body"].startswith(exercise)

    push.subscribe(newcomer)
    ring("Deadlift")
    ring("Squat")
    assert len(push.connections) == 1
    push.hang_up()
    ring("Bench press")


def test_where_it_cannot_work_settings_says_what_to_do(server, newcomer, new_page):
    plain = server.url.replace("127.0.0.1", "gym.test")
    page = new_page(newcomer, plain)
    page.goto(f"{plain}/settings")
    expect(page.get_by_text("opened without HTTPS")).to_be_visible()

    page = new_page(newcomer, server.url)
    page.add_init_script("navigator.standalone = false")
    page.goto(f"{server.url}/settings")
    expect(page.get_by_text("Add to Home Screen")).to_be_visible()
    expect(page.get_by_role("button", name="Turn alerts on")).to_be_hidden()
