import Domain

/// Reads a lifter's log.
public struct History: Sendable {
    private static let daysInPage = 20
    private static let mostSuggestions = 200

    let store: any Store

    /// The days that have a workout, newest first.
    public func days(before day: Day?, for lifter: Lifter) async throws -> Paged<DaySummary, Day> {
        let found = try await read(for: lifter) { try $0.workouts.summaries(before: day, days: Self.daysInPage + 1) }
        return Paged(found, size: Self.daysInPage, cursor: \.day)
    }

    public func log(of day: Day, for lifter: Lifter) async throws -> DayLog {
        try await read(for: lifter) { log in
            try DayLog(
                day: day, workouts: log.workouts.workouts(on: day), previous: log.workouts.lastDay(before: day),
                next: log.workouts.firstDay(after: day))
        }
    }

    public func entry(_ id: EntryID, for lifter: Lifter) async throws -> PlacedEntry {
        guard let entry = try await read(for: lifter, { try $0.entries.entry(id) }) else { throw LogRefusal.notFound }
        return entry
    }

    public func workout(_ id: WorkoutID, for lifter: Lifter) async throws -> Workout {
        guard let workout = try await read(for: lifter, { try $0.workouts.workout(id) }) else {
            throw LogRefusal.notFound
        }
        return workout
    }

    /// Names to offer: the lifter's own, most recent first, and then the catalogue's.
    public func exerciseSuggestions(for lifter: Lifter) async throws -> [Name] {
        let own = try await read(for: lifter) { try $0.exercises.recentlyUsed(limit: Self.mostSuggestions) }
        return own + Catalogue.names(besides: own)
    }

    private func read<Value: Sendable>(
        for lifter: Lifter, _ body: @escaping @Sendable (any LogRecords) throws -> Value
    ) async throws -> Value {
        try await store.read { try body($0.log(of: lifter.id)) }
    }
}
