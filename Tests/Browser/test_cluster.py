"""Several instances on PostgreSQL. `scripts/test-postgres` runs these, with a binary that has the driver."""

import http.client
import re
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest
from playwright.sync_api import expect

from cluster import losing_a_commit, two_instances
from conftest import BINARY
from floor import Floor, fill, is_told, stored, tap
from footage import ffmpeg
from journey import the_whole_journey
from local_postgres import Postgres
from local_server import PASSWORD, Client, Refused, free_port
from neighbours import MailServer
from push_service import PushService, log_set_with_alert
from waiting import days_ago, eventually

SET = {"exercise": "Squat", "weight": 100, "reps": 5, "sets": 1}


@pytest.fixture
def start_cluster(tmp_path):
    with ExitStack() as stack:
        yield lambda *options: stack.enter_context(two_instances(BINARY, tmp_path, *options))


@pytest.fixture
def cluster(start_cluster):
    return start_cluster()


def status(send):
    try:
        send()
    except Refused as refusal:
        return refusal.status
    return 200


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts-on", "scripts-off"])
def test_the_whole_journey(cluster, new_page, scripts):
    the_whole_journey(cluster, cluster.url, new_page, scripts)
    eventually(lambda: all(instance.log.count(" POST ") >= 1 for instance in cluster.instances))


def test_the_set_up_link_of_either_instance_makes_the_one_admin(cluster):
    links = [instance.setup_path() for instance in cluster.instances]
    mara = Client(cluster)
    mara.sign_up("mara")
    assert [status(lambda link=link: mara.get(link)) for link in links] == [200, 200]
    mara.post(links[0])
    assert status(lambda: mara.get(links[1])) == 404


def test_the_same_save_sent_to_both_at_once_makes_one_set(cluster):
    ways = cluster.clients("mara")
    together = threading.Barrier(4)
    token = ways[0].token("/more")

    def save(client, key, day):
        together.wait()
        client.post("/workouts/new", token, key=key, date=day, **SET)

    with ThreadPoolExecutor(4) as pool:
        for day in map(days_ago, range(1, 41)):
            list(pool.map(save, ways * 2, [uuid.uuid4()] * 4, [day] * 4))
            assert stored(ways[1], day) == ["Squat 100 kg × 5"]


def test_killing_an_instance_under_load_loses_no_confirmed_set(cluster):
    confirmed = []
    is_done = threading.Event()
    lifters = [Client(cluster) for _ in range(3)]
    for number, lifter in enumerate(lifters):
        lifter.sign_up(f"lifter{number}")

    def train(lifter):
        """As a phone does, it sends a save again until that is confirmed."""
        token = lifter.token("/more")
        for number in range(2000):
            key = str(uuid.uuid4())
            fields = {"key": key, "comment": key, "date": days_ago(number // 5), **SET}
            for _ in range(100):
                with suppress(Refused, OSError, http.client.HTTPException):
                    lifter.post("/workouts/new", token, **fields)
                    confirmed.append(key)
                    break
                time.sleep(0.1)
            if is_done.is_set():
                return

    with ThreadPoolExecutor(6) as pool:
        phones = [pool.submit(train, lifter) for lifter in lifters * 2]
        try:
            for victim in cluster.instances * 2:
                for step in [victim.kill, victim.start]:
                    goal = len(confirmed) + 40
                    eventually(lambda goal=goal: len(confirmed) >= goal)
                    step()
                # nginx leaves one that has failed alone for a while.
                served = victim.log.count(" POST ")
                eventually(lambda victim=victim, served=served: victim.log.count(" POST ") > served)
        finally:
            is_done.set()
        for phone in phones:
            phone.result()

    kept = cluster.postgres.ask(
        "SELECT comment FROM entries JOIN sets ON (sets.lifter_id, entry_id) = (entries.lifter_id, entries.id)"
    )
    assert sorted(kept.split()) == sorted(confirmed)


def test_a_broadcast_ended_on_one_is_announced_to_a_viewer_on_the_other(cluster, new_page):
    (host, _) = cluster.clients("mara")
    (_, guest) = cluster.clients("theo")
    host.join_community("Mara")
    guest.join_community("Theo")
    class_ = {"title": "Morning flow", "category": "yoga", "link": "meet.example.com/flow"}
    host.post("/community/live", **class_)
    viewer = new_page(guest, cluster.instances[1].url)
    viewer.goto(f"{cluster.instances[1].url}/community/videos")
    tap(viewer, "Morning flow", "link")
    expect(viewer.get_by_role("link", name="Join the meeting")).to_be_visible()

    host.post("/community/live/stop", host.token("/more"))
    is_told(viewer, "The broadcast has ended")
    host.post("/community/live", **class_)
    is_told(viewer, "Mara is back")


def test_wrong_passwords_are_counted_together_and_a_logout_holds_on_both(cluster):
    first, second = cluster.clients("mara")
    guesser = Client(cluster)
    token = guesser.token("/login")
    answers = [
        status(lambda: guesser.post("/login", token, login="mara", password="a guess"))
        for _ in range(12)
    ]
    assert answers == [422] * 10 + [429] * 2

    second.cookies = dict(first.cookies)
    first.post("/logout", second.token("/more"))
    assert status(lambda: second.get("/more")) == 303


def test_a_file_uploaded_to_one_is_previewed_and_imported_on_the_other(cluster, tmp_path):
    first, second = cluster.clients("mara")
    (tmp_path / "log.csv").write_text("Date,Exercise,Weight (kg),Reps\n2026-03-14,Squat,100,5\n")
    preview = first.upload(tmp_path / "log.csv")
    cluster.instances[0].kill()

    second.post(f"{preview}/confirm", second.token(preview))

    eventually(lambda: stored(second, "2026-03-14") == ["Squat 100 kg × 5"])


def test_each_mail_is_sent_once(start_cluster, certificate):
    mail = MailServer(certificate).start()
    try:
        cluster = start_cluster(*mail.options(), "--ca-file", certificate.path)
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda number: Client(cluster).sign_up(f"lifter{number}"), range(16)))
        eventually(
            lambda: cluster.postgres.ask("SELECT COUNT(*) FROM jobs WHERE kind = 'mail'") == "0"
        )
        cluster.stop()
    finally:
        mail.stop()
    assert sorted(message["To"] for message in mail.inbox.queue) == sorted(
        f"lifter{n}@example.com" for n in range(16)
    )


def test_a_conversion_is_taken_over_when_its_instance_dies(cluster, tmp_path):
    first, second = cluster.clients("mara")
    first.join_community("Mara")
    ffmpeg(
        "-f",
        "lavfi",
        "-i",
        "testsrc2=size=1280x720:duration=10",
        "-preset",
        "ultrafast",
        tmp_path / "clip.mp4",
    )
    cluster.instances[1].stop()
    first.send_file(
        "/community/videos/upload", tmp_path / "clip.mp4", title="Squat depth", category="weights"
    )
    attempts = "SELECT attempts FROM jobs WHERE kind = 'conversion'"
    eventually(lambda: cluster.postgres.ask(attempts) == "1")

    cluster.instances[0].kill()
    cluster.instances[1].start()

    eventually(lambda: cluster.postgres.ask(attempts) == "2")
    eventually(lambda: b"<video" in second.get(first.location))
    assert second.get(f"{first.location}/video.mp4")[4:8] == b"ftyp"


def test_a_video_is_whole_when_the_answer_to_its_commit_is_lost(start_server, clip):
    with Postgres() as postgres, losing_a_commit(postgres, after=b"INSERT INTO videos") as uri:
        mara = Client(start_server("--database", uri))
        mara.sign_up("mara")
        mara.join_community("Mara")
        form = {
            "title": "Squat depth",
            "category": "weights",
            "key": "019cec37-b600-7001-b837-df4809329461",
        }

        assert status(lambda: mara.send_file("/community/videos/upload", clip, **form)) == 503
        assert postgres.ask("SELECT COUNT(*) FROM videos") == "1"
        mara.send_file("/community/videos/upload", clip, **form)

        eventually(lambda video=mara.location: b"<video" in mara.get(video))
        assert postgres.ask("SELECT COUNT(*) FROM videos") == "1"


def test_metrics_tell_of_the_disk_while_postgres_is_down(start_server):
    with Postgres() as postgres:
        port = free_port()
        server = start_server("--database", postgres.uri, "--metrics-listen", f"127.0.0.1:{port}")
        eventually(lambda: "/metrics" in server.read_line())
        postgres.crash()

        scraper = Client(server)
        scraper.port = port
        metrics = scraper.get("/metrics").decode()

        assert re.search(r"^lifting_log_database_up 0$", metrics, re.MULTILINE)
        assert re.search(r"^lifting_log_disk_free_bytes [1-9]\d*$", metrics, re.MULTILINE)


@pytest.mark.parametrize(("fail", "recover"), [("crash", "start"), ("freeze", "thaw")])
def test_nothing_is_lost_while_postgres_is_away_and_all_recovers(cluster, new_page, fail, recover):
    ways = cluster.clients("mara")
    phone = new_page(ways[0], cluster.url)
    laptop = new_page(ways[0], cluster.url, java_script_enabled=False)
    phone.goto(cluster.url)
    floor = (
        Floor(phone)
        .wait_until_installed()
        .start(cluster.url)
        .log(weight=100, reps=5)
        .expect_saved()
    )
    laptop.goto(f"{cluster.url}/workouts/new")
    fill(laptop, exercise="Row", weight="60", reps="8", sets="3", date="2026-03-14")

    getattr(cluster.postgres, fail)()

    for way in ways:
        # A request that waited for the database would outlast the client's patience.
        assert [status(lambda way=way, path=path: way.get(path)) for path in ["/", "/healthz"]] == [
            503,
            503,
        ]
    floor.log(reps=4).log(reps=3)
    expect(floor.saving).to_have_text("2 sets waiting")
    tap(laptop, "Save")
    expect(laptop.get_by_role("alert")).to_contain_text("can’t reach its database")

    getattr(cluster.postgres, recover)()

    eventually(lambda: all(status(lambda way=way: way.get("/healthz")) == 200 for way in ways))
    floor.expect_saved()
    tap(laptop, "Try again")
    expect(laptop.get_by_role("status")).to_contain_text("Saved Row 60 kg × 8 × 3")
    assert stored(ways[1]) == ["Squat 100 kg × 5 100 kg × 4 100 kg × 3"]
    assert not any(
        re.search(f"heavy-secret|{PASSWORD}", instance.log) for instance in cluster.instances
    )


def test_each_rest_alert_is_sent_by_one_instance(start_cluster):
    with PushService() as push:
        clients = start_cluster(*push.options).clients("mara")
        push.subscribe(clients[0])
        # A set cancels the alert before it, so they take turns. A double would be seen as the next.
        for number in range(6):
            log_set_with_alert(clients[number % 2], f"Lift {number}", rest=2)
            assert push.next()[0]["notification"]["body"].startswith(f"Lift {number}:")
