"""Draws the README's picture: four phone screens of a made-up log, side by side."""

import base64
import datetime
import os
import sys
import tempfile
from pathlib import Path
from typing import Literal

from playwright.sync_api import Browser, Page, expect, sync_playwright

from local_server import Client, Server

WORKOUTS = [
    [("Squat", 100, 5, 5, "Belt on the last set"), ("Bench press", 75, 5, 3, ""), ("Pull-up", "", 8, 3, "")],
    [("Deadlift", 140, 5, 1, ""), ("Overhead press", 50, 5, 5, "Slow off the shoulders"), ("Dip", 10, 8, 3, "")],
]
# Inter stands in for a phone's system font.
ONLY_INTER = "<fontconfig><dir>/usr/share/fonts/opentype/inter</dir></fontconfig>"
SCREENS = [
    ("/", "light"),
    ("/workouts/current", "dark"),
    ("/workouts", "light"),
    ("/calculators/plates?weight=182.5", "dark"),
]


def fill_log(client: Client) -> None:
    today = datetime.datetime.now(datetime.timezone.utc).date()
    for index, days_ago in enumerate([2, 4, 7, 9, 11, 14, 16, 18, 21]):
        for exercise, weight, reps, sets, comment in WORKOUTS[index % 2]:
            lifted = weight and max(weight - 2.5 * (index // 2), 0)
            date = today - datetime.timedelta(days=days_ago)
            client.post(
                "/workouts/new", exercise=exercise, weight=lifted, reps=reps, sets=sets, comment=comment, date=date
            )


def train(page: Page) -> None:
    def press(name: str, role: Literal["button", "link"] = "button") -> None:
        page.get_by_role(role, name=name).first.click()

    for exercise in ["Squat", "Bench press"]:
        press(exercise)
        press("Add an exercise", "link")
    press("Cancel", "link")
    press("Squat", "link")
    press("Options", "link")
    page.get_by_label("Pinned note").fill("Pins at 11, belt hole 4")
    for name in ["Save note", "Increase weight", "Log set 1", "Log set 2"]:
        press(name)
    expect(page.locator("[data-state=logged]")).to_have_count(2)


def photograph(browser: Browser, server: Server, client: Client, path: str, theme: str) -> str:
    context = browser.new_context(viewport={"width": 375, "height": 667}, device_scale_factor=2, color_scheme=theme)
    context.add_cookies([{"name": name, "value": value, "url": server.url} for name, value in client.cookies.items()])
    page = context.new_page()
    page.goto(server.url + path)
    if path == "/workouts/current":
        train(page)
    return base64.b64encode(page.screenshot()).decode()


def main() -> None:
    binary, output = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(binary), Path(folder))
        try:
            client = Client(server)
            client.sign_up("sample")
            fill_log(client)
            fonts = Path(folder) / "fonts.conf"
            fonts.write_text(ONLY_INTER)
            environment = {**os.environ, "FONTCONFIG_FILE": str(fonts)}
            browser = playwright.chromium.launch(executable_path=os.environ.get("CHROMIUM"), env=environment)
            pictures = [photograph(browser, server, client, path, theme) for path, theme in SCREENS]
        finally:
            server.stop()
        style = "width:375px;border-radius:20px"
        images = "".join(f'<img style="{style}" src="data:image/png;base64,{picture}">' for picture in pictures)
        sheet = browser.new_page(viewport={"width": 1600, "height": 707})
        sheet.set_content(f'<body style="margin:20px;display:flex;gap:20px;background:#8f897e">{images}')
        sheet.screenshot(path=output)


if __name__ == "__main__":
    main()
