import Domain
import Interchange

/// Parses what a lifter types or an API client sends, with the lifter's own exercises and settings.
/// It stores nothing.
public struct LineReader: Sendable {
    let store: any Store
    let calendar: LocalCalendar

    /// Throws an `InputProblem`, or an `UnlikelyLine`.
    public func entries(
        in line: String, for place: WritingPlace, of lifter: Lifter
    ) async throws -> [WrittenEntry] {
        let now = calendar.clock.now
        return try await store.scan { repositories in
            let log = repositories.log(of: lifter.id)
            let finder = try ExerciseFinder(log)
            func habit(_ name: Name) -> Habit? {
                finder.match(name)?.own.flatMap {
                    try? Habit(records: log.records.current(of: $0.id))
                }
            }
            let reader = QuickLine(preferences: lifter.preferences, habit: habit) { name in
                finder.match(name).flatMap { match in
                    match.kind.map {
                        QuickLine.KnownExercise(match.name, kind: $0, unit: match.own?.unit)
                    }
                }
            }
            let id = try log.workout(at: place, now: now) {
                calendar.day(containing: $0, in: lifter.preferences.timeZone)
            }
            let workout = try id.flatMap(log.workouts.workout)
            let latest = workout?.placedSets.max { $0.set.id.bits < $1.set.id.bits }
            return try reader.entries(in: line, after: latest?.exercise.name)
        }
    }

    /// Resolves the entries' exercise names: "bench" is the lifter's bench press, unless they have
    /// an exercise of exactly that name.
    public func naming(_ entries: [WrittenEntry], for lifter: Lifter) async throws -> [WrittenEntry]
    {
        try await store.scan { repositories in
            let finder = try ExerciseFinder(repositories.log(of: lifter.id))
            return entries.map { entry in
                var entry = entry
                entry.exercise = finder.name(for: entry.exercise)
                return entry
            }
        }
    }

    /// Resolves one name, as `naming` does.
    public func exercise(named name: Name, for lifter: Lifter) async throws -> Name {
        try await store.scan { try ExerciseFinder($0.log(of: lifter.id)).name(for: name) }
    }
}

extension LogRepositories {
    /// The workout that `place` refers to. Nil if it has yet to be created.
    func workout(at place: WritingPlace, now: Instant, dayOf: (Instant) -> Day) throws -> WorkoutID?
    {
        switch place {
        case .day(nil):
            try workoutUnderWay(at: now, dayOf: dayOf) ?? workouts.current(on: dayOf(now), at: now)
        case .day(let day?): try workouts.current(on: day, at: now)
        case .workout(let id): id
        case .newWorkout: nil
        }
    }

    /// A past workout that has been reopened is not under way.
    private func workoutUnderWay(at now: Instant, dayOf: (Instant) -> Day) throws -> WorkoutID? {
        guard let id = try workouts.latestUnfinished(openAfter: now) else { return nil }
        return try existing(workouts.details(of: id)).isPast(at: now, dayOf: dayOf) ? nil : id
    }
}
