"""A lifter's first day, on a phone."""

from playwright.sync_api import expect

from floor import fill, tap
from local_server import PASSWORD


def the_whole_journey(server, url, new_page, scripts):
    page = new_page(java_script_enabled=scripts, timezone_id="Asia/Calcutta", locale="en-IN")
    status = page.get_by_role("status")
    entries = page.locator(".entry")

    page.goto(f"{url}/")
    tap(page, "Create an account", "link")
    fill(
        page,
        first_name="Mara",
        last_name="Sample",
        username="mara",
        email="mara@example.com",
        password=PASSWORD,
    )
    tap(page, "Create account")
    expect(page.get_by_role("heading", level=1)).to_have_text("Today")

    tap(page, "New workout", "link")
    fill(
        page,
        exercise="Squat",
        weight="102,5",
        reps="five",
        sets="3",
        date="2026-03-14",
        comment="Felt heavy",
    )
    tap(page, "Save")
    expect(page.get_by_label("Reps")).to_have_accessible_description("Reps must be a whole number.")
    fill(page, reps="5")
    tap(page, "Save")
    expect(status).to_contain_text("Saved Squat 102.5 kg × 5 × 3")
    expect(page.get_by_label("Exercise")).to_have_value("")

    server.stop()
    server.start()

    tap(page, "History", "link")
    fill(page, date="2026-03-14")
    tap(page, "Go to date")
    expect(page.get_by_role("row")).to_have_text(["1–3 102.5 kg × 5"], use_inner_text=True)
    expect(page.get_by_text("Felt heavy")).to_be_visible()

    tap(page, "Edit", "link")
    tap(page, "Edit Squat", "link")
    fill(page, weight="105")
    tap(page, "Save")
    expect(entries).to_contain_text(["105 kg × 5 × 3"])
    tap(page, "Delete Squat")
    expect(entries).to_have_count(0)
    tap(page, "Undo")
    expect(entries).to_contain_text(["105 kg × 5 × 3"])

    tap(page, "More", "link")
    tap(page, "One-rep max", "link")
    fill(page, weight="100", reps="5")
    tap(page, "Calculate")
    expect(page.locator("output")).to_have_text("117")
    tap(page, "Cancel", "link")

    page.get_by_text("Timer, calculators and settings").click()
    tap(page, "Wilks", "link")
    expect(page.get_by_label("Squat")).to_have_value("105")
    page.get_by_label("Male", exact=True).check()
    fill(page, bodyweight="90", squat="200", bench="150", deadlift="250")
    tap(page, "Calculate")
    expect(page.locator("output")).to_have_text("383")
    expect(page.locator("output")).to_be_in_viewport()

    tap(page, "More", "link")
    tap(page, "Settings", "link")
    expect(page.get_by_label("Time zone")).to_have_value("Asia/Kolkata" if scripts else "UTC")
    page.get_by_label("Dark").check()
    tap(page, "Save settings")
    expect(page.locator("body")).to_have_css("background-color", "rgb(20, 19, 18)")

    tap(page, "Log out")
    expect(status).to_have_text("You are logged out.")
    fill(page, login="MARA@example.com", password=PASSWORD)
    tap(page, "Log in")
    page.get_by_text("Timer, calculators and settings").click()
    tap(page, "Settings", "link")
    tap(page, "Delete account", "link")
    fill(page, password=PASSWORD)
    tap(page, "Delete for ever")
    expect(status).to_have_text("Your account has been deleted.")
