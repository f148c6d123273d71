"""No set is lost, and none is doubled, whatever the network does."""

import base64
import datetime
import itertools

from playwright.sync_api import expect

from conftest import ROOT
from floor import Floor, is_cached, stored
from local_server import Client
from waiting import days_ago, eventually


def rising_squats(count, record):
    sets = [f"100 kg × {reps}" for reps in range(1, count + 1)]
    sets.insert(record, "Record: best estimated max")
    return "Squat " + " ".join(sets)


def test_twenty_sets_survive_a_closed_tab_and_arrive_in_order(server, newcomer, floor):
    context = floor.page.context
    context.set_offline(True)
    server.stop()

    floor.start(server.url)
    expect(floor.page.locator("[data-slot=last]")).to_have_text(["100 kg × 5"] * 3)
    for reps in range(1, 11):
        floor.log(reps=reps)
    expect(floor.saving).to_have_text("10 sets waiting")
    floor.page.close()

    floor = Floor(context.new_page()).open(server.url)
    floor.tap("Resume workout", "link")
    expect(floor.logged).to_have_count(10)
    for reps in range(11, 21):
        floor.log(reps=reps)
    expect(floor.saving).to_have_text("20 sets waiting")

    server.start()
    context.set_offline(False)
    floor.expect_saved()
    assert stored(newcomer) == [rising_squats(20, record=12)]


def test_offline_a_lifter_can_pick_create_correct_undo_and_start_again(server, newcomer, floor):
    page = floor.page
    server.stop()
    floor.start(server.url).log(weight=110).log().tap("Undo")
    expect(floor.logged).to_have_count(1)
    expect(floor.saving).to_have_text("1 set waiting")
    floor.tap("waiting", "link")
    floor.tap("Decrease reps")
    floor.tap("Save set 1")
    floor.tap("Add an exercise", "link")
    page.get_by_role("searchbox").fill("rdl")
    floor.pick("Romanian deadlift").log().tap("Add an exercise", "link")
    page.get_by_role("searchbox").fill("L-sit")
    page.get_by_label("Kind", exact=True).select_option("timed")
    floor.tap("Create")
    expect(page.locator("#time")).to_be_visible()
    floor.log().tap("Finish")
    expect(page.get_by_text("3 sets · 540 kg lifted")).to_be_visible()

    floor.start(server.url)
    expect(page.locator("[data-slot=last]")).to_have_text(["110 kg × 4"])

    server.start()
    floor.expect_saved()
    assert stored(newcomer) == [
        "Squat 110 kg × 4 Record: heaviest",
        "Romanian deadlift 20 kg × 5",
        "L-sit 0:30",
    ]


def test_a_save_whose_answer_is_lost_is_not_doubled(server, newcomer, floor):
    floor.start(server.url).expect_saved()
    answers = []

    def lose_the_answer(route):
        answers.append(route.fetch().json())
        route.abort()

    floor.page.context.route("**/workouts/*", lose_the_answer, times=2)
    floor.log().expect_saved()

    assert answers == [{"saved": True}] * 2
    assert stored(newcomer) == ["Squat 100 kg × 5"]
    expect(floor.logged).to_have_count(1)


def test_the_welcome_page_of_a_wifi_is_not_taken_for_an_answer(server, newcomer, floor):
    floor.start(server.url).expect_saved()
    floor.page.context.route("**/*", lambda route: route.fulfill(body="<h1>Accept our terms</h1>"))
    floor.log()
    expect(floor.saving).to_have_text("1 set waiting")

    floor.page.context.unroute("**/*")
    floor.expect_saved()
    assert stored(newcomer) == ["Squat 100 kg × 5"]


def test_two_devices_log_into_one_workout(server, newcomer, floor, new_page):
    floor.start(server.url).log(weight=60).expect_saved()
    other = Floor(new_page(newcomer, server.url)).open(f"{server.url}/workouts/current")

    other.page.context.set_offline(True)
    other.log(weight=80).add("Dip").log()
    floor.log(weight=70).expect_saved()
    other.page.context.set_offline(False)
    other.expect_saved()

    assert stored(newcomer) == ["Squat 60 kg × 5 70 kg × 5 80 kg × 5", "Dip 8 reps"]
    expect(other.chips).to_have_text(["Squat3", "Dip1"])


def test_two_tabs_that_both_send_the_queue_save_each_set_once(server, newcomer, floor):
    floor.start(server.url).expect_saved()
    context = floor.page.context
    tabs = itertools.cycle([floor, Floor(context.new_page()).open(floor.page.url).expect_saved()])
    context.set_offline(True)
    for reps in range(1, 7):
        tab = next(tabs)
        # Without a window, no tab is ever hidden or shown.
        tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(tab.logged).to_have_count(reps - 1)
        tab.page.locator("#reps").fill(str(reps))
        tab.submit.tap()
        expect(tab.logged).to_have_count(reps)

    context.set_offline(False)
    floor.expect_saved()
    assert stored(newcomer) == [rising_squats(6, record=6)]


def test_a_set_keeps_its_own_time_and_day(server, newcomer, floor):
    server.stop()
    evening = datetime.datetime.combine(days_ago(3), datetime.time(23, 53), datetime.timezone.utc)
    floor.page.clock.set_fixed_time(evening)
    floor.start(server.url).log()
    floor.page.clock.set_fixed_time(evening + datetime.timedelta(minutes=11))
    floor.log()

    server.start()
    floor.expect_saved()
    assert stored(newcomer, days_ago(3)) == ["Squat 100 kg × 5 × 2"]
    assert b"11 min" in newcomer.get(f"/days/{days_ago(3)}")


def test_the_queue_survives_an_upgrade_of_the_server(server, newcomer, floor, tmp_path):
    server.stop()
    floor.start(server.url).log()
    old_script = floor.page.locator("script").first.get_attribute("src")
    context = floor.page.context
    floor.page.close()

    # Another release is one whose files differ.
    upgraded = tmp_path / "upgraded"
    script = (ROOT / "Public/scripts/logout.js").read_bytes()
    old, new = (base64.b64encode(each) for each in (script, script.replace(b"anyway?", b"ANYWAY?")))
    with open(server.command[0], "rb") as binary:
        upgraded.write_bytes(binary.read().replace(old, new))
    upgraded.chmod(0o700)
    server.command[0] = str(upgraded)
    server.start()

    page = context.new_page()
    page.goto(server.url)
    expect(page.locator(".entry")).to_have_text(["Squat 100 kg × 5"])
    eventually(lambda: not is_cached(page, old_script))
    server.stop()
    floor = Floor(page).open(f"{server.url}/workouts/current")
    assert page.locator("script").first.get_attribute("src") != old_script
    expect(floor.logged).to_have_count(1)


def test_only_what_was_never_sent_is_called_a_first_try(server, floor):
    server.stop()
    floor.start(server.url).log().log()
    sent = []
    floor.page.on("requestfinished", lambda request: sent.append(request.post_data or ""))

    server.start()
    floor.expect_saved()

    assert ["first_try=1" in body for body in sent if "operation=" in body] == [False, True, True]


def test_a_renewal_of_the_offline_app_that_was_cut_short_is_finished(floor):
    page = floor.page
    script = page.locator("script").first.get_attribute("src")
    page.evaluate(
        """async (script) => {
          const cache = await caches.open("lifting-log:/");
          await cache.put("/assets/old.js", new Response());
          await cache.delete(script);
        }""",
        script,
    )
    page.reload()
    eventually(lambda: is_cached(page, script) and not is_cached(page, "/assets/old.js"))


def test_on_plain_http_an_open_page_still_queues(server, newcomer, new_page):
    url = server.url.replace("127.0.0.1", "gym.test")
    floor = Floor(new_page(newcomer, url)).start(url).expect_saved()
    assert floor.page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]

    server.stop()
    floor.log().add("Dip").log()
    expect(floor.saving).to_have_text("2 sets waiting")
    server.start()

    floor.expect_saved()
    assert stored(newcomer) == ["Squat 20 kg × 5", "Dip 8 reps"]


def test_without_storage_the_forms_work_by_themselves(server, newcomer, new_page):
    page = new_page(newcomer, server.url)
    page.add_init_script(
        "IDBFactory.prototype.open = () => { throw new DOMException('No', 'SecurityError'); }"
    )
    Floor(page).start(server.url).log()
    assert stored(newcomer) == ["Squat 20 kg × 5"]


def test_under_a_base_path_it_can_be_installed_and_opens_offline(start_server, new_page):
    server = start_server("--base-url", "http://127.0.0.1/gym/")
    client = Client(server, base_path="/gym")
    client.sign_up("mara")
    page = new_page(client, server.url)
    page.goto(f"{server.url}/gym/")
    floor = Floor(page).wait_until_installed()

    problems = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")[
        "installabilityErrors"
    ]
    assert [
        problem["errorId"] for problem in problems if problem["errorId"] != "in-incognito"
    ] == []
    server.stop()
    floor.start(f"{server.url}/gym").log()
    server.start()
    floor.expect_saved()
