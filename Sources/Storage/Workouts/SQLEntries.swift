import Database
import Domain
import Services

struct SQLEntries: EntryRepository {
    /// Entries that are neither removed nor in a removed workout.
    static let live: SQL = """
        FROM entries JOIN workouts ON workouts.lifter_id = entries.lifter_id AND workouts.id = workout_id
            AND entries.removed_at IS NULL AND workouts.removed_at IS NULL
        """

    let database: any Connection
    let owner: LifterID

    func add(_ entry: EntryRecord) throws {
        try database.run(
            """
            INSERT INTO entries (lifter_id, id, workout_id, day, position, exercise_id, comment)
            VALUES (\(owner), \(entry.id), \(entry.workoutID), \(day(of: entry.workoutID)),
                \(entry.position), \(entry.exerciseID), \(entry.comment))
            """)
    }

    func update(_ entry: EntryRecord) throws {
        try database.run(
            """
            UPDATE entries
            SET workout_id = \(entry.workoutID), day = \(day(of: entry.workoutID)), position = \(entry.position),
                exercise_id = \(entry.exerciseID), comment = \(entry.comment)
            WHERE lifter_id = \(owner) AND id = \(entry.id)
            """)
    }

    func setRemoved(_ removed: Instant?, of id: EntryID) throws {
        try database.run("UPDATE entries SET removed_at = \(removed) WHERE lifter_id = \(owner) AND id = \(id)")
    }

    func entry(_ id: EntryID) throws -> PlacedEntry? {
        guard let entry = try entries(where: "entries.id = \(id)").first else { return nil }
        return try database.one(
            "SELECT workout_id, entries.day \(Self.live) WHERE entries.lifter_id = \(owner) AND entries.id = \(id)"
        ) { try PlacedEntry(entry, workoutID: $0.next(), day: $0.next()) }
    }

    func entries(of workout: WorkoutID) throws -> [Entry] { try entries(where: "workout_id = \(workout)") }

    func firstEntries(_ count: Int, of workout: WorkoutID) throws -> [Entry] {
        try entries(
            where: """
                entries.id IN (
                    SELECT id FROM entries WHERE lifter_id = \(owner) AND workout_id = \(workout) AND removed_at IS NULL
                    ORDER BY position, id LIMIT \(count))
                """)
    }

    func count(in workout: WorkoutID) throws -> Int {
        try database.value(
            "SELECT COUNT(*) FROM entries WHERE lifter_id = \(owner) AND workout_id = \(workout) AND removed_at IS NULL"
        )
            ?? 0
    }

    func nextPosition(in workout: WorkoutID) throws -> Int {
        try database.value(
            "SELECT MAX(position) + 1 FROM entries WHERE lifter_id = \(owner) AND workout_id = \(workout)") ?? 0
    }

    private func day(of workout: WorkoutID) -> SQL {
        "(SELECT day FROM workouts WHERE lifter_id = \(owner) AND id = \(workout))"
    }

    /// For entries of one workout. Each comes once for each of its sets, or once without any.
    private func entries(where condition: SQL) throws -> [Entry] {
        var entries: [Entry] = []
        try database.each(
            """
            SELECT sets.id, weight, unit, reps, entries.id, entries.position, name, comment
            FROM entries
            JOIN exercises ON exercises.lifter_id = entries.lifter_id AND exercises.id = exercise_id
            LEFT JOIN sets ON sets.lifter_id = entries.lifter_id AND entry_id = entries.id AND sets.removed_at IS NULL
            WHERE entries.lifter_id = \(owner) AND \(condition) AND entries.removed_at IS NULL
            ORDER BY entries.position, entries.id, sets.position, sets.id
            """
        ) { row in
            let (setID, effort) = try (row.next(SetID?.self), Effort(weight: row.nextWeight(), reps: row.next()))
            let id = try row.next(EntryID.self)
            if entries.last?.id != id {
                try entries.append(
                    Entry(id: id, position: row.next(), exercise: row.next(), comment: row.next(), sets: []))
            }
            if let setID { entries[entries.count - 1].sets.append(LoggedSet(id: setID, effort: effort)) }
        }
        return entries
    }
}
