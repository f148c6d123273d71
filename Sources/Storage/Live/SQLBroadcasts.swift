import Database
import Domain
import Services

struct SQLBroadcasts: BroadcastRepository {
    let community: SQLCommunity

    private var all: SQLAirwaves { SQLAirwaves(database: community.database) }

    func start(_ id: BroadcastID, _ details: BroadcastDetails, state: Broadcast.State, at now: Instant) throws {
        let columns: SQL = "id, title, category, link, search_key, state, started_at, changed_at, revision"
        let key = String(searching: [details.title.rawValue, details.category.label])
        let values: SQL =
            "\(id), \(details.title), \(details.category), \(details.link), \(key), \(state), \(now), \(now), 0"
        try community.database.run(
            """
            INSERT INTO broadcasts (lifter_id, \(columns)) VALUES (\(community.viewer), \(values))
            ON CONFLICT (lifter_id) DO UPDATE SET (\(columns)) = (\(values))
            """)
    }

    func broadcast(of host: LifterID) throws -> Broadcast? {
        try all.broadcasts("broadcasts.lifter_id = \(host) AND \(community.isSeen)").first
    }

    func live(matching words: [String], in category: ExerciseCategory?, limit: Int) throws -> [Broadcast] {
        let category: SQL = category.map { "AND category = \($0)" } ?? ""
        return try live("\(category) \(SQL("search_key || ' ' || nickname_key", holding: words))", limit: limit)
    }

    func liveOfFollowed(before: BroadcastID, limit: Int) throws -> [Broadcast] {
        try live("AND \(community.isFollowed) AND id < \(before)", limit: limit)
    }

    private func live(_ conditions: SQL, limit: Int) throws -> [Broadcast] {
        try all.broadcasts(
            "\(SQLAirwaves.isUnended) AND state = \(Broadcast.State.live) AND \(community.isSeen) \(conditions) ORDER BY id DESC LIMIT \(limit)"
        )
    }
}

struct SQLAirwaves: AirwaveRepository {
    /// As the index has it.
    fileprivate static let isUnended: SQL = "state <> 'ended'"

    let database: any Connection

    func unended() throws -> [Broadcast] { try broadcasts("\(Self.isUnended) ORDER BY id") }

    func broadcast(of host: LifterID) throws -> Broadcast? { try broadcasts("broadcasts.lifter_id = \(host)").first }

    func setState(_ state: Broadcast.State, of id: BroadcastID, at now: Instant) throws {
        try database.run(
            """
            UPDATE broadcasts SET state = \(state), changed_at = \(now), revision = revision + 1
            WHERE id = \(id) AND \(Self.isUnended) AND state <> \(state)
            """)
    }

    func noteNewCamera(of id: BroadcastID) throws {
        try database.run("UPDATE broadcasts SET revision = revision + 1 WHERE id = \(id)")
    }

    func remove(_ id: BroadcastID) throws {
        try database.run("DELETE FROM broadcasts WHERE id = \(id)")
    }

    fileprivate func broadcasts(_ condition: SQL) throws -> [Broadcast] {
        try database.all(
            """
            SELECT id, \(SQLCommunity.cardColumns), title, category, link, state, started_at, changed_at, revision
            FROM broadcasts JOIN members ON members.lifter_id = broadcasts.lifter_id WHERE \(condition)
            """
        ) { row in
            try Broadcast(
                id: row.next(), host: SQLCommunity.card(&row),
                details: BroadcastDetails(title: row.next(), category: row.next(), link: row.next()), state: row.next(),
                started: row.next(), changed: row.next(), revision: row.next())
        }
    }
}
