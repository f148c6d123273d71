#if Postgres
import Backup
import Database
import PostgresDriver
import SQLiteDriver
import Storage

struct PostgresEngine: Engine {
    private let address: PostgresAddress
    private let migrator = Migrator(Migration.all)
    /// No lifter is waiting for work on the whole database.
    private let patience = Timeouts(answer: .seconds(15))

    init(_ uri: String) throws {
        guard let address = PostgresAddress(uri) else {
            throw UsageError(
                "--database must look like postgres://user:password@host:5432/name. In the password, write @ as %40, / as %2F and % as %25."
            )
        }
        self.address = address
    }

    var description: String { address.description }

    func open(_ waits: DatabaseWaits) throws -> any Driver {
        try PostgresDatabase(address, timeouts: Timeouts(answer: waits.answer, lock: waits.lock))
    }

    func checkExists() throws {
        do {
            if try PostgresDatabase.readWhole(address, timeouts: patience, PostgresDatabase.isSetUp) { return }
        } catch {
            throw Failure("Could not open \(address): \(error)")
        }
        throw Failure("There is no database of Lifting Log at \(address). Name the server's with --database.")
    }

    func copy(to path: String) throws {
        try PostgresDatabase.readWhole(address, timeouts: patience) { try SQLiteFile(path).make(from: $0, migrator) }
    }

    /// The tables are swapped in one transaction, which ends only when the old ones' copy is safe on disk.
    func finish(_ restoration: Restoration) throws -> [String] {
        let kept = try PostgresDatabase.takeOver(address, timeouts: patience) { connection in
            if try PostgresDatabase.isSetUp(connection) { try moveOut(of: connection, to: restoration.formerDatabase) }
            try SQLiteFile(restoration.database).load(into: connection, .postgres, migrator)
            return try restoration.clearTheWay()
        }
        try restoration.moveIn(withDatabase: false)
        return kept
    }

    private func moveOut(of connection: any Connection, to path: String) throws {
        do {
            try SQLiteFile(path).make(from: connection, migrator)
        } catch is Migrator.FromNewerRelease {
            throw Failure(
                "\(address) is from a newer release, so this one can't keep a copy of it. Restore into an empty database."
            )
        }
        try SQLiteFile(path).dropTables(in: connection)
    }
}
#endif
