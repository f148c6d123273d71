import Domain

extension LogEditor {
    private static let entriesThatAreUsual = 10

    /// The lifter's exercise of this name. On its first use it is made, under the name as typed, with what the
    /// catalogue knows of it.
    func exercise(named name: Name, for efforts: [Effort]) throws -> Exercise {
        let isWeighed = efforts.allSatisfy { $0.weight != nil }
        let exercise = try log.exercises.exercise(key: name.key) ?? addExercise(named: name, isWeighed: isWeighed)
        guard isWeighed || exercise.traits.kind != .weighted else { throw LogRefusal.weightNeeded }
        return exercise
    }

    /// Corrects "squat" to "Squat", wherever it is shown.
    func respell(_ exercise: Exercise, as name: Name) throws {
        try log.exercises.rename(exercise.id, to: name)
        for id in try log.exercises.workouts(using: exercise.id) {
            try summarise(id)
        }
    }

    /// The heaviest recent weight, if `weight` is so far above it that a lost decimal point is likely: 375 for 37.5.
    /// The margins let an empty bar be followed by 100 kg, and a 2.5 kg plate on a belt by 20 kg.
    func usualWeight(of exercise: ExerciseID, farBelow weight: Weight?) throws -> Weight? {
        guard let weight,
            let usual = try log.sets.recentWeights(of: exercise, entries: Self.entriesThatAreUsual).heaviest
        else { return nil }
        let isFarAbove = weight.kilograms > usual.kilograms * 5 && weight.kilograms > usual.kilograms + 20
        return isFarAbove && !usual.isZero ? usual : nil
    }

    private func addExercise(named name: Name, isWeighed: Bool) throws -> Exercise {
        let traits = Catalogue.traits(of: name) ?? ExerciseTraits(kind: isWeighed ? .weighted : .bodyweight)
        let exercise = Exercise(id: identifiers.next(), name: name, traits: traits)
        try log.exercises.add(exercise)
        return exercise
    }
}
