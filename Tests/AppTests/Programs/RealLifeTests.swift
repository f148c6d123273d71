import Database
import Domain
import Services
import TestSupport
import Testing

/// What happens to a program when life doesn't follow it.
@Suite struct RealLifeTests {
    private static let twoDays =
        "Mine; Day A; Squat: 2x5; made it: +5 kg; Day B; Bench press: 5; made it: +1 step"

    private let gym: TestGym
    private let mara: Browser

    init() async throws {
        gym = try await TestGym()
        mara = try await gym.join("mara")
    }

    @Test func anEasyWeekMovesNeitherTheProgramNorItsNumbers() async throws {
        let path = try await mara.follow(program: Self.twoDays, "100", "60")
        try await mara.train("100 5", "100 5")

        try await mara.press("easy-week", at: path)
        #expect(
            try await mara.next == [
                "Day B", "Bench press 42.5 kg × 5 An easy week. Your numbers stay as they are.",
            ])
        try await mara.train("42.5 5")
        #expect(try await mara.next.last?.hasPrefix("Squat 72.5 kg × 5 An easy") == true)
        let summary = try await mara.startRoutine().log().finish()
        #expect(!summary.page.words.contains("Next:"))
        #expect(try await mara.next.last?.hasPrefix("Bench press 42.5 kg × 5 An easy") == true)
        try await mara.train("42.5 5")

        #expect(try await mara.next == ["Day B", "Bench press 60 kg × 5 Your starting weight."])
        try await mara.train("60 5")
        #expect(try await mara.next.last?.hasPrefix("Squat 105 kg × 5 × 2") == true)
    }

    @Test(arguments: [(13, nil), (14, "55"), (30, "47.5"), (90, "42.5")])
    func afterABreakItOffersOnceToComeBackLighter(days: Int, bench: String?) async throws {
        try await self.mara.follow(program: Self.twoDays, "100", "60")
        try await self.mara.train("100 5", "100 5")
        gym.clock.advance(by: .days(days))
        let mara = gym.browser()
        _ = try await mara.logIn("mara")

        #expect(try await mara.open("/").words.contains("Welcome back") == (bench != nil))
        guard let bench else { return }
        let today = try await mara.press("come-back", at: "/")
        #expect(
            try await mara.next.last?.hasPrefix("Bench press \(bench) kg") == true
                && !today.words.contains("Welcome back"))
    }

    @Test func withWeekdaysTodaySaysWhenTheNextIsDue() async throws {
        let path = try await mara.follow(program: Self.twoDays, "100", "60")
        try await mara.press("weekdays", at: path, ["weekday": "5"])
        #expect(try await mara.open("/").words.contains("Due today · Mine"))
        try await mara.train("100 5")
        #expect(try await mara.open("/").words.contains("Next on Sat 21 Mar · Mine"))
    }

    @Test func aDayThatWasLeftOutIsMadeUpInItsOwnWeek() async throws {
        let path = try await mara.follow(
            program:
                "T; Weeks: 3; Day A; Squat: 5 at 50% + 0/10/20 kg by week; Day B; Dip: 5; Day C; Chin-up: 5",
            "100")
        try await mara.startRoutine("Day B").log().finish()
        let madeUp = try await mara.startRoutine("Day A")
        #expect(try madeUp.held == "50 kg × 5")
        try await madeUp.log().finish()
        #expect(try await mara.next.first == "Day C")

        try await mara.press(
            "go-to-week",
            in: #require(try await mara.open(path + "/numbers").forms.first { $0["week"] != nil }),
            ["week": "3"])
        #expect(try await mara.next.last?.hasPrefix("Squat 70 kg") == true)
    }

    @Test func oneLiftGoesOnAnotherSchemeWhileTheRestGoOn() async throws {
        let path = try await mara.follow(program: Self.twoDays, "100", "60")
        try await mara.train("100 5", "100 5")
        let page = try await mara.open(path + "/numbers")
        let bench = try #require(page.text.captures(#"value="([^"]*)">Bench press<"#).first)

        _ = try await mara.send(
            page.form("/scheme").filling([
                "lift": bench, "scheme": "5/3/1 wave", "new_weight": "80",
            ]))
        try await mara.train("52.5 5", "60 5", "67.5 5")
        #expect(try await mara.next.last?.hasPrefix("Squat 105 kg × 5 × 2") == true)
        try await mara.train("105 5", "105 5")

        #expect(
            try await mara.next.last
                == "Bench press 55 kg × 3 65 kg × 3 72.5 kg × 3+ Week 2 of 4. On a training max of 80 kg."
        )
        #expect(
            try await mara.edit(program: path, "own weeks: 4", to: "own weeks: 4").status == 200)
    }

    @Test func aProgramGoesOnToItsSuccessorWithItsNumbers() async throws {
        try await mara.write("Second\nDay X\nSquat: 3 at 90%\nDeadlift: 5")
        try await mara.follow(
            program: "First; Then: second; Day 1; Squat: 5; made it: +10 kg; end of cycle: +10 kg",
            "80")

        try await mara.train("80 5")

        #expect(
            try await mara.next.prefix(2) == [
                "Day X", "Squat 90 kg × 3 Up 10 kg: you finished the cycle.",
            ])
    }

    @Test func finishAsksOnceWhetherChangesShouldStay() async throws {
        let path = try await mara.follow(
            program:
                "T; Day 1; Kettlebell swing: 10 at 24 kg; Squat: 5; made it: +5 kg; Leg curl: 10",
            "100")
        var floor = try await mara.startRoutine().log(["weight": "28"]).log(["weight": "90"])
        floor = try await floor.tap("panel=options").tap("Swap").add("Nordic curl").log()
        let summary = try await floor.add("Dip").log().finish().page

        #expect(
            summary.words.contains(
                "Keep these in the routine? Kettlebell swing at 28 kg Squat goes on from 90 kg Nordic curl in place of Leg curl Add Dip"
            ))
        let kept = try await mara.press("save", in: summary.form("/changes"))

        #expect(
            try await mara.open(path + "/text").words.hasSuffix(
                "Kettlebell swing: 10 at 28 kg Squat: 5 made it: +5 kg Nordic curl: 10 Dip: 8"))
        #expect(kept.entries.contains { $0.hasPrefix("Squat 90 kg × 5") })
        try await mara.press("/undo", on: kept)
        #expect(try await mara.next.count == 4)
        #expect(
            try await mara.visit(summary.form("/changes").action.replacing("/changes", with: ""))
                .text.contains(#""question" hidden"#))
    }

    @Test func aPlannedAlternativeIsOneTapAwayAndHasItsOwnNumber() async throws {
        try await mara.follow(
            program: "T; Day 1; Leg curl or Seated leg curl: 10; made it: +1 step", "40", "55")
        let options = try await mara.startRoutine().tap("panel=options").page
        let form = try #require(
            options.forms.first { $0["operation"] == "add-entry" && $0["other"]?.isEmpty == false })

        let swapped = try await mara.follow(
            mara.send(form.filling(["exercise": "Seated leg curl"])))

        #expect(options.words.contains("Swap for Seated leg curl"))
        #expect(try Floor(browser: mara, page: swapped).held == "55 kg × 10")
    }

    @Test func aWorkoutThatWasWrittenInCanBeCounted() async throws {
        try await mara.follow(program: Self.twoDays, "100", "60")
        try await mara.log(["exercise": "Squat", "weight": "100", "reps": "5", "sets": "2"])
        let again = try await mara.visit(mara.open("/days/2026-03-14").link("Repeat"))

        let today = try await mara.follow(mara.send(again.form("/count")))

        #expect(try await mara.next.first == "Day B")
        #expect(try await mara.routine("Day A").entries.first?.hasPrefix("Squat 105 kg") == true)
        try await mara.press("/undo", on: today)
        #expect(try await mara.next == ["Day A", "Squat 100 kg × 5 × 2 Your starting weight."])
    }

    @Test func aRoutineSavedFromAWorkoutFollowsTheLifter() async throws {
        try await mara.log([
            "exercise": "Squat", "weight": "65", "reps": "10", "sets": "1", "date": "2026-03-10",
        ])
        let again = try await mara.visit(mara.open("/days/2026-03-10").link("Repeat"))
        _ = try await mara.send(again.form("/again").filling(["name": "Legs"]))

        try await mara.train("70 10")

        #expect(try await mara.next == ["Legs", "Squat 70 kg × 10 As on 14 Mar."])
    }

    @Test func whatIsOfferedAfterAChangeOfUnitInMidWorkoutIsASuccess() async throws {
        try await mara.follow(program: "T; Day 1; Bench press: 5; made it: +1 step", "60")
        try await mara.startRoutine()
        _ = try await mara.submit("/settings", ["unit": "lb"])

        let floor = try await mara.floor()
        #expect(try floor.held == "130 lb × 5")
        try await floor.log().finish()

        #expect(
            try await mara.next.last
                == "Bench press 135 lb × 5 Up 5 lb: you made your set on 14 Mar.")
    }

    @Test func anEasyWeekLowersNoLiftThatOnlyFollowsTheLifter() async throws {
        let path = try await mara.follow(program: "T; Weeks: 2; Day 1; Squat: 10; week 2, easy: 10")
        try await mara.train("100 10")
        try await mara.train("60 10")
        #expect(try await mara.next.last?.hasPrefix("Squat 100 kg × 10") == true)

        try await mara.press("easy-week", at: path)
        try await mara.train("70 10")
        #expect(try await mara.next.last?.hasPrefix("Squat 100 kg × 10") == true)
    }

    @Test(arguments: [false, true])
    func anEasyWeekIsNoLossOfStrength(isAskedFor: Bool) async throws {
        let easyWeek = isAskedFor ? "" : "; week 2, easy: 1"
        let path = try await mara.follow(program: "T; Weeks: 2; Day 1; Squat: 1\(easyWeek)")
        try await mara.train("100 1")
        gym.clock.advance(by: .days(7))
        if isAskedFor { try await mara.press("easy-week", at: path) }
        try await mara.train("70 1")

        let progress = try await mara.open("/progress")
        #expect(progress.words.contains("Squat 100 kg"))
        let exercise = try await mara.visit(progress.link("Squat"))
        #expect(exercise.numbers == ["14 Mar 100 kg"])
        let volume = try await mara.visit(exercise.link("Volume"))
        #expect(volume.numbers == ["21 Mar 70 kg", "14 Mar 100 kg"])

        try await mara.press("delete-with-routines", at: path)
        gym.clock.advance(by: .days(31))
        try await gym.services.maintenance.removeExpired()
        try #require(try await gym.count("programs") == 0)
        let theo = try await gym.join("theo")
        try await theo.importing(mara.export("json"))
        for lifter in [mara, theo] {
            let chart = try await lifter.visit(lifter.open("/progress").link("Squat"))
            #expect(chart.numbers == ["14 Mar 100 kg"])
        }
    }

    @Test func anEasyWeekThatIsStartedOfflineIsEasyToo() async throws {
        let path = try await mara.follow(program: "T; Weeks: 2; Day 1; Squat: 10")
        try await mara.train("100 10")
        try await mara.press("easy-week", at: path)
        _ = try await mara.enqueue(mara.floor().form("add-entry"), mara.offlineStart())
        try await mara.floor().log(["weight": "70"]).finish()

        #expect(try await mara.next.last?.hasPrefix("Squat 100 kg × 10") == true)
    }

    @Test func aSetBeyondThePlanIsOfferedAsAnExtraOne() async throws {
        try await mara.follow(program: "T; Day 1; Squat: 2x5 @ 100kg")
        let floor = try await mara.startRoutine().log()
        #expect(floor.rows.last?.hasSuffix("next") == true)
        #expect(try await floor.log().rows.last?.hasSuffix("extra") == true)
    }

    @Test func aLiftThatIsGivenARuleGoesOnFromItsLatestWork() async throws {
        let path = try await mara.follow(program: "T; Day 1; Squat: 5")
        for set in ["100 5", "110 5"] { try await mara.train(set) }
        try await mara.edit(program: path, "Squat: 5", to: "Squat: 5\nmade it: +5 kg")
        #expect(try await mara.next.last?.hasPrefix("Squat 110 kg × 5") == true)
    }

    @Test func whatALiftHasEarnedStaysWhenItLeavesTheProgram() async throws {
        let path = try await mara.follow(
            program: "T; Based on: 1RM; Day 1; Front squat from Squat: 5 at 50%; made it: +10 kg",
            "100")
        for set in ["50 5", "55 5", "60 5"] { try await mara.train(set) }

        try await mara.edit(program: path, "Front squat", to: "Box squat")
        try await gym.execute("DELETE FROM checkpoints")

        #expect(try await mara.next.last?.hasPrefix("Box squat 65 kg × 5") == true)
    }

    @Test func aTotalThatIsSkippedHalfWayIsNoMiss() async throws {
        try await mara.follow(program: "T; Day 1; Squat: 30 in all; missed: -10%; Dip: 5", "100")
        try await mara.startRoutine().log(["reps": "10"]).tap("panel=options").tap("Swap").add(
            "Lunge"
        ).finish()
        #expect(try await mara.next.contains { $0.hasPrefix("Squat 100 kg") })
    }

    @Test func aLiftThatLeavesItsMaxGetsAWorkingWeightFromIt() async throws {
        let path = try await mara.follow(
            program: "T; Based on: 90% of 1RM; Day 1; Squat: 5 at 80%", "99")
        _ = try await mara.send(
            mara.open(path + "/numbers").form("/scheme").filling(["scheme": "Linear 3x5"]))
        #expect(try await mara.next.last?.hasPrefix("Squat 87.5 kg × 5 × 3") == true)
    }
}
