import TestSupport
import Testing

@Suite struct PlannedWorkoutTests {
    /// A plan as the first release's phones hold it in their queues. Every later release must go on
    /// reading it.
    private static let queuedPlan = """
        {"routine":"0198c0de-0000-7000-8000-000000000001","title":"Monday","entries":[{\
        "id":"0198c0de-0000-7000-8000-000000000002","exercise":"0198c0de-0000-7000-8000-000000000003",\
        "name":"Squat","kind":"weighted","superset":1,"plan":{"rest":200,"reason":"Your starting weight.",\
        "basis":{"progression":"0198c0de-0000-7000-8000-000000000004","weight":"100 kg","at":1773000000000,"stage":0,"extraReps":0},\
        "targets":[{"sets":"1","weight":"100","unit":"kg","reps":"5","effort":"amrap","aim":"as many as possible"},\
        {"sets":"2","weight":"90","unit":"top","reps":"6","up_to":"8"}]}}]}
        """

    @Test func theScreenGoesThroughThePlanWithItsSupersetsAndRests() async throws {
        let mara = try await TestGym().join("mara")
        try await mara.build("Monday", "Squat 2 5", "Dip 2 8", "Pull-up 1 6")
        try await mara.target("Squat", in: "Monday", ["weight": "100", "rest": "4.00"])
        try await mara.target("Pull-up", in: "Monday", ["superset": "1"])

        var floor = try await mara.startRoutine()
        var seen = [try floor.held]
        for _ in 1...5 {
            #expect(!floor.page.text.contains(#"data-slot="done">"#))
            floor = try await floor.log()
            seen.append(floor.chips.joined(separator: " ") + " | " + (floor["message"] ?? ""))
        }

        #expect(
            seen == [
                "100 kg × 5", "[Squat 1/2] A1 Dip A2 Pull-up | Rest until 12:04:00",
                "Squat 2/2 [A1 Dip] A2 Pull-up | Rest until 12:04:00",
                "Squat 2/2 A1 Dip 1/2 [A2 Pull-up] | Saved 8 reps",
                "Squat 2/2 [A1 Dip 1/2] A2 Pull-up 1/1 | Rest until 12:01:30",
                "Squat 2/2 [A1 Dip 2/2] A2 Pull-up 1/1 | Rest until 12:01:30",
            ])
        #expect(floor["done"] == "All done: finish the workout")
    }

    @Test func aQueuedPlanIsWhatWasPrescribedEvenIfItsRoutineHasGone() async throws {
        let mara = try await TestGym().join("mara")
        let form = try await mara.floor().form("add-entry")
        let start = [
            "operation": "start-routine", "routine": "0198c0de-0000-7000-8000-000000000001",
            "plan": Self.queuedPlan,
        ]

        for _ in 1...2 { #expect(try await mara.enqueue(form, start) == #"200 {"saved":true}"#) }

        let floor = try await mara.floor()
        #expect(
            try floor.dock["entry"] == "0198c0de-0000-7000-8000-000000000002"
                && floor["reason"] == "Your starting weight.")
        #expect(
            floor.rows == [
                "1 – 100 kg × 5+ next as many as possible",
                "2 – 90 kg × 6 up to 8 reps · 90% of the top set",
                "3 – 90 kg × 6 up to 8 reps · 90% of the top set",
            ])
    }

    /// The phone's clock is five minutes slow, and its plan is from before the override, if there
    /// is one.
    @Test(arguments: [(nil, "Squat 65 kg"), ("80", "Squat 80 kg")])
    func aPhonesOldPlanAndSlowClockEraseNothing(override: String?, next: String) async throws {
        let gym = try await TestGym()
        let mara = try await gym.join("mara")
        try await mara.build("Monday", "Squat 1 5")
        try await mara.target("Squat", in: "Monday", ["rule": "linear", "next_weight": "60"])
        gym.clock.advance(by: .seconds(1))
        var start = try await mara.offlineStart()
        gym.clock.advance(by: .seconds(1))
        if let override { try await mara.target("Squat", in: "Monday", ["next_weight": override]) }
        gym.clock.advance(by: .seconds(1))

        start["at"] = "1773489300000"
        #expect(try await mara.enqueue(mara.floor().form("add-entry"), start).hasPrefix("200"))
        #expect(try await mara.floor().held == "60 kg × 5")
        try await mara.floor().log().finish()

        #expect(try await mara.next.last?.hasPrefix(next) == true)
    }

    @Test func anExerciseThatHasGoneIsMadeAgainAsTheKindThatItWas() async throws {
        let mara = try await TestGym().join("mara")
        let plan = Self.queuedPlan.replacing(
            #""Squat","kind":"weighted""#, with: #""Flag","kind":"bodyweight""#)
        _ = try await mara.enqueue(
            mara.floor().form("add-entry"),
            [
                "operation": "start-routine", "routine": "0198c0de-0000-7000-8000-000000000001",
                "plan": plan,
            ])
        try await mara.floor().log(["weight": ""])
        #expect(try await mara.entries() == ["Flag 5 reps"])
    }

    @Test func aSubstituteTakesOverTheSetsAndRepsButNotTheWeightOrTheProgression() async throws {
        let mara = try await TestGym().join("mara")
        _ = try await mara.submit("/programs/linear-5x5")
        let swapping = try await mara.startRoutine().tap("panel=options").tap("Swap")
        let floor = try await swapping.add("Leg press")
        #expect(
            floor.rows == [
                "1 – 5 reps next", "2 – 5 reps", "3 – 5 reps", "4 – 5 reps", "5 – 5 reps",
            ])
        try await floor.log(["weight": "100"]).finish()
        #expect(
            try await mara.next.prefix(2) == [
                "Workout B", "Squat 20 kg × 5 × 5 Your starting weight.",
            ])
    }

    @Test(arguments: [
        ("{", "["), (#""sets":"2""#, #""sets":"100""#),
        (#""superset":1"#, #""superset":9223372036854775807"#),
        ("100 kg", "nan kg"), (#""name":"Squat""#, #""name":"\u0000""#),
        (#""rest":200"#, #""rest":-1"#),
    ])
    func aPlanThatCantBeReadIsRefused(good: String, bad: String) async throws {
        let mara = try await TestGym().join("mara")
        let plan = Self.queuedPlan.replacing(good, with: bad)
        let start = [
            "operation": "start-routine", "routine": "0198c0de-0000-7000-8000-000000000001",
            "plan": plan,
        ]
        #expect(
            try await mara.enqueue(mara.floor().form("add-entry"), start).hasPrefix(
                #"422 {"reason":"Plan "#))
        #expect(try await mara.floor().scene == "picker")
    }
}
