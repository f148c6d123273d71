"""Half a minute of an evening, with as many requests as a number of lifters at once would send."""

import asyncio
import gzip
import itertools
import json
import random
import re
import ssl
import time
import urllib.parse
import uuid
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from dataclasses import dataclass, field

from clones import Clone
from local_server import FORM

SECONDS = 30
BETWEEN_SETS = 120
WORKOUT = 3600
# Rests are short, so that their alerts fall within the run. There are as many as with long ones.
REST = 3
PUSH_SERVICE_DELAY = 0.1
# The server drops an alert that is later than this.
LATEST_ALERT = 20


@dataclass
class Cast:
    """Those who are in mid-workout, and those with a long history who come and go."""

    training: list[Clone]
    workout: str
    entries: list[str]
    regulars: list[Clone]
    routine: str
    digests: dict[int, set[str]] = field(default_factory=dict)


@dataclass
class Figures:
    """All in seconds."""

    waits: list[float] = field(default_factory=list)
    catch_ups: list[float] = field(default_factory=list)
    alert_delays: list[float] = field(default_factory=list)
    missed_alerts: int = 0
    failures: list[OSError] = field(default_factory=list)


class Evening:
    def __init__(self, cast: Cast, ports: list[int]) -> None:
        self.cast = cast
        self.ports = itertools.cycle(ports)
        self.tappers = itertools.cycle(cast.training)
        self.visitors = itertools.cycle(cast.regulars)
        self.dice = random.Random(1)
        self.due: dict[int, float] = {}
        self.figures = Figures()

    async def fill_phones(self) -> None:
        """So that a catch-up sends only what has changed."""
        for regular in self.cast.regulars:
            while not await self.catch_up(regular):
                pass

    async def run(self, lifters: int) -> Figures:
        self.figures = Figures()
        self.due.clear()
        await asyncio.gather(
            self.repeat(self.tap, lifters / BETWEEN_SETS),
            self.repeat(self.visit, lifters / WORKOUT),
        )
        deadline = time.time() + REST + LATEST_ALERT + 1
        while self.due and time.time() < deadline:
            await asyncio.sleep(0.1)
        self.figures.missed_alerts = len(self.due)
        return self.figures

    async def repeat(self, event: Callable[[], Awaitable[None]], per_second: float) -> None:
        """At random moments, without waiting for earlier ones to end."""
        moment = time.monotonic()
        end = moment + SECONDS
        started = []
        while (moment := moment + self.dice.expovariate(per_second)) < end:
            await asyncio.sleep(moment - time.monotonic())
            started.append(asyncio.ensure_future(event()))
        for outcome in await asyncio.gather(*started, return_exceptions=True):
            if isinstance(outcome, OSError):
                self.figures.failures.append(outcome)
            elif outcome:
                raise outcome

    async def tap(self) -> None:
        lifter = next(self.tappers)
        self.due[lifter.number] = due = time.time() + REST
        entry = self.dice.choice(self.cast.entries)
        await self.log_set(lifter, self.cast.workout, entry, alert_at=int(due * 1000))

    async def visit(self) -> None:
        """All that a workout takes besides its sets, as a phone sends it."""
        lifter = next(self.visitors)
        workout = f"/workouts/{uuid.uuid4()}"
        await self.send(lifter, "/")
        await self.send(lifter, "/snapshot.json")
        await self.catch_up(lifter)
        await self.step(lifter, workout, "start-routine", routine=self.cast.routine)
        snapshot = json.loads(await self.send(lifter, "/snapshot.json"))
        await self.log_set(lifter, workout, snapshot["workouts"][0]["entries"][0]["id"])
        await self.step(lifter, workout, "finish")
        await self.send(lifter, "/snapshot.json")
        await self.send(lifter, "/")
        await self.catch_up(lifter)

    async def catch_up(self, lifter: Clone) -> bool:
        """Returns whether the phone now has every page."""
        held = self.cast.digests.setdefault(lifter.number, set())
        answer = await self.send(
            lifter, "/offline-pages", {"held": "".join(held)}, self.figures.catch_ups
        )
        update = json.loads(answer)
        held |= {page["digest"] for page in update["pages"]}
        held -= set(update.get("gone", []))
        return "gone" in update

    async def log_set(self, lifter: Clone, workout: str, entry: str, **more: object) -> None:
        weight = 40 + 5 * self.dice.randrange(16)
        fields = {"entry": entry, "set": uuid.uuid4(), "weight": weight, "reps": 5, **more}
        await self.step(lifter, workout, "log-set", **fields)

    async def step(self, lifter: Clone, workout: str, operation: str, **fields: object) -> None:
        await self.send(lifter, workout, {"operation": operation, "key": uuid.uuid4(), **fields})

    async def send(
        self,
        lifter: Clone,
        path: str,
        fields: dict[str, object] | None = None,
        waits: list[float] | None = None,
    ) -> bytes:
        """Each request has a connection of its own. The instances take turns."""
        body = urllib.parse.urlencode({"csrf": lifter.token, **fields}) if fields else ""
        accept = "application/json" if fields else "*/*"
        start = time.monotonic()
        reader, writer = await asyncio.open_connection("127.0.0.1", next(self.ports))
        writer.write(
            f"{'POST' if fields else 'GET'} {path} HTTP/1.1\r\nHost: gym.test\r\nConnection: close\r\n"
            f"Cookie: {lifter.cookie}\r\nAccept: {accept}\r\nAccept-Encoding: gzip\r\n"
            f"Content-Type: {FORM}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head, _, answer = (await reader.read()).partition(b"\r\n\r\n")
        writer.close()
        (self.figures.waits if waits is None else waits).append(time.monotonic() - start)
        if not head.startswith(b"HTTP/1.1 200"):
            raise ConnectionError(f"{path}: {head[:40]!r} {answer[:100]!r}")
        return gzip.decompress(answer) if b"content-encoding: gzip" in head.lower() else answer

    async def start_push_service(self, port: int, tls: ssl.SSLContext) -> asyncio.Server:
        return await asyncio.start_server(self.take_alerts, "127.0.0.1", port, ssl=tls)

    async def take_alerts(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """One connection to the push service. A device's address ends in its lifter's number."""
        with closing(writer), suppress(EOFError, OSError, asyncio.CancelledError):
            while True:
                head = await reader.readuntil(b"\r\n\r\n")
                await reader.readexactly(int(re.findall(rb"Content-Length: (\d+)", head)[0]))
                number = int(head.split()[1].removeprefix(b"/device"))
                if due := self.due.pop(number, None):
                    self.figures.alert_delays.append(time.time() - due)
                await asyncio.sleep(PUSH_SERVICE_DELAY)
                writer.write(b"HTTP/1.1 201 Created\r\nContent-Length: 0\r\n\r\n")
