import Domain
import Services
import Testing

/// Each ready-made program, followed for twelve weeks. The targets were worked out from the rules,
/// and not by the app.
///
/// Each lift has a word for every time that it comes up. After the target, `!` means that the last
/// set was a rep short, `~` that it was made but typed as a rep short and corrected afterwards, and
/// `+25` that it had so many reps. `=120` is the weight found for a rep max.
@Suite struct TwelveWeekTests {
    @Test func linear() async throws {
        let trainee = try await Trainee()
        try await trainee.start("linear-5x5", at: ["60", "40", "40", "30", "80"])
        #expect(try await trainee.next.items.map(\.scheme) == ["5x5", "5x5", "5x5"])
        try await trainee.follow(
            [
                "Workout A": ["squat", "bench", "row"],
                "Workout B": ["squat", "press", "deadlift"],
            ], times: 36,
            reading: \.weights,
            [
                "squat": """
                60 62.5 65 67.5 70 72.5 75 77.5 80 82.5 85! 85 87.5 90 92.5~ 95 97.5 100! 100! 100! \
                90 92.5 95 97.5 100 102.5! 102.5! 102.5 105! 105 107.5 110! 110! 110! 100 102.5
                """,
                "bench":
                    "40 42.5 45 47.5 50 52.5! 52.5! 52.5! 47.5 50 52.5 55 57.5! 57.5 60 62.5! 62.5! 62.5",
                "row": "40 42.5 45 47.5 50 52.5 55 57.5 60 62.5 65 67.5 70! 70! 70! 62.5 65 67.5",
                "press":
                    "30 32.5 35 37.5! 37.5 40! 40! 40! 35 37.5 40 42.5! 42.5! 42.5~ 45! 45! 45! 40",
                "deadlift":
                    "80 85 90 95 100 105 110 115 120 125 130 135 140! 140 145! 145! 145! 130",
            ])
    }

    /// The training maxes go 200, 210, 220; 100, 90, 95; 180, 185, 166.5; and 270, 280, 290.
    @Test func fiveThreeOne() async throws {
        let trainee = try await Trainee(unit: .lb)
        try await trainee.start("5-3-1", at: ["222.2", "200", "111.1", "300"])
        try await trainee.follow(
            [
                "Press day": ["press"], "Deadlift day": ["deadlift"], "Bench day": ["bench"],
                "Squat day": ["squat"],
            ],
            times: 48,
            reading: \.weights,
            [
                "squat": """
                130/150/170+9 140/160/180 150/170/190 80/100/120 \
                135/155/180 145/170/190 155/180/200 85/105/125 \
                145/165/185 155/175/200 165/185/210 90/110/130
                """,
                "press": """
                65/75/85 70/80/90 75/85/95! 45/50/60 \
                60/65/75 65/70/80 65/75/85 45/45/55 \
                60/70/80 65/75/85 70/80/90 45/45/55
                """,
                "bench": """
                115/135/155 125/145/160 135/155/170 70/90/110 \
                120/140/155 130/150/165! 140/155/175 75/90/110 \
                110/125/140 115/135/150 125/140/160 65/85/100
                """,
                "deadlift": """
                175/200/230 190/215/245 200/230/255+6 110/135/160 \
                180/210/240 195/225/250 210/240/265 110/140/170 \
                190/215/245 205/230/260 215/245/275 115/145/175
                """,
            ])
        let press = try await trainee.next.items[0].prescription
        #expect(
            press.reason?.rawValue == "Training max up 5 lb, to 100 lb: you finished the cycle.")
        #expect(
            press.targets.runs(for: .weighted).map(\.notation) == [
                "65 lb × 5", "75 lb × 5", "85 lb × 5+",
            ])
    }

    @Test func gzclp() async throws {
        let trainee = try await Trainee()
        try await trainee.start(
            "gzclp", at: ["100", "60", "40", "120", "70", "40", "25", "80", "30", "20"])
        try await trainee.follow(
            [
                "Day 1": ["squat 1", "bench 2", "pulldown"],
                "Day 2": ["press 1", "deadlift 2", "row"],
                "Day 3": ["bench 1", "squat 2", "pulldown"],
                "Day 4": ["deadlift 1", "press 2", "row"],
            ], times: 36,
            reading: {
                ["5x3", "3x10", "3x15"].contains($0.scheme)
                    ? $0.weight : "\($0.weight):\($0.scheme)"
            },
            [
                "squat 1": "100+8 105! 105:6x2 110:6x2! 110:10x1 115:10x1! :1x5=120 102.5~ 107.5",
                "bench 1": "60 62.5 65 67.5! 67.5:6x2! 67.5:10x1! :1x5=70 60 62.5",
                "press 1": "40 42.5 45! 45:6x2 47.5:6x2 50:6x2 52.5:6x2! 52.5:10x1 55:10x1",
                "deadlift 1": "120 125 130 135 140 145 150 155 160",
                "squat 2": "70 75! 75:3x8 80:3x8! 80:3x6 85:3x6! 82.5 87.5 92.5",
                "bench 2": "40 42.5 45 47.5 50! 50:3x8! 50:3x6! 57.5! 57.5:3x8",
                "press 2": "25 27.5 30 32.5 35! 35:3x8 37.5:3x8~ 40:3x8! 40:3x6",
                "deadlift 2": "80 85 90 95 100 105 110 115 120",
                "pulldown":
                    "30 30+20 30+25 32.5 32.5! 32.5+24 32.5+25 35! 35! 35! 35! 35+30 37.5 37.5 37.5+25 40 40 40",
                "row":
                    "20+25 22.5+30 25+25 27.5 27.5 27.5+25 30 30 30 30 30 30+26 32.5 32.5 32.5! 32.5 32.5+25 35",
            ])
    }

    @Test func pushPullLegs() async throws {
        func climbing(_ first: Double, _ second: Double, _ third: Double) -> String {
            let rounds = [(first, 8...12), (second, 8...12), (third, 8...9)]
            return rounds.flatMap { weight, reps in reps.map { "\(weight.shortText):3x\($0)" } }
                .joined(separator: " ")
        }
        let trainee = try await Trainee()
        try await trainee.start(
            "push-pull-legs",
            at: ["60", "35", "6", "20", "50", "40", "15", "10", "80", "70", "100", "50"])
        try await trainee.follow(
            [
                "Push": ["bench", "press", "raise", "pushdown"],
                "Pull": ["row", "pulldown", "face pull", "curl"],
                "Legs": ["squat", "rdl", "leg press", "calves"],
            ], times: 36, reading: { "\($0.weight):\($0.scheme)" },
            [
                "bench": """
                60:3x8 60:3x9 60:3x10! 60:3x10 60:3x11~ 60:3x12 \
                62.5:3x8 62.5:3x9! 62.5:3x9! 62.5:3x9! 62.5:3x9 62.5:3x10
                """,
                "row":
                    "50:3x8+12 50:3x9 50:3x10 50:3x11 50:3x12! 50:3x12~ 52.5:3x8! 52.5:3x8 52.5:3x9 52.5:3x10 52.5:3x11 52.5:3x12",
                "press": climbing(35, 37.5, 40), "raise": climbing(6, 8, 10),
                "pushdown": climbing(20, 22.5, 25),
                "pulldown": climbing(40, 42.5, 45), "face pull": climbing(15, 17.5, 20),
                "curl": climbing(10, 12, 14),
                "squat": climbing(80, 85, 90), "rdl": climbing(70, 75, 80),
                "leg press": climbing(100, 105, 110),
                "calves": climbing(50, 55, 60),
            ])
    }
}

extension WorkoutPlan.Item {
    fileprivate var weights: String {
        prescription.targets.compactMap { $0.weight?.number }.joined(separator: "/")
    }
    fileprivate var weight: String {
        Set(prescription.targets.compactMap { $0.weight?.number }).joined(separator: "/")
    }
    fileprivate var scheme: String {
        "\(prescription.targets.setCount)x\(Set(prescription.targets.compactMap { $0.reps?.description }).joined(separator: "/"))"
    }
}

extension Trainee {
    /// Does that many workouts, evenly over twelve weeks, and checks each target on the way.
    fileprivate func follow(
        _ workouts: KeyValuePairs<String, [String]>, times: Int,
        reading read: (WorkoutPlan.Item) -> String, _ script: [String: String]
    ) async throws {
        var words = script.mapValues { $0.split(separator: " ")[...] }
        for turn in 0..<times {
            let plan = try await next
            let (title, lifts) = workouts[turn % workouts.count]
            let routine = try #require(plan.routine)
            let id = services.trainingReader.newWorkoutID()
            try #require(plan.title?.rawValue == title && plan.items.count >= lifts.count)
            try await train(id, .startRoutine(id: routine, plan: nil))
            let entries = try await services.history.workout(id, for: lifter).entries

            for (index, (lift, item)) in zip(lifts, plan.items).enumerated() {
                let word = words[lift]?.popFirst() ?? "none left"
                try #require(
                    read(item) == word.prefix { !"!~+=".contains($0) },
                    "workout \(turn + 1), \(lift)")
                let (setID, asked) = try await log(item, in: entries[index].id, of: id, as: word)
                guard word.hasSuffix("~") else { continue }

                let withTypo = try await services.routines.routine(routine, for: lifter)?.plan
                    .items[index]
                try await train(id, .correctSet(id: setID, content: asked))
                let corrected = try await services.routines.routine(routine, for: lifter)?.plan
                    .items[index]
                #expect(withTypo.map(read) != corrected.map(read))
                #expect(
                    try await services.history.workout(id, for: lifter).prescriptions[
                        entries[index].id]
                        == item.prescription)
            }
            try await train(id, .finish)
            gym.clock.advance(by: .days(84) / times)
        }
        #expect(words.values.allSatisfy { $0.isEmpty })
    }

    /// Returns the last set's ID, and what it was asked to be.
    private func log(
        _ item: WorkoutPlan.Item, in entry: EntryID, of workout: WorkoutID, as word: Substring
    ) async throws -> (SetID, SetContent) {
        var sets = item.prescription.targets.flatMap {
            repeatElement(
                SetContent(Effort(weight: $0.weight, reps: $0.reps)), count: $0.count.rawValue)
        }
        if let found = word.split(separator: "=").dropFirst().first {
            sets[0].effort.weight = try Weight(typed: String(found), unit: .kg)
        }
        let asked = sets.removeLast()
        let id = SetID(bits: services.logbook.newKey().bits)
        var last = asked
        if word.hasSuffix("!") || word.hasSuffix("~") {
            last.effort.reps = asked.effort.reps.flatMap { Reps(rawValue: $0.rawValue - 1) }
        } else if let reps = word.split(separator: "+").dropFirst().first {
            last.effort.reps = try Reps(typed: String(reps))
        }
        for set in sets { try await train(workout, .logSet(id: nil, entry: entry, content: set)) }
        try await train(workout, .logSet(id: id, entry: entry, content: last))
        return (id, asked)
    }
}
