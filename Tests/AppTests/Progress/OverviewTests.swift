import Domain
import TestSupport
import Testing

@Suite struct OverviewTests {
    private static let mondays = (0..<8).map {
        Day(daysSinceEpoch: 20_521 - 7 * (7 - $0)).description
    }

    /// Eight weeks of a rising squat and a flat bench press, up to Monday 9 March.
    private func lifter() async throws -> Browser {
        let mara = try await TestGym().join("mara")
        try await mara.lift("50 1", of: "Hack squat", on: "2025-06-02")
        for (week, date) in Self.mondays.enumerated() {
            try await mara.lift("\(100 + 5 * week) 1", on: date)
            try await mara.lift(week == 0 ? "70 1" : "80 1", of: "Bench press", on: date)
        }
        return mara
    }

    @Test func itSaysWhatRisesWhatHasStalledAndWhatIsNeglected() async throws {
        let mara = try await lifter()
        let page = try await mara.open("/progress")
        for words in [
            "9 workouts", "1 rising · 1 stalled", "Squat 135 kg +35 kg",
            "Bench press 80 kg flat 6 weeks",
            "Fewest sets lately: calves, hamstrings", "Squat heaviest 135 kg × 1 9 Mar",
        ] {
            #expect(page.words.contains(words), "\(words)")
        }
        #expect(page.link("Hack squat") == nil)
        let found = try await mara.open("/progress/lifts?q=hack")
        #expect(found.link("Hack squat") != nil && found.link("Bench") == nil)
    }

    @Test func aLiftThatIsBackAfterMonthsHasNoTrendYet() async throws {
        let mara = try await lifter()

        try await mara.lift("55 1", of: "Hack squat", on: "2026-03-09")

        #expect(try await mara.open("/progress").words.contains("Hack squat 55 kg no trend yet"))
    }

    @Test func aStalledLiftLeadsToItsProgram() async throws {
        let mara = try await lifter()
        #expect(try await mara.progress("Bench").link("Follow a program") == "/programs/library")
        #expect(try await !mara.progress().words.contains("Stalled"))
        _ = try await mara.submit("/programs/linear-5x5")
        #expect(try await mara.progress("Bench").link("Step back")?.hasSuffix("/numbers") == true)
    }

    @Test func weeksMonthsAndTheReviewAgree() async throws {
        let mara = try await lifter()
        let weeks = try await mara.open("/progress/workouts")
        #expect(weeks.words.contains("9 Mar 1 2 215 0:00 2 Mar 1 2 210 0:00"))
        let months = try await mara.visit(weeks.link("Months"))
        #expect(months.words.contains("Feb 2026 4 8 790 0:00"))
        let february = try await mara.visit(months.link("Feb 2026"))
        #expect(
            february.words.contains(
                "February 2026 4 workouts 8 sets 4 records 790 kg lifted Biggest gains Squat +15 kg"
            ))
        #expect(
            try await mara.visit(february.link("Year")).words.contains("2026 8 workouts 16 sets"))
    }

    @Test func everyPageOpensWhereThereIsData() async throws {
        let mara = try await TestGym().join("mara")
        try await mara.lift("100 5", on: "2021-05-04")
        for (path, words) in [
            "/progress": "Squat 116.7 kg", "/progress/muscles": "Quads 1",
            "/progress/workouts": "3 May 2021 1 1 500",
            "/progress/review": "May 2021 1 workout 1 set", "/workouts": "May 2021 M T W",
        ] {
            #expect(try await mara.open(path).words.contains(words), "\(path)")
        }
    }

    @Test func secondaryMusclesCountHalfAndWarmUpsNotAtAll() async throws {
        let mara = try await TestGym().join("mara")
        try await mara.log(["exercise": "Bench press"])
        try await mara.start("Mystery lift").log(["weight": "20", "kind": "warm-up"]).log([
            "kind": "normal"
        ]).log(["reps": "0"])

        let page = try await mara.open("/progress/muscles")
        #expect(page.words.contains("Chest 3 Front delts 1.5 Triceps 1.5 Side delts 0"))
        #expect(page.words.contains("1 set counts for no muscle."))
        #expect(try await mara.visit(page.link("Triceps")).link("Bench press") != nil)
    }

    @Test func theAimCanBeChangedAndOutlastsOtherSettings() async throws {
        let mara = try await lifter()
        #expect(
            try await mara.submit("/progress/muscles", ["least": "8", "most": "4"]).problems == [
                "most": "At most must not be under 8."
            ])
        _ = try await mara.submit("/progress/muscles", ["least": "0", "most": "4"])
        _ = try await mara.submit("/settings", ["theme": "dark"])
        let page = try await mara.open("/progress")
        #expect(page.words.contains("aim 0–4") && !page.words.contains("Fewest"))
    }

    @Test func aDayIsATableWithSetNumbersAndTotals() async throws {
        let mara = try await TestGym().join("mara")
        try await mara.lift("90 5", on: "2026-03-01")
        try await mara.start().log(["weight": "60", "reps": "5", "kind": "warm-up"])
            .log(["weight": "100", "reps": "5", "kind": "normal"]).log([
                "weight": "100", "reps": "5",
            ])
            .log(["weight": "80", "reps": "8", "rpe": "9"])
        let day = try await mara.open("/days/2026-03-14")
        #expect(
            day.words.contains(
                "3 sets 1,640 kg lifted Squat W 60 kg × 5 1–2 100 kg × 5 Record: heaviest 3 80 kg × 8 RPE 9"
            ))
        #expect(try await mara.visit(day.link("Squat")).words.contains("Estimated max"))
    }

    @Test func aLiftThatHasLostIsNotCalledFlat() async throws {
        let mara = try await TestGym().join("mara")
        for (week, date) in Self.mondays.enumerated() {
            try await mara.lift("\(140 - 5 * week) 1", on: date)
        }
        #expect(try await mara.open("/progress").words.contains("Squat 105 kg down for 7 weeks"))
    }

    @Test(arguments: [
        ("Pull-up", ["0 10", "5 9", "10 8", "15 7", "20 6", "25 5"]),
        ("Lateral raise", ["10 12", "10 14", "10 15", "10 17", "10 18", "10 20"]),
    ])
    func addedWeightAndLongSetsAreNotTakenForAStall(exercise: String, sets: [String]) async throws {
        let mara = try await TestGym().join("mara")
        for (set, date) in zip(sets, Self.mondays.suffix(6)) {
            try await mara.lift(set, of: exercise, on: date)
        }
        #expect(try await mara.open("/progress").words.contains("0 stalled"))
        #expect(try await mara.progress(exercise).numbers.count == 6)
    }
}
