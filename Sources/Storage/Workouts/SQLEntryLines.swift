import Database
import Domain

/// The columns of an entry that are derived from its sets.
struct SQLEntryLines {
    // Text that lifters type can't hold either of these.
    private static let betweenRuns: UInt8 = 0x1E
    private static let beforeRemarks: UInt8 = 0x1F

    let database: any Connection
    let owner: LifterID

    func save(_ line: EntryLine) throws {
        let runs = line.runs.map { Array($0.notation.utf8) + ($0.remarks.map { [Self.beforeRemarks] + $0.utf8 } ?? []) }
        let text =
            line.top == nil ? nil : String(decoding: Array(runs.joined(separator: [Self.betweenRuns])), as: UTF8.self)
        try database.run(
            "UPDATE entries SET runs = \(text), top_run = \(line.top) WHERE lifter_id = \(owner) AND id = \(line.id)")
    }

    /// Of the entries that have sets.
    func lines(of workout: WorkoutID, limit: Int = .max) throws -> [EntryLine] {
        try database.all(
            """
            SELECT entries.id, name, comment, runs, top_run
            FROM entries JOIN exercises ON exercises.lifter_id = entries.lifter_id AND exercises.id = exercise_id
            WHERE \(performed(in: workout)) ORDER BY position, entries.id LIMIT \(limit)
            """
        ) {
            try EntryLine(
                id: $0.next(), exercise: $0.next(), comment: $0.next(), runs: Self.runs(in: $0.next()), top: $0.next())
        }
    }

    func count(in workout: WorkoutID) throws -> Int {
        try database.value("SELECT COUNT(*) FROM entries WHERE \(performed(in: workout))") ?? 0
    }

    private func performed(in workout: WorkoutID) -> SQL {
        "entries.lifter_id = \(owner) AND workout_id = \(workout) AND removed_at IS NULL AND runs IS NOT NULL"
    }

    private static func runs(in text: String) -> [EntryLine.Run] {
        var text = text
        return text.withUTF8 { bytes in
            bytes.split(separator: betweenRuns).map { run in
                let end = run.firstIndex(of: beforeRemarks)
                return EntryLine.Run(
                    notation: String(decoding: run[..<(end ?? run.endIndex)], as: UTF8.self),
                    remarks: end.map { String(decoding: run[($0 + 1)...], as: UTF8.self) })
            }
        }
    }
}
