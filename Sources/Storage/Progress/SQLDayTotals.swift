import Database
import Domain
import Services

struct SQLDayTotals: DayTotalRepository {
    static let storedColumns = figures(in: .owner)

    /// A lifter who has never had a plan is spared the look at each day's entries.
    private static let isEasy: SQL = """
        CASE WHEN 1 = (SELECT 1 FROM prescriptions WHERE prescriptions.lifter_id = tallies.lifter_id LIMIT 1) THEN COALESCE((
            SELECT MIN(CASE WHEN \(SQLPrescriptions.isOfEasyWeek) THEN 1 ELSE 0 END) \(SQLEntries.live)
            WHERE entries.lifter_id = tallies.lifter_id AND entries.exercise_id = tallies.exercise_id
                AND entries.day = tallies.day AND entries.runs IS NOT NULL), 0) ELSE 0 END
        """

    static func columns(in sight: LogSight) -> SQL { "\(figures(in: sight)), \(isEasy)" }

    private static func figures(in sight: LogSight) -> SQL {
        "set_count, \(SQLSets.effort), most_reps, \(sight.estimate), volume, total_seconds, pace"
    }

    let database: any Connection
    let owner: LifterID
    var sight = LogSight.owner

    func dayTotals(of exercise: ExerciseID, from start: Day) throws -> [DayTotal] {
        try dayTotals(of: exercise, "AND day >= \(start) ORDER BY day")
    }

    func latest(of exercise: ExerciseID) throws -> DayTotal? {
        try dayTotals(of: exercise, "ORDER BY day DESC LIMIT 1").first
    }

    func withBestEstimate(of exercise: ExerciseID) throws -> DayTotal? {
        try dayTotals(
            of: exercise, "AND \(sight.estimate) IS NOT NULL ORDER BY estimate DESC, day LIMIT 1"
        )
        .first
    }

    func exercisesMovingTheBody(on days: ClosedRange<Day>) throws -> [ExerciseID] {
        try database.all(
            """
            SELECT id FROM exercises
            WHERE lifter_id = \(owner) AND kind IN (\(ExerciseKind.bodyweight), \(ExerciseKind.assisted)) AND EXISTS (
                SELECT 1 FROM tallies WHERE lifter_id = \(owner) AND exercise_id = exercises.id AND day \(within: days))
            """
        ) { try $0.next() }
    }

    func hasAny(before day: Day) throws -> Bool {
        try database.finds(
            """
            SELECT 1 FROM tallies WHERE lifter_id = \(owner) AND day < \(day) \(sight.derived("tallies"))
                AND exercise_id IN (SELECT id FROM exercises WHERE lifter_id = \(owner)) LIMIT 1
            """)
    }

    private func dayTotals(of exercise: ExerciseID, _ rest: SQL) throws -> [DayTotal] {
        try database.all(
            """
            SELECT day, \(Self.columns(in: sight)) FROM tallies
            WHERE lifter_id = \(owner) AND exercise_id = \(exercise) \(sight.derived("tallies")) \(rest)
            """,
            Self.dayTotal)
    }

    /// Reads the day, and then `columns`.
    static func dayTotal(_ row: inout Row) throws -> DayTotal {
        var total = try DayTotal(
            day: row.next(), sets: row.next(), top: row.nextEffort(), mostReps: row.next(),
            estimate: row.next(), volume: row.next())
        total.seconds = try row.next()
        total.pace = try row.next()
        total.isEasy = try row.next()
        return total
    }
}
