"""The scripts' messages and numbers, in other languages and regions."""

import json
import re

import pytest
from playwright.sync_api import expect

from conftest import ROOT
from floor import Floor, stored
from plain_english import LANGUAGE, plain_words, shown_text

SCRIPTS = {
    path: path.read_text()
    for path in (ROOT / "Public/scripts").rglob("*.js")
    if path.name != "words.js"
}
COMMENT = re.compile(r"(?s:/\*\*.*?\*/)|(?m:^\s*//.*$)")
MESSAGE = re.compile(r'\bsay(?:Count\(\s*"([^"\\]*)",\s*"[^"\\]*"|\(\s*"([^"\\]*)")')


def test_a_page_has_the_translation_of_each_message_and_no_sentence_is_outside_one(newcomer):
    newcomer.headers["Accept-Language"] = LANGUAGE
    (address,) = re.findall('src="([^"]*)" data-words', newcomer.get("/").decode())
    translations = json.loads(newcomer.get(address).partition(b"=")[2])["messages"]
    code = COMMENT.sub("", "\n".join(SCRIPTS.values()))
    messages = [counted or plain for counted, plain in MESSAGE.findall(code)]

    assert len(messages) == len(re.findall(r"\bsay(Count)?\(", code)) > 80
    assert [each for each in messages if plain_words(" ".join(translations[each]), [])] == []
    rest = re.sub(r"new TypeError\(.*", "", MESSAGE.sub("", code))
    assert re.findall(r'["`][A-Z][a-z]+[ .…"`].*', rest) == []


def test_a_workout_with_its_errors_and_a_lost_signal_has_no_plain_english(
    server, newcomer, new_page
):
    page = new_page(newcomer, server.url, locale=LANGUAGE)
    page.goto(server.url + "/workouts/current")
    floor = Floor(page).wait()
    seen = []

    def look():
        # The browser writes the dates by itself.
        undated = re.sub('<b data-slot="(day|pastDay)">.*?</b>', "", page.content())
        seen.append(shown_text(undated))

    look()
    page.locator("[data-slot=offers] button[value=Squat]").click()
    expect(floor.submit).to_be_visible()
    for weight, reps in [("heavy", "5"), ("-1", "1.5"), ("1,000", ""), ("", "5")]:
        page.locator("#weight").fill(weight)
        page.locator("#reps").fill(reps)
        floor.submit.tap()
        expect(page.locator("[data-slot=problems] p").first).to_be_visible()
        look()
    floor.log(weight=101, reps=5)
    look()
    page.context.set_offline(True)
    floor.log(weight=20, reps=1)
    expect(page.locator("#bar.behind")).to_be_visible()
    look()
    for control, result in [
        ("[data-state=waiting]", "[data-slot=remove]"),
        ("[data-slot=remove]", "#dock [data-slot=undo]"),
        ("[data-slot=options]", "#options"),
        ("[data-slot=arrange]", "#arrange"),
        ("#bar [data-slot=finish] button", "#summary"),
    ]:
        page.locator(control).first.click()
        expect(page.locator(result)).to_be_visible()
        look()

    assert plain_words("\n".join(seen), []) == set()
    assert "Ĺóĝ šéţ 2" in seen[5]


def test_a_german_workout_is_shown_and_typed_in_german_also_without_a_signal(
    server, newcomer, new_page
):
    page = new_page(newcomer, server.url, locale="de-DE")
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    floor = Floor(page).open(server.url + "/workouts/current")
    offers = page.locator("[data-slot=offers] [data-slot=name]")
    for typed, first in [("beinpre", "Beinpresse"), ("sentadilla", "Kniebeuge")]:
        page.get_by_role("searchbox").fill(typed)
        expect(offers.first).to_have_text(first)
    offers.first.click()
    floor.log(weight="1,125", reps=5).log(weight="1.500").log(weight="100")
    page.locator("button[value='weight+']").click()
    expect(page.locator("#weight")).to_have_value("102,5")
    expect(floor.logged.first).to_contain_text("1,125 kg × 5")
    expect(floor.saving).to_have_text("gespeichert")
    floor.wait_until_installed()

    page.context.set_offline(True)
    page.reload()
    floor.wait().log()
    expect(page.locator("[data-slot=heading]")).to_have_text("Kniebeuge")
    expect(floor.submit).to_contain_text("Satz 5")
    page.context.set_offline(False)

    expect(floor.saving).to_have_text("gespeichert", timeout=30_000)
    assert re.findall(r"([\d.]+) kg", str(stored(newcomer))) == ["1.125", "1500", "100", "102.5"]
    assert {url.split("/")[-1].split(".")[0] for url in fetched if "/languages/" in url} == {"de"}


@pytest.mark.parametrize("language", ["de", "es", "fr", "pt-BR", "pl", "ja"])
def test_the_dock_fits_the_narrowest_phone_during_a_rest(server, newcomer, new_page, language):
    page = new_page(newcomer, server.url, locale=language, viewport={"width": 320, "height": 568})
    floor = Floor(page).open(server.url + "/workouts/current")
    page.locator("[data-slot=offers] button[value=Squat]").click()
    floor.log(weight="102.25", reps=12)
    expect(floor.clock).to_be_visible()
    page.locator(".dock summary").click()

    boxes = page.locator("#dock, #dock .segments, .stepper input, [data-slot=heading]")
    overflowing = (
        "all => all.filter(box => box.scrollWidth > box.clientWidth).map(box => box.outerHTML)"
    )
    assert boxes.evaluate_all(overflowing) == []
    assert page.locator("#dock form > .strip").bounding_box()["height"] == 44


def test_another_language_reaches_the_pages_that_the_phone_keeps(server, lifter, new_page):
    page = new_page(lifter, server.url)
    page.goto(server.url + "/settings")
    floor = Floor(page).wait_for_copies()
    page.get_by_label("Language").select_option("Polski")
    page.get_by_role("button", name="Save settings").click()
    expect(page.locator("html")).to_have_attribute("lang", "pl")
    floor.wait_for_copies()

    page.context.set_offline(True)
    page.goto(server.url + "/days/2026-03-12")

    expect(page.locator("main")).to_contain_text("Martwy ciąg")
    expect(page.locator("#outbox")).to_contain_text(re.compile("kopia", re.IGNORECASE))
    counts = page.evaluate("""async () => {
      const { sayCount } = await import(document.querySelector("[href$='/words.js']").href);
      return [1, 2, 5, 22, 112].map((count) => sayCount("{1} set", "{1} sets", count));
    }""")
    assert counts == ["1 seria", "2 serie", "5 serii", "22 serie", "112 serii"]
