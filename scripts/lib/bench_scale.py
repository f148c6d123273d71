"""What one machine holds on SQLite, what the same costs on PostgreSQL, and how long moving takes."""

import itertools
import os
import subprocess
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from statistics import median

from crowd import A_DAY, A_SET, TRUST, Lifter, gather, getting, going_round
from load import megabytes, run_wrk
from local_postgres import Postgres
from local_server import Server

LIFTERS = 1000
SETS_EACH = 1000
WORK = [
    ("Today", getting('"/"'), 200),
    ("A day", A_DAY, 200),
    ("The snapshot", getting('"/snapshot.json"'), 200),
    ("Saving a set", A_SET, 303),
]


def cpu_seconds_of(postgres: Postgres) -> float:
    """With that of its processes that have ended."""
    ticks = 0
    for process in postgres.processes():
        with suppress(FileNotFoundError, ProcessLookupError):
            ticks += sum(map(int, Path(f"/proc/{process}/stat").read_text().rsplit(")")[1].split()[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")


def measure(server: Server, lifters: list[Lifter], turns: int, seconds: int, database: Callable[[], float]) -> None:
    print(f"{'':16}{'CPU µs':>9}{'database µs':>13}{'requests/s':>12}{'p99 ms':>9}")
    script, numbers = server.folder / "load.lua", itertools.count(1)
    for name, request, status in WORK:
        figures = []
        for turn in itertools.islice(numbers, turns):
            script.write_text(going_round(lifters, request, turn))
            before = database()
            run = run_wrk(server.url, [server.process.pid], seconds, script, status, {})
            theirs = (database() - before) / (run.requests_per_second * seconds) * 1e6
            figures.append((run.cpu_microseconds, theirs, run.requests_per_second, run.p99_milliseconds))
        print("{:16}{:9.0f}{:13.0f}{:12.0f}{:9.1f}".format(name, *map(median, zip(*figures, strict=True))), flush=True)
    print(f"Resident: {megabytes(server.process.pid, 'VmRSS'):.0f} MB")


def timed(name: str, *command: str | Path) -> None:
    start = time.monotonic()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    print(f"{name}: {time.monotonic() - start:.1f} s", flush=True)


def measure_scale(binary: Path, folder: Path, turns: int, seconds: int) -> None:
    """Both engines start from the same rows."""
    one, many, archive, sets = folder / "sqlite", folder / "postgres", folder / "move.tar", LIFTERS * SETS_EACH
    one.mkdir()
    many.mkdir()
    with ExitStack() as stack:
        server = Server(binary, one, *TRUST)
        stack.callback(server.stop)
        lifters = gather(server, LIFTERS, SETS_EACH)
        for lifter in lifters:
            lifter.start_workout()
        size = (one / "data/lifting-log.db").stat().st_size
        print(f"\nSQLite: {LIFTERS:,} lifters, {sets:,} sets, {size / sets:.0f} bytes a set")
        timed("Backup", binary, "backup", archive, "--data", one / "data")
        measure(server, lifters, turns, seconds, lambda: 0)
        server.stop()

        postgres = stack.enter_context(Postgres("shared_buffers=1GB"))
        there = ("--data", str(many / "data"), "--database", postgres.uri)
        timed("\nRestore into PostgreSQL", binary, "restore", archive, *there)
        print(f"PostgreSQL: {int(postgres.ask('SELECT pg_database_size(current_database())')) / sets:.0f} bytes a set")
        timed("Backup", binary, "backup", archive, *there)
        postgres.ask("VACUUM")
        postgres.ask("CHECKPOINT")
        server = Server(binary, many, *there)
        stack.callback(server.stop)
        measure(server, lifters, turns, seconds, lambda: cpu_seconds_of(postgres))
