import Database
import Domain
import Services

struct SQLExercises: ExerciseRepository {
    let database: any Connection
    let owner: LifterID

    func add(_ exercise: Exercise) throws {
        let traits = exercise.traits
        try database.run(
            """
            INSERT INTO exercises (lifter_id, id, name, name_key, kind, equipment, muscle_group, role)
            VALUES (\(owner), \(exercise.id), \(exercise.name), \(exercise.name.key),
                \(traits.kind), \(traits.equipment), \(traits.muscleGroup), \(traits.role))
            """)
    }

    func rename(_ id: ExerciseID, to name: Name) throws {
        try database.run(
            "UPDATE exercises SET name = \(name), name_key = \(name.key) WHERE lifter_id = \(owner) AND id = \(id)")
    }

    func exercise(key: String) throws -> Exercise? {
        try database.one(
            """
            SELECT id, name, kind, equipment, muscle_group, role FROM exercises
            WHERE lifter_id = \(owner) AND name_key = \(key)
            """
        ) { row in
            try Exercise(
                id: row.next(), name: row.next(),
                traits: ExerciseTraits(
                    kind: row.next(), equipment: row.next(), muscleGroup: row.next(), role: row.next()))
        }
    }

    func recentlyUsed(limit: Int) throws -> [Name] {
        try database.all(
            """
            WITH used AS MATERIALIZED (
                SELECT name, name_key, (
                    SELECT entries.day \(SQLEntries.live)
                    WHERE entries.lifter_id = \(owner) AND exercise_id = exercises.id
                    ORDER BY entries.day DESC LIMIT 1
                ) AS latest
                FROM exercises WHERE lifter_id = \(owner)
            )
            SELECT name FROM used WHERE latest IS NOT NULL ORDER BY latest DESC, name_key LIMIT \(limit)
            """
        ) { try $0.next() }
    }

    func workouts(using id: ExerciseID) throws -> [WorkoutID] {
        try database.all(
            "SELECT DISTINCT workout_id \(SQLEntries.live) WHERE entries.lifter_id = \(owner) AND exercise_id = \(id)"
        ) { try $0.next() }
    }
}
