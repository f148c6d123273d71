"""Every page and field: awkward values, and two validators that were written elsewhere."""

import itertools
import os
import re
import subprocess

import pytest
from httplint import HttpResponseLinter, levels

from conftest import ROOT
from crawler import VARIABLES, Form, forms_to, send, shape
from furnished import MARKUP, USUAL, FurnishedGym

AWKWARD = [
    "", "-1", "0", "nan", "1e400", "9" * 30, str(2**63 - 1), "99:99:99", "0001-01-01", "9999-12-31", "\0", b"\xff",
    MARKUP, "\r\nX-Loose: 1", "e" + "\u0301" * 100, "\u202eİß%_\\", "x" * 10_001,
    "ffffffff-ffff-ffff-ffff-ffffffffffff",
]  # fmt: skip
# The forms are tried in this many tests, which can run side by side.
SHARES = 6


@pytest.fixture(scope="module")
def gym(binary, tmp_path_factory):
    gym = FurnishedGym(binary, tmp_path_factory.mktemp("gym"))
    yield gym
    gym.server.stop()


def faults_of(client, form, fields):
    """With the page that the answer leads to."""
    answers = [send(client, form.method, form.action, fields)]
    if (location := answers[0].headers.get("Location", "")).startswith("/"):
        answers.append(send(client, "GET", location.split("#")[0]))
    # The provider is down, and says so.
    is_excused = "/oidc/" in form.action and answers[0].status in (502, 503)
    faults = [
        f"status {answer.status}" for answer in answers if answer.status >= 500 and not is_excused
    ]
    faults += ["markup" for answer in answers if answer.is_page and b"<b x-loose" in answer.body]
    return answers[0], faults + ["header" for answer in answers if "X-Loose" in answer.headers]


def test_what_lifters_typed_stays_text_on_every_page(gym):
    pages = {
        address: answer
        for found in gym.pages.values()
        for address, answer in found.items()
        if answer.is_page
    }
    assert [
        address
        for address, answer in pages.items()
        if answer.status >= 500 or b"<b x-loose" in answer.body
    ] == []
    assert sum(b"&lt;b x-loose" in answer.body for answer in gym.pages[gym.mara].values()) > 50


def test_every_page_passes_vnu(gym, tmp_path):
    answers = [
        (address, answer) for pages in gym.pages.values() for address, answer in pages.items()
    ]
    for client, _, form in gym.forms:
        wrong = [
            (name, value if name == "csrf" or name in USUAL else "\0")
            for name, value in form.fields
        ]
        if any(name in USUAL for name, _ in form.fields):
            answers.append(
                (f"{form.action} refused", send(client, form.method, form.action, wrong))
            )
    gym.put_back()
    assert sum(answer.status == 422 for _, answer in answers) >= 10
    pages = [(address, answer.body) for address, answer in answers if answer.is_page]
    for number, (address, body) in enumerate(pages):
        (tmp_path / f"{re.sub('[^a-z]+', '-', shape(address))[:60]}{number}.html").write_bytes(body)

    # These are in the HTML standard, and newer than this validator.
    newer = (
        ".*(“autocorrect” not allowed on element “input”|“name” not allowed on element “details”"
        "|“link” element with a “blocking” attribute).*"
    )
    command = ["vnu", "--errors-only", "--filterpattern", newer, tmp_path]
    verdict = subprocess.run(
        command,
        env={**os.environ, "LC_ALL": "C.UTF-8"},
        capture_output=True,
        text=True,
        check=False,
    )

    assert {
        line.split(": ", 1)[-1]: line for line in verdict.stderr.splitlines()
    } == {} and verdict.returncode == 0
    print(f"\n{len(pages)} pages")


def test_every_response_passes_httplint(gym):
    complaints = {}
    count = 0
    for client, pages in gym.pages.items():
        for address, plain in pages.items():
            variants = [{"Accept-Encoding": "gzip"}]
            if tag := plain.headers["ETag"]:
                variants += [{"If-None-Match": tag}, {"Range": "bytes=1-9"}]
            for answer in [
                plain,
                *(send(client, "GET", address, headers=headers) for headers in variants),
            ]:
                linter = HttpResponseLinter()
                count = count + 1
                linter.process_response_topline(b"HTTP/1.1", str(answer.status).encode())
                linter.process_headers(
                    [(name.encode(), value.encode()) for name, value in answer.headers.items()]
                )
                linter.feed_content(answer.body)
                linter.finish_content(True)
                for note in linter.notes:
                    # Its sniffer takes even a plain MP4 for "undefined".
                    is_guess = (
                        address.endswith(".mp4") and type(note).__name__ == "CONTENT_TYPE_MISMATCH"
                    )
                    if note.level in (levels.BAD, levels.WARN) and not is_guess:
                        complaints.setdefault(
                            f"{note.level.name} {type(note).__name__} {note.summary}", address
                        )
    assert complaints == {}
    print(f"\n{count} responses")


def test_the_crawl_finds_the_forms_of_each_panel_of_a_workout(gym):
    posted = [form for _, _, form in gym.forms if form.method == "POST"]
    operations = {dict(form.fields).get("operation") for form in posted}
    assert operations >= {
        "log-set", "correct-set", "finish", "add-entry", "skip-entry", "tune-exercise",
        "choose-gym", "move-entry", "pair-entry", "describe", "reopen", "start-routine",
    }  # fmt: skip
    assert "/workouts/:id/changes" in {shape(form.action) for form in posted}
    assert all(dict(form.fields).get("csrf") for form in posted)


@pytest.mark.parametrize("share", range(SHARES))
def test_no_awkward_value_in_any_field_of_any_form_does_harm(gym, share):
    found = []
    sent = 0
    forms = gym.share_of_forms(share, SHARES)

    def afresh(client, address, form):
        similar = forms_to(form.action, send(client, "GET", address))
        return next(
            (each for each in similar if each.kind == form.kind and not each.is_blank), None
        )

    for client, address, original in forms:
        form = original
        is_changed = False
        # The front door reads the token and the key for all forms, and the next two tests try those.
        for name in sorted(set(dict(original.fields)) - {"csrf", "key"}):
            for value in AWKWARD:
                fields = [
                    (other, value if other == name else old or USUAL.get(other, ""))
                    for other, old in form.fields
                ]
                answer, faults = faults_of(client, form, fields)
                found += [(shape(form.action), name, value[:20], fault) for fault in faults]
                sent += 1
                if form.method == "POST" and answer.status == 303:
                    form = afresh(client, address, original)
                    is_changed = True
                    if not form:
                        gym.put_back()
                        form = original
                        is_changed = False
        if is_changed:
            gym.put_back()
    assert found == []
    print(f"\n{len(forms)} forms, {sent} requests")


def test_no_awkward_token_is_accepted(gym):
    for path, value in itertools.product(["/login", "/workouts/new"], AWKWARD):
        answer, faults = faults_of(gym.mara, Form("POST", path), [("csrf", value), *USUAL.items()])
        assert (answer.status, faults) == (403, [])


def test_no_awkward_value_in_any_route_does_harm(gym):
    """Routes and fields are read from the source, so those that no page leads to are tried too."""
    source = "".join(file.read_text() for file in (ROOT / "Sources/Routes").rglob("*.swift"))
    routes = set(re.findall(r'"(/[a-z:/.-]*[a-z])"', source)) | {
        shape(form.action) for _, _, form in gym.forms
    }
    enums = "".join(re.findall(r"enum \w+: String, \w*Field\b.*?\n}", source, re.S))
    cases = " ".join(re.findall(r"^    case (.*)", enums, re.M))
    names = set(re.findall(r'(?:^|[ "])([a-z_]+)\b', cases + " key"))
    names |= set(re.findall(r'(?:url\[|url\.\w+\()"(\w+)"', source))
    operations = {
        (shape(form.action), dict(form.fields).get("operation")) for _, _, form in gym.forms
    }
    known = [address.split("?")[0] for address in gym.pages[gym.mara]] + [
        form.action for _, _, form in gym.forms
    ]
    stand_ins = {
        ":id": AWKWARD[-1],
        ":day": "9999-12-31",
        ":token": "f" * 64,
        ":provider": "id",
        ":choice": "stop",
    }
    assert len(routes) > 130 and {"weight", "nickname", "before", "rpe", "deload", "up_to"} <= names

    found = []
    token = gym.mara.token("/more")
    for route in sorted(routes):
        unknown = re.sub(r":\w+", lambda variable: stand_ins.get(variable[0], "x"), route)
        stem = route.partition(":id")
        real = next(
            (one for one in known if stem[1] and shape(one).startswith(stem[0] + stem[1])), None
        )
        paths = (
            {unknown, route.replace(":id", re.search(VARIABLES[":id"], real)[0])}
            if real
            else {unknown}
        )
        for path in paths:
            named = [
                [("operation", name)] for action, name in operations if name and action == route
            ]
            for value, method, first in itertools.product(AWKWARD, ("GET", "POST"), [[], *named]):
                # All of them have to fit into a request line or a form.
                fields = [(name, value[: 20 if method == "GET" else 201]) for name in sorted(names)]
                _, faults = faults_of(
                    gym.mara, Form(method, path), [("csrf", token), *first, *fields]
                )
                found += [(method, route, value[:20], fault) for fault in faults]
        if send(gym.mara, "GET", "/community").status != 200:
            gym.put_back()
    gym.put_back()
    assert found == []
    print(f"\n{len(routes)} routes, {len(names)} names")
