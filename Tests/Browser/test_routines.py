"""Routines and programs on a phone, with and without a signal."""

import re

import pytest
from playwright.sync_api import expect

from floor import Floor, stored
from local_server import Client
from waiting import days_ago


@pytest.fixture
def follower(newcomer):
    """Has squatted 100 kg, and then started Linear 5×5 at 102.5."""
    newcomer.post("/workouts/new", exercise="Squat", weight=100, reps=5, sets=5, date=days_ago(3))
    newcomer.post("/programs/linear-5x5", weight=102.5)
    return newcomer


@pytest.fixture
def installed(server, follower, new_page):
    """A phone that is on Today, and has the plans."""
    page = new_page(follower, server.url)
    page.goto(server.url)
    return Floor(page).wait_until_installed()


def do_squats(floor):
    for number in range(1, 6):
        floor.tap(f"Log set {number}")
    expect(floor.chips).to_have_text(["Squat5/5", "Bench press", "Barbell row"])


@pytest.mark.parametrize("has_scripts", [True, False])
def test_the_first_set_of_the_next_routine_is_two_taps_from_opening_the_app(
    server, follower, new_page, has_scripts
):
    page = new_page(
        follower,
        server.url,
        java_script_enabled=has_scripts,
        viewport={"width": 375, "height": 550},
    )
    page.goto(server.url)

    for name in ["Start workout", "Log set 1"]:
        button = page.get_by_role("button", name=name)
        expect(button).to_be_in_viewport(ratio=1)
        button.click()

    expect(page.locator("[data-state=logged]")).to_contain_text("Record")
    assert stored(follower) == ["Squat 102.5 kg × 5 Record: heaviest"]


def test_the_screen_goes_through_the_plan_and_today_shows_what_follows(installed):
    page = installed.page
    installed.tap("Start workout")
    expect(installed.wait().page.get_by_text("Your starting weight.")).to_be_visible()
    do_squats(installed)
    expect(page.locator(".exercises [aria-current=true]")).to_have_text("Bench press")
    installed.tap("Undo")
    expect(page.locator(".exercises [aria-current=true]")).to_have_text("Squat4/5")
    installed.tap("Log set 5")
    for _ in range(2):
        installed.tap("Options", "link")
        installed.tap("Skip")
        expect(page.get_by_role("link", name="Options")).to_be_visible()
    installed.tap("All done")
    expect(page.locator("#summary .entry")).to_have_text("Squat102.5 kg × 5 × 5 Record: heaviest")
    installed.expect_saved().tap("Done", "link")

    expect(page.locator(".next li").first).to_contain_text(
        re.compile(r"105 kg × 5 × 5\s+Up 2.5 kg: you made all five")
    )


@pytest.mark.parametrize("is_reopened", [False, True])
def test_the_next_workout_is_started_offline_and_its_record_is_marked(
    installed, follower, server, is_reopened
):
    page = installed.page
    page.context.set_offline(True)
    server.stop()
    if is_reopened:
        installed.open(server.url)

    installed.tap("Start Workout A" if is_reopened else "Start workout")
    installed.wait().log().log()

    expect(installed.logged).to_have_text(["102.5 kg × 5"] * 2)
    expect(page.locator(".sets .record:visible")).to_have_count(1)
    server.start()
    page.context.set_offline(False)
    installed.expect_saved()
    assert stored(follower) == ["Squat 102.5 kg × 5 × 2 Record: heaviest"]
    assert b"Your starting weight." in follower.get(page.url.removeprefix(server.url))


def test_a_second_workout_offline_says_that_its_target_is_old(installed, follower, server):
    page = installed.page
    server.stop()
    installed.tap("Start workout")
    do_squats(installed.wait())
    installed.tap("Finish")
    installed.tap("Done", "link")

    installed.wait().tap("Start Workout B")

    expect(page.get_by_text("Planned without a signal, before your last workout.")).to_be_visible()
    installed.log()
    expect(page.locator(".sets .record:visible")).to_have_count(0)
    server.start()
    installed.expect_saved()
    assert stored(follower) == ["Squat 102.5 kg × 5 × 5 Record: heaviest", "Squat 102.5 kg × 5"]


def test_a_workout_begun_online_leaves_the_next_one_whole_offline(installed, server):
    installed.tap("Start workout")
    installed.wait().log().expect_saved().sync()
    server.stop()
    installed.tap("Finish")
    installed.tap("Done", "link")

    installed.wait().tap("Start Workout B")

    expect(installed.chips).to_have_text(["Squat", "Overhead press", "Deadlift"])


def test_the_swap_of_an_exercise_that_was_never_done_is_undone_offline(installed, follower, server):
    installed.tap("Start workout")
    installed.wait().tap("Bench press", "link")
    installed.tap("Options", "link")
    installed.tap("Swap", "link")
    installed.page.get_by_role("searchbox").fill("Dumbbell bench press")
    installed.pick("Dumbbell bench press").expect_saved().sync()
    server.stop()

    installed.tap("Undo")

    expect(installed.chips).to_have_text(["Squat", "Bench press", "Barbell row"])
    installed.log()
    server.start()
    installed.expect_saved()
    assert stored(follower) == ["Bench press 20 kg × 5"]


def test_today_does_not_offer_a_workout_that_is_still_on_its_way_to_the_server(installed, server):
    page = installed.page
    held = []
    page.route(
        "**/workouts/*",
        lambda route: held.append(route) if route.request.post_data else route.continue_(),
    )
    server.stop()
    installed.tap("Start workout")
    do_squats(installed.wait())
    installed.tap("Finish")
    expect(page.locator("#summary")).to_be_visible()
    server.start()

    page.goto(server.url)

    expect(page.locator("#cards h2")).to_have_text("Workout B")
    assert "copy" not in page.evaluate("Object.keys(document.body.dataset)")


def test_with_a_signal_a_page_that_was_left_open_starts_the_plan_as_it_is_now(
    installed, follower, server, new_page
):
    laptop = new_page(follower, server.url)
    laptop.goto(server.url)
    for name in ["Change", "Squat 102.5"]:
        laptop.get_by_role("link", name=name).click()
    laptop.get_by_label("Next weight").fill("80")
    laptop.get_by_role("button", name="Save").click()
    expect(laptop.get_by_role("status")).to_contain_text("Changed")

    installed.tap("Start workout")

    expect(installed.wait().page.locator("#weight")).to_have_value("80")


def test_a_routine_is_built_given_a_rule_shared_and_copied(server, newcomer, new_page):
    page = new_page(newcomer, server.url, permissions=["clipboard-read", "clipboard-write"])
    floor = Floor(page)
    page.goto(server.url)
    floor.tap("Programs", "link")
    floor.tap("Routines", "link")
    floor.tap("New routine", "link")
    for label, text in {"Exercise": "Bench press", "Sets": "3", "Reps": "8", "Up to": "12"}.items():
        page.get_by_label(label).fill(text)
    page.get_by_label("Up to").press("Enter")
    floor.tap("Targets of Bench press", "link")
    expect(page.get_by_label("Next weight")).to_be_hidden()
    page.get_by_label("Progression").select_option("double")
    expect(page.get_by_label("Tries")).to_be_hidden()
    page.get_by_label("Next weight").fill("60")
    floor.tap("Save")
    page.get_by_label("Name").fill("Push")
    floor.tap("Save routine")
    expect(page.locator("#chosen .entry")).to_contain_text("60 kg × 8–12 × 3")
    floor.tap("Share")
    floor.tap("Copy the link")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()

    friend = Client(server)
    friend.sign_up("theo")
    theirs = new_page(friend, server.url)
    theirs.goto(page.evaluate("navigator.clipboard.readText()"))
    Floor(theirs).tap("Copy to my routines")
    expect(theirs.locator("#chosen .runs")).to_have_text("8–12 reps × 3")
