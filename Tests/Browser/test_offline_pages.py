"""The pages around the workout, without a signal."""

import pytest
from playwright.sync_api import expect

from floor import Floor, fill, stored, tap
from waiting import days_ago, eventually

CALCULATIONS = [
    "one-rep-max?weight=102,5&reps=5&unit=kg",
    "one-rep-max?weight=225&reps=12&unit=lb",
    "one-rep-max?weight=100&reps=1&unit=kg",
    "wilks?sex=male&bodyweight=82.5&squat=180&bench=120&deadlift=220&unit=kg",
    "wilks?sex=female&bodyweight=132&squat=225&bench=135&deadlift=315&unit=lb",
    "wilks?sex=male&bodyweight=250&squat=300&bench=200&deadlift=0&unit=kg",
    "plates?weight=142.5&unit=kg",
    "plates?weight=315&bar=35&unit=lb",
]
FIGURES = r"""() => document.querySelector("main .card").innerText.match(/\d[\d.]*/g)"""


@pytest.fixture
def phone(server, newcomer, new_page):
    """It has been to Today once, and to no other page."""
    for days, exercise in [(360, "Deadlift"), (9, "Squat")]:
        newcomer.post(
            "/workouts/new", exercise=exercise, weight=100, reps=5, sets=3, date=days_ago(days)
        )
    newcomer.post("/programs/linear-5x5")
    page = new_page(newcomer, server.url)
    page.goto(server.url)
    return Floor(page).wait_for_copies()


def expect_copy(page, words):
    expect(page.get_by_text(words).first).to_be_visible()
    expect(page.get_by_text("Offline copy, as of")).to_be_visible()


def test_pages_that_were_never_visited_open_and_say_as_of_when(server, phone):
    page = phone.page
    server.stop()
    page.goto(server.url)
    expect_copy(page, "Linear 5×5")
    for links, words in [
        (["Change"], "Barbell row"),
        (["History", "Deadlift 100 kg"], "1,500 kg"),
        (["Progress", "Search all", "Deadlift"], "Heaviest"),
        (["How to"], "The usual mistake"),
        (["Today", "Programs", "Linear 5×5"], "Take an easy week"),
    ]:
        for link in links:
            tap(page, link, "link")
        expect_copy(page, words)


def test_the_calculators_give_the_servers_figures(server, phone):
    page = phone.page

    def figures(calculation):
        page.goto(f"{server.url}/calculators/{calculation}")
        expect(page.locator("main .card").first).to_be_visible()
        return page.evaluate(FIGURES)

    online = list(map(figures, CALCULATIONS))
    server.stop()
    assert list(map(figures, CALCULATIONS)) == online

    fill(page, weight="heavy")
    tap(page, "Calculate")
    expect(page.get_by_text("Weight must be a number")).to_be_visible()


def test_forms_wait_in_the_queue_and_act_once(server, newcomer, phone):
    page = phone.page
    server.stop()

    def send(path, **values):
        page.goto(server.url + path)
        expect(page.get_by_text("Offline copy")).to_be_visible()
        fill(page, **values)
        page.locator(f"[name={next(iter(values))}]").first.press("Enter")
        expect(page.get_by_text("Kept on this device")).to_be_visible()

    for _ in range(2):
        send("/", line="dip 8")
    send("/workouts/new", exercise="Row", weight="60", reps="8", sets="1")
    send("/progress/bodyweight", weight="81,5")
    page.goto(f"{server.url}/days/{days_ago(9)}/edit")
    tap(page, "Title, note", "link")
    page.wait_for_url("**/workouts/*/edit")
    send(page.url.removeprefix(server.url), title="Arms", note="Slept badly")
    send(page.url.removeprefix(server.url), title="Legs")
    expect(page.get_by_text("Waiting on this device")).to_contain_text("“81,5”, Edit workout “Legs")

    server.start()
    answers = []

    def lose_the_answer(route):
        answers.append(route.fetch().json()["saved"])
        route.abort()

    page.context.route("**/progress/bodyweight", lose_the_answer, times=1)
    page.goto(f"{server.url}/more")
    eventually(lambda: page.evaluate("true") and b"Slept" in newcomer.get(f"/days/{days_ago(9)}"))

    assert answers == [True]
    assert stored(newcomer) == ["Dip 8 reps × 2", "Row 60 kg × 8"]
    assert b"Legs" in newcomer.get(f"/days/{days_ago(9)}")
    assert b"81.5 kg" in newcomer.get("/progress/bodyweight")


def test_a_line_sent_before_the_log_has_been_read_is_queued(server, newcomer, phone):
    page = phone.page
    server.stop()
    # The scripts have run by this event, and IndexedDB has not answered yet.
    page.add_init_script("""addEventListener("DOMContentLoaded", () => {
        const line = document.getElementById("line");
        if (!line || sessionStorage.sent) return;
        sessionStorage.sent = line.value = "squat 60x8";
        line.form.requestSubmit();
    })""")
    page.goto(server.url)
    expect(page.get_by_text("Waiting on this device")).to_contain_text("squat 60x8")

    server.start()
    page.goto(f"{server.url}/more")
    eventually(lambda: stored(newcomer) == ["Squat 60 kg × 8"])


def test_a_waiting_line_that_turns_out_wrong_comes_back_to_be_fixed(server, newcomer, phone):
    page = phone.page
    server.stop()
    page.get_by_label("Quick line").fill("heavy day")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Kept on this device")).to_be_visible()

    server.start()
    tap(page, "Fix")
    expect(page.locator(".problem")).to_be_visible()
    expect(page.get_by_label("Quick line")).to_have_value("heavy day")
    page.get_by_label("Quick line").fill("Squat 60x8 heavy day")
    page.keyboard.press("Enter")

    expect(page.get_by_role("status")).to_contain_text("Saved Squat")
    expect(page.get_by_text("Not saved")).to_have_count(0)
    assert stored(newcomer) == ["Squat 60 kg × 8 heavy day"]


def test_a_form_that_needs_the_server_says_so_and_keeps_the_typing(server, newcomer, phone):
    page = phone.page
    page.goto(f"{server.url}/settings/gyms")
    server.stop()
    fill(page, name="Hotel")
    page.get_by_role("button", name="Add a gym").click(no_wait_after=True)
    expect(page.get_by_text("This needs the server")).to_be_visible()

    server.start()
    tap(page, "Add a gym")
    expect(page.get_by_role("heading", level=1)).to_have_text("Hotel")


def test_a_workout_that_was_finished_offline_can_be_read(server, phone):
    page = phone.page
    server.stop()
    page.goto(server.url)
    phone.tap("Start workout")
    phone.wait().log(weight=60).tap("History", "link")
    expect_copy(page, "Heaviest")
    phone.tap("Back to your workout", "link")
    phone.wait().tap("Finish")
    page.get_by_text("Title and note", exact=True).click()
    page.locator("#workout_note").fill("Slept badly")
    # As on an iPhone, the field keeps the focus.
    page.get_by_role("link", name="Done").dispatch_event("click")

    expect(page.get_by_role("heading", name="Workout B")).to_be_visible()
    phone.tap("Waiting on this device: 1 set", "link")
    expect(page.locator(".entry")).to_have_text(["Squat 60 kg × 5"], use_inner_text=True)
    expect(page.locator("#workout_note")).to_have_value("Slept badly")


def test_catching_up_waits_for_finish_and_fetches_only_what_changed(server, phone):
    page = phone.page
    phone.tap("Start workout")
    updates = []
    page.on("response", lambda answer: "offline-pages" in answer.url and updates.append(answer))
    phone.wait().log().log().tap("History", "link")
    phone.tap("Back to your workout", "link")
    phone.wait().log().expect_saved()
    assert updates == []

    phone.tap("Finish")
    phone.wait_for_copies()

    fetched = [each["address"] for update in updates for each in update.json()["pages"]]
    assert f"/days/{days_ago(0)}" in fetched
    assert f"/days/{days_ago(360)}" not in fetched and "/calculators/wilks" not in fetched


def test_logging_out_needs_the_server_and_clears_the_copies(server, phone):
    page = phone.page
    server.stop()
    page.goto(f"{server.url}/more")
    tap(page, "Log out")
    expect_copy(page, "This needs the server")
    assert page.evaluate("caches.keys()") != []

    server.start()
    tap(page, "Log out")
    expect(page.get_by_role("button", name="Log in")).to_be_visible()
    assert page.evaluate("caches.keys()") == []


def test_opening_the_installed_app_leads_to_the_running_workout(server, phone):
    phone.tap("Start workout")
    phone.wait().log().expect_saved()
    server.stop()
    reopened = Floor(phone.page.context.new_page()).open(f"{server.url}/?launch")
    expect(reopened.submit).to_have_text("Log set 2")
