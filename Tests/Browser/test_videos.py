"""Uploading and watching, and the timer above a video."""

import re
import signal

from playwright.sync_api import expect

from floor import fill, hold_back, tap
from footage import POSITION, ffmpeg, probe
from waiting import eventually

# The strongest of red, green and blue in the picture.
COLOUR = """video => {
  const pen = document.createElement("canvas").getContext("2d");
  pen.drawImage(video, 0, 0, 1, 1);
  const pixel = [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  return Math.max(...pixel) > 200 && ["red", "lime", "blue"][pixel.indexOf(Math.max(...pixel))];
}"""
NOTE_PROGRESS = """new MutationObserver(() => {
  if (document.querySelector("form progress")?.value > 0) sessionStorage.sawProgress = true;
}).observe(document, { subtree: true, attributes: true, childList: true })"""


def upload_form(page, server, file):
    page.goto(f"{server.url}/community/videos/upload")
    fill(page, title="Squat depth")
    page.get_by_label("Category").select_option("Weights")
    page.locator("[type=file]").set_input_files(file)


def test_a_rotated_hevc_clip_with_a_position_plays_upright_seeks_and_has_no_metadata(
    server, new_member, new_page, clip, tmp_path
):
    before = probe(clip)
    picture = next(stream for stream in before["streams"] if stream["codec_type"] == "video")
    assert picture["codec_name"] == "hevc" and abs(picture["side_data_list"][0]["rotation"]) == 90
    assert before["format"]["tags"]["location"] == POSITION
    owner, viewer = (new_page(new_member(name), server.url) for name in ["Mara", "Theo"])
    owner.add_init_script(NOTE_PROGRESS)

    upload_form(owner, server, clip)
    tap(owner, "Upload")
    expect(owner.locator("video")).to_be_visible(timeout=60_000)
    assert owner.evaluate("sessionStorage.sawProgress")
    eventually(lambda: owner.locator("video").evaluate("video => video.duration > 11"))

    viewer.goto(f"{server.url}/community/videos")
    tap(viewer, "Squat depth", "link")
    video = viewer.locator("video")
    video.evaluate("video => video.play()")
    eventually(lambda: video.evaluate(COLOUR) == "red")
    assert video.evaluate("video => [video.videoWidth, video.videoHeight]") == [180, 320]
    for second, colour in [(10, "blue"), (6, "lime")]:
        video.evaluate(f"video => {{ video.pause(); video.currentTime = {second} }}")
        eventually(lambda colour=colour: video.evaluate(COLOUR) == colour)
    eventually(lambda: owner.reload() and owner.get_by_text("0:12 · 1 view").count())

    for name in ["video.mp4", "poster.jpg"]:
        (tmp_path / name).write_bytes(served := viewer.request.get(f"{viewer.url}/{name}").body())
        assert not re.search(rb"59\.3293|Samplephone|\xa9xyz|loci|Exif", served)
    after = probe(tmp_path / "video.mp4")
    assert [stream["codec_name"] for stream in after["streams"]] == ["h264", "aac"]
    assert set(after["format"]["tags"]) == {"major_brand", "minor_version", "compatible_brands"}


def test_a_view_that_begins_before_the_script_arrives_is_counted(
    server, new_member, new_page, clip
):
    mara = new_member("Mara")
    mara.send_file("/community/videos/upload", clip, title="Squat depth", category="weights")
    address = mara.location
    eventually(lambda: b"<video" in mara.get(address), seconds=300)
    page = new_page(new_member("Theo"), server.url, service_workers="block")
    deliver_script = hold_back(page, "**/community/main.js")
    page.goto(server.url + address, wait_until="commit")
    page.locator("video").evaluate("video => video.play()")
    assert b"1 view" not in mara.get(address)

    deliver_script()

    eventually(lambda: page.wait_for_timeout(10) or b"1 view" in mara.get(address))


def test_a_refusal_stands_by_its_field_and_the_file_stays_chosen(
    server, new_member, new_page, clip, tmp_path
):
    page = new_page(new_member("Mara"), server.url)
    (tmp_path / "cut.mov").write_bytes(clip.read_bytes()[:5000])
    with open(tmp_path / "huge.mov", "wb") as huge:
        huge.truncate(501 << 20)

    for name, words in [("huge.mov", "at most 500 MB"), ("cut.mov", "cut short")]:
        upload_form(page, server, tmp_path / name)
        tap(page, "Upload")
        expect(page.locator("#file-problem")).to_contain_text(words)

    upload_form(page, server, clip)
    fill(page, title=" ")
    tap(page, "Upload")
    expect(page.get_by_role("alert")).to_have_text("Title can’t be empty.")
    fill(page, title="Squat depth")
    page.context.set_offline(True)
    tap(page, "Upload")
    expect(page.get_by_role("alert")).to_contain_text("The connection broke")
    page.context.set_offline(False)
    tap(page, "Upload")
    expect(page.get_by_role("heading", level=1)).to_have_text("Squat depth")


def test_a_conversion_survives_a_restart(server, new_member, tmp_path):
    long = tmp_path / "long.mp4"
    ffmpeg("-f", "lavfi", "-i", "testsrc2=size=1280x720:duration=12", "-preset", "ultrafast", long)
    mara = new_member("Mara")
    mara.send_file("/community/videos/upload", long, title="Squat depth", category="weights")
    video = mara.location

    for stop in [signal.SIGTERM, signal.SIGKILL]:
        eventually(lambda: b"Converting" in mara.get(video))
        server.process.send_signal(stop)
        server.process.communicate(timeout=20)
        server.start()

    # On a busy machine, a conversion comes last.
    eventually(lambda: b"<video" in mara.get(video), seconds=300)
    (tmp_path / "made.mp4").write_bytes(mara.get(f"{video}/video.mp4"))
    assert round(float(probe(tmp_path / "made.mp4")["format"]["duration"])) == 12


def test_a_video_is_opened_and_closed_while_the_timer_keeps_counting(
    server, new_member, new_page, clip
):
    theo = new_member("Theo")
    theo.send_file("/community/videos/upload", clip, title="Sun salute", category="yoga")
    eventually(lambda address=theo.location: b"<video" in theo.get(address))
    page = new_page(new_member("Mara"), server.url)
    page.goto(server.url)
    tap(page, "More", "link")
    tap(page, "Timer", "link")
    page.get_by_label("Activity").select_option("Yoga")
    tap(page, "Start")
    clock = page.get_by_role("timer")
    video = page.locator("video")
    expect(clock).to_be_visible()
    page.evaluate("window.isSamePage = true")

    def seconds():
        minutes, rest = clock.inner_text().split(":")
        return int(minutes) * 60 + int(rest)

    def keeps_counting():
        before = seconds()
        eventually(lambda: seconds() >= before + 2)
        expect(clock).to_be_in_viewport()

    page.get_by_text("Sun salute").click()
    eventually(lambda: video.evaluate("video => video.currentTime > 0"))
    video.evaluate("video => video.loop = true")
    keeps_counting()
    for button, other in [("Pause", "Resume"), ("Resume", "Pause")]:
        tap(page, button)
        expect(page.get_by_role("button", name=other)).to_be_visible()
        assert not video.evaluate("video => video.paused")
    page.get_by_text("Sun salute").click()
    expect(video).to_have_js_property("paused", True)
    keeps_counting()
    assert page.evaluate("window.isSamePage")

    counted = seconds()
    page.reload()
    assert seconds() >= counted
    page.context.set_offline(True)
    tap(page, "Stop")
    expect(page.get_by_role("alert")).to_contain_text("no connection")
    page.context.set_offline(False)
    tap(page, "Stop")
    fill(page, weight="70")
    tap(page, "Save")
    expect(page.get_by_role("status")).to_contain_text(
        re.compile(r"Saved Yoga 0:\d\d · about \d kcal")
    )
