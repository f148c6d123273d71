"""Many lifters with a history each, and the requests that they send, for the benchmarks."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from bench_transfer import strong_rows
from local_server import Client, Server
from sample_log import ENTRIES_A_DAY, SETS_AN_ENTRY, open_workout, past_days

# Each comes from an address of its own, since one address may open only so many accounts.
TRUST = ("--trusted-proxy", "127.0.0.1")
SETS_A_DAY = ENTRIES_A_DAY * SETS_AN_ENTRY


@dataclass
class Lifter:
    client: Client
    token: str
    days: list[str]
    workout: str = ""
    entries: tuple[str, ...] = ()

    def start_workout(self) -> None:
        self.workout, entries = open_workout(self.client, self.token)
        self.entries = tuple(map(str, entries))


def history(folder: Path, sets: int) -> tuple[Path, list[str]]:
    """A file to import, and the days that it has."""
    days, file = past_days(sets // SETS_A_DAY, apart=2), folder / f"history-{sets}.csv"
    with file.open("w") as rows:
        rows.writelines(strong_rows(days))
    return file, list(map(str, days))


def join(server: Server, number: int, file: Path, days: list[str]) -> Lifter:
    client = Client(server, address=f"10.{number >> 16}.{number >> 8 & 255}.{number & 255}")
    client.sign_up(f"lifter{number}")
    token, page = client.token("/more"), client.upload(file)
    client.post(page, token, unit="kg")
    client.post(f"{page}/confirm", token)
    while b"<progress" in client.get(page):
        time.sleep(0.02)
    if days[0].encode() not in client.get("/workouts"):
        raise RuntimeError(f"The history of lifter {number} was not imported")
    return Lifter(client, token, days)


def gather(server: Server, count: int, sets_each: int) -> list[Lifter]:
    file, days = history(server.folder, sets_each)
    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(lambda number: join(server, number, file, days), range(1, count + 1)))


def lua_list(items: list[str] | tuple[str, ...]) -> str:
    return "{" + ", ".join(map(json.dumps, items)) + "}"


def going_round(lifters: list[Lifter], request: str, turn: int) -> str:
    """wrk's script. `request` is Lua that sees `lifter`, `count`, `turn` and `pick`."""
    histories = {tuple(lifter.days) for lifter in lifters}
    days = "".join(f"days[{len(each)}] = {lua_list(each)}\n" for each in histories)
    rows = "".join(
        f'add("{each.client.cookie_header}", "{each.token}", {len(each.days)}, "{each.workout}", '
        f"{lua_list(each.entries)})\n"
        for each in lifters
    )
    return f"""
        local lifters, days, count, turn = {{}}, {{}}, 0, {turn}
        local function pick(list) return list[math.random(#list)] end
        local function add(cookie, token, length, workout, entries)
            table.insert(lifters, {{cookie=cookie, token=token, days=days[length], workout=workout, entries=entries}})
        end
        math.randomseed(turn)
        {days}{rows}
        function request()
            count = count + 1
            local lifter = pick(lifters)
            wrk.headers["Cookie"] = lifter.cookie
            {request}
        end"""


def getting(path: str) -> str:
    """`path` is a Lua expression."""
    return f'return wrk.format("GET", {path})'


A_DAY = getting('"/days/" .. pick(lifter.days)')
A_SET = """
    wrk.headers["Content-Type"] = "application/x-www-form-urlencoded"
    return wrk.format("POST", lifter.workout, nil, string.format(
        "csrf=%s&operation=log-set&key=%08x-0000-7000-8000-%012x&entry=%s&weight=%d&reps=5",
        lifter.token, turn, count, pick(lifter.entries), 40 + 5 * math.random(16)))"""
