"""A phone whose lifter gets on with the workout, whatever its screen shows."""

import datetime

from playwright.sync_api import expect

from floor import Floor


class SimulatedPhone:
    def __init__(self, page, link):
        self.page = page
        self.link = link
        self.floor = Floor(page)
        self.refusals = page.locator("[data-slot=refusals] li")

    def open(self):
        self.floor.open(f"{self.link.url}/workouts/current")

    def sync(self):
        """Tries the queue now, as its timer would later. Returns how much is still waiting."""
        return self.floor.sync()

    def set_clock(self, days):
        self.page.clock.set_system_time(datetime.datetime.now() + datetime.timedelta(days=days))

    def log(self, weight, exercise):
        """The exercise is for a workout that has none yet."""
        self.sync()
        if not self.floor.submit.is_visible():
            self.open()
            self.sync()
        # While Finish is waiting on the phone, the server leads back to that workout.
        reopen = self.page.get_by_role("button", name="Reopen")
        if reopen.is_visible():
            reopen.click()
            expect(reopen).to_be_hidden()
        if not self.floor.submit.is_visible():
            self.page.get_by_role("searchbox").fill(exercise)
            self.floor.pick(exercise)
            self.sync()
        self.page.locator("#weight").fill(weight)
        self.floor.submit.tap()
        expect(self._row(weight).or_(self.refusals).first).to_be_visible()

    def undo(self, weight):
        """Returns whether the screen offered to."""
        self.sync()
        undo = self.page.get_by_role("button", name="Undo", exact=True)
        if not (undo.is_visible() and self._row(weight).count()):
            return False
        undo.click()
        expect(self._row(weight)).to_have_count(0)
        return True

    def add(self, exercise):
        self.sync()
        if self.floor.submit.is_visible():
            self.floor.add(exercise)

    def finish(self):
        self.sync()
        finish = self.page.locator("[data-slot=finish] button")
        if finish.is_visible():
            finish.click()
            expect(finish).to_be_hidden()

    def answer_refusals(self):
        """Saves each set that the screen shows as refused. Returns how many refusals it showed."""
        answered = 0
        while not self.sync() and self.refusals.count():
            answered += 1
            item = self.page.locator(
                f"[data-slot=refusals] li[data-id='{self.refusals.first.get_attribute('data-id')}']"
            )
            fix = item.locator("[data-slot=fix]")
            offer = fix.inner_text() if fix.is_visible() else ""
            if offer == "Fix":
                fix.click()
                expect(self.page.get_by_text("Check this set, and save it again")).to_be_visible()
                self.floor.submit.tap()
            elif offer == "Save as a new workout":
                fix.click()
            else:
                item.locator("[data-slot=discard]").click()
            expect(item).to_have_count(0)
        return answered

    def _row(self, weight):
        return self.floor.logged.filter(has_text=f"{weight} kg")
