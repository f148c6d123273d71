import Domain

/// Keeps each exercise's records and daily tallies in step with its sets, inside the transaction that changes them.
///
/// The work depends on the day that changed, and not on the years before it. Only when a day loses a record are the
/// sets after it read again, since any of them may now be one.
struct Scorekeeper {
    let log: any LogRecords

    /// For a change to what the exercise has on a day. Returns the sets that have gained or lost their mark.
    func recount(_ exercise: ExerciseLabel, on day: Day) throws -> Set<SetID> {
        let feats = try log.sets.feats(of: exercise.id, on: day...day)
        if feats.isEmpty { try log.tallies.remove(of: exercise.id, on: day...day) }
        try tally(feats, of: exercise)

        let old = try log.records.records(of: exercise.id, heldOn: day)
        let standing = old.filter { $0.feat.day < day }
        let new = standing.continued(by: feats, kind: exercise.kind)
        let (were, are) = (old.map(\.feat).filter { $0.day == day }, new.map(\.feat).filter { $0.day == day })
        guard were != are else { return [] }

        let later =
            were.allSatisfy(are.contains)
            ? old.map(\.feat).filter { $0.day > day }
            : try log.sets.feats(of: exercise.id, on: day.adding(days: 1)...Day.distantFuture)
        return try replace(old, with: standing.continued(by: are + later, kind: exercise.kind), of: exercise.id)
    }

    /// For a change to all of an exercise: to its kind, or to which entries are its own.
    func recountAll(of exercise: ExerciseLabel) throws {
        _ = try recount(exercise, over: Day.distantPast...Day.distantFuture)
    }

    /// For when many days have changed. The records before the first must be right, and those after the last are right
    /// only once those days have been counted too. Returns the sets that have gained or lost their mark.
    func recount(_ exercise: ExerciseLabel, over days: ClosedRange<Day>) throws -> Set<SetID> {
        let feats = try log.sets.feats(of: exercise.id, on: days)
        try log.tallies.remove(of: exercise.id, on: days)
        try tally(feats, of: exercise)
        let old = try log.records.records(of: exercise.id, heldOn: days.lowerBound)
        let (standing, later) = (
            old.filter { $0.feat.day < days.lowerBound }, old.map(\.feat).filter { $0.day > days.upperBound }
        )
        return try replace(old, with: standing.continued(by: feats + later, kind: exercise.kind), of: exercise.id)
    }

    /// Stores a day's bodyweight, or with nil removes it, and mends the estimates that went by it.
    func weigh(_ weight: Weight?, on day: Day) throws {
        try log.bodyweights.set(weight, on: day)
        let start = try log.bodyweights.latest(until: day.adding(days: -1)) == nil ? Day.distantPast : day
        let days = start...(try log.bodyweights.first(after: day)?.day ?? .distantFuture)
        for exercise in try log.tallies.exercisesMovingTheBody(on: days) {
            try tally(log.sets.feats(of: exercise.id, on: days), of: exercise)
        }
    }

    private func tally(_ feats: [Feat], of exercise: ExerciseLabel) throws {
        for (day, feats) in Dictionary(grouping: feats, by: \.day) {
            let bodyweight = exercise.kind.movesTheBody ? try log.bodyweights.weight(on: day) : nil
            if let tally = DayTally(of: feats, kind: exercise.kind, bodyweight: bodyweight) {
                try log.tallies.save(tally, of: exercise.id)
            }
        }
    }

    private func replace(_ old: [Record], with new: [Record], of exercise: ExerciseID) throws -> Set<SetID> {
        let (before, after) = (Set(old), Set(new))
        for record in before.subtracting(after) { try log.records.remove(record, of: exercise) }
        for record in after.subtracting(before) { try log.records.save(record, of: exercise) }
        return Set(old.filter(\.isMarked).map(\.feat.id)).symmetricDifference(new.filter(\.isMarked).map(\.feat.id))
    }
}
