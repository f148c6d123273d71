import Domain

extension LogEditor {
    var scorekeeper: Scorekeeper { Scorekeeper(log: log) }

    /// Every change to which sets an exercise has on a day, or to their order, ends with this. Returns the entries
    /// that it has rewritten, because a set in them has gained or lost its mark.
    @discardableResult
    func recount(_ exercise: ExerciseLabel, on day: Day) throws -> [PlacedEntry] {
        try rewriteEntries(holding: scorekeeper.recount(exercise, on: day))
    }

    @discardableResult
    func rewriteEntries(holding sets: Set<SetID>) throws -> [PlacedEntry] {
        try Set(sets.compactMap(log.sets.entry(holding:))).compactMap(log.entries.entry).map(write)
    }

    /// For a workout that has come, gone or moved.
    func recount(_ workout: Workout, on days: Day...) throws {
        for exercise in Set(workout.performed.map(\.exercise)) {
            for day in days.sorted() { try recount(exercise, on: day) }
        }
    }

    func weigh(_ weight: Weight?, on day: Day) throws -> Receipt {
        let before = try log.bodyweights.latest(until: day).flatMap { $0.day == day ? $0.weight : nil }
        let subject = try existing(weight ?? before)
        try scorekeeper.weigh(weight, on: day)
        return Receipt(
            weight == nil ? .deleted : .saved, subject.description, on: day, scene: .bodyweight,
            undo: .weigh(day: day, weight: before))
    }
}
