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
            INSERT INTO entries (lifter_id, id, workout_id, position, exercise_id, comment)
            VALUES (\(owner), \(entry.id), \(entry.workoutID), \(entry.position), \(entry.exerciseID), \(entry.comment))
            """)
    }

    func update(_ entry: EntryRecord) throws {
        try database.run(
            """
            UPDATE entries
            SET workout_id = \(entry.workoutID), position = \(entry.position), exercise_id = \(entry.exerciseID),
                comment = \(entry.comment)
            WHERE lifter_id = \(owner) AND id = \(entry.id)
            """)
    }

    func setRemoved(_ removed: Instant?, of id: EntryID) throws {
        try database.run("UPDATE entries SET removed_at = \(removed) WHERE lifter_id = \(owner) AND id = \(id)")
    }

    func workoutID(of id: EntryID) throws -> WorkoutID? {
        try database.value("SELECT workout_id FROM entries WHERE lifter_id = \(owner) AND id = \(id)")
    }

    func nextPosition(in workout: WorkoutID) throws -> Int {
        try database.value(
            "SELECT MAX(position) + 1 FROM entries WHERE lifter_id = \(owner) AND workout_id = \(workout)") ?? 0
    }
}
