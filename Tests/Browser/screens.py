"""Walks through every screen."""

import re

from playwright.sync_api import expect

from authenticator_app import code_of
from floor import Floor, fill, tap
from local_server import PASSWORD, Client
from sample_coaching import agree, coach_link, comments_on, send_first_program
from waiting import eventually

VISITOR_PAGES = [
    "/login",
    "/signup",
    "/forgot-password",
    "/forgot-password?sent=1",
    "/calculators/one-rep-max?weight=100&reps=12",
    "/calculators/wilks?sex=male&bodyweight=18&squat=100&bench=80&deadlift=120",
    "/calculators/wilks?bodyweight=x",
    "/calculators/plates?weight=181",
    "/nowhere",
]
LIFTER_PAGES = [
    "/",
    "/workouts",
    "/days/2026-03-14",
    "/days/2026-03-13",
    "/more",
    "/help/guide",
    "/settings?saved=settings",
    "/settings/profile",
    "/settings/password",
    "/settings/delete-account",
    "/settings/accounts",
    "/settings/oidc",
    "/settings/oidc/google/link",
    "/settings/plates",
    "/settings/gyms",
    "/settings/gyms/00000000-0000-0000-0000-000000000000",
    "/exercises",
    "/workouts?month=2026-03",
    "/workouts/search?q=heavy",
    "/progress",
    "/progress/muscles?until=2026-03-14",
    "/progress/lifts",
    "/progress/workouts?show=volume",
    "/progress/review",
    "/exercises?muscle=lats&using=cable",
    "/exercises/muscles",
    "/how-to?exercise=Squat",
    "/routines",
    "/programs",
    "/programs/gzclp",
    "/programs/library?days=3",
    "/import",
    "/export",
    "/timer",
    "/community/profile",
    "/coaching",
    "/settings/passkeys",
]


def every_screen(server, lifter, new_page, clip, **options):
    visitor = new_page(**options)
    for path in VISITOR_PAGES:
        visitor.goto(server.url + path)
        yield visitor
    visitor.goto(f"{server.url}/signup")
    visitor.get_by_role("button", name="Create account").click()
    expect(visitor.locator(".problem").first).to_be_visible()
    yield visitor

    page = new_page(lifter, server.url, **options)
    for path in LIFTER_PAGES:
        page.goto(server.url + path)
        yield page
    for link, heading in [("Edit Squat", "Edit exercise"), ("Title, note, date", "Edit workout")]:
        page.goto(f"{server.url}/days/2026-03-14/edit")
        page.get_by_role("link", name=link).click()
        expect(page.get_by_role("heading", level=1)).to_have_text(heading)
        yield page
    page.goto(f"{server.url}/days/2026-03-14/edit")
    page.get_by_role("button", name="Delete Squat").click()
    expect(page.get_by_role("status")).to_be_visible()
    yield page
    page.goto(f"{server.url}/workouts/new")
    for weight, outcome in [("heavy", ".problem"), ("1400", ".doubt")]:
        for label, text in {
            "Exercise": "Deadlift",
            "Weight": weight,
            "Reps": "5",
            "Sets": "1",
        }.items():
            page.get_by_label(label, exact=True).fill(text)
        page.get_by_role("button", name="Save").click()
        expect(page.locator(outcome)).to_be_visible()
        yield page
    yield from training_screens(server, page)
    yield from routine_screens(server, lifter, page)
    yield from chart_screens(server, lifter, page)
    yield from transfer_screens(server, page)
    yield from account_screens(server, page, visitor)
    yield from timer_screens(server, page)
    yield from community_screens(server, lifter, page, clip)
    yield from coaching_screens(server, lifter, page, visitor)
    yield from factor_screens(server, page, visitor)


def account_screens(server, page, visitor):
    name = "long" * 40
    Client(server).sign_up(name)
    page.goto(f"{server.url}/settings/email")
    fill(page, email=f"{name}@gym.test", password=PASSWORD)
    tap(page, "Change email")
    expect(page.get_by_role("status")).to_be_visible()
    yield page
    page.goto(f"{server.url}/settings/signup")
    fill(page, name=name)
    tap(page, "Make an invitation")
    expect(page.locator("#shared")).to_be_visible()
    yield page
    tap(page, "Accounts", "link")
    expect(page.get_by_text(name).first).to_be_visible()
    yield page
    tap(page, "Manage long", "link")
    tap(page, "Make a reset link")
    visitor.goto(page.locator("#shared").inner_text())
    yield page
    yield visitor
    fill(visitor, password="bands and chains")
    tap(visitor, "Set password")
    tap(visitor, "See who", "link")
    expect(visitor.get_by_role("heading", level=1)).to_have_text("Devices")
    yield visitor
    eventually(
        lambda: (
            page.goto(f"{server.url}/settings/server") and page.get_by_text("will be tried").count()
        )
    )
    yield page


def transfer_screens(server, page):
    def press(button, heading):
        page.get_by_role("button", name=button).click()
        expect(page.get_by_role("heading", level=1)).to_have_text(heading)

    for line, outcome in [
        ("heavy", ".problem"),
        ("Squat 5x5x100", "[role=alert]"),
        ("Squat 9000x5 hard", ".doubt"),
    ]:
        page.goto(server.url)
        page.get_by_label("Quick line").fill(line)
        page.keyboard.press("Enter")
        expect(page.locator(outcome)).to_be_visible()
        yield page
    page.goto(f"{server.url}/import")
    rows = [
        f"Date,Lift,Weight,Reps,{'Wide' * 20}",
        f"12/03/2026,{'Long' * 40},600,5,{'x' * 80}",
        f"{'x' * 80},a,1,1,",
    ]
    page.get_by_label("Or paste").fill("\n".join(rows))
    press("Preview the text", "Before the preview")
    yield page
    page.get_by_label("kg", exact=True).check()
    page.get_by_label("Day first").check()
    press("Continue", "Preview")
    for title in ["How it is read", "Exercises"]:
        page.locator("summary", has_text=title).click()
    yield page
    press("Import 1 workout", "Imported")
    yield page
    page.get_by_role("link", name="Undo this import").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Undo import")
    yield page
    page.goto(f"{server.url}/import")
    yield page
    page.goto(f"{server.url}/settings/relabel")
    page.get_by_text("Only the sets of some days").click()
    yield page
    page.goto(f"{server.url}/settings/tokens")
    page.get_by_label("Name").fill("Long" * 40)
    page.get_by_label("Your password").fill(PASSWORD)
    page.get_by_role("button", name="Make a token").click()
    expect(page.get_by_role("button", name="Copy")).to_be_visible()
    yield page


def training_screens(server, page):
    floor = Floor(page)
    page.goto(f"{server.url}/exercises")
    page.get_by_role("link", name="LongLong").click()
    tap(page, "How to", "link")
    expect(page.get_by_text("The catalogue doesn’t have")).to_be_visible()
    yield page
    tap(page, "Edit", "link")
    page.locator("summary", has_text="Muscles").click()
    yield page
    floor.open(f"{server.url}/workouts/current")
    page.get_by_role("searchbox").fill("lo")
    yield page
    floor.pick("Long" * 40).add("Running").log(time="1:02:03")
    yield page
    floor.add("Deadlift")
    yield page
    floor.log(weight=9000).log(weight="227.5")
    yield page
    page.get_by_text("RPE, note").click()
    page.locator("#note").fill("x" * 10_001)
    floor.submit.tap()
    expect(page.get_by_role("button", name="Fix")).to_be_visible()
    yield page
    floor.tap("Discard")
    for link in ["Is that right?", "Options", "Reorder"]:
        floor.tap(link, "link")
        yield page
    floor.tap("Finish")
    expect(page.get_by_role("heading", name="Finished")).to_be_visible()
    yield page
    for path in ["/offline", "/workouts/00000000-0000-7000-8000-000000000000"]:
        yield floor.open(server.url + path).page


def routine_screens(server, lifter, page):
    floor = Floor(page)
    lifter.post(
        "/routines/new",
        operation="add",
        name="Long" * 40,
        exercise="Long" * 40,
        sets=3,
        reps=8,
        up_to=12,
    )
    lifter.post("/routines/new", operation="add", exercise="Running", sets=1)
    page.goto(f"{server.url}/routines/new")
    yield page
    floor.tap("Targets of Running", "link")
    expect(page.get_by_label("Rest")).to_be_visible()
    yield page
    lifter.post("/routines/new", operation="save", name="Long" * 40)
    lifter.post("/programs/gzclp")
    page.goto(server.url)
    yield page
    floor.tap("Change", "link")
    floor.tap("Share")
    expect(page.locator("#shared")).to_be_visible()
    yield page
    routine = page.url
    page.goto(page.locator("#shared").inner_text())
    yield page
    page.goto(routine)
    floor.tap("Squat", "link")
    expect(page.get_by_label("Sets as text")).to_be_visible()
    yield page
    page.goto(routine)
    floor.tap("Bench press", "link")
    page.get_by_text("The sets of each").click()
    yield page
    page.goto(f"{server.url}/programs")
    floor.tap("GZCLP following", "link")
    page.get_by_text("Weeks and days").click()
    floor.tap("Add a week like the last")
    expect(page.get_by_text("week 1 of 2")).to_be_visible()
    page.get_by_text("Train on fixed weekdays").click()
    yield page
    program = page.url.split("?")[0]
    for path in ["/numbers", "/sheet", "/text", "/edit"]:
        page.goto(program + path)
        yield page
    page.get_by_label("Program", exact=True).fill(f"T\nDay 1\nSqaut: 3x5\n{'Long' * 20}x: 5")
    floor.tap("Save")
    expect(page.locator(".problem")).to_have_count(2)
    yield page
    yield floor.open(f"{server.url}/offline").page
    floor.tap("Start Day 1")
    yield floor.log(weight="227.5").page
    page.goto(f"{server.url}/days/2026-03-12")
    floor.tap("Repeat, save", "link")
    expect(page.get_by_role("button", name="Repeat it now")).to_be_visible()
    yield page


def chart_screens(server, lifter, page):
    for year in range(2016, 2026):
        lifter.post(
            "/workouts/new",
            date=f"{year}-06-01",
            exercise="Bench press",
            weight=year - 1900,
            reps=9,
            sets=100,
        )
        lifter.post("/progress/bodyweight", date=f"{year}-06-01", weight=year - 1940)
        lifter.post("/progress/measurements", date=f"{year}-06-01", waist=year - 1940)
    for path in ["bodyweight", "total?sex=female", "measurements", "photos", "review?year=2026"]:
        page.goto(f"{server.url}/progress/{path}")
        yield page
    page.goto(f"{server.url}/progress/lifts")
    for name in ["Bench press", "Volume"]:
        page.get_by_role("link", name=name).click()
        page.wait_for_url("**/exercises/*" + ("volume*" if name == "Volume" else ""))
        page.get_by_text("The numbers").click()
        yield page


def timer_screens(server, page):
    page.goto(f"{server.url}/timer")
    page.get_by_label("Activity").select_option("Bodyweight, intense")
    tap(page, "Start")
    tap(page, "Pause")
    expect(page.get_by_text("paused")).to_be_visible()
    yield page
    tap(page, "Stop")
    expect(page.get_by_role("status")).to_be_visible()
    yield page
    tap(page, "Correct the time", "link")
    expect(page.get_by_label("Calories")).to_be_visible()
    yield page


def community_screens(server, lifter, page, clip):
    long = "Long" * 10
    other = Client(server)
    other.sign_up("other")
    other.join_community(long, about=long * 3, audience="members")
    other.post("/workouts/new", exercise=long * 3, weight=100, reps=5, sets=3)
    other.send_file(
        "/community/videos/upload", clip, title=long * 3, category="weights", exercise=long
    )
    video = other.location
    other.post(
        "/community/videos/link", title=long, category="weights", link=f"https://{long}.example.com"
    )
    link = other.location
    other.post(
        "/community/live", title=long * 3, category="yoga", link=f"https://{long}.example.com"
    )
    lifter.join_community("Mara", audience="followers")
    theirs, own = (
        re.findall(r'href="(/community/members/[^"]*)"', one.get("/community").decode())[0]
        for one in (other, lifter)
    )
    stage = theirs.replace("members", "live")
    lifter.post(f"{theirs}/follow", lifter.token("/more"))
    other.post(f"{own}/follow", other.token("/more"))
    eventually(lambda: b"<video" in other.get(video))
    lifter.post(f"{video}/report", reason=long * 3)
    lifter.post(f"{theirs}/report")
    lifter.post("/timer", activity="weights")
    lifter.post(
        "/community/videos/link", title=long, category="yoga", link="https://videos.example.com"
    )
    mine = lifter.location
    sections = [
        "",
        "/profile",
        "/leave",
        "/members",
        "/requests",
        "/following",
        "/videos",
        "/videos/upload",
        "/live",
    ]
    others = [
        theirs,
        own,
        video,
        link,
        f"{video}/report",
        f"{mine}/edit",
        f"{mine}/delete",
        stage,
        "/settings/community",
    ]
    for path in [f"/community{section}" for section in sections] + others:
        page.goto(server.url + path)
        yield page
    page.goto(f"{server.url}/timer")
    page.locator("summary").click()
    yield page
    other.post("/community/live/stop", other.token("/more"))
    lifter.post("/community/live", title=long, category="yoga", link=f"https://{long}.example.com")
    for path in [stage, "/community/live"]:
        page.goto(server.url + path)
        yield page


def coaching_screens(server, lifter, page, visitor):
    """The lifter and another coach each other."""
    other = Client(server)
    other.sign_up("partner")
    other.post("/settings/profile", first_name="Long" * 10, last_name="Long" * 10)
    other.post("/workouts/new", date="2026-03-14", exercise="Squat", weight=100, reps=5, sets=3)
    other.post("/programs/gzclp")
    link = coach_link(other)
    visitor.context.clear_cookies()
    for viewer in [visitor, page]:
        viewer.goto(server.url + link)
        yield viewer
    tap(page, "Hide a workout first", "link")
    expect(page.get_by_role("button", name="Go to date")).to_be_visible()
    yield page
    send_first_program(other, agree(lifter, other))
    athlete = agree(other, lifter, "bodyweight")
    thread = comments_on("2026-03-14", other)
    other.post(thread, comment="Long" * 40)
    sending = send_first_program(lifter, athlete)
    below = ["", "/days/2026-03-14", thread, "/progress", sending.removeprefix("/coaching")]
    own = [comments_on("2026-03-12", lifter), sending, "/coaching", "/"]
    for path in [athlete + each for each in below] + own:
        page.goto(server.url + path)
        yield page
    for link, text in [
        ("Look at it", "offers you this program. If"),
        ("what they see", "Your choice"),
    ]:
        page.goto(f"{server.url}/coaching")
        tap(page, link, "link")
        expect(page.get_by_text(text)).to_be_visible()
        yield page


def factor_screens(server, page, visitor):
    page.goto(f"{server.url}/settings/second-factor")
    yield page
    fill(page, password=PASSWORD)
    tap(page, "Set it up")
    key = page.locator("#token").inner_text()
    yield page
    fill(page, one_time_password=code_of(key))
    tap(page, "Turn it on")
    expect(page.get_by_role("button", name="Copy")).to_be_visible()
    yield page
    page.reload()
    yield page
    visitor.goto(f"{server.url}/login")
    fill(visitor, login="mara", password=PASSWORD)
    tap(visitor, "Log in")
    expect(visitor.get_by_label("Code")).to_be_visible()
    yield visitor
