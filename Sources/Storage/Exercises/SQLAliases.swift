import Database
import Domain
import Services

struct SQLAliases: AliasRepository {
    let database: any Connection
    let owner: LifterID

    func save(_ alias: ExerciseAlias) throws {
        try database.run(
            """
            INSERT INTO exercise_aliases (lifter_id, alias_key, alias, exercise_id, exercise_name)
            VALUES (\(owner), \(alias.alias.key), \(alias.alias), \(alias.exerciseID), \(alias.exerciseName))
            ON CONFLICT (lifter_id, alias_key) DO UPDATE
            SET alias = excluded.alias, exercise_id = excluded.exercise_id, exercise_name = excluded.exercise_name
            """)
    }

    func all() throws -> [ExerciseAlias] {
        try database.all(
            """
            SELECT alias, COALESCE(survivor_id, exercise_id), exercise_name FROM exercise_aliases AS aliases
            LEFT JOIN merged_exercises AS merged ON merged.lifter_id = aliases.lifter_id AND merged.id = exercise_id
            WHERE aliases.lifter_id = \(owner) ORDER BY alias_key
            """
        ) { try ExerciseAlias($0.next(), of: $0.next(), named: $0.next()) }
    }
}
