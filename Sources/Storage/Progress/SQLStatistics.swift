import Database
import Domain
import Services

struct SQLStatistics: StatisticsRepository {
    /// An extra workout now and then doesn't interrupt a program.
    private static let entriesThatEndProgram = 4
    private static let load: SQL = """
        CAST(SUM(set_count) AS BIGINT), CAST(SUM(CASE WHEN kind = \(ExerciseKind.weighted) THEN volume ELSE 0 END) AS BIGINT)
        """

    let database: any Connection
    let owner: LifterID
    var sight = LogSight.owner

    func latestTrainingDay() throws -> Day? {
        try database.one("SELECT day \(trainings) ORDER BY day DESC LIMIT 1") {
            try $0.next(Day.self)
        }
    }

    func workouts(on days: ClosedRange<Day>) throws -> [CalendarWorkout] {
        try database.all(
            """
            SELECT day, entry_count, activity_seconds, started_at, ended_at \(trainings) AND day \(within: days)
            ORDER BY day
            """
        ) { row in
            try CalendarWorkout(
                day: row.next(), exercises: row.next(),
                minutes: row.next(Int?.self).map { $0 / 60 }
                    ?? WorkoutTiming(start: row.next(), end: row.next()).minutes)
        }
    }

    func load(on days: ClosedRange<Day>) throws -> Totals {
        try database.one("SELECT \(Self.load) \(tallies(on: days))", Self.totals) ?? Totals()
    }

    func loadByDay(on days: ClosedRange<Day>) throws -> [(day: Day, load: Totals)] {
        try database.all("SELECT day, \(Self.load) \(tallies(on: days)) GROUP BY day") {
            try (day: $0.next(), load: Self.totals(&$0))
        }
    }

    func exercises(doneOn days: ClosedRange<Day>) throws -> [ExerciseDays] {
        var totals: [ExerciseID: [DayTotal]] = [:]
        try database.each(
            """
            SELECT exercise_id, day, \(SQLDayTotals.columns(in: sight)) FROM tallies
            WHERE lifter_id = \(owner) AND day \(within: days) \(sight.derived("tallies"))
                AND exercise_id IN (SELECT id FROM exercises WHERE lifter_id = \(owner))
            ORDER BY exercise_id, day
            """
        ) { try totals[$0.next(), default: []].append(SQLDayTotals.dayTotal(&$0)) }
        return try database.all(
            """
            SELECT \(SQLExercises.columns) FROM exercises WHERE lifter_id = \(owner) AND 1 = (
                SELECT 1 FROM tallies WHERE lifter_id = \(owner) AND exercise_id = exercises.id AND day \(within: days)
                    \(sight.derived("tallies")) LIMIT 1)
            ORDER BY id
            """, SQLExercises.exercise
        ).map { exercise in
            var exercise = exercise
            // A coach reads every exercise in their own unit.
            if sight.isOfCoach { exercise.unit = nil }
            return ExerciseDays(exercise, days: totals[exercise.id] ?? [])
        }
    }

    func records(on days: ClosedRange<Day>, limit: Int) throws -> [MarkedSet] {
        try database.all(
            """
            WITH marked AS MATERIALIZED (
                SELECT exercise_id, mark, \(SQLPersonalRecords.countedSet) FROM records
                WHERE lifter_id = \(owner) AND exercise_id IN (SELECT id FROM exercises WHERE lifter_id = \(owner))
                    AND held_until >= \(days.lowerBound) AND day \(within: days) AND COALESCE(mark, 0) > 0
                    \(sight.derived("records"))
                ORDER BY day DESC, set_id DESC LIMIT \(limit)
            )
            SELECT name, kind, marked.* FROM marked CROSS JOIN exercises
            WHERE exercises.lifter_id = \(owner) AND exercises.id = exercise_id ORDER BY day DESC, set_id DESC
            """
        ) { row in
            let name = try row.next(Name.self)
            let kind = try row.next(ExerciseKind.self)
            let exercise = try ExerciseLabel(id: row.next(), name: name, kind: kind)
            let mark = try row.next(RecordMark.self)
            return try MarkedSet(SQLPersonalRecords.countedSet(&row), of: exercise, mark: mark)
        }
    }

    /// For a lifter without programs the first day is NULL, so no entry is read.
    func programs(of exercise: ExerciseID, from start: Day) throws -> [ProgramSpan] {
        var spans: [ProgramSpan] = []
        var entriesOutside = 0
        try database.each(
            """
            SELECT entries.day, (
                SELECT programs.name FROM turns CROSS JOIN programs
                WHERE turns.lifter_id = \(owner) AND turns.workout_id = entries.workout_id
                    AND programs.lifter_id = \(owner) AND programs.id = turns.program_id LIMIT 1)
            \(SQLEntries.live)
            WHERE entries.lifter_id = \(owner) AND exercise_id = \(exercise) AND runs IS NOT NULL \(sight.workouts)
                AND entries.day >= (SELECT \(start) FROM programs WHERE lifter_id = \(owner) LIMIT 1)
            ORDER BY entries.day
            """
        ) { row in
            let day = try row.next(Day.self)
            guard let name = try row.next(Name?.self) else {
                entriesOutside += 1
                return
            }
            defer { entriesOutside = 0 }
            if let last = spans.last, last.name == name, entriesOutside < Self.entriesThatEndProgram
            {
                spans[spans.count - 1].days = last.days.lowerBound...day
            } else {
                spans.append(ProgramSpan(name, days: day...day))
            }
        }
        return spans
    }

    private var trainings: SQL {
        """
        FROM workouts WHERE lifter_id = \(owner) AND is_listed = 1 AND removed_at IS NULL \(sight.workouts)
            AND (entry_count > 0 OR activity IS NOT NULL)
        """
    }

    private func tallies(on days: ClosedRange<Day>) -> SQL {
        """
        FROM exercises CROSS JOIN tallies
        WHERE exercises.lifter_id = \(owner) AND tallies.lifter_id = \(owner) AND exercise_id = id AND day \(within: days)
            \(sight.derived("tallies"))
        """
    }

    private static func totals(_ row: inout Row) throws -> Totals {
        var totals = Totals()
        totals.sets = try row.next(Int?.self) ?? 0
        totals.volume = try row.next(Int?.self) ?? 0
        return totals
    }
}
