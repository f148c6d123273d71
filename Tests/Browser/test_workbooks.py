"""Workbooks that another library has written, and the export as that library reads it."""

import datetime
import io

import openpyxl
from playwright.sync_api import expect

from floor import stored, tap


def test_a_workbook_with_two_logs_is_asked_about(server, newcomer, new_page, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Goals", "Get strong"])
    for name, weight in (("Mine", 100), ("My partner’s", 60)):
        sheet = book.create_sheet(name)
        sheet.append(["Date", "Exercise", "Weight (kg)", "Reps"])
        sheet.append([datetime.date(2026, 2, 3), "Squat", weight, 5])
    book.save(tmp_path / "log.xlsx")

    page = new_page(newcomer, server.url)
    page.goto(f"{server.url}/import")
    page.locator("input[type=file]").set_input_files(tmp_path / "log.xlsx")
    page.locator("form:has(input[type=file]) button").first.click()
    page.locator("[name=sheet]").select_option("My partner’s")
    tap(page, "Continue")
    tap(page, "Import")

    expect(page.get_by_role("link", name="Undo this import")).to_be_visible()
    assert stored(newcomer) == ["Squat 60 kg × 5"]


def test_the_export_has_real_dates_and_numbers_and_its_text_stays_text(newcomer):
    comment = "=1+1 <b> & _x0041_"
    newcomer.post(
        "/workouts/new",
        exercise="Squat",
        weight=102.5,
        reps=5,
        sets=1,
        date="2026-02-03",
        comment=comment,
    )

    headings, cells = openpyxl.load_workbook(io.BytesIO(newcomer.get("/export/xlsx"))).active.rows
    row = {heading.value: cell for heading, cell in zip(headings, cells, strict=True)}

    assert row["date"].value.date() == datetime.date(2026, 2, 3)
    assert (row["weight"].value, row["reps"].value) == (102.5, 5)
    assert row["comment"].data_type == "s"
    assert openpyxl.utils.escape.unescape(row["comment"].value) == comment
