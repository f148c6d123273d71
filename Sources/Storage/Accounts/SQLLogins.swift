import Database
import Domain
import Services

struct SQLLogins: LoginRepository {
    let database: any Connection

    func add(_ token: Digest, for id: LifterID, at now: Instant) throws {
        try database.run(
            "INSERT INTO logins (token_hash, lifter_id, created_at, used_at) VALUES (\(token), \(id), \(now), \(now))")
    }

    func login(_ token: Digest) throws -> StoredLogin? {
        try database.one(
            """
            SELECT \(SQLLifters.lifterColumns), used_at
            FROM logins JOIN lifters ON lifters.id = logins.lifter_id
            WHERE token_hash = \(token)
            """
        ) { try StoredLogin(lifter: SQLLifters.lifter(&$0), lastUsed: $0.next()) }
    }

    func markUsed(_ token: Digest, at now: Instant) throws {
        try database.run("UPDATE logins SET used_at = \(now) WHERE token_hash = \(token)")
    }

    func remove(_ token: Digest) throws {
        try database.run("DELETE FROM logins WHERE token_hash = \(token)")
    }

    func removeAll(for id: LifterID) throws {
        try database.run("DELETE FROM logins WHERE lifter_id = \(id)")
        try database.run("DELETE FROM browsers WHERE lifter_id = \(id)")
        try database.run("DELETE FROM api_tokens WHERE lifter_id = \(id)")
    }

    func remember(browser: Digest, for id: LifterID, at now: Instant, limit: Int) throws {
        try database.run(
            """
            INSERT INTO browsers (lifter_id, token_hash, used_at) VALUES (\(id), \(browser), \(now))
            ON CONFLICT (lifter_id, token_hash) DO UPDATE SET used_at = excluded.used_at
            """)
        try database.run(
            """
            DELETE FROM browsers WHERE lifter_id = \(id) AND token_hash NOT IN (
                SELECT token_hash FROM browsers WHERE lifter_id = \(id)
                ORDER BY used_at DESC, token_hash LIMIT \(limit))
            """)
    }

    func knows(browser: Digest, for id: LifterID) throws -> Bool {
        try database.finds("SELECT 1 FROM browsers WHERE lifter_id = \(id) AND token_hash = \(browser)")
    }
}
