import Database
import Foundation
import SQLiteDriver
import TestSupport
import Testing

@Suite final class SQLiteTests: Sendable {
    private struct Refused: Error {}

    private let folder: TemporaryFolder
    private let database: SQLiteDatabase
    private let first = Migration {
        "CREATE TABLE notes (id \($0.integer) PRIMARY KEY, text TEXT, data \($0.bytes)) \($0.tableOptions);"
    }
    private let second = Migration { _ in "ALTER TABLE notes ADD COLUMN extra TEXT; DELETE FROM notes;" }

    private var path: String { "\(folder.path)/test.db" }

    init() async throws {
        folder = try TemporaryFolder()
        database = try SQLiteDatabase(path: "\(folder.path)/test.db")
        try await Migrator([first]).migrate(database)
    }

    deinit {
        database.close()
    }

    @Test(arguments: ["'); DROP TABLE notes; --", "", "? é 🏋️", nil])
    func aValueIsBoundAndComesBackAsItWas(text: String?) async throws {
        try await database.write { _ = try $0.run("INSERT INTO notes VALUES (\(Int.max), \(text), \([UInt8]()))") }
        let row = try await database.read {
            try $0.one("SELECT * FROM notes") { try ($0.next(Int.self), $0.next(String?.self), $0.next([UInt8].self)) }
        }
        #expect(row?.0 == .max && row?.1 == text && row?.2 == [])
    }

    @Test func aConfirmedWriteIsFlushedToDisk() async throws {
        let settings = try await database.write { connection in
            try [connection.value("PRAGMA synchronous", as: Int.self), connection.value("PRAGMA foreign_keys")]
        }
        #expect(settings == [2, 1])
        #expect(try await database.read { try $0.value("PRAGMA journal_mode") } == "wal")
    }

    @Test func aWriteThatFailsTakesNoOtherInItsGroupWithIt() async throws {
        await withTaskGroup { [database] group in
            for id in 0..<200 {
                group.addTask {
                    try? await database.write { connection in
                        try connection.run("INSERT INTO notes (id) VALUES (\(id))")
                        if id % 2 == 1 { throw Refused() }
                    }
                }
            }
        }
        #expect(try await ids(in: database) == Array(stride(from: 0, to: 200, by: 2)))
    }

    @Test func onAFullDiskExactlyTheConfirmedWritesAreKept() async throws {
        try await database.write { try $0.runScript("PRAGMA max_page_count = 30") }
        let confirmed = await withTaskGroup(of: Int?.self) { [database] group in
            for id in 0..<100 {
                group.addTask {
                    let data = [UInt8](repeating: 1, count: 3000)
                    return try? await database.write {
                        try $0.run("INSERT INTO notes VALUES (\(id), NULL, \(data))") * id
                    }
                }
            }
            return await group.reduce(into: [Int?]()) { $0.append($1) }.compactMap(\.self)
        }
        #expect(confirmed.count < 100)
        #expect(try await ids(in: database) == confirmed.sorted())
    }

    @Test func aReadCannotWrite() async throws {
        await #expect(throws: DatabaseError.self) { try await database.read { try $0.run("DELETE FROM notes") } }
        #expect(try await ids(in: database) == [])
    }

    @Test func aMigrationRunsOnceAndAfterASnapshot() async throws {
        try await database.write { _ = try $0.run("INSERT INTO notes (id) VALUES (7)") }
        let other = try SQLiteDatabase(path: path)
        defer { other.close() }
        let migrator = Migrator([first, second])

        async let together: Void = migrator.migrate(other)
        try await migrator.migrate(database)
        try await together

        let snapshot = try SQLiteDatabase(path: "\(path).format-1")
        defer { snapshot.close() }
        #expect(try await ids(in: snapshot) == [7])
        #expect(try await ids(in: database) == [])
    }

    @Test func aMigrationThatFailsChangesNothing() async throws {
        try await database.write { _ = try $0.run("INSERT INTO notes (id) VALUES (7)") }
        await #expect(throws: DatabaseError.self) {
            try await Migrator([first, second, Migration { _ in "NOT SQL" }]).migrate(database)
        }
        #expect(try await ids(in: database) == [7])
        #expect(try await database.read { try $0.value("SELECT MAX(version) FROM migrations") } == 1)
    }

    @Test func aDatabaseFromANewerReleaseIsRefusedUntouched() async throws {
        let newer = "\(folder.path)/newer.db"
        let made = try SQLiteDatabase(path: newer)
        try await Migrator([first, second]).migrate(made)
        made.close()
        let before = FileManager.default.contents(atPath: newer)

        let opened = try SQLiteDatabase(path: newer)
        await #expect(throws: Migrator.FromNewerRelease.self) { try await Migrator([first]).migrate(opened) }
        opened.close()

        #expect(FileManager.default.contents(atPath: newer) == before)
    }

    private func ids(in database: SQLiteDatabase) async throws -> [Int] {
        try await database.scan { try $0.all("SELECT id FROM notes ORDER BY id") { try $0.next() } }
    }
}
