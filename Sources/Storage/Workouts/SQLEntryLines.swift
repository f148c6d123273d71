import Database
import Domain
import Services

/// Reads entries from their stored runs, without reading the `sets` table.
struct SQLEntryLines {
    /// The columns that `line` reads, from entries joined with their exercises.
    static let columns: SQL = "entries.id, name, kind, comment, runs, superset, exercise_id"
    private static let columnCount = 7
    private static let exercises: SQL =
        "JOIN exercises ON exercises.lifter_id = entries.lifter_id AND exercises.id = exercise_id"

    let database: any Connection
    let owner: LifterID
    var sight = LogSight.owner

    /// Joins each row of `workouts` with its entries that have sets. A workout with no such entry
    /// gets a row of NULLs.
    static func joinedToWorkouts(where condition: SQL = "TRUE") -> SQL {
        """
        LEFT JOIN entries ON entries.lifter_id = workouts.lifter_id AND workout_id = workouts.id AND \(condition)
            AND entries.removed_at IS NULL AND runs IS NOT NULL
        LEFT \(exercises)
        """
    }

    /// Nil for a row of NULLs.
    static func line(_ row: inout Row) throws -> EntryLine? {
        guard let id = try row.next(EntryID?.self) else {
            row.skip(columnCount - 1)
            return nil
        }
        var line = try EntryLine(
            id: id, exercise: row.next(), kind: row.next(), comment: row.next(),
            runs: StoredRuns.runs(in: row.next()),
            superset: row.next())
        line.exerciseID = try row.next()
        return line
    }

    func lines(of exercise: ExerciseID, before day: Day?, days limit: Int) throws -> [DayMatches] {
        let chosen: SQL = """
            WHERE entries.lifter_id = \(owner) AND exercise_id = \(exercise) AND entries.day < \(day ?? .distantFuture)
                AND runs IS NOT NULL \(sight.workouts)
            """
        var days: [DayMatches] = []
        try database.each(
            """
            SELECT entries.day, \(Self.columns) \(SQLEntries.live) \(Self.exercises) \(chosen) AND entries.day >= COALESCE((
                SELECT DISTINCT entries.day \(SQLEntries.live) \(chosen) ORDER BY entries.day DESC LIMIT 1 OFFSET \(limit - 1)
            ), 0)
            ORDER BY entries.day DESC, workout_id, position, entries.id
            """
        ) { row in
            let day = try row.next(Day.self)
            if days.last?.day != day { days.append(DayMatches(day: day, lines: [])) }
            if let line = try Self.line(&row) {
                days[days.count - 1].lines.append(sight.shown(line))
            }
        }
        return days
    }

    func lastTimes(before workout: WorkoutPlace?, at gym: GymID) throws -> [ExerciseID: LastTime] {
        let chosen: SQL? = workout.map {
            "AND id IN (SELECT exercise_id FROM entries WHERE lifter_id = \(owner) AND workout_id = \($0.id))"
        }
        let isEarlier: SQL? = workout.map {
            "AND entries.day <= \($0.day) AND (entries.day < \($0.day) OR workout_id < \($0.id))"
        }
        var times: [ExerciseID: LastTime] = [:]
        try database.each(
            """
            WITH latest AS MATERIALIZED (
                SELECT (
                    SELECT entries.id \(SQLEntries.live)
                    WHERE entries.lifter_id = \(owner) AND exercise_id = exercises.id AND runs IS NOT NULL \(isEarlier ?? "")
                        AND \(SQLGyms.counts(at: gym, equipment: "exercises.equipment"))
                    ORDER BY entries.day DESC, entries.id DESC LIMIT 1
                ) AS id FROM exercises WHERE lifter_id = \(owner) \(chosen ?? "")
            )
            SELECT entries.exercise_id, entries.workout_id, entries.day, entries.runs, entries.comment
            FROM latest CROSS JOIN entries AS found CROSS JOIN entries
            WHERE found.lifter_id = \(owner) AND found.id = latest.id
                AND entries.lifter_id = \(owner) AND entries.exercise_id = found.exercise_id AND entries.day = found.day
                AND entries.workout_id = found.workout_id AND entries.removed_at IS NULL AND entries.runs IS NOT NULL
            ORDER BY entries.position, entries.id
            """
        ) { row in
            let exercise = try row.next(ExerciseID.self)
            let workoutID = try row.next(WorkoutID.self)
            let day = try row.next(Day.self)
            let sets = try (times[exercise]?.sets ?? []) + StoredRuns.runs(in: row.next()).sets
            times[exercise] = LastTime(
                workoutID: workoutID, day: day,
                sets: Array(sets.prefix(SetCount.allowed.upperBound)),
                comment: try row.next(Note?.self) ?? times[exercise]?.comment)
        }
        return times
    }
}

extension [EntryLine.Run] {
    var sets: [SetContent] {
        var sets: [SetContent] = []
        sets.reserveCapacity(reduce(0) { $0 + $1.count })
        for run in self { sets += repeatElement(run.content, count: run.count) }
        return sets
    }
}
