"""The screen of a running workout, as a lifter's finger meets it."""

import html
import re

from playwright.sync_api import expect

from waiting import eventually

# A phone fetches its copies of pages at no set time, and opens other screens offline once it has
# them. So a test's phone gets none until `allow_copies`.
HOLD_BACK_COPIES = """{
  const send = fetch;
  fetch = (url, options) =>
    String(url).endsWith("/offline-pages") && !localStorage.allowsCopies
      ? Promise.reject(new TypeError("The test holds the copies back."))
      : send(url, options);
}"""
SYNC = """async () => {
  const scripts = document.querySelector("script:not([data-words])").src;
  const { outbox, sync } = await import(new URL("offline/outbox.js", scripts));
  await sync();
  return outbox.waiting.length;
}"""
IS_INSTALLED = """async () => {
  const shell = new URL("offline", document.querySelector("[rel=manifest]").href);
  const worker = (await navigator.serviceWorker.getRegistration())?.active;
  return Boolean(worker && (await caches.match(shell)));
}"""
COPIES_ARE_CURRENT = """async () => {
  const scripts = document.querySelector("script:not([data-words])").src;
  const { areCopiesBehind } = await import(new URL("offline/copies.js", scripts));
  for (let wait = 0; await areCopiesBehind(); wait += 50) {
    if (wait > 60_000) throw new Error("The copies never caught up.");
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}"""


def first_once_loaded(locator):
    """The first match, once its page has its styles and scripts.

    Playwright searches a page that is still loading, and would hold on to a match that the
    styles then hide.
    """
    locator.first.wait_for()
    locator.page.wait_for_load_state()
    return locator.first


def fill(page, **values):
    for name, value in values.items():
        first_once_loaded(page.locator(f"[name={name}]")).fill(value)


def tap(page, name, role="button"):
    """Presses a control, and waits until any page that it opens has loaded.

    Playwright's `click` waits for that page and its `tap` doesn't, so a step after a `tap` could
    meet the old page, or be interrupted by the new one.
    """
    first_once_loaded(page.get_by_role(role, name=name)).click()
    page.wait_for_load_state()


def hold_back(page, address):
    """Keeps a request from its answer. Returns the function that lets it go on."""
    held = []
    page.route(address, lambda route: held.append(route))
    # Playwright runs a route's handler only during a call of its own.
    return lambda: eventually(lambda: page.wait_for_timeout(10) or held)[0].continue_()


def is_told(viewer, news):
    """Within the ten seconds that the manual promises a viewer."""
    expect(viewer.get_by_role("heading", name=news)).to_be_visible(timeout=10_000)


def is_cached(page, url):
    return page.evaluate("async (url) => Boolean(await caches.match(url))", url)


def stored(client, day=None):
    """Each entry of a day, as the server has it. Without a day, the latest."""
    path = (
        f"/days/{day}"
        if day
        else re.findall(r'<li><a href="(/days/[^"]*)"', client.get("/workouts").decode())[0]
    )
    entries = re.findall(
        r'<div class="entry">(.*?)</div>', client.get(f"{path}/edit").decode(), re.S
    )
    return [" ".join(html.unescape(re.sub("<[^>]*>", " ", entry)).split()) for entry in entries]


class Floor:
    def __init__(self, page):
        self.page = page
        self.saving = page.locator("[data-slot=saving]")
        self.logged = page.locator("[data-state=logged] b, [data-state=waiting] b")
        self.submit = page.locator("[data-slot=submit]")
        self.clock = page.get_by_role("timer")
        self.chips = page.locator("[data-slot=exercises] a")

    def open(self, url):
        self.page.goto(url)
        return self.wait()

    def wait(self):
        expect(self.page.locator("main[data-live]")).to_be_attached()
        return self

    def start(self, url, exercise="Squat"):
        """From Today, to the first exercise."""
        self.page.goto(url + "/")
        self.tap("Start workout", "link")
        return self.pick(exercise)

    def tap(self, name, role="button"):
        tap(self.page, name, role)

    def pick(self, exercise):
        self.tap(re.compile(f"^{exercise}( [a-z, ]+| [\\d+−].*)?$"))
        expect(self.page.locator(".exercises [aria-current=true]")).to_contain_text(exercise)
        self.page.wait_for_load_state()
        return self

    def add(self, exercise):
        self.tap("Add an exercise", "link")
        self.page.get_by_role("searchbox").fill(exercise)
        if self.page.get_by_role("button", name="Search").is_visible():
            self.tap("Search")
        return self.pick(exercise)

    def log(self, **fields):
        """Logs a set, and waits until it is on the screen."""
        count = self.logged.count()
        for name, value in fields.items():
            self.page.locator(f"#{name}").fill(str(value))
        self.submit.tap()
        expect(self.logged).to_have_count(count + 1)
        return self

    def expect_saved(self):
        expect(self.saving).to_have_text("saved", timeout=30_000)
        return self

    def sync(self):
        """Tries the queue and fetches the snapshot now. Returns how much is still waiting."""
        return self.page.evaluate(SYNC)

    def wait_until_installed(self):
        """Until the phone has the workout screen and the snapshot."""
        eventually(lambda: self.page.evaluate(IS_INSTALLED))
        self.sync()
        return self

    def allow_copies(self):
        self.page.evaluate("localStorage.allowsCopies = true")
        return self

    def wait_for_copies(self):
        """Until the pages for offline use are as new as the log on this device."""
        self.allow_copies().wait_until_installed().page.evaluate(COPIES_ARE_CURRENT)
        return self
