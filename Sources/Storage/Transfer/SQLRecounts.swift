import Database
import Domain
import Services

struct SQLRecounts: RecountRepository {
    let database: any Connection
    let owner: LifterID

    func add(_ exercise: ExerciseID, from day: Day) throws {
        try database.run(
            """
            INSERT INTO recounts (lifter_id, exercise_id, from_day) VALUES (\(owner), \(exercise), \(day))
            ON CONFLICT (lifter_id, exercise_id) DO UPDATE SET from_day = excluded.from_day
            WHERE excluded.from_day < recounts.from_day
            """)
    }

    func remove(_ exercise: ExerciseID) throws {
        try database.run("DELETE FROM recounts WHERE lifter_id = \(owner) AND exercise_id = \(exercise)")
    }

    func next(entries limit: Int) throws -> (exercise: ExerciseID, days: ClosedRange<Day>)? {
        try database.one(
            """
            SELECT exercise_id, from_day, (
                SELECT day FROM entries
                WHERE entries.lifter_id = \(owner) AND entries.exercise_id = recounts.exercise_id AND day >= from_day
                ORDER BY day LIMIT 1 OFFSET \(limit))
            FROM recounts WHERE lifter_id = \(owner) ORDER BY exercise_id LIMIT 1
            """
        ) { try ($0.next(), $0.next(Day.self)...($0.next(Day?.self) ?? .distantFuture)) }
    }
}
