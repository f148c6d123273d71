import Domain
import TestSupport
import Testing

/// The coach's first page.
@Suite struct AthleteNewsTests {
    let pair: CoachedPair

    init() async throws {
        pair = try await CoachedPair()
    }

    @Test func missedRepsAndRecordsShowUntilTheyHaveBeenSeen() async throws {
        try await pair.mara.lift("90 5", on: "2026-03-01")
        try await pair.mara.follow(program: "Block; Day 1; Squat: 2x5 @ 100kg")
        try await pair.mara.train("100 5", "100 3")
        #expect(
            try await pair.needs == [
                "Squat: missed 2 reps, 14 Mar", "Record: Squat 100 kg × 5, 14 Mar",
            ])

        try await pair.theo.press("/seen", on: pair.theo.open("/coaching"))

        #expect(try await pair.needs.isEmpty)
        try await pair.mara.train("100 5", "100 4")
        #expect(try await pair.needs == ["Squat: missed 1 rep, 14 Mar"])
    }

    @Test func aCommentWaitsForAnAnswer() async throws {
        try await pair.mara.log()
        let thread = try await pair.mara.thread()
        for text in ["Deep enough?", "Or not?"] { try await pair.mara.comment(text, at: thread) }
        #expect(try await pair.needs == ["2 comments to answer, 14 Mar"])

        try await pair.theo.comment("Yes", at: pair.athlete + thread)

        #expect(try await pair.needs.isEmpty)
        try await pair.mara.comment("Thanks", at: thread)
        #expect(try await pair.needs == ["1 comment to answer, 14 Mar"])
        let stale = try await pair.theo.open("/coaching")
        pair.gym.clock.advance(by: .minutes(1))
        try await pair.mara.comment("And this?", at: thread)
        try await pair.theo.press("/seen", on: stale)
        #expect(try await pair.needs == ["1 comment to answer, 14 Mar"])
        try await pair.theo.press("/seen", on: pair.theo.open("/coaching"))
        #expect(try await pair.needs.isEmpty)
    }

    @Test func noNewsOnTodayHidesAnother() async throws {
        try await pair.mara.log()
        let thread = try await pair.mara.thread()
        _ = try await pair.theo.open("/")
        try await pair.mara.comment("Deep enough?", at: thread)
        let coachs = try await pair.theo.open("/").words
        #expect(coachs.contains("Your athletes 1 comment to answer"))
        #expect(!coachs.contains("How do you want to begin?"))

        try await pair.theo.comment("Yes", at: pair.athlete + thread)
        let program = try await pair.theo.writeProgram("Block; Day 1; Squat: 1x5 @ 100kg")
        try await pair.theo.send(program: program, to: pair.maraID)

        let athletes = try await pair.mara.open("/").words
        let offer = "Theo Berg From your coach A program, or a change"
        for news in [offer, "A comment on your workout", "Your new coach"] {
            #expect(athletes.contains(news))
        }
    }

    @Test func bothSidesAreToldWhenABlockEnds() async throws {
        let program = try await pair.theo.writeProgram(
            "Block; Weeks: 2; Day 1; Squat: 1x5 @ 100kg")
        try await pair.theo.send(program: program, to: pair.maraID)
        try await pair.mara.acceptOffer()
        let again = "The program starts again"

        try await pair.mara.train("100 5")
        #expect(try await pair.theo.open("/coaching").words.contains("Block · week 1 of 2"))
        #expect(try await pair.needs.isEmpty)
        #expect(try await !pair.mara.open("/").words.contains(again))

        try await pair.mara.press(
            "easy-week", at: #require(pair.mara.open("/programs").link("Block")))
        try await pair.mara.train("70 5")
        #expect(try await pair.needs.isEmpty)

        try await pair.mara.train("100 5")
        #expect(try await pair.needs == ["In the last week of your program"])
        #expect(try await pair.mara.open("/").words.contains(again))
        try await pair.theo.press("/seen", on: pair.theo.open("/coaching"))
        #expect(try await pair.needs.isEmpty)
    }

    @Test func aWorkoutThatWasMovedIsNotMissedAndAWeekAwayIs() async throws {
        let program = try await pair.mara.follow(program: "Block; Day 1; Squat: 1x5 @ 100kg")
        try await pair.mara.post(program, ["operation": "weekdays", "weekday": "0"])
        pair.gym.clock.advance(by: .days(2))
        #expect(try await pair.needs.isEmpty)
        pair.gym.clock.advance(by: .days(1))
        #expect(try await pair.needs == ["Missed 1 workout"])

        try await pair.mara.train("100 5")

        #expect(try await pair.needs.isEmpty)
        pair.gym.clock.advance(by: .days(9))
        #expect(try await pair.needs == ["No workout for 9 days"])
    }

    @Test func aStallShowsAndTheMostUrgentAthleteComesFirst() async throws {
        let una = try await pair.gym.join("una", ["first_name": "Una"])
        try await una.agree(to: pair.theo)
        try await una.log()
        try await una.comment("Help", at: una.thread())
        for (week, weight) in [95, 100, 100, 100, 100, 100, 100].enumerated() {
            try await pair.mara.lift(
                "\(weight) 5", on: Day(daysSinceEpoch: 20_483 + 7 * week).description)
        }

        #expect(try await pair.needs == ["1 comment to answer, 14 Mar", "Squat: flat 5 weeks"])
    }

    @Test func lighterAndSkippedSetsShowButNotThoseThatMayStillCome() async throws {
        try await pair.mara.follow(program: "Block; Day 1; Squat: 3x5 @ 100kg; Dip: 2x8")
        let floor = try await pair.mara.startRoutine().log(["weight": "60", "reps": "5"])
        #expect(try await pair.needs == ["Squat: 1 set lighter, 14 Mar"])
        #expect(
            try await pair.theo.open(pair.athlete + "/days/2026-03-14").words.contains(
                "Dip still to come"))

        try await floor.finish()

        #expect(
            try await pair.needs == [
                "Squat: 1 set lighter, skipped 2 sets, 14 Mar", "Dip: skipped 2 sets, 14 Mar",
            ])
    }
}
