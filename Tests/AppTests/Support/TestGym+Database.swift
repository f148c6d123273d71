import Backup
import Database
import Foundation
import TestSupport

@testable import LiftingLog

/// Looking into the database, and making it fail, on either engine.
extension TestGym {
    func count(_ rows: SQL) async throws -> Int {
        try await database.read { try $0.value("SELECT COUNT(*) FROM \(rows)") } ?? 0
    }

    func execute(_ script: SQL) async throws {
        try await database.write { try $0.runScript(script) }
    }

    /// The columns of each table.
    func tables() async throws -> [String: [String]] { try await place.tables(in: database) }

    /// Whether any file of the database holds the text. PostgreSQL's are out of reach, so there it
    /// is a copy of every row.
    func stores(_ text: String) throws -> Bool {
        let path = "\(folder.path)/lifting-log.db"
        if place.engine == .postgres { try engine.copy(to: path) }
        defer { if place.engine == .postgres { unlink(path) } }
        return [path, "\(path)-wal"].compactMap(FileManager.default.contents).contains {
            $0.range(of: Data(text.utf8)) != nil
        }
    }

    /// Until `mend`.
    ///
    /// - Parameter event: such as "INSERT ON sets".
    func fail(at event: SQL, when condition: SQL = "TRUE") async throws {
        switch place.engine {
        case .sqlite:
            try await execute(
                "CREATE TRIGGER failing BEFORE \(event) WHEN \(condition) BEGIN SELECT RAISE(ABORT, 'no'); END"
            )
        case .postgres: try await raise("raise_exception", at: event, when: condition)
        }
    }

    /// Until `mend`. PostgreSQL has no quota, so there a trigger raises the error of a full disk.
    func fillDisk() async throws {
        switch place.engine {
        case .sqlite: try await execute("PRAGMA max_page_count = 1")
        case .postgres: try await raise("disk_full", at: "INSERT ON sets", when: "TRUE")
        }
    }

    func mend() async throws {
        switch place.engine {
        case .sqlite:
            try await execute("DROP TRIGGER IF EXISTS failing; PRAGMA max_page_count = 1000000")
        case .postgres: try await execute("DROP FUNCTION failing CASCADE")
        }
    }

    /// Tells PostgreSQL's planner what is in the tables, as its autovacuum does within a minute.
    func analyse() async throws {
        if place.engine == .postgres {
            try await execute("ANALYZE \(SQL(listing: tables().keys.map(SQL.init(name:))))")
        }
    }

    /// A count that doesn't depend on how fast this machine is: the steps of SQLite's virtual
    /// machine, or the live rows that PostgreSQL has read. How many dead ones it passes depends on
    /// the transactions of other tests.
    func workDone() async throws -> Int {
        guard place.engine == .postgres else {
            // Requests that come one at a time all use the same reader.
            let query: SQL = "SELECT SUM(nstep) FROM sqlite_stmt WHERE sql NOT LIKE '%sqlite_stmt%'"
            return try await database.read { try $0.value(query) ?? 0 }
                + database.write { try $0.value(query) ?? 0 }
        }
        // A connection reports its counts when it ends.
        try await place.cutConnections()
        return try await TestDatabase.overseer.get().scan { [name = place.name] in
            try $0.value(
                "SELECT SUM(seq_tup_read + COALESCE(idx_tup_fetch, 0))::bigint FROM pg_stat_user_tables WHERE schemaname = \(name)"
            ) ?? 0
        }
    }

    private func raise(_ error: SQL, at event: SQL, when condition: SQL) async throws {
        try await execute(
            """
            CREATE FUNCTION failing() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE \(error); END';
            CREATE TRIGGER failing BEFORE \(event) FOR EACH ROW WHEN (\(condition)) EXECUTE FUNCTION failing()
            """)
    }
}
