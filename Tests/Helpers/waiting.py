"""Time, as the tests need it."""

import datetime
import time


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "It never happened"
        time.sleep(0.05)
    return found


def days_ago(count):
    return datetime.datetime.now(datetime.timezone.utc).date() - datetime.timedelta(days=count)
