"""Sets that the server can't take yet, or won't take at all."""

import uuid

from playwright.sync_api import expect

from floor import Floor, stored
from local_server import PASSWORD, Client

STORE_MODULE = "import(new URL('offline/store.js', document.querySelector('script[src]').src))"


def log_in(page, username):
    page.get_by_label("Username or email").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    expect(page.locator("body[data-lifter]")).to_be_attached()


def test_after_the_login_has_ended_the_queue_waits_for_the_same_lifter(server, newcomer, floor):
    page = floor.start(server.url).expect_saved().page
    theo = Client(server)
    theo.sign_up("theo")
    newcomer.post("/logout", newcomer.token("/more"))

    floor.log()
    expect(floor.saving).to_have_text("1 set waiting")
    floor.tap("Log in", "link")
    log_in(page, "theo")
    floor.wait()
    expect(floor.chips).to_have_count(0)
    page.goto(f"{server.url}/more")
    floor.tap("Log out")
    log_in(page, "mara")

    expect(page.locator(".entry")).to_have_text(["Squat 100 kg × 5"])
    assert b"Squat" not in theo.get("/workouts")


def test_a_refused_set_stays_to_be_fixed_and_does_not_hold_up_the_rest(server, newcomer, floor):
    page = floor.start(server.url).page
    page.get_by_text("RPE, note").click()
    page.locator("#note").fill("x" * 10_001)
    floor.submit.tap()
    refusal = page.get_by_role("list", name="Not saved")
    expect(refusal).to_contain_text(
        "Squat 100 kg × 5 was not saved. Note can be at most 10,000 characters long."
    )
    floor.log(reps=3)
    page.reload()
    expect(floor.saving).to_have_text("1 set not saved")

    floor.tap("Fix")
    floor.log(note="short").expect_saved()

    expect(refusal).to_be_hidden()
    assert stored(newcomer) == ["Squat 100 kg × 3 100 kg × 5 short"]


def test_sets_for_a_workout_that_was_deleted_can_be_saved_in_a_new_one(server, newcomer, floor):
    floor.start(server.url).log().expect_saved().page.context.set_offline(True)
    floor.log(reps=1).log(reps=20).tap("100 kg × 20", "link")
    floor.page.locator("#reps").fill("2")
    floor.tap("Save set 3")
    expect(floor.submit).to_have_text("Log set 4")
    floor.log(reps=55).tap("Undo")
    expect(floor.logged).to_have_count(3)
    newcomer.post(
        floor.page.url.removeprefix(server.url).split("?")[0] + "/delete", newcomer.token("/more")
    )
    floor.page.context.set_offline(False)
    expect(floor.page.get_by_text("What you logged here (2 sets)")).to_be_visible()

    floor.tap("Save as a new workout")

    expect(floor.logged).to_have_count(2)
    floor.expect_saved()
    assert stored(newcomer) == ["Squat 100 kg × 1 100 kg × 2"]


def test_logging_out_warns_of_waiting_sets_and_clears_what_was_kept(server, newcomer, floor):
    page = floor.start(server.url).expect_saved().page
    page.context.route("**/workouts/*", lambda route: route.abort())
    floor.log()
    page.goto(f"{server.url}/more")
    expect(page.get_by_role("link", name="Waiting on this device: 1 set")).to_be_visible()

    with page.expect_event("dialog") as warning:
        floor.tap("Log out")
    assert "1 set" in warning.value.message
    warning.value.accept()
    expect(page.get_by_role("status")).to_have_text("You are logged out.")

    assert page.evaluate("caches.keys()") == []
    kept = page.evaluate(f"{STORE_MODULE}.then((store) => store.readStore())")
    assert kept["log"] is None and len(kept["operations"]) == 1


def test_logging_out_in_another_tab_does_not_leave_a_screen_that_swallows_sets(
    server, newcomer, floor
):
    page = floor.start(server.url).expect_saved().page
    other = Floor(page.context.new_page())
    other.page.goto(f"{server.url}/more")
    other.tap("Log out")
    expect(other.page.get_by_role("status")).to_have_text("You are logged out.")

    floor.submit.tap()

    expect(page.get_by_text("Waiting on this device for a login: 1 set")).to_be_visible()
    log_in(page, "mara")
    expect(floor.logged).to_have_count(1)
    floor.expect_saved()


def test_an_operation_that_can_never_be_sent_is_set_aside(server, newcomer, floor):
    page = floor.start(server.url).expect_saved().page
    page.context.route("**/workouts/*", lambda route: route.fulfill(status=500), times=3)
    floor.submit.tap()
    expect(page.get_by_text("The server met an error of its own.")).to_be_visible()
    page.get_by_text("RPE, note").click()
    page.locator("#note").fill("重" * 30_000)
    floor.submit.tap()
    expect(page.get_by_text("It is too long.")).to_be_visible()

    floor.log(reps=2)

    expect(page.locator("[data-state=logged]")).to_have_count(1)
    assert stored(newcomer) == ["Squat 100 kg × 2"]


def test_the_queue_is_sent_even_if_the_kept_log_cannot_be_used(server, newcomer, floor):
    server.stop()
    page = floor.start(server.url).log().page
    renaming = "({ workouts, ...rest }) => ({ ...rest, sessions: workouts })"
    page.evaluate(f"{STORE_MODULE}.then((store) => store.keepLog({renaming}))")
    context = page.context
    page.close()
    server.start()

    page = context.new_page()
    page.goto(server.url)
    expect(page.locator(".entry")).to_have_text(["Squat 100 kg × 5"])


def test_a_set_goes_to_the_exercise_on_the_screen_while_the_snapshot_is_late(
    server, newcomer, new_page
):
    # With a worker, the screen would be drawn from this device's log, and not by the server.
    floor = Floor(new_page(newcomer, server.url, service_workers="block"))
    page = floor.start(server.url).expect_saved().page
    address = page.url.split("?")[0]
    page.context.route("**/snapshot.json*", lambda route: route.abort())
    page.goto(f"{server.url}/more")
    adding = {"operation": "add-entry", "exercise": "Dip", "entry": uuid.uuid4()}
    newcomer.post(address.removeprefix(server.url), newcomer.token("/more"), **adding)

    page.goto(f"{address}?entry={adding['entry']}")
    floor.log()

    assert stored(newcomer) == ["Dip 8 reps"]


def test_a_server_that_cannot_save_says_why_while_the_sets_wait(server, newcomer, floor):
    page = floor.start(server.url).expect_saved().page
    database = server.folder / "data/lifting-log.db"
    away = database.rename(server.folder / "away.db")

    floor.log()

    alert = page.get_by_role("alert").filter(has_text="The server")
    expect(alert).to_have_text("The server can’t use its database. Your sets wait on this device.")
    expect(floor.saving).to_have_text("1 set waiting")
    away.rename(database)
    floor.expect_saved()
    expect(alert).to_have_count(0)
    assert stored(newcomer) == ["Squat 100 kg × 5"]


def test_a_full_workout_refuses_an_exercise_before_it_is_given_sets(server, newcomer, floor):
    page = floor.start(server.url).expect_saved().page
    names = [
        f"Lift {first}{second}" for first in "abcdefghij" for second in "abcdefghijklmnopqrst"
    ][:199]
    for start in range(0, len(names), 50):
        newcomer.post("/", line="; ".join(f"{name} 60x5" for name in names[start : start + 50]))
    page.reload()
    floor.wait().tap("Add an exercise", "link")
    page.get_by_role("searchbox").fill("Deadlift")

    floor.tap("Deadlift")

    expect(page.get_by_role("alert").first).to_have_text(
        "Not saved: a workout can have 200 exercises."
    )
    expect(page.get_by_role("heading", name="Add an exercise")).to_be_visible()
