import Domain
import TestSupport
import Testing

@Suite struct ChartTests {
    @Test func anExerciseIsChartedByEstimateTopSetAndVolumeOverARange() async throws {
        let mara = try await TestGym().join("mara")
        for (date, set) in [
            ("2025-01-10", "50 5"), ("2025-10-01", "90 3"), ("2026-01-05", "100 5"),
        ] {
            try await mara.lift(set, on: date)
        }
        try await mara.lift("102.5 5", "90 8")

        let estimate = try await mara.progress()
        #expect(estimate.figures == ["119.6 kg trend +19.7 kg since 1 Oct 2025"])
        #expect(estimate.numbers == ["14 Mar 119.6 kg", "5 Jan 116.7 kg", "1 Oct 2025 99 kg"])
        #expect(
            estimate.values == ["90", "100", "110", "120"]
                && estimate.times == ["Oct", "Nov", "Dec", "2026", "Feb", "Mar"])
        let top = try await mara.visit(mara.visit(estimate.link("All")).link("Top set"))
        #expect(top.figures == ["102.5 kg trend +51.4 kg since 10 Jan 2025"])
        let volume = try await mara.visit(mara.visit(top.link("3 mo")).link("Volume"))
        #expect(
            volume.numbers == ["14 Mar 1,233 kg", "5 Jan 500 kg"]
                && volume.values == ["400", "600", "800", "1,000", "1,200", "1,400"])

        _ = try await mara.submit("/settings", ["unit": "lb"])
        #expect(try await mara.progress().numbers.last == "1 Oct 2025 218.3 lb")
    }

    @Test func noPointAndOnePointAreSensible() async throws {
        let mara = try await TestGym().join("mara")
        try await mara.lift("100 1", on: "2020-02-03")
        let one = try await mara.progress()
        #expect(
            one.figures == ["100 kg on Mon, 3 Feb 2020"]
                && one.values == ["98", "99", "100", "101", "102"]
                && one.times == ["3 Feb"])
        #expect(one.text.contains(#"<circle cx="50.0%" cy="50.0%""#))

        try await mara.lift("60 5", of: "Bench press")
        let none = try await mara.visit(mara.visit(one.link("Top set")).link("3 mo"))
        #expect(
            !none.text.contains("<polyline")
                && none.words.contains("Nothing was logged in this time."))
    }

    @Test func tenYearsAreThinnedAndKeepTheirPeak() async throws {
        let trainee = try await Trainee()
        for week in 0..<520 {
            let effort = try Effort(
                weight: Weight(typed: week == 301 ? "250" : "\(60 + week / 4)", unit: .kg),
                reps: Reps(typed: "1"))
            let draft = try EntryDraft(
                day: Day(daysSinceEpoch: 20_526 - 7 * (519 - week)), exercise: Name(typed: "Squat"),
                effort: effort,
                sets: SetCount(typed: "1"), comment: nil, startsWorkout: false)
            try await trainee.perform(.writeIn(draft: draft))
        }
        let page = try await trainee.browser.visit(trainee.browser.progress().link("All"))
        #expect(
            page.times == ["2018", "2020", "2022", "2024", "2026"]
                && page.values == ["50", "100", "150", "200", "250"])
        #expect(
            (90...102).contains(page.numbers.count)
                && page.numbers.contains { $0.hasSuffix(" 250 kg") })
        #expect(page.text.captures(#"<table class="(logged)""#).count == 8)
        #expect(
            try await trainee.browser.visit(page.link("Older")?.withoutFragment).words.contains(
                "History Sat 17 Jan 1 187 kg × 1"))
    }

    @Test func aBreakSplitsTheTrendAndEachPointLeadsToItsDay() async throws {
        let mara = try await TestGym().join("mara")
        for date in ["2025-10-01", "2025-10-08", "2025-10-15", "2026-03-02", "2026-03-09"] {
            try await mara.lift("100 1", on: date)
        }
        let page = try await mara.progress()
        #expect(page.text.captures("<(polyline) ").count == 2)
        #expect(page.text.captures(#"<a href="/days/([^"]*)" tabindex"#).last == "2026-03-09")
        #expect(page.figures == ["100 kg trend level since 1 Oct 2025"])
    }

    @Test func aProgramIsMarkedWithItsGainAMonth() async throws {
        let gym = try await TestGym()
        let mara = try await gym.join("mara")
        _ = try await mara.follow(
            program: "Singles\nDay A\n  Squat: 1x1\n    made it: +2.5 kg", "100")
        for weight in ["100", "102.5", "105", "107.5"] {
            try await mara.train("\(weight) 1")
            gym.clock.advance(by: .seconds(7 * 86400))
        }
        // 2.5 kg a week is 10.9 kg in a month of 30.44 days.
        #expect(try await mara.progress().words.contains("Singles 14 Mar – 4 Apr +10.9 kg a month"))
    }

    @Test func aProgramThatHasJustBegunIsNamedBeforeItsLine() async throws {
        let mara = try await TestGym().join("mara")
        try await mara.log(["date": "2026-02-01"])
        _ = try await mara.follow(program: "Singles; Day A; Squat: 1")
        try await mara.train("100 1")

        let page = try await mara.progress()
        #expect(page.text.contains(#"<line class="program" x1="100.0%""#))
        #expect(page.text.captures("program before[^>]*><text[^>]*>([^<]*)") == ["Singles"])
        #expect(page.words.contains("Singles 14 Mar too short to tell"))
    }

    @Test func aRunByTimeAloneIsListedAndCharted() async throws {
        let mara = try await TestGym().join("mara")
        try await mara.log([
            "exercise": "Rowing machine", "weight": "", "reps": "", "sets": "1", "time": "20:00",
        ])
        #expect(try await mara.open("/progress").words.contains("Rowing machine Total time 20:00"))
        #expect(try await mara.progress("Rowing").numbers == ["14 Mar 20:00"])
    }

    @Test func runsHaveAPaceAndABestTimeForADistance() async throws {
        let mara = try await TestGym().join("mara")
        for (date, distance, time) in [
            ("2026-03-01", "5", "27:30"), ("2026-03-05", "10", "60:00"),
            ("2026-03-09", "5", "25:00"),
        ] {
            try await mara.log([
                "exercise": "Running", "weight": "", "reps": "", "sets": "1", "date": date,
                "distance": distance, "time": time,
            ])
        }
        let pace = try await mara.visit(mara.progress("Running").link("Pace"))
        #expect(pace.numbers == ["9 Mar 5:00 /km", "5 Mar 6:00 /km", "1 Mar 5:30 /km"])
        #expect(pace.words.contains("Best 5 km 5 km in 25:00 5:00 /km 9 Mar Best 10 km"))
    }

    @Test func anEstimateIsTheSameOnEveryPage() async throws {
        let mara = try await TestGym().join("mara")
        try await mara.lift("64.5 3")
        let shown = try await mara.progress().words + mara.open("/progress").words
        #expect(Set(shown.captures(#"\b(7[01](?:\.\d+)?) kg"#)).count == 1)
    }

    @Test func bodyweightIsLoggedChartedAndDeletedWithUndo() async throws {
        let mara = try await TestGym().join("mara")
        for (date, weight) in [("2026-03-01", "82"), ("", "90"), ("14/3/2026", "80,4")] {
            #expect(
                try await mara.submit("/progress/bodyweight", ["date": date, "weight": weight])
                    .status == 303)
        }
        let page = try await mara.open("/progress/bodyweight")
        #expect(page.figures == ["80.4 kg trend −1.6 kg since 1 Mar"] && page.numbers.count == 2)
        #expect(
            try await mara.submit("/progress/bodyweight", ["weight": "0"]).problems == [
                "weight": "Bodyweight must be more than 0."
            ])

        let deleted = try await mara.press("2026-03-14/delete", on: page)
        #expect(try await mara.open("/calculators/wilks").form("wilks")["bodyweight"] == "82")
        #expect(try await mara.press("/undo", on: deleted).figures == page.figures)
    }

    /// A 90 kg man with 600 kg scores 383.04.
    @Test func theTotalIsOfWeightsReallyLiftedAndIsScoredAtTheBodyweightOfTheDay() async throws {
        let mara = try await TestGym().join("mara", ["gender": "male"])
        try await mara.lift("200 5", "300 0", on: "2026-01-05")
        try await mara.lift("130 1", of: "Bench press", on: "2026-01-07")
        #expect(
            try await mara.open("/progress/total").words.contains(
                "It begins once you have logged all three."))
        try await mara.lift("250 3", of: "Deadlift", on: "2026-01-09")
        try await mara.lift("220 1", on: "2026-02-02")
        #expect(try await mara.open("/progress/total").words.contains("It needs your bodyweight"))
        for (date, weight) in [("2026-01-20", "90"), ("2026-03-01", "18")] {
            _ = try await mara.submit("/progress/bodyweight", ["date": date, "weight": weight])
        }

        let page = try await mara.open("/progress/total")

        #expect(
            page.numbers == [
                "2 Feb 600 kg", "9 Jan 580 kg", "1 Mar 801.3 points", "2 Feb 383 points",
                "20 Jan 370.3 points",
                "9 Jan 370.3 points",
            ])
        let wilks = try await mara.visit(page.link("Wilks calculator")).form("wilks")
        #expect(
            ["squat", "bench", "deadlift", "bodyweight"].map { wilks[$0] } == [
                "220", "130", "250", "18",
            ])
    }
}

extension Reply {
    fileprivate var values: [String] { text.captures(#"<text class="value"[^>]*>(.*?)<"#) }
    fileprivate var times: [String] { text.captures(#"<text x=[^>]*>(.*?)<"#) }
}
