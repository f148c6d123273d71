import Domain
import Testing

@Suite struct WorkoutTests {
    private let start = Instant(milliseconds: 1_000_000_000)

    @Test func eachSetKeepsAWorkoutOpenForSixMoreHours() {
        var timing = WorkoutTiming(startingAt: start)
        timing.noteSet(at: start + .minutes(30))
        timing.noteSet(at: start + .hours(1))
        #expect(timing.isOpen(at: start + .minutes(419)) && !timing.isOpen(at: start + .hours(7)))
        #expect(
            !timing.isAbandoned(at: start + .hours(25))
                && timing.isAbandoned(at: start + .minutes(1501)))

        timing.noteSet(at: start + .hours(8))
        #expect(timing.minutes == 60, "A set after a long break doesn't lengthen the workout")
        #expect(!timing.isOpen(at: start + .hours(8)))
    }

    @Test(arguments: [
        (["80x4", "80x5", "65x8"], "80 kg × 5"), (["80x5", "80x4", "80x5"], "80 kg × 5 × 2"),
        (["80x8", "85x1"], "85 kg × 1"),
    ])
    func aHeadlineHasEverySetOfTheHardestEffort(sets: [String], top: String) throws {
        let runs = try sets.map { try EntryLine.Run(SetContent(effort($0)), count: 1) }
        let headline = try EntryHeadline(Name(typed: "Squat"), kind: .weighted, hardestOf: runs)
        #expect(headline.words.english == "Squat \(top)")
    }

    @Test func aLongRunIsNoBreak() throws {
        var timing = WorkoutTiming(startingAt: start)
        try timing.noteSet(at: start + .minutes(72), lasting: Seconds(typed: "70 min"))
        #expect(timing.minutes == 72)
    }

    @Test func trainingThatGoesOnAfterALongBreakCountsWithoutIt() {
        var timing = WorkoutTiming(startingAt: start)
        for minutes in [10, 100, 103, 106] { timing.noteSet(at: start + .minutes(minutes)) }
        timing.noteSet(at: start + .minutes(106) + .seconds(59))
        #expect(timing.end == start + .minutes(16))
    }

    @Test func aWorkoutThatWasOpenedLongBeforeItsFirstSetBeginsWithThatSet() {
        var timing = WorkoutTiming(startingAt: start)
        for minutes in [120, 130] { timing.noteSet(at: start + .minutes(minutes)) }
        #expect(timing.start == start + .hours(2) && timing.minutes == 10)
    }

    @Test(arguments: [
        ("18:30", "18:30"), ("18.30", "18:30"), (" 6:30 PM", "18:30"), ("6pm", "18:00"),
        ("12am", "00:00"), ("12,05pm", "12:05"), ("7", "07:00"), ("24:00", nil), ("13pm", nil),
        ("6:5", nil), ("6:60", nil), ("pm", nil), ("1:2:3", nil),
    ])
    func aTimeOfDayIsReadAsPeopleWriteIt(typed: String, read: String?) {
        #expect((try? TimeOfDay(typed: typed))?.field == read)
    }

    @Test(arguments: [(10, 50), (59, 99), (60, 40)])
    func aForgottenFinishEndsTheWorkoutAtItsLastSet(minutesLater: Int, length: Int) {
        var timing = WorkoutTiming(startingAt: start)
        timing.noteSet(at: start + .minutes(40))
        timing.finish(at: start + .minutes(40 + minutesLater))
        #expect(timing.minutes == length && timing.openUntil == nil)
    }

    @Test(arguments: [
        ("105x5", "100x8", "105x8"), ("105x5", "105x5", "105x5"), ("105x5", "110x5", nil),
    ])
    func twoCorrectionsMergeUnlessTheyChangeOnePartDifferently(
        edited: String, stored: String, result: String?
    ) throws {
        let merged = try SetContent(effort(edited))
            .merged(from: SetContent(effort("100x5")), onto: SetContent(effort(stored)))
        #expect(try merged?.effort == result.map(effort))
    }

    @Test(
        arguments: [
            ("375", "37.5", true), ("100", "20", false), ("20", "2.5", false), ("510", "200", true),
            ("500", nil, false),
            ("501", nil, true),
        ] as [(String, String?, Bool)])
    func aWeightFarAboveTheUsualIsDoubted(typed: String, usual: String?, isDoubted: Bool) throws {
        #expect(try (Doubt(about: weight(typed), usual: usual.map(weight)) != nil) == isDoubted)
    }

    @Test func onlyNeighbouringSetsFoldIntoARun() throws {
        let sets = try ["100x5", "100x5", "100x4", "100x5"].map {
            LoggedSet(id: SetID(bits: 0), content: SetContent(try effort($0)), loggedAt: nil)
        }
        #expect(SetRun.folding(sets).map(\.count) == [2, 1, 1])
    }

    @Test func pairedNeighboursShareASuperset() throws {
        let squat = ExerciseLabel(
            id: ExerciseID(bits: 1), name: try Name(typed: "Squat"), kind: .weighted)
        let slots = [false, true, true, false, false, true].map { isPaired in
            var slot = Slot(id: SlotID(bits: 1), exercise: squat, scheme: Scheme())
            slot.isPaired = isPaired
            return slot
        }
        #expect(slots.lines.supersets == [1, 1, 1, nil, 5, 5])
    }

    @Test func aProgramGoesOnAfterTheLatestOfItsDaysThatItStillHas() throws {
        let days = [1, 2, 3].map {
            ProgramDay(id: ProgramDayID(bits: $0), routine: RoutineID(bits: $0 % 2), week: 1)
        }
        let program = Program(
            id: ProgramID(bits: 1), name: try Name(typed: "Three days"), days: days)
        func upcoming(after taken: [UInt128]) -> [UInt128?] {
            let past = taken.map { day in
                var past = PastRoutine(
                    id: ScheduledRoutineID(bits: day), routine: RoutineID(bits: day % 2),
                    time: start)
                past.day = ProgramDayID(bits: day)
                return past
            }
            return Rotation(of: program, after: past).upcoming.map { $0.day?.bits }
        }
        #expect(upcoming(after: []) == [1, 2, 3])
        #expect(upcoming(after: [3]) == [1, 2, 3])
        #expect(upcoming(after: [9, 1]) == [2, 3, 1])
    }

    @Test func aTimerCountsOnlyWhileItRunsAndNeverBackwards() throws {
        var timer = ExerciseTimer(
            id: WorkoutID(bits: 1), kind: .yoga, day: try day(0), runningSince: start)
        #expect(timer.milliseconds(at: start - .minutes(1)) == 0)
        timer.pause(at: start + .minutes(10))
        timer.resume(at: start + .minutes(30))
        timer.resume(at: start + .minutes(32))
        #expect(timer.time(at: start + .minutes(35)).description == "15:00")
    }
}
