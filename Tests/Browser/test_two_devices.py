"""A phone whose clock is wrong, or whose screen is behind another device's."""

import datetime

import pytest
from playwright.sync_api import expect

from floor import Floor, stored
from waiting import days_ago


def set_clock(page, days):
    page.clock.set_system_time(datetime.datetime.now() + datetime.timedelta(days=days))


@pytest.mark.parametrize("days", [1, 400, -3])
def test_a_wrong_clock_files_sets_on_the_servers_day_also_offline(server, newcomer, new_page, days):
    page = new_page(newcomer, server.url)
    set_clock(page, days)
    floor = Floor(page).start(server.url).log(weight=100, reps=5).expect_saved()

    page.context.set_offline(True)
    floor.log()
    page.context.set_offline(False)

    floor.expect_saved()
    assert stored(newcomer, days_ago(0)) == ["Squat 100 kg × 5 × 2"]
    expect(page.get_by_text("counts as finished")).to_be_hidden()
    assert (
        abs(
            int(page.url.split("/workouts/")[1][:13].replace("-", ""), 16) / 1000
            - datetime.datetime.now().timestamp()
        )
        < 3600
    )


def test_a_clock_that_is_set_back_under_an_open_page(server, newcomer, floor):
    floor.open(f"{server.url}/workouts/current")
    set_clock(floor.page, -3)

    floor.pick("Squat").log().expect_saved()

    assert stored(newcomer, days_ago(0)) == ["Squat 100 kg × 5"]


def test_a_fast_clock_that_is_put_right_offline(server, newcomer, new_page):
    page = new_page(newcomer, server.url)
    set_clock(page, 2)
    floor = Floor(page).start(server.url).log(weight=100, reps=5).expect_saved()
    page.context.set_offline(True)

    set_clock(page, 0)
    expect(floor.clock).to_be_hidden()
    floor.log()

    page.context.set_offline(False)
    floor.expect_saved()
    assert str(days_ago(2)).encode() not in newcomer.get("/export/csv")


@pytest.fixture
def stale_phone(server, newcomer, floor, new_page):
    """It is correcting 100 × 5, which a tablet has meanwhile made 100 × 8 with a note."""
    floor.start(server.url).log().expect_saved()
    tablet = Floor(new_page(newcomer, server.url)).open(floor.page.url)
    for device in [floor, tablet]:
        device.logged.click()
    tablet.page.locator("#reps").fill("8")
    tablet.page.get_by_text("RPE, note").click()
    tablet.page.locator("#note").fill("easy")
    tablet.tap("Save set 1")
    expect(tablet.logged).to_have_text("100 kg × 8")
    tablet.expect_saved()
    return floor


def test_a_correction_and_its_undo_keep_what_another_device_changed(newcomer, stale_phone):
    stale_phone.tap("Increase weight")
    stale_phone.tap("Save set 1")

    expect(stale_phone.logged).to_have_text("102.5 kg × 8")
    stale_phone.expect_saved()
    assert stored(newcomer) == ["Squat 102.5 kg × 8 easy Record: heaviest"]
    stale_phone.tap("Undo")
    expect(stale_phone.logged).to_have_text("100 kg × 8")
    stale_phone.expect_saved()
    assert stored(newcomer) == ["Squat 100 kg × 8 easy Record: best estimated max"]


def test_two_corrections_of_one_number_are_a_question(newcomer, stale_phone):
    stale_phone.tap("Increase reps")
    stale_phone.tap("Save set 1")

    expect(
        stale_phone.page.get_by_text("Another device has changed the same thing")
    ).to_be_visible()
    expect(stale_phone.logged).to_have_text("100 kg × 8")
    expect(stale_phone.page.get_by_role("button", name="Undo")).to_be_hidden()
    stale_phone.tap("Fix")
    expect(stale_phone.page.locator("#reps")).to_have_value("6")
    stale_phone.tap("Save set 1")
    expect(stale_phone.logged).to_have_text("100 kg × 6")
    stale_phone.expect_saved()
    assert stored(newcomer) == ["Squat 100 kg × 6 easy Record: best estimated max"]


def test_a_change_of_rest_keeps_another_devices_pinned_note(server, newcomer, floor, new_page):
    floor.start(server.url).expect_saved()
    tablet = Floor(new_page(newcomer, server.url)).open(floor.page.url)
    for device in [floor, tablet]:
        device.tap("Options", "link")

    for device, field, text in [(tablet, "#pinned_note", "low bar"), (floor, "#rest", "4.00")]:
        device.page.locator(field).fill(text)
        device.tap("Save note and rest")
        expect(device.submit).to_be_visible()
        device.expect_saved()

    assert b'"pinned_note":"low bar"' in newcomer.get("/export/json")
    assert b'"rest_seconds":240' in newcomer.get("/export/json")
