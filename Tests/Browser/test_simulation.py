"""One lifter with two phones, in seeded bad luck. It begins with an upgrade from format 1, while one
phone has a workout waiting. SIMULATIONS says how many seeds are run."""

import json
import os
import random
import shutil
import subprocess
from collections import Counter
from contextlib import ExitStack, closing

import pytest

from conftest import BINARY, ROOT
from faulty_link import DOWN, LOSING, UP, FaultyLink
from local_server import Client
from simulated_phone import SimulatedPhone
from test_formats import WRITE_STORES

FORMAT_ONE = ROOT / "Tests/Formats/1"
EXERCISES = ["Squat", "Deadlift", "Bench press"]
# How often each event happens in a run.
EVENTS = {
    "log": 22, "log_and_undo": 3, "add_exercise": 2, "finish": 3, "reopen": 3, "change_link": 12,
    "change_clock": 3, "delete_workout": 2, "kill_server": 1, "back_up": 2, "restore": 1,
}  # fmt: skip


def shuffled_events(dice):
    """A few new sets are logged and backed up before the restore, so that it has some to lose."""
    events = list(Counter(EVENTS).elements())
    while True:
        dice.shuffle(events)
        first_backup = events.index("back_up")
        if events[:first_backup].count("log") >= 5 and first_backup < events.index("restore"):
            return events


def recorded(name):
    return json.loads((FORMAT_ONE / name).read_text())


def sets_in(export):
    """The workout of each set. A new set is known by its weight, and one of format 1 by its ID."""
    return [
        (f"{each['weight']:.3f}" if is_simulated(each) else each["id"], workout["id"])
        for workout in export["workouts"]
        for entry in workout.get("entries", [])
        for each in entry["sets"]
    ]


def is_simulated(logged):
    return f"{logged.get('weight') or 0:.3f}".endswith("7")


class Model:
    """How many times each set may be stored in the end."""

    def __init__(self, sets):
        self.counts = {name: {1} for name in sets}
        self.deleted_since_backup = set()

    def log(self, name):
        self.counts[name] = {1}

    def delete(self, names):
        self.counts.update({name: {0} for name in names})
        self.deleted_since_backup.update(names)

    def restore(self, backed_up, stored):
        """A restore takes back what was saved or deleted since the backup. A phone that hasn't had
        its answer yet does it again."""
        for name in (backed_up ^ stored) | self.deleted_since_backup:
            self.counts[name] = {0, 1}

    def check(self, stored):
        counts = Counter(stored)
        assert set(counts) <= set(self.counts)
        assert {
            name: counts[name] for name, may in self.counts.items() if counts[name] not in may
        } == {}


class Simulation:
    def __init__(self, server, laptop, phones, dice):
        self.server = server
        self.laptop = laptop
        self.phones = phones
        self.dice = dice
        self.model = Model(name for name, _ in sets_in(recorded("after-queue.json")))
        self.logged = 0
        self.back_up(None)

    def stored(self):
        return sets_in(json.loads(self.laptop.get("/export/json")))

    def log(self, phone):
        self.logged += 1
        weight = f"{60 + self.logged / 100 + 0.007:.3f}"
        phone.log(weight, self.dice.choice(EXERCISES))
        self.model.log(weight)
        return weight

    def log_and_undo(self, phone):
        weight = self.log(phone)
        if phone.undo(weight):
            self.model.delete([weight])

    def add_exercise(self, phone):
        phone.add(self.dice.choice(EXERCISES))

    def finish(self, phone):
        phone.finish()

    def reopen(self, phone):
        phone.open()

    def change_link(self, phone):
        phone.link.state = self.dice.choice([UP, UP, DOWN, DOWN, LOSING])
        phone.sync()

    def change_clock(self, phone):
        phone.set_clock(self.dice.choice([-3, 0, 0.2, 400]))

    def delete_workout(self, _):
        """The one with the latest set."""
        stored = self.settled()
        simulated = [each for each in stored if each[0].endswith("7") and "-" not in each[0]]
        if simulated:
            _, workout = max(simulated)
            self.laptop.post(f"/workouts/{workout}/delete", self.laptop.token("/more"))
            self.model.delete([name for name, each in stored if each == workout])

    def kill_server(self, _):
        self.server.kill()
        self.server.start()

    def back_up(self, _):
        self.backed_up = {name for name, _ in self.settled()}
        self.model.deleted_since_backup.clear()
        self.command("backup")

    def restore(self, _):
        self.model.restore(self.backed_up, {name for name, _ in self.settled()})
        self.server.stop()
        self.command("restore")
        self.server.start()

    def settled(self):
        """What is stored once each phone has sent all that it can."""
        for phone in self.phones:
            phone.sync()
        return self.stored()

    def command(self, name):
        folder = self.server.folder
        arguments = [BINARY, name, folder / "backup.tar", "--data", folder / "data"]
        subprocess.run(arguments, check=True, stdout=subprocess.DEVNULL)


@pytest.mark.parametrize("seed", range(1, int(os.environ.get("SIMULATIONS", "1")) + 1))
def test_each_set_is_stored_once_or_shown_as_refused(seed, start_server, new_page, tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(FORMAT_ONE / "lifting-log.db", tmp_path / "data")
    server = start_server()
    dice = random.Random(seed)

    def logged_in():
        client = Client(server)
        client.post("/login", login="mara", password=recorded("recording.json")["password"])
        return client

    with ExitStack() as stack:
        phones = []
        for has_queue in [True, False]:
            link = stack.enter_context(closing(FaultyLink(server.port)))
            phone = SimulatedPhone(new_page(logged_in(), link.url), link)
            if has_queue:
                link.state = LOSING
                phone.page.goto(f"{link.url}/healthz")
                phone.page.evaluate(WRITE_STORES, recorded("phone.json"))
            phone.open()
            phone.floor.allow_copies().wait_until_installed()
            phones.append(phone)
        simulation = Simulation(server, logged_in(), phones, dice)

        for event in shuffled_events(dice):
            phone = dice.choice(phones)
            print(f"Phone {phones.index(phone)}, {phone.link.state}: {event}")
            getattr(simulation, event)(phone)

        refusals = 0
        for phone in phones:
            phone.link.state = UP
            phone.open()
            refusals += phone.answer_refusals()
            assert phone.sync() == 0
        simulation.model.check(name for name, _ in simulation.stored())
        lost = sum(phone.link.lost_answers for phone in phones)
        doubtful = sum(len(may) > 1 for may in simulation.model.counts.values())
        print(
            f"{simulation.logged} sets, {doubtful} restored away, {lost} answers lost, {refusals} refusals"
        )
