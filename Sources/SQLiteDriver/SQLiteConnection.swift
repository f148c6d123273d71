import CSQLite
import Database
import Glibc

/// One connection and its prepared statements.
///
/// Sendable so that it can be handed between threads. The driver lends it to only one at a time.
final class SQLiteConnection: Connection, @unchecked Sendable {
    /// Hashes only the text's length. Hashing all of it would cost as much as running a short statement.
    private struct StatementKey: Hashable {
        let text: String

        func hash(into hasher: inout Hasher) { hasher.combine(text.utf8.count) }
    }

    private static let isLibraryConfigured = configure_allocation() == SQLITE_OK

    private var handle: OpaquePointer?
    /// Statements come from literals in the source, so there is a fixed number of them.
    private var statements: [StatementKey: Statement] = [:]
    private var hasMetDamage = false
    private let lockWait: Duration
    /// The page limit that `useSpareRoom` switches to. Nil while the disk has room.
    var pageLimitWithSpareRoom: Int?

    init(path: String, creating: Bool, lockWait: Duration) throws {
        _ = Self.isLibraryConfigured
        self.lockWait = lockWait
        let flags =
            SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (creating ? SQLITE_OPEN_CREATE : 0)
        try check(sqlite3_open_v2(path, &handle, flags, nil))
        waitForLocks(upTo: lockWait)
    }

    deinit {
        statements = [:]
        sqlite3_close_v2(handle)
    }

    /// The path of the database's file, with symbolic links resolved. SQLite's other files are
    /// named after it.
    var path: String { String(cString: sqlite3_db_filename(handle, "main")) }

    /// Some errors, such as a full disk, make SQLite roll the whole transaction back by itself.
    var isInTransaction: Bool { sqlite3_get_autocommit(handle) == 0 }

    /// Throws if the database's file has been moved or deleted. SQLite would go on writing to a
    /// file that no restart will find.
    func checkIsInPlace() throws {
        var hasMoved: Int32 = 0
        sqlite3_file_control(handle, "main", SQLITE_FCNTL_HAS_MOVED, &hasMoved)
        guard hasMoved == 0 else {
            throw DatabaseError(.other, "The database's file has been moved or deleted")
        }
    }

    /// If readers are still active after the timeout, this checkpoints as much as they allow and
    /// doesn't truncate the `-wal` file.
    func truncateWriteAheadLog(waitingForReaders timeout: Duration) {
        waitForLocks(upTo: timeout)
        sqlite3_wal_checkpoint_v2(handle, "main", SQLITE_CHECKPOINT_TRUNCATE, nil, nil)
        waitForLocks(upTo: lockWait)
    }

    func useSpareRoom() throws { try pageLimitWithSpareRoom.map(limitPages) }

    func limitPages(to count: Int) throws {
        try runScript(SQL(stringLiteral: "PRAGMA max_page_count = \(count)"))
    }

    @discardableResult
    func run(_ statement: SQL) throws -> Int {
        try each(statement) { _ in }
        return Int(sqlite3_changes(handle))
    }

    func each(_ query: SQL, _ read: (inout Row) throws -> Void) throws {
        let statement = try statement(for: query.text)
        defer { statement.reset() }
        for (index, value) in query.values.enumerated() {
            try check(statement.bind(value, at: Int32(index + 1)))
        }
        while true {
            let code = statement.step()
            guard code == SQLITE_ROW else { return try check(code) }
            var row = Row(statement)
            try read(&row)
        }
    }

    func stream(_ query: SQL, _ read: (inout Row) throws -> Void) throws { try each(query, read) }

    func runScript(_ script: SQL) throws {
        try check(sqlite3_exec(handle, script.text, nil, nil, nil))
    }

    func transaction<Value>(_ begin: SQL, _ work: () throws -> Value) throws -> Value {
        defer {
            // The page cache would otherwise keep a bad page after the file was repaired.
            if hasMetDamage { hasMetDamage = sqlite3_db_release_memory(handle) != SQLITE_OK }
        }
        try run(begin)
        do {
            let value = try work()
            try run("COMMIT")
            return value
        } catch {
            if isInTransaction { try run("ROLLBACK") }
            throw error
        }
    }

    private func waitForLocks(upTo timeout: Duration) {
        sqlite3_busy_timeout(handle, Int32(timeout / .milliseconds(1)))
    }

    private func statement(for text: String) throws -> Statement {
        let key = StatementKey(text: text)
        if let known = statements[key], !known.isRunning { return known }
        var prepared: OpaquePointer?
        try check(
            sqlite3_prepare_v3(handle, text, -1, UInt32(SQLITE_PREPARE_PERSISTENT), &prepared, nil))
        guard let prepared else { throw DatabaseError(.other, "A statement is empty") }
        let statement = Statement(prepared)
        statements[key] = statement
        return statement
    }

    private func check(_ code: Int32) throws {
        guard code != SQLITE_OK, code != SQLITE_DONE else { return }
        let kind: DatabaseError.Kind =
            switch code & 0xFF {
            case SQLITE_FULL: .full
            case SQLITE_BUSY, SQLITE_LOCKED: .locked
            case SQLITE_CORRUPT, SQLITE_NOTADB: .damaged
            default: .other
            }
        hasMetDamage = hasMetDamage || kind == .damaged
        // "disk I/O error" alone would leave an admin guessing.
        let isOfSystem =
            [SQLITE_IOERR, SQLITE_CANTOPEN].contains(code & 0xFF)
            && sqlite3_system_errno(handle) != 0
        let cause = isOfSystem ? ": \(String(cString: strerror(sqlite3_system_errno(handle))))" : ""
        throw DatabaseError(kind, String(cString: sqlite3_errmsg(handle)) + cause)
    }
}
