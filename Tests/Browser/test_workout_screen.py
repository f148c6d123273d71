"""What the workout's screen shows and offers besides the next set."""

import json
import re

import pytest
from playwright.sync_api import expect

from floor import Floor, fill, stored, tap
from waiting import days_ago

PROGRAM = """Plan
Based on: 90% of 1RM
Day Tuesday
Squat: 3 at 85%, 1+ at 95%
  2+ reps: +2.5 kg
Romanian deadlift: 2x8 @8
A1. Leg curl: 3x10
A2. Dip: 3x10
Day Friday
Bench press: 3x5
"""
# The next drawing fails. Its error is expected, and so is not reported.
BREAK_THE_SCREEN = """() => {
  for (const name of ["error", "unhandledrejection"])
    addEventListener(name, (event) => event.preventDefault());
  document.querySelector(".exercises").remove();
}"""


@pytest.fixture
def follower(server, newcomer, new_page):
    """Opens the program's first workout."""
    for exercise, weight, reps in [("Squat", 95, 3), ("Leg press", 180, 12)]:
        newcomer.post(
            "/workouts/new", exercise=exercise, weight=weight, reps=reps, sets=1, date=days_ago(4)
        )

    def start(**options):
        floor = Floor(new_page(newcomer, server.url, **options))
        floor.page.goto(f"{server.url}/programs/new")
        floor.page.get_by_label("Program", exact=True).fill(PROGRAM)
        floor.tap("Save")
        floor.tap("Follow this program")
        fill(floor.page, weight="100")
        floor.tap("Save, and follow")
        floor.tap("Start workout")
        return floor.wait()

    return start


def test_on_a_phone_all_exercises_are_on_one_screen(follower):
    floor = follower(viewport={"width": 390, "height": 760}).log()
    expect(floor.chips).to_have_text(["Squat1/2", "Romanian deadlift", "A1Leg curl", "A2Dip"])
    for part in [*floor.chips.all()[1:], *floor.page.locator("a.set").all(), floor.submit]:
        expect(part).to_be_in_viewport(ratio=0.98)


def test_on_a_laptop_the_list_is_beside_the_sets(follower):
    floor = follower(viewport={"width": 1280, "height": 720}, is_mobile=False)
    first, dock = floor.chips.first.bounding_box(), floor.page.locator("#dock").bounding_box()
    assert first["x"] + first["width"] < dock["x"]
    assert dock["x"] + dock["width"] - first["x"] > 900


def test_in_a_short_window_only_the_sets_scroll(follower):
    floor = follower(viewport={"width": 1280, "height": 500}, is_mobile=False)
    floor.tap("Warm up to this weight")
    for _ in range(5):
        floor.log()
    for part in [".current h2", ".sets [aria-current=true]"]:
        expect(floor.page.locator(part)).to_be_in_viewport(ratio=0.98)


def test_a_plus_set_a_drop_set_an_rpe_and_a_swap_without_a_signal(server, newcomer, follower):
    floor = follower().expect_saved()
    page = floor.page
    server.stop()

    floor.log()
    expect(page.locator("[data-state=next] b")).to_have_text("95 kg × 1+")
    expect(page.get_by_text("2 reps add 2.5 kg to the max · 4 reps make a record")).to_be_visible()
    page.locator("#reps").fill("4")
    floor.submit.tap()
    floor.tap("Squat: drop set with 75 kg", "link")
    expect(floor.clock).to_be_hidden()
    floor.submit.tap()

    expect(page.get_by_role("heading", name="Romanian deadlift")).to_be_visible()
    floor.tap("8.5")
    floor.log(weight=80).tap("Leg curl", "link")
    floor.tap("Options", "link")
    floor.tap("Swap", "link")
    floor.pick("Leg press")
    expect(page.locator("[data-state=next] b")).to_have_text("180 kg × 12")
    floor.tap("Undo")
    expect(page.get_by_role("heading", name="Leg curl")).to_be_visible()

    floor.tap("Finish")
    undone = "Not done: Romanian deadlift (1 set), Leg curl (3 sets), Dip (3 sets)."
    for words in [undone, "1 new record"]:
        expect(page.get_by_text(words)).to_be_visible()
    server.start()
    expect(page.get_by_text("Next: 97.5 kg × 1+")).to_be_visible(timeout=30_000)
    assert stored(newcomer) == [
        "Squat 85 kg × 3 95 kg × 4 Record: best estimated max 75 kg × 4 drop",
        "Romanian deadlift 80 kg × 8 RPE 8.5",
    ]


def test_a_change_of_gym_without_a_signal_brings_that_gyms_machine(server, newcomer, new_page):
    newcomer.post("/settings/gyms", name="Hotel")
    newcomer.post(newcomer.location, machine_step=7, name="Hotel")
    newcomer.post(
        "/workouts/new", exercise="Leg press", weight=180, reps=12, sets=1, date=days_ago(4)
    )
    floor = Floor(new_page(newcomer, server.url)).start(server.url, "Leg press").expect_saved()
    weight = floor.page.locator("#weight")
    expect(weight).to_have_value("180")
    server.stop()

    floor.tap("Options", "link")
    floor.tap("Hotel")

    expect(weight).to_have_value("")
    floor.tap("Increase weight")
    expect(weight).to_have_value("7")


def test_a_reopened_past_workout_says_its_day_and_keeps_its_gym_to_itself(server, newcomer, floor):
    newcomer.post("/settings/gyms", name="Hotel")
    newcomer.post("/workouts/new", exercise="Squat", weight=100, reps=5, sets=1, date=days_ago(9))
    (workout,) = json.loads(newcomer.get("/export/json"))["workouts"]
    floor.open(f"{server.url}/workouts/{workout['id']}")
    warning = floor.page.locator("[data-slot=past]")
    server.stop()

    floor.tap("Reopen")
    expect(warning).to_be_visible()
    expect(warning).to_contain_text(re.compile(rf"from .*\b{int(workout['date'][-2:])}\b"))
    floor.tap("Options", "link")
    floor.tap("Hotel")
    floor.tap("Options", "link")
    expect(floor.page.get_by_role("button", name="Hotel")).to_have_attribute("aria-pressed", "true")
    floor.tap("Finish")
    expect(floor.page.get_by_role("heading", name="Finished")).to_be_visible()

    floor.page.goto(f"{server.url}/workouts/current")
    floor.wait().tap("Squat")
    expect(floor.submit).to_be_visible()
    expect(warning).to_be_hidden()
    floor.tap("Options", "link")
    expect(floor.page.get_by_role("button", name="My gym")).to_have_attribute(
        "aria-pressed", "true"
    )


def choose_gym_without_a_signal(server, floor, gym):
    server.stop()
    floor.page.goto(server.url)
    expect(floor.page.get_by_text("Offline copy")).to_be_visible()
    floor.tap(gym)
    expect(floor.page.get_by_role("button", name=gym)).to_have_attribute("aria-pressed", "true")


def test_an_easy_week_stays_easy_at_a_gym_that_is_chosen_without_a_signal(server, newcomer, floor):
    def exported():
        return json.loads(newcomer.get("/export/json"))

    newcomer.post("/settings/gyms", name="Hotel")
    newcomer.post("/programs/new", operation="save", text="Plan\nDay A\nLeg press: 2x10 at 100 kg")
    program = f"/programs/{exported()['programs'][0]['id']}"
    for operation in ["follow", "easy-week"]:
        newcomer.post(program, operation=operation)
    floor.wait_for_copies()
    floor.sync()

    choose_gym_without_a_signal(server, floor, "Hotel")
    floor.tap("Start workout")
    floor.wait().log(weight=50)

    server.start()
    floor.expect_saved()
    assert exported()["workouts"][-1]["entries"][0]["plan"]["easy"]


def test_a_gym_is_chosen_on_today_without_a_signal(server, newcomer, floor):
    newcomer.post("/settings/gyms", name="Hotel")
    newcomer.post(newcomer.location, machine_step=7, name="Hotel")
    newcomer.post(
        "/workouts/new", exercise="Leg press", weight=180, reps=12, sets=1, date=days_ago(4)
    )
    floor.wait_for_copies()

    choose_gym_without_a_signal(server, floor, "Hotel")

    floor.start(server.url, "Leg press").tap("Increase weight")
    expect(floor.log().logged).to_have_text(["7 kg × 8"])
    server.start()
    floor.expect_saved()
    assert b'aria-pressed="true">Hotel' in newcomer.get(
        floor.page.url.removeprefix(server.url) + "&panel=options"
    )


def test_when_the_browser_loses_its_storage_the_set_outlasts_a_reload(server, newcomer, floor):
    floor.start(server.url).expect_saved()
    floor.page.evaluate("""() => {
      const lost = () => { throw new DOMException("Connection lost", "UnknownError"); };
      IDBDatabase.prototype.transaction = IDBFactory.prototype.open = lost;
    }""")
    floor.page.locator("#weight").fill("111")
    floor.submit.tap()

    with floor.page.expect_navigation():
        floor.tap("Reload")

    floor.wait().log().expect_saved()
    assert stored(newcomer) == ["Squat 111 kg × 5 Record: heaviest"]


def test_a_screen_that_cannot_be_drawn_says_so_and_keeps_its_sets(server, newcomer, floor):
    page = floor.page
    server.stop()
    floor.start(server.url).log()

    page.evaluate(BREAK_THE_SCREEN)

    expect(page.get_by_text("This screen met an error")).to_be_visible()
    expect(floor.submit).to_be_hidden()
    server.start()
    floor.tap("Reload")
    floor.wait().expect_saved()
    expect(floor.logged).to_have_count(1)
    assert stored(newcomer) == ["Squat 100 kg × 5"]


def test_on_an_iphones_home_screen_an_export_goes_to_the_share_sheet(server, lifter, new_page):
    page = new_page(lifter, server.url)
    page.add_init_script("""
      navigator.standalone = true;
      navigator.share = async ({ files }) => { window.shared = [files[0].name, await files[0].text()]; };
    """)
    page.goto(f"{server.url}/export")
    tap(page, "CSV", "link")
    page.wait_for_function("() => window.shared")
    name, text = page.evaluate("shared")
    assert name.endswith(".csv") and "Deadlift" in text
