import Database
import Domain
import Services

struct SQLSets: SetRepository {
    let database: any Connection
    let owner: LifterID

    func add(_ set: LoggedSet, to entry: EntryID, position: Int, at now: Instant) throws {
        let effort = set.effort
        try database.run(
            """
            INSERT INTO sets (lifter_id, id, entry_id, position, weight, unit, reps, logged_at)
            VALUES (\(owner), \(set.id), \(entry), \(position),
                \(effort.weight?.thousandths), \(effort.weight?.unit), \(effort.reps), \(now))
            """)
    }

    func update(_ set: LoggedSet, in entry: EntryID, position: Int) throws -> Bool {
        let effort = set.effort
        return try database.run(
            """
            UPDATE sets
            SET position = \(position), weight = \(effort.weight?.thousandths), unit = \(effort.weight?.unit),
                reps = \(effort.reps), removed_at = NULL
            WHERE lifter_id = \(owner) AND entry_id = \(entry) AND id = \(set.id)
            """) == 1
    }

    func remove(_ id: SetID, at now: Instant) throws {
        try database.run("UPDATE sets SET removed_at = \(now) WHERE lifter_id = \(owner) AND id = \(id)")
    }

    func recentWeights(of exercise: ExerciseID, entries limit: Int) throws -> [Weight] {
        try database.all(
            """
            SELECT DISTINCT weight, unit FROM sets
            WHERE lifter_id = \(owner) AND removed_at IS NULL AND entry_id IN (
                SELECT entries.id \(SQLEntries.live)
                WHERE entries.lifter_id = \(owner) AND exercise_id = \(exercise)
                ORDER BY entries.day DESC, entries.id DESC LIMIT \(limit))
            """
        ) { try $0.nextWeight() }.compactMap(\.self)
    }

    func heaviestCompetitionLifts() throws -> [CompetitionLift: Weight] {
        try database.weightsByLift(
            """
            SELECT role, MAX(weight), unit \(SQLEntries.live)
            JOIN exercises ON exercises.lifter_id = entries.lifter_id AND exercises.id = exercise_id
            JOIN sets ON sets.lifter_id = entries.lifter_id AND entry_id = entries.id
            WHERE exercises.lifter_id = \(owner) AND role IS NOT NULL
                AND sets.removed_at IS NULL AND sets.kind <> 'warm-up' AND reps > 0 AND weight > 0
            GROUP BY role, unit
            """)
    }
}
