import Domain

extension LogEditor {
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

    private func addExercise(named name: Name, isWeighed: Bool) throws -> Exercise {
        let traits = Catalogue.traits(of: name) ?? ExerciseTraits(kind: isWeighed ? .weighted : .bodyweight)
        let exercise = Exercise(id: identifiers.next(), name: name, traits: traits)
        try log.exercises.add(exercise)
        return exercise
    }
}
