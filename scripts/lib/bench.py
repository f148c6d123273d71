"""The server's CPU time a request, as a ratio to nginx serving a static file, and the cost of imports and exports."""

import argparse
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from bench_community import measure_community
from bench_scale import measure_scale
from bench_transfer import measure_transfers
from load import CONNECTIONS, Nginx, Turn, cpu_seconds, megabytes, run_wrk
from local_server import PASSWORD, Client, Server
from sample_log import (
    ENTRIES_A_DAY,
    SETS_AN_ENTRY,
    add_exercise,
    fill_log,
    follow_program,
    log_sets,
    open_workout,
    past_days,
)

DAYS = past_days(1000, apart=2)
SETS_A_DAY = ENTRIES_A_DAY * SETS_AN_ENTRY
LOGINS = 64
WORKOUTS_A_TURN = 20


@dataclass
class Work:
    """One kind of request. `script` gives wrk's Lua for each turn."""

    name: str
    size: int
    script: Callable[[int], str]
    status: int = 200


def reading(name: str, paths: list[str], client: Client) -> Work:
    """Goes round the paths, so that no one page is all that is measured."""
    listed = ", ".join(f'"{path}"' for path in paths)
    script = f"""
        local paths, turn = {{{listed}}}, 0
        function request() turn = turn + 7; return wrk.format("GET", paths[turn % #paths + 1]) end"""
    return Work(name, int(median(len(client.get(path)) for path in paths[:50])), lambda _: script)


def saving(token: str) -> Work:
    """Three sets under a new key each time, five entries to a day, in the decades before the filled ones."""

    def script(turn: int) -> str:
        return f"""
            local count = 0
            function request()
                count = count + 1
                local date = os.date("!%Y-%m-%d", (({turn} * 3500 + math.floor(count / 5)) % 18000) * 86400)
                local key = string.format("%08x-0000-7000-8000-%012x", {turn}, count)
                wrk.headers["Content-Type"] = "application/x-www-form-urlencoded"
                return wrk.format("POST", "/workouts/new", nil,
                    "csrf={token}&key=" .. key .. "&exercise=Squat&weight=102.5&unit=kg&reps=5&sets=3&date=" .. date)
            end"""

    return Work("Saving an entry", 0, script, status=303)


def measure(work: Work, server: Server, nginx: Nginx, headers: dict[str, str], options: argparse.Namespace) -> None:
    """Takes turns with nginx, so that both meet the same state of the machine."""
    (nginx.root / "page.html").write_bytes(b"x" * work.size)
    ours, plain = server.folder / "ours.lua", server.folder / "plain.lua"
    plain.write_text("")
    turns: list[tuple[Turn, Turn]] = []
    for turn in range(options.turns):
        ours.write_text(work.script(turn))
        mine = run_wrk(server.url, [server.process.pid], options.seconds, ours, work.status, headers)
        static = run_wrk(f"{nginx.url}/page.html", nginx.workers, options.seconds, plain, 200, headers)
        turns.append((mine, static))
    cpu = median(mine.cpu_microseconds for mine, _ in turns)
    baseline = median(static.cpu_microseconds for _, static in turns)
    rate = median(mine.requests_per_second for mine, _ in turns)
    p99 = median(mine.p99_milliseconds for mine, _ in turns)
    name = work.name + (", gzipped" if "Accept-Encoding" in headers else "")
    print(f"{name:22}{work.size:7}{cpu:9.1f}{baseline:10.1f}{cpu / baseline:7.1f}×{rate:12.0f}{p99:9.1f}", flush=True)


def cost_of_a_set(server: Server, client: Client) -> float:
    """In microseconds of CPU. Each workout is deleted afterwards, so that every set meets the same log."""
    token, spent = client.token("/more"), 0.0
    for _ in range(WORKOUTS_A_TURN):
        workout, entries = open_workout(client, token)
        before = cpu_seconds([server.process.pid])
        log_sets(client, token, workout, entries)
        spent += cpu_seconds([server.process.pid]) - before
        client.post(f"{workout}/delete", token)
    return spent / (WORKOUTS_A_TURN * SETS_A_DAY) * 1e6


def compare_logging(stack: ExitStack, folder: Path, options: argparse.Namespace) -> None:
    """Two servers, one with ten times the history of the other, take turns at logging sets one by one."""
    gyms: dict[int, tuple[Server, Client]] = {}
    for days in (len(DAYS), 10 * len(DAYS)):
        (folder / str(days)).mkdir()
        server = Server(options.binary, folder / str(days))
        stack.callback(server.stop)
        client = Client(server)
        client.sign_up("bench")
        fill_log(client, past_days(days, apart=1))
        gyms[days * SETS_A_DAY] = (server, client)
    turns = [[cost_of_a_set(*gym) for gym in gyms.values()] for _ in range(options.turns)]
    print()
    for sets, costs in zip(gyms, zip(*turns, strict=True), strict=True):
        print(f"Logging a set after {sets:7,} others: {median(costs):.0f} µs of CPU")


def log_in_often(server: Server) -> None:
    with ThreadPoolExecutor(16) as pool:
        list(pool.map(lambda _: Client(server).post("/login", login="bench", password=PASSWORD), range(LOGINS)))


def measure_pages(stack: ExitStack, folder: Path, options: argparse.Namespace) -> None:
    server = Server(options.binary, folder)
    stack.callback(server.stop)
    nginx = Nginx(folder)
    stack.callback(nginx.stop)

    client = Client(server)
    client.sign_up("bench")
    fill_log(client, DAYS)
    log_in_often(server)
    headers = {"Cookie": client.cookie_header}
    pages = [
        reading("Date list", ["/workouts"] + [f"/workouts?before={day}" for day in DAYS[19:-21:20]], client),
        reading("A day", [f"/days/{day}" for day in DAYS], client),
        reading("Today", ["/"], client),
    ]
    save = saving(client.token("/workouts/new"))

    sets = len(DAYS) * SETS_A_DAY
    print(f"{sets} sets, {CONNECTIONS} connections, medians of {options.turns} turns of {options.seconds} s\n")
    print(f"{'':22}{'bytes':>7}{'CPU µs':>9}{'nginx µs':>10}{'ratio':>8}{'requests/s':>12}{'p99 ms':>9}")
    for work in pages:
        measure(work, server, nginx, headers, options)
    for work in pages[:2]:
        measure(work, server, nginx, headers | {"Accept-Encoding": "gzip"}, options)
    token, chart = client.token("/more"), add_exercise(client, DAYS[:250])
    for name, path in [("An exercise, 6 months", chart), ("An exercise, all time", f"{chart}?range=all")]:
        measure(reading(name, [path], client), server, nginx, headers, options)
    workout, entries = open_workout(client, token)
    log_sets(client, token, workout, entries)
    for name, path in [("The running workout", workout), ("Its snapshot", "/snapshot.json")]:
        measure(reading(name, [path], client), server, nginx, headers, options)
    client.post(f"{workout}/delete", token)
    follow_program(client, token)
    measure(reading("Today, on a program", ["/"], client), server, nginx, headers, options)
    after_pages = megabytes(server.process.pid, "VmRSS")
    measure(save, server, nginx, headers, options)
    print(f"\nResident after {LOGINS} logins and the pages: {after_pages:.1f} MB")
    print(f"Resident after the saves too: {megabytes(server.process.pid, 'VmRSS'):.1f} MB")
    print(f"Peak: {megabytes(server.process.pid, 'VmHWM'):.1f} MB")
    compare_logging(stack, folder, options)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("binary", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--turns", type=int, default=5, choices=range(1, 21), metavar="1-20")
    parser.add_argument("--seconds", type=int, default=2, choices=range(1, 31), metavar="1-30")
    parser.add_argument("--only", choices=["pages", "transfers", "community", "scale"])
    options = parser.parse_args()

    with ExitStack() as stack:
        # Inside the checkout, because /tmp may be in memory, where a flush to disk costs nothing.
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=".build"))).resolve()
        if options.only in (None, "pages"):
            with ExitStack() as servers:
                measure_pages(servers, folder, options)
        if options.only in (None, "transfers"):
            measure_transfers(options.binary, folder, options.turns)
        if options.only in (None, "community"):
            measure_community(options.binary, folder, options.turns, options.seconds)
        if options.only in (None, "scale"):
            measure_scale(options.binary, folder, options.turns, options.seconds)


if __name__ == "__main__":
    main()
