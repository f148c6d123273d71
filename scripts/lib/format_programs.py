"""One operation of each kind on routines and programs."""

import uuid

from format_lifter import ID, Lifter
from waiting import days_ago


def new_routine(lifter: Lifter, name: str) -> tuple[str, list[str]]:
    """Returns its address and its slots."""
    lifter.perform(
        "routine.build",
        "/routines/new",
        operation="add",
        exercise="Squat",
        sets=3,
        reps=5,
        weight=100,
    )
    lifter.perform(
        "routine.build",
        "/routines/new",
        operation="save",
        name=name,
        exercise="Dips",
        sets=3,
        reps=10,
    )
    routine = next(each for each in lifter.export()["routines"] if each.get("name") == name)
    path = f"/routines/{routine['id']}"
    return path, list(dict.fromkeys(lifter.find(f"/slots/({ID})", f"{path}/edit")))


def build_routines(mara: Lifter, theo: Lifter) -> None:
    _, slots = new_routine(mara, "Revised")
    path = f"/slots/{slots[0]}/edit"
    targets = {"exercise": "Squat", "sets": [1, 2], "reps": [3, 5], "effort": ["amrap", ""]}
    mara.perform(
        "routine.reviseSlot",
        path,
        rule="linear",
        next_weight=105,
        **targets,
        **mara.shown(path, "version"),
    )
    mara.perform(
        "routine.removeSlot", f"/slots/{new_routine(mara, 'Shortened')[1][1]}", operation="delete"
    )
    path, slots = new_routine(mara, "Shared")
    mara.perform("routine.moveSlot", f"/slots/{slots[1]}", operation="up")
    for kind, verb in [("move", "up"), ("duplicate", "duplicate"), ("share", "share")]:
        mara.perform(f"routine.{kind}", path, operation=verb)
    theo.perform("routine.copy", mara.find(r"/shared/[\da-f]{64}", path)[0])
    mara.perform("routine.remove", new_routine(mara, "Deleted")[0], operation="delete")
    mara.perform(
        "routine.saveWorkout",
        f"/workouts/{mara.export()['workouts'][0]['id']}/again",
        name="Once more",
    )
    mara.perform(
        "routine.build", "/routines/new", operation="add", exercise="Deadlift", sets=1, reps=5
    )
    mara.perform("routine.clearDraft", "/routines/new/clear")


def start_program(lifter: Lifter, key: str) -> None:
    path = f"/programs/{key}"
    weights = [60] * len(lifter.find('name="weight"', path))
    lifter.perform("program.start", path, unit="kg", weight=weights)


def do_next_workout(lifter: Lifter) -> None:
    path = f"/workouts/{uuid.uuid4()}"
    routine = lifter.shown("/", "routine")
    lifter.perform("train.startRoutine", path, operation="start-routine", **routine)
    for entry in dict.fromkeys(lifter.find(f"entry=({ID})", path)):
        for _ in range(3):
            lifter.post(path, lifter.csrf, operation="log-set", entry=entry, weight=60, reps=8)
    lifter.post(path, lifter.csrf, operation="finish")


def follow_programs(mara: Lifter) -> None:
    def create(name: str) -> str:
        mara.perform("program.create", "/programs", name=name)
        return "/programs/" + next(
            each["id"] for each in mara.export()["programs"] if each["name"] == name
        )

    own = create("My own")
    routine = mara.export()["routines"][0]["id"]
    mara.perform("program.change", own, operation="add-day", routine=routine, week=1)
    mara.perform("program.change", own, operation="copy-week")
    mara.perform("program.change", own, operation="remove-day", **mara.shown(own, "day"))
    mara.perform("program.follow", own, operation="follow")
    mara.perform("program.remove", create("Given up"), operation="delete")

    start_program(mara, "linear-5x5")
    followed = f"/programs/{mara.export()['followed_program']}"
    mara.perform("program.change", followed, operation="easy-week")
    do_next_workout(mara)

    # A workout of each of these, so that every kind of rule is under way.
    for key in ["5-3-1", "gzclp", "nsuns-4", "candito", "rpe-block", "linear-5x5"]:
        start_program(mara, key)
        do_next_workout(mara)
    mara.perform(
        "routine.skip", f"/routines/{mara.shown('/', 'routine')['routine']}", operation="skip"
    )
    change_a_written_program(mara)


def change_a_written_program(mara: Lifter) -> None:
    text = "Written\nWeeks: 2\nDay 1\nSquat: 3x5 // brace\nmade it: +1 step"
    path = write_program(mara, text)
    number = mara.shown(f"{path}/numbers", "number")["number"]
    mara.perform("program.setNumbers", f"{path}/numbers", number=number, weight=80, unit="kg")
    mara.perform("program.switchScheme", f"{path}/scheme", lift=number, scheme="Linear 5x5")
    mara.perform("program.goToWeek", path, operation="go-to-week", week=2)
    mara.perform("program.change", path, operation="weekdays", weekday=[0, 3])
    mara.perform("program.share", path, operation="share")

    editor = write_program(mara, "Edited\nDay 1\nDips: 3x8") + "/edit"
    changed = {"text": "Edited\nDay 1\nDips: 4x8", **mara.shown(editor, "version")}
    mara.perform("program.write", editor, operation="save", **changed)


def write_program(lifter: Lifter, text: str) -> str:
    """Returns its address."""
    lifter.perform("program.write", "/programs/new", operation="save", text=text)
    name = text.partition("\n")[0]
    programs = lifter.export()["programs"]
    return "/programs/" + next(each["id"] for each in programs if each["name"] == name)


def go_through_a_program(ines: Lifter) -> None:
    """She changes a workout, writes one in, and goes on to the next program."""
    days = [f"Day {name}\nSquat or Leg press: 1x5 @ 60kg" for name in "ABC"]
    path = write_program(ines, "\n".join(["Opening", *days]))
    ines.post(path, ines.csrf, operation="follow")
    workout = f"/workouts/{uuid.uuid4()}"
    ines.post(workout, ines.csrf, operation="start-routine", **ines.shown("/", "routine"))
    added = uuid.uuid4()
    ines.post(workout, ines.csrf, operation="add-entry", entry=added, exercise="Dips")
    ines.post(workout, ines.csrf, operation="log-set", entry=added, reps=8)
    ines.post(workout, ines.csrf, operation="finish")
    ines.perform("routine.keepChanges", f"{workout}/changes", operation="save", entry=added)

    ines.post("/workouts/new", exercise="Squat", weight=60, reps=5, sets=1, date=days_ago(1))
    written = min(ines.export()["workouts"], key=lambda each: each["date"])["id"]
    ines.perform("routine.count", f"/workouts/{written}/count", **ines.shown("/", "routine"))
    routine = ines.shown("/", "routine")["routine"]
    alternative = ines.find(f"/slots/({ID})", f"/routines/{routine}/edit")[-1]
    ines.perform("routine.preferSlot", f"/slots/{alternative}", operation="prefer")
    ines.perform("program.comeBack", path, operation="come-back", percent=10)

    first = write_program(ines, "First block\nThen: Opening\nDay 1\nSquat: 1x5 @ 60kg")
    ines.perform("program.goOn", first, operation="go-on")

    # A number's second workout leaves a checkpoint.
    start_program(ines, "linear-5x5")
    for _ in range(2):
        do_next_workout(ines)
