/// One step in a schema's history. Once released, it never changes.
public struct Migration: Sendable {
    let script: @Sendable (Dialect) -> SQL

    public init(_ script: @escaping @Sendable (Dialect) -> SQL) {
        self.script = script
    }
}

/// Brings a database up to date. A migration's version is its place in the list, from 1.
public struct Migrator: Sendable {
    public struct FromNewerRelease: Error, CustomStringConvertible {
        let found: Int
        let known: Int

        public var description: String {
            "The database is from a newer release (format \(found); this one knows \(known)). "
                + "Nothing was changed. Run the newer release."
        }
    }

    private let migrations: [Migration]

    public init(_ migrations: [Migration]) {
        self.migrations = migrations
    }

    /// Whether there is nothing to migrate, for a command that must leave an older release's database as it is.
    public func isCurrent(_ driver: any Driver) async throws -> Bool {
        try await driver.read { try $0.value("SELECT MAX(version) FROM migrations") } == migrations.count
    }

    /// All pending steps are one transaction, whose write lock also makes processes that start together take turns.
    public func migrate(_ driver: any Driver) async throws {
        let dialect = driver.dialect
        try await driver.write { connection in
            let version = try self.version(in: connection, dialect)
            guard version < migrations.count else { return }
            if version > 0 { try driver.snapshot(version: version) }
            for index in version..<migrations.count {
                try connection.runScript(migrations[index].script(dialect))
                try connection.run("INSERT INTO migrations (version) VALUES (\(index + 1))")
            }
            try connection.runScript(dialect.afterMigrating)
        }
    }

    private func version(in connection: any Connection, _ dialect: Dialect) throws -> Int {
        try connection.runScript(
            "CREATE TABLE IF NOT EXISTS migrations (version \(dialect.integer) PRIMARY KEY) \(dialect.tableOptions)")
        let version: Int = try connection.value("SELECT MAX(version) FROM migrations") ?? 0
        guard version <= migrations.count else { throw FromNewerRelease(found: version, known: migrations.count) }
        return max(version, 0)
    }
}
