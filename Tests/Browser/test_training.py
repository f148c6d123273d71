"""The running workout, with a connection."""

import datetime

import pytest
from playwright.sync_api import expect

from floor import Floor, hold_back, stored
from waiting import days_ago, eventually

COUNT_TAPS = """
  window.taps = 0;
  window.keyboards = 0;
  addEventListener("pointerdown", () => { taps += 1; }, true);
  addEventListener("focusin", (event) => { if (event.target.matches("input, textarea")) keyboards += 1; }, true);
"""
# Notes what is asked of the phone, and passes it on.
WATCH_DEVICE = """
  window.asked = [];
  navigator.audioSession = {};
  for (const [type, method] of [[Navigator, "vibrate"], [WakeLock, "request"], [StorageManager, "persist"],
                                [AudioScheduledSourceNode, "start"], [HTMLMediaElement, "play"]]) {
    const original = type.prototype[method];
    type.prototype[method] = function (...values) { asked.push(method); return original.apply(this, values); };
  }
"""


@pytest.fixture
def regular(newcomer):
    newcomer.post("/workouts/new", exercise="Squat", weight=100, reps=5, sets=5, date=days_ago(3))
    return newcomer


@pytest.mark.parametrize(
    "taps, result",
    [
        (["Log set 1"], "100 kg × 5"),
        (["Decrease reps", "Log set 1"], "100 kg × 4"),
        (["Increase weight", "Log set 1"], "102.5 kg × 5"),
    ],
)
def test_a_set_takes_one_tap_and_a_change_one_more(server, regular, new_page, taps, result):
    floor = Floor(new_page(regular, server.url)).start(server.url)
    floor.page.evaluate(COUNT_TAPS)

    for name in taps:
        floor.tap(name)

    expect(floor.logged).to_have_text([result])
    # The counters would be gone after a page load.
    assert floor.page.evaluate("[taps, keyboards]") == [len(taps), 0]
    floor.expect_saved()
    assert stored(regular) == [f"Squat {result}{' Record: heaviest' * ('Increase weight' in taps)}"]


def test_a_tap_is_one_request_until_another_device_changes_the_log(server, regular, new_page):
    floor = Floor(new_page(regular, server.url)).start(server.url).log().expect_saved()
    floor.page.wait_for_load_state("networkidle")
    requests = []
    floor.page.on("request", lambda request: requests.append(request.method))

    for _ in range(3):
        floor.log().expect_saved()
    assert requests == ["POST"] * 3

    regular.post("/workouts/new", exercise="Deadlift", weight=140, reps=5, sets=1, date=days_ago(1))
    with floor.page.expect_response("**/snapshot.json*"):
        floor.log()
    assert requests == ["POST"] * 4 + ["GET"]


def test_last_time_the_plates_the_clock_and_the_dock_are_on_one_screen(server, regular, new_page):
    floor = Floor(new_page(regular, server.url)).start(server.url).log()
    page = floor.page

    last_time = page.locator("[data-slot=last]").filter(has_text="100 kg × 5")
    for part in [
        *last_time.all(),
        page.get_by_text("25 + 15 a side"),
        floor.clock,
        page.locator("#dock"),
    ]:
        expect(part).to_be_in_viewport(ratio=1)
    assert last_time.count() == 5
    assert page.evaluate("document.documentElement.scrollHeight") == 667
    undo, shorter = (
        page.get_by_role("button", name=name).bounding_box() for name in ["Undo", "15 seconds less"]
    )
    assert shorter["x"] - undo["x"] - undo["width"] > 100


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts-on", "scripts-off"])
def test_on_a_short_screen_the_dock_and_the_current_row_stay_in_view(
    server, newcomer, new_page, scripts
):
    newcomer.post("/workouts/new", exercise="Squat", weight=100, reps=5, sets=20, date=days_ago(3))
    page = new_page(
        newcomer, server.url, viewport={"width": 375, "height": 550}, java_script_enabled=scripts
    )
    floor = Floor(page).start(server.url)
    for _ in range(10):
        floor.log()
        expect(page.locator(".set[aria-current=true]")).to_be_in_viewport(ratio=0.98)
        expect(page.locator("#dock")).to_be_in_viewport(ratio=1)
    expect(floor.submit).to_have_text("Log set 11")
    page.get_by_text("RPE, note").click()
    for part in [floor.submit, page.locator(".steppers")]:
        expect(part).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts-on", "scripts-off"])
def test_a_whole_workout(server, regular, new_page, scripts):
    page = new_page(regular, server.url, java_script_enabled=scripts)
    floor = Floor(page).start(server.url)

    floor.tap("Warm up")
    expect(floor.submit).to_have_text("Log warm-up")
    floor.log()
    floor.tap("Today 100 kg", "link")
    expect(floor.submit).to_have_text("Log set 1")
    page.get_by_text("RPE, note").click()
    page.get_by_label("RPE").select_option("8.5")
    floor.log(note="<i>slow</i>").log(weight="1025")
    floor.tap("Is that right?", "link")
    expect(floor.submit).to_have_text("Save set 2")
    page.locator("#weight").fill("heavy")
    floor.tap("Save set 2")
    expect(page.locator("#weight")).to_have_accessible_description(
        "Weight must be a number, like 102.5."
    )
    page.locator("#weight").fill("102,5")
    floor.tap("Save set 2")
    expect(floor.logged.last).to_have_text("102.5 kg × 5")
    floor.log().tap("Undo")
    expect(floor.logged).to_have_count(3)

    floor.add("Dip").add("Crunch")
    floor.tap("Options", "link")
    floor.tap("Swap", "link")
    floor.pick("Plank").tap("Options", "link")
    floor.tap("Reorder", "link")
    page.get_by_role("button", name="Superset with above").last.click()
    expect(page.get_by_role("button", name="Leave superset")).to_have_count(2)
    page.get_by_role("button", name="Move up").last.click()
    expect(page.locator(".order h3")).to_have_text(["Squat", "A1Plank", "A2Dip"])
    floor.tap("Done", "link")
    expect(page.get_by_role("heading", name="Plank")).to_be_visible()
    for following in ["Dip", "Plank"]:
        floor.submit.tap()
        expect(page.locator(".exercises [aria-current=true]")).to_contain_text(following)

    floor.tap("Finish")
    lines = [
        "Squat 20 kg × 5 warm-up 100 kg × 5 RPE 8.5 · <i>slow</i> 102.5 kg × 5 Record: heaviest",
        "Plank 0:30",
        "Dip 8 reps",
    ]
    expect(page.locator(".entry")).to_have_text(lines, use_inner_text=True)
    floor.expect_saved()
    assert stored(regular) == lines


def test_a_double_tap_is_one_set_and_two_taps_are_two(server, regular, new_page):
    floor = Floor(new_page(regular, server.url)).start(server.url)
    floor.submit.tap(trial=True)
    # With the timers stopped, the second tap is early however slow this machine is.
    floor.page.clock.install()
    floor.page.clock.pause_at(datetime.datetime.now() + datetime.timedelta(minutes=1))
    floor.submit.dispatch_event("click")
    expect(floor.logged).to_have_count(1)
    floor.submit.dispatch_event("click")
    floor.expect_saved().page.clock.resume()
    floor.log().expect_saved()
    assert stored(regular) == ["Squat 100 kg × 5 × 2"]


def test_switching_the_unit_converts_the_weight(server, regular, new_page):
    floor = Floor(new_page(regular, server.url)).start(server.url)
    floor.page.get_by_text("RPE, note").click()
    floor.page.get_by_label("lb", exact=True).check()
    expect(floor.page.get_by_text("45 + 35 + 5 + 2.5 a side")).to_be_visible()
    floor.page.get_by_label("kg", exact=True).check()
    expect(floor.page.locator("#weight")).to_have_value("100")

    floor.page.locator("#weight").fill("225")
    floor.page.get_by_label("lb", exact=True).check()
    expect(floor.log().logged).to_have_text(["225 lb × 5"])


def test_what_is_opened_before_the_script_arrives_stays_open(server, regular, new_page):
    first = Floor(new_page(regular, server.url)).start(server.url).log().expect_saved()
    page = new_page(regular, server.url, service_workers="block")
    deliver_script = hold_back(page, "**/training/main.js")
    page.goto(first.page.url, wait_until="commit")
    page.get_by_text("RPE, note").click()

    deliver_script()

    Floor(page).wait()
    expect(page.get_by_label("lb", exact=True)).to_be_visible()


def test_undo_reverses_the_latest_action_and_never_an_earlier_one(server, regular, new_page):
    floor = Floor(new_page(regular, server.url)).start(server.url).add("Dip").log()
    floor.tap("Squat", "link")
    floor.tap("Options", "link")
    floor.tap("Skip")
    expect(floor.page.get_by_text("Skipped Squat")).to_be_in_viewport(ratio=1)
    floor.tap("Undo")
    expect(floor.chips).to_have_text(["Squat", "Dip1"])

    floor.log().tap("Options", "link")
    floor.tap("Reorder", "link")
    floor.tap("Move down")
    floor.tap("Done", "link")
    expect(floor.chips).to_have_text(["Dip1", "Squat1"])
    expect(floor.page.get_by_role("button", name="Undo")).to_be_hidden()


def test_a_pinned_note_and_a_changed_weight_outlast_leaving(server, regular, new_page):
    floor = Floor(new_page(regular, server.url)).start(server.url)
    floor.tap("Increase weight")
    floor.tap("Options", "link")
    floor.page.get_by_label("Pinned note").fill("pins at 11")
    floor.tap("Back", "link")
    expect(floor.page.locator("[data-slot=pinned]")).to_have_text("pins at 11")

    floor.expect_saved().page.reload()
    expect(floor.page.locator("[data-slot=pinned]")).to_have_text("pins at 11")
    expect(floor.page.locator("#weight")).to_have_value("102.5")


def test_back_a_closed_tab_and_a_night_s_sleep_all_resume_at_the_next_set(
    server, regular, new_page
):
    floor = Floor(new_page(regular, server.url)).start(server.url).log().log().expect_saved()
    context = floor.page.context
    address = floor.page.url
    floor.tap("Options", "link")
    floor.page.go_back()
    expect(floor.submit).to_have_text("Log set 3")

    floor.page.close()
    floor = Floor(context.new_page())
    floor.page.goto(server.url)
    floor.tap("Resume workout", "link")
    expect(floor.submit).to_have_text("Log set 3")

    # Time passes on the phone alone, so it must not hear the server's.
    floor.page.route("**/snapshot.json*", lambda route: route.abort())
    floor.page.clock.set_system_time(datetime.datetime.now() + datetime.timedelta(hours=9))
    floor.open(address)
    expect(floor.page.get_by_text("counts as finished")).to_be_visible()
    expect(floor.submit).to_have_text("Log set 3")

    floor.page.clock.set_system_time(datetime.datetime.now() + datetime.timedelta(days=2))
    expect(floor.open(address).submit).to_be_hidden()


def test_finishing_in_one_tab_and_logging_in_another_erases_nothing(server, regular, new_page):
    stale = Floor(new_page(regular, server.url)).start(server.url).log()
    other = (
        Floor(stale.page.context.new_page()).open(f"{server.url}/workouts/current").log(weight=105)
    )
    other.tap("Finish")
    expect(other.page.get_by_role("heading", name="Finished")).to_be_visible()

    stale.page.locator("#weight").fill("110")
    stale.submit.tap()
    expect(stale.logged).to_have_count(3)
    stale.expect_saved()
    assert stored(regular) == ["Squat 100 kg × 5 105 kg × 5 110 kg × 5 Record: heaviest"]


def test_the_clock_is_right_after_the_screen_was_locked(server, regular, new_page):
    page = new_page(regular, server.url)
    now = datetime.datetime.now()
    page.clock.set_fixed_time(now)
    floor = Floor(page).start(server.url).log()
    expect(floor.clock).to_have_text("3:00")
    floor.tap("30 seconds more")
    floor.tap("15 seconds less")

    # No timer has counted these seconds, and the page is a new one.
    page.clock.set_fixed_time(now + datetime.timedelta(seconds=108))
    page.reload()
    expect(floor.clock).to_have_text("1:27")
    floor.tap("Skip the rest")
    expect(floor.clock).to_be_hidden()


@pytest.mark.parametrize(
    "settings, expected",
    [
        ({}, {"persist", "request", "vibrate", "start"}),
        ({"rest_clock": "silent", "screen": "sleep"}, {"persist", "vibrate"}),
    ],
)
def test_the_screen_stays_awake_and_the_rest_rings_without_playing_media(
    server, regular, new_page, settings, expected
):
    regular.post("/settings", **settings)
    page = new_page(regular, server.url)
    page.add_init_script(WATCH_DEVICE)
    now = datetime.datetime.now()
    page.clock.set_fixed_time(now)
    Floor(page).start(server.url).wait().log()

    page.clock.set_fixed_time(now + datetime.timedelta(seconds=181))

    expect(page.get_by_text("Rest is over")).to_be_visible()
    assert set(page.evaluate("asked")) == expected
    assert page.evaluate("navigator.audioSession.type") == (None if settings else "ambient")
    assert page.locator("audio, video").count() == 0


def test_a_workout_that_the_server_started_asks_for_lasting_storage(server, regular, new_page):
    regular.post("/programs/linear-5x5")
    floor = Floor(new_page(regular, server.url))
    floor.page.add_init_script(WATCH_DEVICE)
    floor.page.goto(server.url)
    floor.tap("Start workout")

    floor.wait().log()

    eventually(lambda: "persist" in floor.page.evaluate("asked"))


def test_the_first_load_is_at_most_75_kb(server, regular, new_page):
    for number in range(30):
        regular.post(
            "/workouts/new",
            exercise=f"Lift {number}",
            weight=number,
            reps=8,
            sets=3,
            date=days_ago(number),
        )
    floor = (
        Floor(new_page(regular, server.url))
        .start(server.url)
        .log()
        .log()
        .add("Dip")
        .log()
        .expect_saved()
    )
    page = new_page(regular, server.url, service_workers="block", extra_http_headers={})
    Floor(page).open(floor.page.url)

    sizes = page.evaluate("""() => Object.fromEntries([...performance.getEntriesByType("navigation"),
        ...performance.getEntriesByType("resource")].map((entry) => [entry.name, entry.encodedBodySize]))""")
    # The copy for offline use is fetched behind the screen's back, and at no set time.
    sizes.pop(f"{server.url}/offline", None)

    # Nor does a set wait for the catalogue.
    sizes = {url: size for url, size in sizes.items() if not url.endswith("catalogue.json")}

    print(f"First load: {sum(sizes.values())} bytes: {sizes}")
    for name in ["/workouts/", "app.css", "app.js", "main.js", "snapshot.json"]:
        assert any(name in url and size for url, size in sizes.items())
    assert sum(sizes.values()) <= 75_000
