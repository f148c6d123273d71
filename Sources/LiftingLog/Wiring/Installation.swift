import Adapters
import Database
import Domain
import Foundation
import Platform
import SQLiteDriver
import Services
import Storage

/// An open data folder, and the services that work on it.
struct Installation: Sendable {
    struct Settings {
        var dataFolder = "data"
        var databaseFile: String?
        var signupMode = SignupMode.open
        var clock: any WallClock = SystemClock()
        var hashCost = Argon2Hasher.Cost.standard
        var lockWait = Duration.seconds(3)

        var databasePath: String { databaseFile ?? "\(dataFolder)/lifting-log.db" }
    }

    let services: AppServices
    let database: SQLiteDatabase
    private let hasher: Argon2Hasher
    private let workshop: PooledWorkshop

    /// Makes the folder and the database if they are missing, and migrates the database.
    init(_ settings: Settings, log: Logger) async throws {
        do {
            try FileManager.default.createDirectory(atPath: settings.dataFolder, withIntermediateDirectories: true)
        } catch {
            throw Failure(
                "Could not make the data folder \(settings.dataFolder) (--data): \(error.localizedDescription)")
        }
        let store: SQLStore
        do {
            database = try SQLiteDatabase(path: settings.databasePath, lockWait: settings.lockWait)
            store = try await SQLStore(opening: database)
        } catch {
            throw Failure("Could not open \(settings.databasePath): \(error)")
        }
        hasher = try Argon2Hasher(cost: settings.hashCost)
        workshop = try PooledWorkshop()
        services = AppServices(
            store: store, hasher: hasher, cryptography: SystemCryptography(), clock: settings.clock,
            zones: try SystemTimeZones(log: log), workshop: workshop, signupMode: settings.signupMode)
    }

    /// Opens the installation for the length of one command.
    static func open(_ settings: Settings, for work: (Installation, Logger) async throws -> Void) async throws {
        let log = try Logger()
        defer { log.close() }
        let installation = try await Installation(settings, log: log)
        defer { installation.close() }
        try await work(installation, log)
    }

    /// For a command that works on the log of the lifter that `--user` names.
    static func open(forLifterIn invocation: Invocation, for work: (AppServices, Lifter) async throws -> Void)
        async throws
    {
        guard let username = try invocation.value(of: .user, as: Username.self) else {
            throw UsageError("\(invocation.command.rawValue) needs --user.")
        }
        let settings = try Settings(invocation)
        try settings.checkDatabaseExists()
        do {
            try await open(settings) { installation, _ in
                try await work(installation.services, installation.services.administration.lifter(named: username))
            }
        } catch AccountRefusal.noSuchAccount {
            throw Failure("There is no account named \(username).")
        }
    }

    func close() {
        hasher.shutDown()
        workshop.shutDown()
        database.close()
    }
}

extension Installation.Settings {
    /// Only `serve` and `user add` make a database. For the others, a missing one means that `--data` is wrong.
    func checkDatabaseExists() throws {
        guard FileManager.default.fileExists(atPath: databasePath) else {
            throw Failure("There is no database at \(databasePath). Name the server's folder with --data.")
        }
    }

    init(_ invocation: Invocation) throws {
        self.init(databaseFile: invocation[.database])
        dataFolder = invocation[.data] ?? dataFolder
        signupMode = try invocation.value(of: .signup, as: SignupMode.self) ?? signupMode
        guard databaseFile?.contains("://") != true else {
            throw UsageError("--database must be the path of a SQLite file: this release has no PostgreSQL driver.")
        }
    }
}
