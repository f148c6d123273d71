"""A gym in which every feature has been used, with markup in everything that lifters type."""

import re
import shutil
import urllib.parse
from functools import cached_property
from pathlib import Path
from zlib import crc32

from crawler import Form, Page, crawl
from crowd import Lifter, history
from footage import ffmpeg
from local_server import PASSWORD, Client, Server, free_port
from sample_coaching import agree, comments_on, send_first_program
from sample_log import follow_program
from waiting import days_ago, eventually

MARKUP = "\"'><b x-loose>"
# For fields that a page leaves blank, so that the one awkward value is all that stands in the way.
USUAL = {
    "exercise": "Squat", "weight": "100", "reps": "5", "sets": "3", "name": "Plain", "title": "Plain", "login": "theo",
    "username": "ines", "email": "ines@example.com", "first_name": "Ines", "last_name": "Sample", "password": PASSWORD,
    "line": "Squat 100x5", "link": "https://example.com/", "bodyweight": "80", "text": "2026-03-14\nSquat 100x5",
}  # fmt: skip


class FurnishedGym:
    """Mara is its admin, and a member. It can be put back as it was."""

    def __init__(self, binary: Path, folder: Path, language: str = "en"):
        port = free_port()
        nowhere = f"127.0.0.1:{free_port()}"
        options = [
            "--base-url",
            f"http://127.0.0.1:{port}",
            "--oidc",
            f"name=Id,issuer=http://{nowhere},client-id=a",
        ]
        options += ["--smtp-url", f"smtp://{nowhere}", "--mail-from", "log@gym.test"]
        self.server = server = Server(binary, folder, *options, port=port)
        try:
            self.mara = Client(server)
            self.theo = Client(server)
            self.visitor = Client(server)
            for client in (self.mara, self.theo, self.visitor):
                client.headers["Accept-Language"] = language
            starts = self._furnish()
            self.visitor.get("/login")
            server.stop()
            shutil.copytree(folder / "data", folder / "furnished")
            server.start()
            self.pages = {
                self.mara: crawl(self.mara, "/", *starts),
                self.visitor: crawl(self.visitor, "/", *starts),
            }
        except BaseException:
            server.stop()
            raise

    @cached_property
    def forms(self):
        """One of each kind, with who found it and where."""
        found = {}
        for client, pages in self.pages.items():
            for address, answer in pages.items():
                path, _, query = address.partition("?")
                for form in Page(answer).forms + [
                    Form("GET", path, urllib.parse.parse_qsl(query))
                ] * bool(query):
                    if not form.is_blank:
                        found.setdefault(form.kind, (client, address, form))
        return list(found.values())

    def share_of_forms(self, share, count):
        """Each test process furnishes a gym of its own, so a form's share depends on its kind."""
        return [each for each in self.forms if crc32(str(each[2].kind).encode()) % count == share]

    def put_back(self):
        data = self.server.folder / "data"
        self.server.kill()
        # The backups stay, or the server would make the day's backup again.
        for entry in set(data.iterdir()) - {data / "backups"}:
            shutil.rmtree(entry) if entry.is_dir() else entry.unlink()
        shutil.copytree(self.server.folder / "furnished", data, dirs_exist_ok=True)
        self.server.start()

    def _furnish(self):
        """Returns the addresses that no link leads to."""
        server = self.server
        mara = self.mara
        theo = self.theo
        mara.sign_up("mara")
        theo.sign_up("theo")
        mara.post(server.setup_path())
        Client(server).post("/login", login="mara", password=PASSWORD)
        lifter = Lifter(mara, mara.token("/more"))
        for client in (mara, theo):
            client.post("/settings/profile", first_name=MARKUP, last_name=MARKUP, bodyweight=80)
            client.post(
                "/workouts/new", exercise=MARKUP, weight=100, reps=5, sets=3, comment=MARKUP
            )
        starts = [
            "/offline",
            "/snapshot.json",
            "/healthz",
            "/nowhere",
            "/api/v1/openapi.json",
            mara.location,
        ]
        lifter.await_import(lifter.begin_import(history(server.folder, 40)[0]))
        (server.folder / "log.csv").write_text(
            "Date,Lift,Weight,Reps\n03/04/2026,<b x-loose>,60,5\n"
        )
        mara.upload(server.folder / "log.csv")
        follow_program(mara, lifter.token)
        starts.append(mara.location)
        mara.post("/routines/new", operation="add", name=MARKUP, exercise=MARKUP, sets=3, reps=8)
        lifter.start_workout(with_sets=True)
        mara.post("/timer", activity="yoga")
        mara.post("/settings/tokens", name=MARKUP, access="write", password=PASSWORD)
        mara.post("/settings/email", email="new@example.com", password=PASSWORD)
        self._mingle(theo)
        self._coach(theo)
        (account,) = re.findall(
            r'href="(/settings/accounts/[\da-f-]{36})"[^>]*theo',
            mara.get("/settings/accounts").decode(),
        )
        for path, fields in [
            ("/settings/invitations", {"name": MARKUP}),
            (f"{account}/reset-link", {}),
        ]:
            mara.post(path, lifter.token, **fields)
            starts += re.findall(
                r"/(?:reset|signup)/[\da-f]{64}", mara.get(mara.location).decode()
            )[:1]
        return starts

    def _coach(self, theo):
        """Each coaches the other."""
        mara = self.mara
        follow_program(theo, theo.token("/more"))
        for athlete, coach in [(mara, theo), (theo, mara)]:
            path = agree(athlete, coach, "notes", "bodyweight")
            send_first_program(coach, path)
            athlete.post(comments_on(days_ago(0), athlete), comment=MARKUP)
            squat = re.findall(
                r'href="([^"]*/exercises/[\w-]+)"', coach.get(f"{path}/progress/lifts").decode()
            )[0]
            coach.post(f"{path}/exercises/{squat[-36:]}/cue", coach.token("/more"), cue=MARKUP)

    def _mingle(self, theo):
        clip = self.server.folder / "clip.mp4"
        mara = self.mara
        ffmpeg("-f", "lavfi", "-i", "color=size=32x32:duration=1", clip)
        details = {"title": MARKUP, "description": MARKUP, "category": "yoga"}
        for client, name in [(mara, "M"), (theo, "T")]:
            client.join_community(name + MARKUP, about=MARKUP, audience="members")
            client.post(
                "/community/videos/link", link="https://videos.example.com/?a='b", **details
            )
        theo.post("/community/live", link="https://meet.example.com/", **details)
        theo.send_file("/community/videos/upload", clip, **details)
        video = theo.location
        eventually(lambda: b"<video" in theo.get(video))
        mara.post(f"{video}/report", reason=MARKUP)
        for one, other in [(mara, theo), (theo, mara)]:
            profile = re.findall(
                r'href="(/community/members/[^"]*)"', other.get("/community").decode()
            )[0]
            one.post(f"{profile}/follow", one.token("/more"))
