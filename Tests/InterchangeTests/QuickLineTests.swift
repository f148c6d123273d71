import Domain
import Interchange
import Testing

@Suite struct QuickLineTests {
    private func words(_ line: String, _ order: NumberOrder = .weightRepsSets) throws -> String {
        try QuickLine.entries(in: line, preferences: Preferences(numberOrder: order)) { name in
            kinds[name.key].map { (name, $0, nil) }
        }
        .map(\.words).joined(separator: "; ")
    }

    @Test(arguments: [
        ("Squat 225x5x3", "Squat 225 kg × 5 × 3"), ("bench: 225x12,11,9", "bench 225 kg × 12, 225 kg × 11, 225 kg × 9"),
        ("Squat 100 × 5 × 3", "Squat 100 kg × 5 × 3"), ("Squat\u{A0}100X5*3", "Squat 100 kg × 5 × 3"),
        ("Squat １００x5", "Squat 100 kg × 5"), ("squat100x5", "squat 100 kg × 5"),
        ("Squat 62,5x5", "Squat 62.5 kg × 5"), ("Squat 100x5,110x3", "Squat 100 kg × 5, 110 kg × 3"),
        ("Squat 100x5,62,5x8", "Squat 100 kg × 5, 62.5 kg × 8"),
        ("Squat 60x5 80x5, 100x3x2", "Squat 60 kg × 5, 80 kg × 5, 100 kg × 3 × 2"),
        ("Squat 100x5, 5, 4", "Squat 100 kg × 5 × 2, 100 kg × 4"),
        ("Squat 100x5/5/4", "Squat 100 kg × 5 × 2, 100 kg × 4"),
        ("Curl 12x10, 14x8", "Curl 12 kg × 10, 14 kg × 8"), ("Curl 12.5x10", "Curl 12.5 kg × 10"),
        ("Squat 100x0", "Squat 100 kg × 0"), ("Dips 25x8", "Dips 25 kg × 8"),
        ("Squat 100x5 @8", "Squat 100 kg × 5 (RPE 8)"),
        ("Squat - 100x5", "Squat 100 kg × 5"), ("Curl 20x8+15x6", "Curl 20 kg × 8, 15 kg × 6 (drop)"),
        ("45° back extension 25x10", "45° back extension 25 kg × 10"), ("T2 bench 60x10", "T2 bench 60 kg × 10"),
        ("Squat (3 sec pause) 80x5", "Squat (3 sec pause) 80 kg × 5"),
        ("Box jump 24 inch: 3x5", "Box jump 24 inch 5 reps × 3"),
        ("Squat 100x5; Bench 80x5", "Squat 100 kg × 5; Bench 80 kg × 5"),
        ("squat 100x5 bench 80x5", "squat 100 kg × 5; bench 80 kg × 5"),
        ("Squat 100x5, zercher carry 60x12", "Squat 100 kg × 5; zercher carry 60 kg × 12"),
        ("Squat 100x5 slow, bench 80x5 easy", "Squat 100 kg × 5 // slow; bench 80 kg × 5 // easy"),
        ("Squat 100x5 heavy, next time 105x5", "Squat 100 kg × 5 // heavy, next time 105x5"),
        ("Squat 100x5, 2 spotters", "Squat 100 kg × 5 // 2 spotters"),
        ("Squat 100x5x3 3 min rest", "Squat 100 kg × 5 × 3 // 3 min rest"),
        ("Squat 100x5 (left knee)", "Squat 100 kg × 5 // left knee"),
        ("Squat 100x5 drop the weight", "Squat 100 kg × 5 // drop the weight"),
        ("Squat 100x5 3rd was slow", "Squat 100 kg × 5 // 3rd was slow"),
    ])
    func theUsualOrderIsWeightRepsSets(line: String, expected: String) throws {
        let found = try words(line)
        #expect(found == expected)
    }

    @Test(
        arguments: NumberOrder.allCases,
        [
            ("Bench: 3x8@205", "Bench 205 kg × 8 × 3"), ("Bench 3x8 @ 62,5", "Bench 62.5 kg × 8 × 3"),
            ("Bench 180 5,5,4", "Bench 180 kg × 5 × 2, 180 kg × 4"), ("Curls 30 3x10", "Curls 30 kg × 10 × 3"),
            ("bench 80 5,5,4 felt heavy", "bench 80 kg × 5 × 2, 80 kg × 4 // felt heavy"),
            ("Bench 62,5 5,5", "Bench 62.5 kg × 5 × 2"), ("Bench 80 5 5 4", "Bench 80 kg × 5 × 2, 80 kg × 4"),
            ("Bench 80 5,5 90 3,3", "Bench 80 kg × 5 × 2, 90 kg × 3 × 2"), ("Bench 80kg: 5, 5", "Bench 80 kg × 5 × 2"),
            ("Pullups +25 7,5", "Pullups 25 kg × 7, 25 kg × 5"), ("Dips 10,10", "Dips 10 reps × 2"),
            ("Pullups 10", "Pullups 10 reps"),
            ("Pushups 20 20 15", "Pushups 20 reps × 2, 15 reps"), ("Pushups 3x25", "Pushups 25 reps × 3"),
            ("Pullups -20 8,8", "Pullups (assisted) 20 kg × 8 × 2"), ("Squat 100kg x 5", "Squat 100 kg × 5"),
            ("Squat 5 x 100kg", "Squat 100 kg × 5"), ("Squat 225lbsx5", "Squat 225 lb × 5"),
            ("Squat 225# x 5", "Squat 225 lb × 5"),
            ("Deadlift 3x5x60kg", "Deadlift 60 kg × 5 × 3"), ("Dips BW+25 x 5", "Dips 25 kg × 5"),
            ("Dips BW x 12", "Dips 12 reps"),
            ("plank 60s x3", "plank 1:00 × 3"), ("Plank 3x45", "Plank 0:45 × 3"), ("Plank 1:30", "Plank 1:30"),
            ("Plank 2m", "Plank 2:00"),
            ("Run 5km in 25:00", "Run 5 km in 25:00"), ("Run 5k 25:00", "Run 5 km in 25:00"),
            ("Run 2,5 km", "Run 2.5 km"),
            ("Carry 40kg x 30m x 3", "Carry 40 kg × 30 m × 3"),
            ("Squat 100kg x 5 rpe 8,5", "Squat 100 kg × 5 (RPE 8.5)"),
            ("Squat 60kg x 5 warm-up, 100kg x 5", "Squat 60 kg × 5 (warm-up), 100 kg × 5"),
            ("Squat 5x5", "Squat 0 kg × 5 × 5"),
            ("Squat 5x5 100kg", "Squat 100 kg × 5 × 5"), ("Squat 3 sets of 5 at 100", "Squat 100 kg × 5 × 3"),
            ("Squat 3x5 100", "Squat 100 kg × 5 × 3"), ("3x10 pullups", "pullups 10 reps × 3"),
            ("3x5 squat @ 100", "squat 100 kg × 5 × 3"),
            ("Squat 100kg for 5 reps", "Squat 100 kg × 5"), ("Squat 100 kg 5 reps 3 sets", "Squat 100 kg × 5 × 3"),
        ])
    func theseMeanTheSameInEveryOrder(order: NumberOrder, example: (line: String, expected: String)) throws {
        let found = try words(example.line, order)
        #expect(found == example.expected)
    }

    @Test(arguments: [
        (NumberOrder.repsWeight, "Squat 10x50, 8x12,5", "Squat 50 kg × 10, 12.5 kg × 8"),
        (.repsWeight, "Curl 3x(8x12)", "Curl 12 kg × 8 × 3"),
        (.repsWeight, "Curl 8x20+5x15", "Curl 20 kg × 8, 15 kg × 5 (drop)"),
        (.repsWeight, "Squat 10x50,8x60", "Squat 50 kg × 10, 60 kg × 8"),
        (.repsWeight, "Curl 8x12,5", "Curl 12.5 kg × 8"),
        (.repsWeight, "Curl 10x10, 2x(8x12,5), 6x15", "Curl 10 kg × 10, 12.5 kg × 8 × 2, 15 kg × 6"),
        (.setsRepsWeight, "Deadlift 3x5x60", "Deadlift 60 kg × 5 × 3"),
        (.setsRepsWeight, "Squat 3x5x62,5", "Squat 62.5 kg × 5 × 3"),
        (.setsRepsWeight, "Squat 5x100", "Squat 100 kg × 5"),
    ])
    func theOrderIsASetting(order: NumberOrder, line: String, expected: String) throws {
        let found = try words(line, order)
        #expect(found == expected)
    }

    @Test(arguments: [
        (NumberOrder.weightRepsSets, "Squat 5x5x100", "Squat 5 kg × 5 × 100", "Squat 100 kg × 5 × 5"),
        (.weightRepsSets, "Squat 5x100", "Squat 5 kg × 100", "Squat 100 kg × 5"),
        (.setsRepsWeight, "Squat 100x5x3", "Squat 3 kg × 5 × 100", "Squat 100 kg × 5 × 3"),
        (.repsWeight, "Squat 225x5", "Squat 5 kg × 225", "Squat 225 kg × 5"),
    ])
    func anUnlikelyReadingIsAskedAbout(order: NumberOrder, line: String, asWritten: String, likely: String) throws {
        let question = try #require(throws: UnlikelyLine.self) { try words(line, order) }

        #expect([question.asWritten?.words, question.likely.words] == [asWritten, likely])
        #expect(
            try [words(#require(question.asWritten).line, order), words(question.likely.line, order)] == [
                asWritten, likely,
            ])
    }

    @Test func oneThatIsPastALimitIsOfferedOnlyTheLikelyWay() throws {
        let question = try #require(throws: UnlikelyLine.self) { try words("Squat 5x5x225") }

        #expect(question.asWritten == nil && question.likely.words == "Squat 225 kg × 5 × 5")
    }

    @Test(arguments: [
        ("", "can’t be empty"), ("Squat", "must have an exercise and its sets"),
        ("100x5", "must begin with an exercise"),
        ("Squat 100", "needs a weight and reps"), ("Squat 20000x5", "has a weight over 10,000"),
        ("Squat 100x877777", "has over 10,000 reps"),
        ("Squat 100kg x 5 x 500", "number of sets that isn’t from 1 to 100"),
        ("Leg press 1,000x5", "could be read two ways"), ("Squat 1x2x3x4", "don’t make sets"),
    ])
    func whatCannotBeReadSaysWhy(line: String, cause: String) throws {
        let problem = try #require(throws: InputProblem.self) { try words(line) }
        #expect(problem.complaint.contains(cause))
    }
}
