import Database
import Domain
import Services

struct SQLImportedWorkouts: ImportedWorkoutRepository {
    let database: any Connection
    let owner: LifterID

    func add(_ workout: WorkoutID, key: String, version: Version, to id: ImportID) throws {
        try database.run(
            """
            INSERT INTO imported_workouts (lifter_id, import_id, workout_id, source_key, version)
            VALUES (\(owner), \(id), \(workout), \(key), \(version.rawValue))
            """)
    }

    func published() throws -> [(key: String, workout: WorkoutID)] {
        try database.all("SELECT source_key, workout_id \(publishedRows)") { try ($0.next(), $0.next()) }
    }

    func publishedCount() throws -> Int { try database.value("SELECT COUNT(*) \(publishedRows)") ?? 0 }

    func key(of workout: WorkoutID) throws -> String? {
        try database.value(
            """
            SELECT source_key FROM imported_workouts WHERE lifter_id = \(owner) AND workout_id = \(workout)
            ORDER BY import_id DESC LIMIT 1
            """)
    }

    func versions(in id: ImportID) throws -> [(workout: WorkoutID, version: Version)] {
        try database.all("SELECT workout_id, version \(rows(of: id)) ORDER BY workout_id") {
            try ($0.next(), Version(rawValue: $0.next()))
        }
    }

    func publish(_ id: ImportID) throws {
        try database.run(
            "UPDATE workouts SET removed_at = NULL WHERE lifter_id = \(owner) AND id IN (SELECT workout_id \(rows(of: id)))"
        )
    }

    func withdraw(_ id: ImportID, keeping kept: [WorkoutID], at now: Instant) throws {
        for workout in kept {
            try database.run(
                "UPDATE imported_workouts SET is_kept = 1 WHERE lifter_id = \(owner) AND import_id = \(id) AND workout_id = \(workout)"
            )
        }
        try database.run(
            "UPDATE workouts SET removed_at = \(now) WHERE lifter_id = \(owner) AND id IN (SELECT workout_id \(rows(of: id)))"
        )
    }

    func purge(_ id: ImportID, limit: Int) throws -> Int {
        let some: SQL = "(SELECT workout_id \(rows(of: id)) ORDER BY workout_id LIMIT \(limit))"
        try database.run("DELETE FROM workouts WHERE lifter_id = \(owner) AND id IN \(some)")
        return try database.run("DELETE \(rows(of: id)) AND workout_id IN \(some)")
    }

    func exercises(in id: ImportID) throws -> [(exercise: ExerciseID, from: Day)] {
        // Looking through every entry would hold the writer for too long. A day too early only costs some counting.
        try database.all(
            """
            SELECT id, (SELECT MIN(day) FROM workouts WHERE lifter_id = \(owner) AND id IN (SELECT workout_id \(rows(of: id))))
            FROM exercises WHERE lifter_id = \(owner) AND EXISTS (
                SELECT 1 FROM entries CROSS JOIN imported_workouts AS imported
                WHERE entries.lifter_id = \(owner) AND exercise_id = exercises.id AND imported.lifter_id = \(owner)
                    AND import_id = \(id) AND imported.workout_id = entries.workout_id AND is_kept = 0)
            """
        ) { try ($0.next(), $0.next()) }
    }

    /// Without those that were kept when it was undone.
    private func rows(of id: ImportID) -> SQL {
        "FROM imported_workouts WHERE lifter_id = \(owner) AND import_id = \(id) AND is_kept = 0"
    }

    private var publishedRows: SQL {
        """
        FROM imported_workouts WHERE lifter_id = \(owner) AND (is_kept = 1 OR import_id IN (
            SELECT id FROM imports WHERE lifter_id = \(owner) AND stage IN (\(Import.Stage.counting), \(Import.Stage.done))))
        """
    }
}
