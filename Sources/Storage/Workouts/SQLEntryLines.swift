import Database
import Domain

/// The columns of an entry that are derived from its sets.
struct SQLEntryLines {
    /// What `line` reads, from entries joined with their exercises.
    static let columns: SQL = "entries.id, name, comment, runs, top_run, superset"
    private static let exercises: SQL =
        "JOIN exercises ON exercises.lifter_id = entries.lifter_id AND exercises.id = exercise_id"

    // Text that lifters type can't hold any of these.
    private static let beforeRecord: UInt8 = 0x1D
    private static let betweenRuns: UInt8 = 0x1E
    private static let beforeRemarks: UInt8 = 0x1F

    let database: any Connection
    let owner: LifterID

    func save(_ line: EntryLine) throws {
        let runs = line.runs.map { run in
            (run.isRecord ? [Self.beforeRecord] : []) + run.notation.utf8
                + (run.remarks.map { [Self.beforeRemarks] + $0.utf8 } ?? [])
        }
        let text =
            line.top == nil ? nil : String(decoding: Array(runs.joined(separator: [Self.betweenRuns])), as: UTF8.self)
        let key = String(searching: [line.comment?.rawValue] + line.runs.map(\.remarks))
        try database.run(
            """
            UPDATE entries SET runs = \(text), top_run = \(line.top), has_record = \(line.hasRecord), search_key = \(key)
            WHERE lifter_id = \(owner) AND id = \(line.id)
            """)
    }

    /// Of the entries that have sets.
    func lines(of workout: WorkoutID, limit: Int = .max) throws -> [EntryLine] {
        try database.all(
            """
            SELECT \(Self.columns) FROM entries \(Self.exercises)
            WHERE \(performed(in: workout)) ORDER BY position, entries.id LIMIT \(limit)
            """, Self.line)
    }

    func lines(of exercise: ExerciseID, before day: Day?, days limit: Int) throws -> [DayMatches] {
        let chosen: SQL = """
            WHERE entries.lifter_id = \(owner) AND exercise_id = \(exercise) AND entries.day < \(day ?? .distantFuture)
                AND runs IS NOT NULL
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
            days[days.count - 1].lines.append(try Self.line(&row))
        }
        return days
    }

    /// How many of its entries have sets, and whether any of those is marked.
    func count(in workout: WorkoutID) throws -> (entries: Int, hasRecord: Bool) {
        try database.one("SELECT COUNT(*), COALESCE(MAX(has_record), 0) FROM entries WHERE \(performed(in: workout))") {
            try ($0.next(), $0.next())
        } ?? (0, false)
    }

    static func line(_ row: inout Row) throws -> EntryLine {
        try EntryLine(
            id: row.next(), exercise: row.next(), comment: row.next(), runs: runs(in: row.next()), top: row.next(),
            superset: row.next())
    }

    private func performed(in workout: WorkoutID) -> SQL {
        "entries.lifter_id = \(owner) AND workout_id = \(workout) AND removed_at IS NULL AND runs IS NOT NULL"
    }

    private static func runs(in text: String) -> [EntryLine.Run] {
        var text = text
        return text.withUTF8 { bytes in
            bytes.split(separator: betweenRuns).map { marked in
                let run = marked.drop { $0 == beforeRecord }
                let end = run.firstIndex(of: beforeRemarks)
                return EntryLine.Run(
                    notation: String(decoding: run[..<(end ?? run.endIndex)], as: UTF8.self),
                    remarks: end.map { String(decoding: run[($0 + 1)...], as: UTF8.self) },
                    isRecord: run.count < marked.count)
            }
        }
    }
}
