"""Writing a program, and the parts of one that act during a workout."""

import re

import pytest
from playwright.sync_api import expect

from floor import Floor, stored

DURING_A_WORKOUT = """Today
Day 1
Squat: 3 @8, up to 4x3 at 90% of top until @9
Bench press: 5+ at 60 kg
8+ reps: also 2x3 at top - 5 kg
"""


def write(page, server, text):
    page.goto(f"{server.url}/programs/new")
    page.get_by_label("Program", exact=True).fill(text)


def test_a_text_is_checked_and_tried_out_as_it_is_typed(server, newcomer, new_page):
    page = new_page(newcomer, server.url)
    write(page, server, "Mine\nDay 1\nbench: 3x5+\n8+ reps: +5 kg\nmaed it: +1 step")
    expect(page.locator("#problems")).to_contain_text("Line 5")
    expect(page.locator(".styled-text .wrong")).to_have_text("maed it: +1 step")

    Floor(page).tap("Did you mean made it?")
    page.get_by_label("Starting at").fill("100")
    weeks = page.locator("#outlook tbody tr")
    expect(weeks.nth(1)).to_contain_text("102.5 kg")
    page.get_by_label("I get…").check()
    page.get_by_label("Reps").fill("8")
    expect(weeks.nth(1)).to_contain_text("105 kg")

    Floor(page).tap("Save")
    Floor(page).tap("Share as text", "link")
    expect(page.locator("#program-text")).to_contain_text(
        re.compile(r"Bench press: 3x5\+.*made it", re.DOTALL)
    )


@pytest.mark.parametrize("way", ["offline", "without scripts"])
def test_top_until_and_also_act_during_the_workout(server, newcomer, new_page, way):
    page = new_page(newcomer, server.url, java_script_enabled=way == "offline")
    floor = Floor(page)
    write(page, server, DURING_A_WORKOUT)
    floor.tap("Save")
    floor.tap("Follow this program")
    floor.tap("Save, and follow")
    expect(page.get_by_role("heading", name="Day 1")).to_be_visible()
    if way == "offline":
        floor.wait_until_installed()
        server.stop()
    floor.tap("Start workout")

    def log(number, offered=None, **fields):
        expect(page.get_by_role("button", name=f"Log set {number}")).to_be_visible()
        if offered:
            expect(page.locator("#weight")).to_have_value(offered)
        if "rpe" in fields:
            page.get_by_text("RPE, note").click()
            page.get_by_label("RPE").select_option(label=fields.pop("rpe"))
        for name, value in fields.items():
            page.locator(f"#{name}").fill(value)
        floor.tap(f"Log set {number}")

    log(1, weight="100")
    log(2, "90")
    log(3, "90", rpe="9")
    log(1, "60", reps="8")
    log(2, "55")
    log(3, "55")

    expect(page.get_by_role("button", name="All done")).to_be_visible()
    if way == "offline":
        server.start()
        floor.expect_saved()
    assert stored(newcomer)[1].endswith("60 kg × 8 55 kg × 3 × 2")


def test_any_number_of_rows_is_added_without_leaving_the_page(server, newcomer, new_page):
    newcomer.post("/routines/new", operation="save", name="Legs", exercise="Squat", sets=1, reps=5)
    page = new_page(newcomer, server.url)
    floor = Floor(page)
    page.goto(server.url)
    floor.tap("Change", "link")
    floor.tap("Squat", "link")

    for row in range(2, 8):
        floor.tap("Add other sets")
        for label, text in {"Sets": "1", "Reps": str(row + 4), "Weight": "60"}.items():
            page.get_by_role("group", name=f"Row {row}").get_by_label(label, exact=True).fill(text)
    page.get_by_role("group", name="Row 7").get_by_label("Kind of set").select_option("Drop")
    floor.tap("Save")

    expect(page.locator(".plan .runs")).to_contain_text(
        re.compile("60 kg × 10.*60 kg × 11", re.DOTALL)
    )


def add_dips_to_a_routine(server, newcomer, page):
    newcomer.post("/routines/new", operation="save", name="Legs", exercise="Squat", sets=1, reps=5)
    page.goto(server.url)
    floor = Floor(page)
    floor.tap("Start workout")
    return floor.wait().log(weight=100).add("Dip").log()


def test_finish_asks_whether_a_change_stays(server, newcomer, new_page):
    page = new_page(newcomer, server.url)
    floor = add_dips_to_a_routine(server, newcomer, page)
    floor.tap("Finish")

    expect(page.get_by_label("Add Dip")).to_be_checked()
    floor.tap("Keep")

    expect(page.locator(".plan .exercise")).to_have_text(["Squat", "Dip"])


def test_a_change_can_be_kept_before_the_script_has_a_token(server, newcomer, new_page):
    page = new_page(newcomer, server.url)
    floor = add_dips_to_a_routine(server, newcomer, page)
    lift = page.url
    floor.tap("Finish")
    expect(page.get_by_label("Add Dip")).to_be_checked()
    summary = page.url

    page.add_init_script(
        """const realFetch = fetch;
        window.fetch = (url, options) =>
          String(url).includes("snapshot") ? Promise.reject(new TypeError()) : realFetch(url, options);"""
    )
    page.goto(lift)
    floor.wait()
    page.evaluate(
        "url => { history.pushState(null, '', url); dispatchEvent(new PopStateEvent('popstate')) }",
        summary,
    )
    floor.tap("Keep")

    expect(page.locator(".plan .exercise")).to_have_text(["Squat", "Dip"])
