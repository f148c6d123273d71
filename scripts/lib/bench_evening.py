"""How many lifters can train at once, with 100,000 accounts stored."""

import asyncio
import base64
import re
import subprocess
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median, quantiles

from certificate import Certificate
from clones import clone
from crowd import history, join
from evening import Cast, Evening
from load import Plan, megabytes
from local_postgres import Postgres
from local_server import Server, free_port
from sample_log import follow_program

ACCOUNTS = 100_000
TRAINING = 20_000
REGULARS = 100
USUAL_SETS = 20
REGULAR_SETS = 3000
CROWDS = [1000, 2000, 3000, 4000, 6000, 8000, 12_000, 16_000, 20_000, 30_000]
SLOWEST_P99 = 0.1
SYSTEM_AUTHORITIES = Path("/etc/ssl/certs/ca-certificates.crt")


class PushHost:
    """Where the push service listens, and the options with which a server trusts it."""

    def __init__(self, folder: Path) -> None:
        self.port = free_port()
        self.certificate = Certificate(folder)
        # With the system's authorities, a new connection costs what one to a real service does.
        authorities = folder / "authorities.pem"
        authorities.write_bytes(
            SYSTEM_AUTHORITIES.read_bytes() + self.certificate.path.read_bytes()
        )
        self.options = ["--push-host", f"localhost:{self.port}", "--ca-file", str(authorities)]


def populate(plan: Plan, push: PushHost) -> Cast:
    server = Server(plan.binary, plan.folder, "--signup", "open", *options(push))
    try:
        join(server, 0, *history(plan.folder, USUAL_SETS))
        training = join(server, 1, *history(plan.folder, USUAL_SETS))
        training.start_workout()
        # The server's own public key will do as a device's: nothing here decrypts.
        key = re.findall(r'"([\w-]{87})"', training.client.call("/alerts/key").decode())[0]
        training.client.call(
            "/alerts/subscribe",
            endpoint=f"https://localhost:{push.port}/device",
            site="https://gym.test/",
            p256dh=key,
            auth=base64.urlsafe_b64encode(bytes(16)).decode().rstrip("="),
        )
        regular = join(server, 2, *history(plan.folder, REGULAR_SETS))
        follow_program(regular.client, regular.token)
        routine = re.findall(r'name="routine" value="([^"]*)"', regular.client.get("/").decode())[0]
    finally:
        server.stop()

    database = plan.folder / "data/lifting-log.db"
    regulars = clone(database, "lifter2", range(REGULARS))
    tappers = clone(database, "lifter1", range(REGULARS, REGULARS + TRAINING))
    clone(database, "lifter0", range(REGULARS + TRAINING, ACCOUNTS))
    print(f"{ACCOUNTS:,} accounts in {database.stat().st_size / 1e9:.1f} GB", flush=True)
    return Cast(tappers, training.workout, training.entries, regulars, routine)


def options(push: PushHost) -> list[str]:
    return [*push.options, "--keep-backups", "0"]


def p99(values: list[float]) -> float:
    return quantiles(values, n=100)[-1]


async def run_evening(cast: Cast, servers: list[Server], push: PushHost) -> None:
    evening = Evening(cast, [server.port for server in servers])
    await evening.fill_phones()
    with closing(await evening.start_push_service(push.port, push.certificate.context)):
        await grow_crowd(evening, servers)


async def grow_crowd(evening: Evening, servers: list[Server]) -> None:
    """Stops at the first crowd whose requests are slow or fail. Its alerts may be late before."""
    print("  lifters  requests  p99 ms  catch-up ms  alert's p99 s  missed  failed  resident MB")
    for lifters in CROWDS:
        figures = await evening.run(lifters)
        wait = p99(figures.waits)
        delay = p99(figures.alert_delays)
        resident = max(megabytes(server.process.pid, "VmRSS") for server in servers)
        print(
            f"{lifters:9}{len(figures.waits):10}{wait * 1000:8.0f}{median(figures.catch_ups) * 1000:13.0f}"
            f"{delay:15.1f}{figures.missed_alerts:8}{len(figures.failures):8}{resident:13.0f}",
            flush=True,
        )
        for failure in figures.failures[:3]:
            print(f"  Failed: {failure!r}")
        if wait >= SLOWEST_P99 or figures.failures:
            return


def measure_evening(plan: Plan) -> None:
    """Both engines start from the same rows."""
    push = PushHost(plan.folder)
    cast = populate(plan, push)
    archive = plan.folder / "move.tar"
    subprocess.run([plan.binary, "backup", archive, "--data", plan.folder / "data"], check=True)

    print("One instance on SQLite")
    with ExitStack() as stack:
        server = Server(plan.binary, plan.folder, *options(push))
        stack.callback(server.stop)
        asyncio.run(run_evening(cast, [server], push))

    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres("shared_buffers=1GB"))
        other = plan.within("postgres").folder
        there = ["--data", str(other / "data"), "--database", postgres.uri]
        subprocess.run([plan.binary, "restore", archive, *there], check=True)
        postgres.ask("VACUUM")
        postgres.ask("CHECKPOINT")
        print("Two instances on PostgreSQL")
        servers = []
        for _ in range(2):
            servers.append(Server(plan.binary, other, *there, *options(push)))
            stack.callback(servers[-1].stop)
        asyncio.run(run_evening(cast, servers, push))
