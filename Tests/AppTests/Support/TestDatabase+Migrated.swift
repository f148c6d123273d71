import Database
import Foundation
import Storage
import TestSupport

extension TestDatabase {
    /// The bytes of an empty SQLite database that has been through every migration. They are an
    /// array, since the leak sanitizer takes a `Data` that lasts until exit for a leak.
    private static let migratedFile = Task {
        let place = try TestDatabase(.sqlite)
        let database = try await place.open()
        try await Migrator(Migration.all).migrate(database)
        database.close()
        return try await [UInt8](Data(contentsOf: URL(filePath: place.location)))
    }

    /// Migrating would take much of the tests' time. So on SQLite the database begins as a copy, and
    /// on PostgreSQL as an earlier test's emptied schema.
    static func migratedIfQuick(_ engine: TestEngine) async throws -> TestDatabase {
        guard engine == .sqlite else { return try await SchemaLoan.database() }
        let place = try TestDatabase(engine)
        let isMade = try await FileManager.default.createFile(
            atPath: place.location, contents: Data(migratedFile.value),
            attributes: [.posixPermissions: 0o600])
        guard isMade else { throw CocoaError(.fileWriteUnknown) }
        return place
    }
}
