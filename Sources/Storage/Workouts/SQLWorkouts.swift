import Database
import Domain
import Services

struct SQLWorkouts: WorkoutRepository {
    let database: any Connection
    let owner: LifterID

    private var entries: SQLEntries { SQLEntries(database: database, owner: owner) }

    /// The lifter's workouts that are in the list of dates.
    private var listed: SQL { "FROM workouts WHERE lifter_id = \(owner) AND summary IS NOT NULL" }

    func add(_ id: WorkoutID, on day: Day, at now: Instant) throws {
        try database.run(
            "INSERT INTO workouts (lifter_id, id, day, created_at) VALUES (\(owner), \(id), \(day), \(now))")
    }

    func update(_ id: WorkoutID, to details: WorkoutDetails) throws {
        try update(id, setting: "day = \(details.day), title = \(details.title), note = \(details.note)")
    }

    func setSummary(_ summary: String?, of id: WorkoutID) throws {
        try update(id, setting: "summary = \(summary)")
    }

    func setRemoved(_ removed: Instant?, of id: WorkoutID) throws {
        try update(id, setting: "removed_at = \(removed)")
    }

    func workout(_ id: WorkoutID) throws -> Workout? {
        try details(of: id).map { try Workout(id: id, details: $0, entries: entries.entries(of: id)) }
    }

    func outline(of id: WorkoutID) throws -> WorkoutOutline? {
        try details(of: id).map { details in
            try WorkoutOutline(
                details: details, firstEntries: entries.firstEntries(WorkoutOutline.entriesShown, of: id),
                entryCount: entries.count(in: id))
        }
    }

    func workouts(on day: Day) throws -> [Workout] {
        try database.all("SELECT id, day, title, note \(listed) AND day = \(day) ORDER BY id") { row in
            let id = try row.next(WorkoutID.self)
            return try Workout(id: id, details: Self.details(&row), entries: entries.entries(of: id))
        }
    }

    func current(on day: Day) throws -> WorkoutID? {
        try database.value(
            """
            SELECT id FROM workouts WHERE lifter_id = \(owner) AND day = \(day) AND removed_at IS NULL
            ORDER BY (started_at IS NOT NULL AND finished_at IS NULL) DESC, (summary IS NOT NULL) DESC, id DESC
            LIMIT 1
            """)
    }

    func summaries(before day: Day?, days limit: Int) throws -> [DaySummary] {
        let range: SQL = "\(listed) AND day < \(day?.rawValue ?? .max)"
        var days: [DaySummary] = []
        try database.each(
            """
            SELECT day, title, summary \(range)
                AND day >= COALESCE((SELECT DISTINCT day \(range) ORDER BY day DESC LIMIT 1 OFFSET \(limit - 1)), 0)
            ORDER BY day DESC, id DESC
            """
        ) { row in
            let day = try row.next(Day.self)
            let workout = try WorkoutSummary(title: row.next(), line: row.next())
            if let last = days.indices.last, days[last].day == day {
                days[last].workouts.insert(workout, at: 0)
            } else {
                days.append(DaySummary(day: day, workouts: [workout]))
            }
        }
        return days
    }

    func lastDay(before day: Day) throws -> Day? {
        try database.value("SELECT day \(listed) AND day < \(day) ORDER BY day DESC LIMIT 1")
    }

    func firstDay(after day: Day) throws -> Day? {
        try database.value("SELECT day \(listed) AND day > \(day) ORDER BY day LIMIT 1")
    }

    private func update(_ id: WorkoutID, setting assignments: SQL) throws {
        try database.run("UPDATE workouts SET \(assignments) WHERE lifter_id = \(owner) AND id = \(id)")
    }

    private func details(of id: WorkoutID) throws -> WorkoutDetails? {
        try database.one(
            "SELECT day, title, note FROM workouts WHERE lifter_id = \(owner) AND id = \(id) AND removed_at IS NULL",
            Self.details)
    }

    private static func details(_ row: inout Row) throws -> WorkoutDetails {
        try WorkoutDetails(day: row.next(), title: row.next(), note: row.next())
    }
}
