import Backup
import Database
import Domain
import Glibc
import Platform
import SQLiteDriver
import Services
import Storage

/// `lifting-log backup` and `lifting-log restore`
struct BackupCommands {
    private let file: String
    private let settings: Settings
    private let isDatabaseNamed: Bool

    init(_ invocation: Invocation) throws {
        file = invocation.argument
        settings = try Settings(invocation)
        isDatabaseNamed = invocation[.database] != nil
    }

    /// It doesn't migrate, so a new release can back up under an old one that is still running.
    func backUp() async throws {
        try settings.engine.checkExists()
        guard file != "-" || isatty(STDOUT_FILENO) == 0 else {
            throw UsageError("An archive is not for a terminal. Redirect it.")
        }
        try Archive.checkMayReplace(file)
        let lock = try settings.folder.claim()
        defer { lock.release() }
        let bytes: Int
        do {
            bytes = try Archive.write(settings.backupSource, of: settings.folder, to: file)
        } catch {
            await note { try await $0.noteFailedBackup(.manual, because: "\(error)") }
            throw Failure("No backup was made. \(error)")
        }
        await note {
            try await $0.noteBackup(.manual, at: file == "-" ? "Standard output" : absolute(file), bytes: bytes)
        }
        if file != "-" { say("Backed up to \(file).") }
    }

    func restore() async throws {
        // A forgotten option must not move the site to another engine.
        guard isDatabaseNamed || settings.folder.tag == nil else {
            throw Failure(
                "\(settings.folder.path) belongs to a PostgreSQL database. Name that with --database. "
                    + "To move back to SQLite, name \(settings.folder.database) instead.")
        }
        let restoration = try Restoration(into: settings.folder)
        do {
            try restoration.unpack(file)
            try await Self.check(databaseAt: restoration.database)
        } catch {
            throw Failure("\(file) was not restored, and nothing was changed. \(error)")
        }
        let kept: [String]
        do {
            kept = try settings.engine.finish(restoration)
        } catch {
            throw Failure("\(file) was not restored. \(error)")
        }
        say("Restored \(file) into \(absolute(settings.folder.path)).")
        say("Its database is now \(settings.engine).")
        say("Passwords, logins, suspensions and deleted accounts are as they were when it was made.")
        guard !kept.isEmpty else { return }
        say(
            "What was there is kept in \(kept.map(absolute).joined(separator: " and ")). Remove that once you are content."
        )
    }

    /// Asking for its format throws if it has none, and migrating shows that this release can open it.
    private static func check(databaseAt path: String) async throws {
        let database = try SQLiteDatabase(path: path)
        defer { database.close() }
        try await database.checkIntegrity()
        _ = try await Migrator(Migration.all).isCurrent(database)
        try await Migrator(Migration.all).migrate(database)
    }

    /// It is only for the admins' page, so a database that is older, or full, goes without.
    private func note(_ outcome: (ServerWatch) async throws -> Void) async {
        guard let database = try? settings.engine.open(settings.waits) else { return }
        let isCurrent = try? await Migrator(Migration.all).isCurrent(database)
        database.close()
        guard isCurrent == true else { return }
        try? await Installation.open(settings) { installation, _ in
            try await outcome(installation.services.accounts.watch)
        }
    }
}
